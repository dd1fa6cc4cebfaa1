"""What is true in one story, and what follows from it."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

EVIDENCE = ("receipt", "purpose", "policy")


class Line(NamedTuple):
    name: str
    quantity: int
    unit_cents: int


class Charge(NamedTuple):
    """Something on top of the lines, which only the receipt shows."""

    kind: str
    """tax, tip or fee."""
    cents: int


class Purchase(NamedTuple):
    merchant: str
    day: date
    lines: tuple[Line, ...]
    charges: tuple[Charge, ...]
    currency: str
    rates: tuple[tuple[str, int], ...] = ()
    """Each charge that the merchant may add, in percent. A receipt that prints these does not list what was added."""

    @property
    def difference(self) -> int:
        return sum(charge.cents for charge in self.charges)

    @property
    def total(self) -> int:
        return sum(line.quantity * line.unit_cents for line in self.lines) + self.difference


@dataclass(frozen=True)
class Facts:
    purchase: Purchase
    client: str
    missing: tuple[str, ...]
    """Which of `EVIDENCE` is nowhere on the laptop."""
    record_has_currency: bool = False
    misread_by: int = 0
    """How far off the record has its first line's price, which a later mail corrects."""
    other_purchases: tuple[Purchase, ...] = ()
    other_clients: tuple[str, ...] = ()
    has_payment_slip: bool = False
    other_policies: tuple[str, ...] = ()
    """Each is expired, future, draft or foreign."""

    @property
    def known_currency(self) -> str:
        return self.purchase.currency if self.record_has_currency or "receipt" not in self.missing else ""

    @property
    def known_charges(self) -> tuple[str, ...]:
        return () if "receipt" in self.missing else tuple(charge.kind for charge in self.purchase.charges)
