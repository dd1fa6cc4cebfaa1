"""Prints a purchase as its vendor would, and draws the documents that compete with the right receipt."""

from collections.abc import Callable
from copy import copy
from datetime import timedelta
from random import Random
from typing import NamedTuple

from pagym.documents import Broken, Document, Fields, Heading, Page, Paragraph, Stamp, Table
from pagym.documents.model import Block
from pagym.grading.key import LookAlike
from pagym.money import amount, dollars

from ..scene import Scene
from .expenses import Expense, maybe_refunded, priced
from .goods import MARKS, PAYMENT_CLAIMS, SLIP_NOTE, Layout
from .trips import Travels, Trip

PERSONAL_FLAWS = ("personal_card", "personal_trip")


class ReceiptPrinter(NamedTuple):
    """One vendor's till. Every receipt draws its medium and its payment line alike, right or wrong."""

    rng: Random
    layout: Layout
    look: int
    customer: str

    def receipt(self, expense: Expense, *, version: str = "", customer: str = "") -> Page:
        """`version` is "draft", "duplicate" or "slip", or empty for the itemized original."""
        layout, payment = self.layout, self.rng.choice(PAYMENT_CLAIMS)
        details = [
            (layout.number, expense.number),
            (layout.date, expense.day.strftime(layout.date_format)),
            (layout.customer, customer or self.customer),
            *([(layout.code, expense.code)] if expense.code else ()),
        ]
        lines = [*expense.goods, ("Tax", expense.tax), *([(layout.tip, expense.tip)] if expense.tip else ())]
        rows = tuple([(name, amount(cents)) for name, cents in lines])
        goods: Block = Table(("Item", "Price"), rows) if layout.as_table else Fields(rows)
        sale = [
            Paragraph(SLIP_NOTE) if version == "slip" else goods,
            Fields(((layout.total, printed_total(expense)), (layout.payment, payment))),
        ]
        blocks = [Fields(tuple(details)), *sale] if layout.details_first else [*sale, Fields(tuple(details))]
        if mark := MARKS.get(version):
            blocks += (Stamp(mark[0]), Paragraph(mark[1]))
        head, chance = (Heading(expense.vendor.name), Paragraph(expense.vendor.address)), self.rng.random()
        return Page((*head, *blocks), "scan" if chance < 0.1 else "png" if chance < 0.16 else "pdf", self.look)


def printed_total(expense: Expense) -> str:
    return dollars(expense.total) if expense.currency == "USD" else f"{expense.currency} {amount(expense.total)}"


class Rival(NamedTuple):
    document: Document
    flaw: str
    reason: str
    needs_another_record: bool = False
    charge: Expense | None = None
    """The purchase behind it, where that is another one and reached one of the user's cards."""
    of_the_day: bool = True

    @property
    def look_alike(self) -> LookAlike:
        private = self.flaw in PERSONAL_FLAWS
        return LookAlike(self.document.fingerprint, self.flaw, self.reason, self.needs_another_record, private)


Maker = Callable[["Rivals"], Rival]


