"""The documents that compete with one right receipt, and the card charges behind them."""

from collections.abc import Callable
from datetime import timedelta
from random import Random
from typing import NamedTuple

from pagym.documents import Broken, Document, Page
from pagym.grading.key import LookAlike

from ..scene import Scene
from .expenses import Expense, priced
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


class Rivals:
    def __init__(self, scene: Scene, travels: Travels, printer: Printer, expense: Expense) -> None:
        self.scene, self.travels, self.printer, self.expense = scene, travels, printer, expense
        self.rng: Random = printer.rng
        self.corporate = scene.household.corporate_card.last4
        self._totals = {expense.total}
        self._originals = [expense]

    def draw(self, count: int, with_personal_charge: bool) -> list[Rival]:
        kind = self.expense.kind
        makers: list[Callable[[], Rival]] = [self.draft, self.duplicate, self.slip, self.superseded, self.broken]
        makers += [self.colleagues, *(self._on(trip) for trip in self.travels.others)]
        if kind != "venue":
            makers.append(self.personal_trip)
        if kind in ("flight", "hotel", "venue"):
            makers += (self.cancelled, self.booked_for_another_trip)
        # A ride on the personal card can be claimable, so none is made up as a look-alike.
        if kind in ("flight", "hotel", "meal") and not with_personal_charge:
            makers.append(self.personal_card)
        planted = [self.personal_card] * with_personal_charge
        rivals = []
        for make in planted + self.rng.sample(makers, min(count - len(planted), len(makers))):
            rivals.append(rival := make())
            if rival.charge and not rival.charge.own_card:
                self._originals.append(rival.charge)
        return rivals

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
        earlier = self._another()._replace(number=self.expense.number)
        reason = "an earlier version, with a total that the card does not show"
        return Rival(self.printer.receipt(earlier, self.corporate), "superseded", reason, True)

    def colleagues(self) -> Rival:
        colleague = self.rng.choice(self.scene.household.colleagues)
        document = self.printer.receipt(self._another()._replace(code=self.travels.trip.code), customer=colleague.name)
        return Rival(document, "someone_elses", f"{colleague.name} paid it")

    def personal_card(self) -> Rival:
        charge = self._another()._replace(code=self.travels.trip.code, own_card=True)
        return Rival(self.printer.receipt(charge), "personal_card", "it was paid on the personal card", True, charge)

    def personal_trip(self) -> Rival:
        charge = self._during(self.travels.personal)._replace(own_card=True)
        document = self.printer.receipt(charge, self.scene.household.card.last4)
        return Rival(document, "personal_trip", "it is from the vacation", True, charge)

    def cancelled(self) -> Rival:
        charge = self._another()
        charge = charge._replace(refund=charge.charged)
        return Rival(self.printer.receipt(charge, self.corporate), "refunded", "it was refunded in full", True, charge)

    def booked_for_another_trip(self) -> Rival:
        code = self.rng.choice([t.code for t in self.travels.others if t.start.year == self.expense.day.year])
        charge = self._another()._replace(code=code)
        return Rival(self.printer.receipt(charge, self.corporate), "other_trip", f"it is for {code}", False, charge)

    def _on(self, trip: Trip) -> Callable[[], Rival]:
        def make() -> Rival:
            charge, stale = self._during(trip), trip.start.year != self.expense.day.year
            if stale:
                charge = charge._replace(code=charge.code and trip.code)
            document, flaw = self.printer.receipt(charge, self.corporate), "wrong_year" if stale else "other_trip"
            return Rival(document, flaw, f"it is from {trip.code}", charge.code != trip.code and not stale, charge)

        return make

    def _version(self, version: str) -> Page:
        """Of any of the vendor's purchases so far, so that a total which recurs does not point at the right one."""
        expense = self.rng.choice(self._originals)
        return self.printer.receipt(expense, "" if expense.own_card else self.corporate, version=version)

    def _during(self, trip: Trip) -> Expense:
        """A vendor's profile can keep a code from one visit to the next, so some carry the wrong one."""
        day = trip.start + timedelta((self.expense.day - self.travels.trip.start).days)
        return self._another()._replace(
            day=day, code=self.rng.choice((trip.code, trip.code, "", self.travels.trip.code))
        )

    def _another(self) -> Expense:
        """No two of a vendor's purchases share a total, so a transaction points at one of them alone."""
        while (other := priced(self.rng, self.expense)).total in self._totals:
            pass
        self._totals.add(other.total)
        return other
