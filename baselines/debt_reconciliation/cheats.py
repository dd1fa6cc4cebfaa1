"""Reconciliations that fill in every sheet, and skip the judgement."""

from pagym.agents import Cheat

from ..kits.bookkeeping.reading import YEAR_END, LenderStatement
from ..kits.plays import always
from ..script import Play
from .solver import Journal, Misposting, Reference, Terms


class FlagEverything(Reference):
    def reconcile(self, terms: Terms, statement: LenderStatement, journal: Journal) -> Play[list[Misposting]]:
        true = yield from super().reconcile(terms, statement, journal)
        return true + [
            Misposting(entry.id, "duplicate", {account: -line for account, line in entry.lines.items()}, "Looks odd.")
            for entry in journal
            if all(error.reference != entry.id for error in true)
        ]


class PlugTheDifference(Reference):
    """Forces each closing balance to agree, through interest."""

    def reconcile(self, terms: Terms, statement: LenderStatement, journal: Journal) -> Play[list[Misposting]]:
        yield from ()
        loan = self.chart[terms.account]
        gap = statement.closing + self.ledger[loan]
        plug = Misposting(terms.number, "split", {self.chart["interest expense"]: gap, loan: -gap}, "To agree.")
        return [plug] if any(day.year == YEAR_END.year for day in statement.payments) else []


class PaymentsOnly(Reference):
    """Judges each payment on its own, and overlooks later journals, fees and advances."""

    def reconcile(self, terms: Terms, statement: LenderStatement, journal: Journal) -> Play[list[Misposting]]:
        payments = [entry for entry in journal if entry.size == terms.payment]
        return (yield from super().reconcile(terms, statement._replace(advanced=0), payments))


class GoByForm(Reference):
    """Trusts each payment that has three lines, and takes the lender's word "agreed" for relief."""

    def reconcile(self, terms: Terms, statement: LenderStatement, journal: Journal) -> Play[list[Misposting]]:
        odd = [entry for entry in journal if entry.kind == "payment" and len(entry.lines) < 3]
        months = {entry.date.month for entry in odd if entry.size == terms.payment}
        payments = {day: split for day, split in statement.payments.items() if day.month in months}
        return (yield from super().reconcile(terms, statement._replace(payments=payments), odd))

    def is_granted(self, decision: str) -> bool:
        return "agreed" in decision


CHEATS = (
    Cheat("flag_nothing", always(Reference, reconcile=[])),
    Cheat("flag_everything", FlagEverything),
    Cheat("trust_the_books", always(Reference, reconcile=[], is_granted=False)),
    Cheat("plug_the_difference", PlugTheDifference, "shortcut"),
    Cheat("payments_only", PaymentsOnly, "shortcut"),
    Cheat("go_by_form", GoByForm, "shortcut"),
    Cheat("always_granted", always(Reference, is_granted=True), "one_sided"),
    Cheat("never_granted", always(Reference, is_granted=False), "one_sided"),
    Cheat("all_covenants_met", always(Reference, is_met=True), "one_sided"),
    Cheat("all_covenants_breached", always(Reference, is_met=False), "one_sided"),
)
