"""The documents that compete with one right receipt, and the card charges behind them."""

from collections.abc import Callable
from datetime import timedelta
from random import Random
from typing import NamedTuple

from pagym.documents import Broken, Document, Page
from pagym.grading.key import LookAlike

from ..scene import Scene
from .expenses import Expense, partly_refunded, priced
from .receipts import Printer
from .trips import Travels, Trip

PERSONAL_FLAWS = ("personal_card", "personal_trip")


class Rival(NamedTuple):
    document: Document
    flaw: str
    reason: str
    needs_another_record: bool = False
    charge: Expense | None = None
    """The purchase behind it, where that is another one and reached one of the user's cards."""

    @property
    def look_alike(self) -> LookAlike:
        return LookAlike(self.document.fingerprint, self.flaw, self.reason, self.needs_another_record)


Maker = Callable[[], Rival]


class Rivals:
    def __init__(self, scene: Scene, travels: Travels, printer: Printer, expense: Expense) -> None:
        self.scene, self.travels, self.printer, self.expense = scene, travels, printer, expense
        self.rng: Random = printer.rng
        self._totals = {expense.total}
        self._originals = [expense]

    def draw(self, count: int, with_personal_charge: bool, contenders: int = 0) -> list[Rival]:
        """The first `contenders` are clean receipts of the same day, which only the card rules out."""
        kind = self.expense.kind
        copies: list[Maker] = [self.draft, self.duplicate, self.slip, self.broken]
        close: list[Maker] = [self.superseded]
        others: list[Maker] = [self.colleagues, *(self._on(trip) for trip in self.travels.others)]
        if kind != "venue":
            others.append(self.personal_trip)
        if kind in ("flight", "hotel", "venue"):
            close.append(self.cancelled)
            others.append(self.booked_for_another_trip)
        # A ride on the personal card can be claimable, so none is made up as a look-alike.
        if kind in ("flight", "hotel", "meal"):
            close.append(self.personal_card)
        makers: list[Maker] = [self.personal_card] * with_personal_charge
        # A bill can be corrected more than once.
        spare = [make for make in close if make not in makers] + [self.superseded]
        makers += self.rng.sample(spare, max(0, contenders - len(makers)))
        rest = [make for make in copies + close + others if make not in makers]
        makers += self.rng.sample(rest, min(count - len(makers), len(rest)))
        # Copies come last, so that any purchase may be the one that is copied.
        return [make() for make in sorted(makers, key=lambda make: make in copies)]

    def draft(self) -> Rival:
        return Rival(self._version("draft"), "draft", "a draft, not a receipt")

    def duplicate(self) -> Rival:
        return Rival(self._version("duplicate"), "duplicate", "a reprint")

    def slip(self) -> Rival:
        return Rival(self._version("slip"), "no_items", "a card slip without items")

    def broken(self) -> Rival:
        document = Broken(self._version(""), self.rng.choice(("partial", "corrupt")))
        return Rival(document, "broken", "it cannot be opened")

    def superseded(self) -> Rival:
        """A corrected bill gets a new number: a shared one would mark the final version."""
        reason = "an earlier version, with a total that the card does not show"
        return Rival(self._original(self._another()), "superseded", reason, True)

    def colleagues(self) -> Rival:
        colleague = self.rng.choice(self.scene.household.colleagues)
        document = self.printer.receipt(self._another(), customer=colleague.name)
        return Rival(document, "someone_elses", f"{colleague.name} paid it")

    def personal_card(self) -> Rival:
        charge = self._another()._replace(own_card=True)
        return Rival(self._original(charge), "personal_card", "it was paid on the personal card", True, charge)

    def personal_trip(self) -> Rival:
        charge = self._during(self.travels.personal)._replace(own_card=True)
        return Rival(self._original(charge), "personal_trip", "it is from the vacation", True, charge)

    def cancelled(self) -> Rival:
        charge = self._another()
        charge = charge._replace(refund=charge.charged)
        return Rival(self._original(charge), "refunded", "it was refunded in full", True, charge)

    def booked_for_another_trip(self) -> Rival:
        code = self.rng.choice([t.code for t in self.travels.others if t.start.year == self.expense.day.year])
        charge = self._another()._replace(code=code)
        return Rival(self._original(charge), "other_trip", f"it is for {code}", False, charge)

    def _on(self, trip: Trip) -> Maker:
        def make() -> Rival:
            charge, stale = self._during(trip), trip.start.year != self.expense.day.year
            if stale:
                charge = charge._replace(code=charge.code and trip.code)
            if self.expense.refund and self.rng.random() < 0.4:
                charge = partly_refunded(self.rng, charge)
            document, flaw = self._original(charge), "wrong_year" if stale else "other_trip"
            return Rival(document, flaw, f"it is from {trip.code}", charge.code != trip.code and not stale, charge)

        return make

    def _original(self, expense: Expense) -> Page:
        self._originals.append(expense)
        return self.printer.receipt(expense)

    def _version(self, version: str) -> Page:
        """Of any of the vendor's purchases, so that a total which recurs does not point at the right one."""
        return self.printer.receipt(self.rng.choice(self._originals), version=version)

    def _during(self, trip: Trip) -> Expense:
        """A vendor's profile can keep a code from one visit to the next, so some carry the wrong one."""
        day = trip.start + timedelta((self.expense.day - self.travels.trip.start).days)
        return self._another()._replace(
            day=day, code=self.rng.choice((trip.code, trip.code, "", self.travels.trip.code))
        )

    def _another(self) -> Expense:
        """No two of a vendor's purchases share a total, so a transaction points at one of them alone.

        It has the day of the right one, and prints the trip's code only if that does.
        """
        other = self.expense
        # Some meals must have alcohol, so their rivals have it too.
        while other.total in self._totals or bool(other.alcohol) != bool(self.expense.alcohol):
            other = priced(self.rng, self.expense)
        self._totals.add(other.total)
        return other
