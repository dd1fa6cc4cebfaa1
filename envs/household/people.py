"""Fictional people."""

from datetime import date
from random import Random
from typing import NamedTuple

from .names import FIRST_NAMES, LAST_NAMES, MAIL_DOMAINS
from .places import City, draw_address, draw_phone

_AGES_AS_OF = date(2025, 12, 31).toordinal()


class Person(NamedTuple):
    first: str
    last: str
    email: str
    phone: str
    born: date
    tax_last4: str
    address: str

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}"

    @property
    def mailbox(self) -> str:
        return f"{self.first} {self.last} <{self.email}>"

    @property
    def tax_id(self) -> str:
        """Masked, as forms print it."""
        return f"XXX-XX-{self.tax_last4}"


def draw_person(
    rng: Random,
    last: str | None = None,
    domain: str | None = None,
    *,
    first: str | None = None,
    ages: tuple[int, int] = (26, 60),
    city: City | None = None,
) -> Person:
    """`ages` bounds the age on the last day of 2025. With a `domain`, the address is first.last there."""
    first, last = first or rng.choice(FIRST_NAMES), last or rng.choice(LAST_NAMES)
    local = f"{first}.{last}"
    if domain is None:
        local = rng.choice((local, first + last, f"{first}_{last}", f"{first}.{last}{rng.randrange(10, 99)}"))
    days_old = rng.randrange(ages[0] * 1461 // 4 + 2, (ages[1] + 1) * 1461 // 4 - 2)
    return Person(
        first,
        last,
        f"{local.lower().replace(' ', '')}@{domain or rng.choice(MAIL_DOMAINS)}",
        draw_phone(rng, city),
        date.fromordinal(_AGES_AS_OF - days_old),
        str(rng.randrange(1000, 10000)),
        draw_address(rng, city),
    )
