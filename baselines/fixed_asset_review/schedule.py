"""What the policy says should have been posted for an asset."""

from collections import Counter
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from pagym.money import to_cents

from ..bookkeeping.reading import MONEY
from ..script import found

YEARS = (2024, 2025, 2026)

Postings = Counter[tuple[int, str]]
"""Cents by year and account name."""


class Rules(NamedTuple):
    threshold: int
    lives: dict[str, int]
    """By the name of the asset account."""
    convention: str

    @classmethod
    def of(cls, policy: str) -> "Rules":
        classes = ("machinery and equipment", "vehicles", "computers")
        cues = {"half": "Half a year is charged", "next": "month after purchase", "same": "in the month of purchase"}
        return cls(
            to_cents(found(rf"costs (\${MONEY}) or more", policy)) or 0,
            {name: int(found(rf"{name} (\d+) years", policy)) for name in classes},
            next(name for name, cue in cues.items() if cue in policy),
        )

    def months_before(self, day: date) -> int:
        """Counted from year 0 to the point at which an event of that day takes effect."""
        return 12 * day.year + (6 if self.convention == "half" else day.month - (self.convention == "same"))


class Holding(NamedTuple):
    """An asset or a large purchase, as the papers show it."""

    reference: str
    account: str
    bought: date
    cost: int
    expensed: int = 0
    """What was paid beyond its cost."""
    expense: str = ""
    sold: date | None = None
    proceeds: int = 0

    def worn(self, rules: Rules, year: int) -> int:
        stop = min(12 * year + 12, rules.months_before(self.sold or date.max))
        used = Fraction(max(0, stop - rules.months_before(self.bought)), 12 * rules.lives[self.account])
        return int(self.cost * min(used, Fraction(1)) + Fraction(1, 2))

    def book_value(self, rules: Rules) -> int:
        return 0 if self.sold else self.cost - self.worn(rules, YEARS[-1])

    def postings(self, rules: Rules) -> Postings:
        """All but those to the bank."""
        due: Postings = Counter()
        if self.bought.year in YEARS:
            due.update({(self.bought.year, self.account): self.cost, (self.bought.year, self.expense): self.expensed})
        for year in YEARS:
            charge = self.worn(rules, year) - self.worn(rules, year - 1)
            due.update({(year, "depreciation expense"): charge, (year, "accumulated depreciation"): -charge})
        if self.sold:
            year, worn = self.sold.year, self.worn(rules, self.sold.year)
            due.update({(year, self.account): -self.cost, (year, "accumulated depreciation"): worn})
            due[year, "gain or loss on disposal"] += self.cost - worn - self.proceeds
        return due
