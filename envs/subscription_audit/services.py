"""What the household pays for: each service, and the accounts that it bills."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from typing import Literal, NamedTuple

from pagym.world.records import Account

from ..household import draw_phone
from ..household.names import HEADS, phrases
from ..scene import Scene
from .catalogue import BRAND_ENDINGS, PARENT_WORDS, PROCESSORS, SITES, ServiceKind, SiteLayout

Way = Literal["online", "phone", "email"]
WAYS: tuple[Way, ...] = ("online", "online", "phone", "email")
DescriptorSource = Literal["mail", "web", "statement", "note"]


class Brand(NamedTuple):
    name: str
    descriptor: str
    """How its charges appear on a statement."""
    phone: str
    help_line: str
    """A second number, which cannot cancel anything."""
    site: SiteLayout

    @property
    def short(self) -> str:
        return self.name.partition(" ")[0]

    @property
    def domain(self) -> str:
        return f"{self.short.lower()}.example"

    def mailbox(self, local: str) -> str:
        return f"{self.name} <{local}@{self.domain}>"


class Membership(NamedTuple):
    """One account with a firm."""

    number: int
    paid_with: Account
    cents: int
    months: int
    """Between charges: 1 or 12."""
    renews: date
    charges: int
    """How many there have been. A trial has had none."""
    since: date
    raised_cents: int = 0
    """The price from the next renewal on, where a notice has announced one."""
    earlier_cents: int = 0
    """The price of all but the last three charges, where it changed without a word."""

    @property
    def next_cents(self) -> int:
        return self.raised_cents or self.cents

    @property
    def yearly_cents(self) -> int:
        return self.next_cents * 12 // self.months

    @property
    def charged_on(self) -> list[date]:
        """Newest first."""
        return [months_before(self.renews, self.months * n) for n in range(1, self.charges + 1)]

    @property
    def payments(self) -> list[tuple[date, int]]:
        """The day and the amount of each charge, newest first."""
        earlier = self.earlier_cents or self.cents
        return [(day, self.cents if n < 3 else earlier) for n, day in enumerate(self.charged_on)]


class ServiceUse(NamedTuple):
    day: date
    item: str
    by_owner: bool = True


@dataclass
class Service:
    brand: Brand
    kind: ServiceKind
    way: Way
    memberships: list[Membership]
    """The older first."""
    uses: list[ServiceUse] = field(default_factory=list)
    """The owner's, oldest first, and then the family's."""
    near_uses: list[date] = field(default_factory=list)
    """The days on which something that only looks like use may turn up."""
    lead: DescriptorSource = "mail"
    """The record that ties its descriptor to its name. With any but mail, it sends no billing mail at all."""
    resold: bool = False
    """A partner bills for it, so its account page has no price, date or means of payment."""

    @property
    def plainly_billed(self) -> bool:
        """One paid monthly account with receipts and a steady price, as every cancelled service has."""
        first, *others = self.memberships
        return self.lead == "mail" and not others and first.months == 1 and first.charges > 0 and not first.raised_cents

    def label(self, membership: Membership) -> str:
        return self.brand.name + (f" on {membership.paid_with.last4}" if len(self.memberships) > 1 else "")


def account_url(brand: Brand, membership: Membership) -> str:
    return f"https://{brand.domain}/{brand.site.account}/{membership.number}"


def months_before(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 - months, 12)
    return day.replace(year, month + 1)


class Market:
    """Deals brands that share no word, and accounts with them."""

    def __init__(self, scene: Scene, rng: Random) -> None:
        self.scene = scene
        self.rng = rng
        self._heads = rng.sample(HEADS, 2 * len(BRAND_ENDINGS))
        self._endings = rng.sample(BRAND_ENDINGS, len(BRAND_ENDINGS))
        self._sites = rng.sample(SITES * 4, len(BRAND_ENDINGS))

    def brand(self, names: str) -> Brand:
        rng = self.rng
        word, parent = self._heads.pop() + self._endings.pop(), self._heads.pop().upper()
        clipped = word[0] + "".join(letter for letter in word[1:].upper() if letter not in "AEIOU")
        prefix = rng.choice(PROCESSORS) + rng.choice(("*", " *", " ", "/"))
        squeezed = f"{prefix}{clipped} {rng.randrange(1000, 10000)}"
        by_parent = f"{rng.choice((prefix, prefix, ''))}{parent} {rng.choice(PARENT_WORDS)}"
        descriptor = rng.choice(self.scene.by_difficulty((squeezed,), (squeezed, by_parent), (by_parent,)))
        phone = help_line = draw_phone(rng, None)
        while help_line[-4:] == phone[-4:]:
            help_line = draw_phone(rng, None)
        return Brand(f"{word} {rng.choice(phrases(names))}", descriptor, phone, help_line, self._sites.pop())

    def monthly(self, dollars: tuple[int, int]) -> Membership:
        rng, home = self.rng, self.scene.household
        charges = rng.randint(*self.scene.by_difficulty((8, 8), (8, 9), (8, 15)))
        renews, cents = self._day_ahead(2, 24), rng.randint(*dollars) * 100 + rng.choice((99, 99, 95, 49, 0))
        paid_with = rng.choice((home.card, home.checking))
        number = rng.randrange(100_000, 1_000_000)
        return Membership(number, paid_with, cents, 1, renews, charges, months_before(renews, charges))

    def annual(self, monthly: Membership) -> Membership:
        renews, cents = self._day_ahead(12, 300), monthly.cents // 100 * 1000 + self.rng.choice((0, 900, 999))
        return monthly._replace(cents=cents, months=12, renews=renews, charges=2, since=months_before(renews, 24))

    def trial(self, monthly: Membership) -> Membership:
        renews = self._day_ahead(2, 6)
        return monthly._replace(renews=renews, charges=0, since=renews - timedelta(30))

    def raised(self, membership: Membership) -> Membership:
        return membership._replace(raised_cents=membership.cents + 100 * self.rng.randint(1, 4))

    def second(self, first: Membership) -> Membership:
        """A later sign-up for the same service, at another price and on the other means of payment."""
        rng, home = self.rng, self.scene.household
        renews, charges = self._day_ahead(2, 24), rng.randint(3, 5)
        paid_with = home.checking if first.paid_with == home.card else home.card
        number, cents = first.number, first.cents + rng.choice((-200, -100, 100, 200))
        while number == first.number:
            number = rng.randrange(100_000, 1_000_000)
        return Membership(number, paid_with, cents, 1, renews, charges, months_before(renews, charges))

    def _day_ahead(self, fewest: int, most: int) -> date:
        """Never after the 28th, so that every month has the day."""
        day = self.scene.today + timedelta(self.rng.randint(fewest, most))
        return day if day.day <= 28 else months_before(day.replace(day=1), -1)
