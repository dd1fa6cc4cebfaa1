"""A loan's terms, as its agreement states them and its lender's mail changes them."""

from typing import NamedTuple

from ..bookkeeping.reading import MONEY, cents
from ..script import found


class Year(NamedTuple):
    """The figures that covenants are made of, in cents."""

    profit: int
    interest: int
    depreciation: int
    draws: int
    repaid: int
    owed: int


class Terms(NamedTuple):
    number: str
    account: str
    """Its name, in lower case."""
    rate: float
    payment: int
    definition: str
    is_ceiling: bool
    limit: float
    added_back: int = 0

    @classmethod
    def of(cls, agreement: str) -> "Terms":
        text = " ".join(agreement.split())
        return cls(
            found(r"Loan number: (\S+)", text),
            found(r"(\w+ loan) agreement", text).lower(),
            float(found(r"rate: ([\d.]+)%", text)) / 100,
            cents(found(rf"Payments: \d+ of (\${MONEY})", text)),
            found(r" means ([^.]+)", text),
            "shall be at most" in text,
            float(found(r"shall be at \w+ (\d+\.\d\d)", text)),
        )

    def amended(self, request: str, decision: str) -> "Terms":
        """A decision that gives neither a sum nor a ratio is about something else."""
        if cap := found(rf"(\${MONEY})", decision):
            return self._replace(added_back=min(cents(found(rf"(\${MONEY})", request)), cents(cap)))
        return self._replace(limit=float(found(r"(\d+\.\d\d)", decision, str(self.limit))))

    def ratio(self, year: Year) -> float:
        earnings = year.profit + self.added_back + year.interest
        earnings += year.depreciation * ("depreciation" in self.definition) - year.draws * ("draws" in self.definition)
        if self.definition.startswith("the principal owed"):
            return year.owed / earnings
        return earnings / (year.interest + year.repaid * ("principal and interest" in self.definition))

    def next_years_principal(self, owed: int) -> int:
        left = owed
        for _ in range(12):
            left = max(0, left + round(left * self.rate / 12) - self.payment)
        return owed - left