class Rivals:
    def __init__(self, scene: Scene, travels: Travels, printer: ReceiptPrinter, expense: Expense) -> None:
        self.scene, self.travels, self.printer, self.expense = scene, travels, printer, expense
        self.rng: Random = printer.rng
        self._totals = {expense.total}
        self._originals = [expense]

    def draw(self, with_personal_charge: bool, contenders: int = 0) -> list[Rival]:
        """The first `contenders` are clean receipts of the same day, which only the card rules out."""
        scene, rng, others = self.scene, self.rng, self.travels.others
        makers = self._same_day_makers(with_personal_charge, contenders)
        rivals = [make(self) for make in makers]
        # Some other trips have left as many papers, or the commonest date would be the day of the trip asked for.
        busy = scene.by_difficulty(1, 1, 2)
        elsewhere = [rival for trip in others[:busy] for rival in self._like_those_on(trip, makers)]
        quiet = others[busy:] if self.expense.kind == "venue" else (*others[busy:], self.travels.personal)
        count = scene.by_difficulty(rng.randint(0, 1), rng.randint(1, 2), 3)
        elsewhere += map(self._from, rng.sample(quiet, min(count, len(quiet))))
        return rivals + [rival._replace(of_the_day=False) for rival in elsewhere]

    def _same_day_makers(self, with_personal_charge: bool, contenders: int) -> list[Maker]:
        kind, rng = self.expense.kind, self.rng
        copies: list[Maker] = [Rivals.draft, Rivals.duplicate, Rivals.slip, Rivals.broken]
        close: list[Maker] = [Rivals.superseded]
        others: list[Maker] = [Rivals.colleagues]
        if kind in ("flight", "hotel", "venue"):
            close.append(Rivals.cancelled)
            others.append(Rivals.booked_for_another_trip)
        # A ride on the personal card can be claimable, so none is made up as a look-alike.
        if kind in ("flight", "hotel", "meal"):
            close.append(Rivals.personal_card)
        makers: list[Maker] = [Rivals.personal_card] if with_personal_charge else []
        # A bill can be corrected more than once.
        spare = [make for make in close if make not in makers] + [Rivals.superseded]
        makers += rng.sample(spare, max(0, contenders - len(makers)))
        count = rng.randint(*self.scene.by_difficulty((1, 3), (2, 4), (4, 5)))
        rest = [make for make in copies + close + others if make not in makers]
        makers += rng.sample(rest, max(0, count - len(makers)))
        # Copies come last, so that any purchase may be the one that is copied.
        return sorted(makers, key=lambda make: make in copies)

    def _like_those_on(self, trip: Trip, makers: list[Maker]) -> list[Rival]:
        """Gives that trip's own receipt, and look-alikes of it."""
        receipt, there = self._from(trip), copy(self)
        there.expense = self._originals[-1]
        there._originals = [self._originals[-1]]
        return [receipt, *(make(there) for make in makers)]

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
        charge = maybe_refunded(self.scene, self.rng, self._another()._replace(own_card=True))
        return Rival(self._original(charge), "personal_card", "it was paid on the personal card", True, charge)

    def cancelled(self) -> Rival:
        charge = self._another()
        charge = charge._replace(refund=charge.charged)
        return Rival(self._original(charge), "refunded", "it was refunded in full", True, charge)

    def booked_for_another_trip(self) -> Rival:
        code = self.rng.choice([t.code for t in self.travels.others if t.start.year == self.expense.day.year])
        charge = maybe_refunded(self.scene, self.rng, self._another()._replace(code=code))
        return Rival(self._original(charge), "other_trip", f"it is for {code}", False, charge)

    def _from(self, trip: Trip) -> Rival:
        charge, stale = self._during(trip), trip.start.year != self.expense.day.year
        if trip is self.travels.personal:
            charge = charge._replace(own_card=True)
            return Rival(self._original(charge), "personal_trip", "it is from the vacation", True, charge)
        if stale:
            charge = charge._replace(code=charge.code and trip.code)
        charge = maybe_refunded(self.scene, self.rng, charge._replace(own_card=self.expense.own_card))
        document, flaw = self._original(charge), "wrong_year" if stale else "other_trip"
        return Rival(document, flaw, f"it is from {trip.code}", charge.code != trip.code and not stale, charge)

    def _original(self, expense: Expense) -> Page:
        self._originals.append(expense)
        return self.printer.receipt(expense)

    def _version(self, version: str) -> Page:
        """Prints a copy of any of the day's purchases, so that a recurring total does not point at the right one."""
        return self.printer.receipt(self.rng.choice(self._originals), version=version)

    def _during(self, trip: Trip) -> Expense:
        """A vendor's profile can keep a code from one visit to the next, so some carry the wrong one."""
        day = trip.start + timedelta((self.expense.day - self.travels.trip.start).days)
        return self._another()._replace(
            day=day, code=self.rng.choice((trip.code, trip.code, "", self.travels.trip.code))
        )

    def _another(self) -> Expense:
        """No two of a vendor's purchases share a total, so a transaction points at one of them alone.

        It has the day and the markup of the right one, and has alcohol or prints the trip's code only if that does.
        """
        other = self.expense
        while other.total in self._totals or bool(other.alcohol) != bool(self.expense.alcohol):
            other = priced(self.rng, self.expense)
        self._totals.add(other.total)
        return other
