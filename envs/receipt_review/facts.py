"""What is true in one story, and what follows from it."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

EVIDENCE = ("receipt", "purpose", "policy")


class PurchaseLine(NamedTuple):
    name: str
    quantity: int
    unit_cents: int


class Surcharge(NamedTuple):
    """Something on top of the lines, which only the receipt shows."""

    kind: str
    """tax, tip or fee."""
    cents: int


class Purchase(NamedTuple):
    merchant: str
    day: date
    lines: tuple[PurchaseLine, ...]
    charges: tuple[Surcharge, ...]
    currency: str
    rates: tuple[tuple[str, int], ...] = ()
    """What the merchant may add, in hundredths of a percent. A receipt that prints these does not list the charges."""

    @property
    def difference(self) -> int:
        return sum(charge.cents for charge in self.charges)

    @property
    def total(self) -> int:
        return sum(line.quantity * line.unit_cents for line in self.lines) + self.difference


class StandIn(NamedTuple):
    """Near misses that take the place of whatever is absent, so that no count of files, events or claims tells."""

    purchase: Purchase
    client: str
    policy: str
    """The flaw of the policy that stands in."""


class OpenRecord(NamedTuple):
    """Another record that awaits approval, at a merchant of its own."""

    purchase: Purchase
    client: str
    other_day: date
    """The day of the near miss that stands in for a receipt, purpose or claim that it lacks."""
    flaw: str = ""
    """The one of `EVIDENCE` that it lacks, or "claimed". Empty if it may be approved."""

    def shown_by(self, kind: str) -> Purchase:
        """The purchase that its receipt, its purpose or its entry in the claim history is for."""
        is_own = self.flaw == "claimed" if kind == "claim" else self.flaw != kind
        return self.purchase if is_own else self.purchase._replace(day=self.other_day)


@dataclass(frozen=True)
class ReceiptFacts:
    purchase: Purchase
    client: str
    missing: tuple[str, ...]
    """Which of `EVIDENCE` is nowhere on the laptop."""
    record_has_currency: bool = False
    misread_by: int = 0
    """How far off the record has one line's price, which a later mail corrects."""
    other_purchases: tuple[Purchase, ...] = ()
    other_clients: tuple[str, ...] = ()
    has_payment_slip: bool = False
    other_policies: tuple[str, ...] = ()
    """Each is expired, future, draft or foreign."""
    misread_line: int = 0
    flag_is_check: bool = False
    already_claimed: bool = False
    stand_in: StandIn | None = None
    unrelated: Purchase | None = None
    """An old purchase elsewhere, of which only the receipt is left."""
    open_records: tuple[OpenRecord, ...] = ()
    earlier_policy: tuple[date, date] | None = None
    """The first and last day of the only policy that covers any of `open_records`."""

    @property
    def is_approvable(self) -> bool:
        return not self.missing and not self.already_claimed

    @property
    def rival_clients(self) -> tuple[str, ...]:
        clients = (*self.other_clients, *(other.client for other in self.open_records))
        return (*clients, self.stand_in.client) if self.stand_in else clients

    @property
    def known_currency(self) -> str:
        return self.purchase.currency if self.record_has_currency or "receipt" not in self.missing else ""

    @property
    def known_charges(self) -> tuple[str, ...]:
        return () if "receipt" in self.missing else tuple(charge.kind for charge in self.purchase.charges)
