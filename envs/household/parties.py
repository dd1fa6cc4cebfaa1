"""Fictional people and firms."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from .names import ENDINGS, FIRST_NAMES, HEADS, LAST_NAMES, MAIL_DOMAINS, TRADES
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
        first=first,
        last=last,
        email=f"{local.lower().replace(' ', '')}@{domain or rng.choice(MAIL_DOMAINS)}",
        phone=draw_phone(rng, city),
        born=date.fromordinal(_AGES_AS_OF - days_old),
        tax_last4=str(rng.randrange(1000, 10000)),
        address=draw_address(rng, city),
    )


class Firm(NamedTuple):
    name: str
    domain: str
    address: str
    phone: str
    tax_id: str
    descriptor: str
    """How its charges appear on a card."""

    @property
    def short(self) -> str:
        """The coined word that its name begins with."""
        return self.name.partition(" ")[0]

    def mailbox(self, local: str) -> str:
        return f"{self.name} <{local}@{self.domain}>"


def draw_firm(rng: Random, trade: str, city: City | None = None, *, endings: Sequence[str] = ENDINGS) -> Firm:
    """Two draws share a first word once in 2,800 times, so use `draw_new_firm` where they must be distinct."""
    if trade not in TRADES:
        raise ValueError(f"Unknown trade {trade!r}. The trades are: {', '.join(TRADES)}.")
    head, ending, rest = rng.choice(HEADS), rng.choice(endings), rng.choice(TRADES[trade])
    word = head + ending.removeprefix(head[-1]) if head[-1] == head[-2] else head + ending
    plain = [part for part in rest.replace("-", " ").split() if part.isalpha()]
    descriptor = " ".join([word, *plain]).upper()[:22].rstrip()
    return Firm(
        name=f"{word} {rest}",
        domain=f"{word}{plain[-1] if plain else ''}.example".lower(),
        address=draw_address(rng, city),
        phone=draw_phone(rng, city),
        tax_id=f"00-{rng.randrange(1_000_000, 10_000_000)}",
        descriptor=rng.choice((descriptor, descriptor, f"{descriptor} #{rng.randrange(100, 1000)}")),
    )


def draw_new_firm(
    rng: Random, trade: str, taken: set[str], city: City | None = None, *, endings: Sequence[str] = ENDINGS
) -> Firm:
    """Draws a firm whose first word is not in `taken`, and adds the word."""
    while (firm := draw_firm(rng, trade, city, endings=endings)).short in taken:
        pass
    taken.add(firm.short)
    return firm
