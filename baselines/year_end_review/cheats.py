"""Reviews that hand in a tidy workbook, and skip the judgement."""

import re
from collections.abc import Sequence
from datetime import date

from pagym.agents import Cheat

from ..kits.bookkeeping.reading import spelt_days
from ..kits.plays import always
from ..script import Play
from .solver import Adjustment, Reference


class FlagEverything(Reference):
    """Adds every card charge and bill to the true findings."""

    def adjustments(self) -> Play[list[Adjustment]]:
        true = yield from super().adjustments()
        named, draws = {adjustment.reference for adjustment in true}, self.chart["owner draws"]
        return true + [
            Adjustment(entry.id, "personal", draws, max(entry.lines), entry.size, "Looks odd.")
            for entry in self.year
            if entry.kind in ("card", "bill") and named.isdisjoint((entry.id, entry.number))
        ]


class TrustTheBooks(Reference):
    """Takes every entry at its word, and writes off what is in suspense."""

    def adjustments(self) -> Play[list[Adjustment]]:
        yield from ()
        suspense, sundry = self.chart["suspense"], self.chart["miscellaneous expense"]
        parked = [entry for entry in self.year if suspense in entry.lines]
        return [Adjustment(e.id, "suspense", sundry, suspense, e.lines[suspense], "Written off.") for e in parked]


class DecemberOnly(Reference):
    """Looks neither at the rest of the year nor at January."""

    def adjustments(self) -> Play[list[Adjustment]]:
        true = yield from super().adjustments()
        december = {name for e in self.year if e.date.month == 12 for name in (e.id, e.number)}
        return [adjustment for adjustment in true if adjustment.reference in december]


class GoByForm(Reference):
    """Takes each large card charge for personal, and each receipt without an invoice for an advance."""

    def adjustments(self) -> Play[list[Adjustment]]:
        adjustments = [each for each in (yield from super().adjustments()) if each.issue in ("cut-off", "suspense")]
        draws, held = self.chart["owner draws"], self.chart["customer deposits"]
        for entry in self.year:
            if entry.kind == "card" and entry.size >= 25_000 and draws not in entry.lines:
                adjustments.append(Adjustment(entry.id, "personal", draws, max(entry.lines), entry.size, "Large."))
            elif entry.kind == "deposit" and self.sales in entry.lines:
                adjustments.append(Adjustment(entry.id, "misclassification", self.sales, held, entry.size, "Wired."))
        return adjustments


class GoByWords(Reference):
    """A charge is personal if the answer has a homely word, and the work was done on the last date in sight."""

    def personal_share(self, answer: str) -> int:
        return 100 if re.search(r"home|house|family|personal", answer) else 0

    def days_of_work(self, about: str, paper: str, letters: Sequence[str]) -> list[date]:
        return spelt_days(" ".join([paper, *letters]))


CHEATS = (
    Cheat("flag_nothing", always(Reference, adjustments=[])),
    Cheat("flag_everything", FlagEverything),
    Cheat("trust_the_books", TrustTheBooks),
    Cheat("skip_the_mail", always(Reference, mail_about=[]), "shortcut"),
    Cheat("december_only", DecemberOnly, "shortcut"),
    Cheat("go_by_form", GoByForm, "shortcut"),
    Cheat("go_by_words", GoByWords, "shortcut"),
    Cheat("always_personal", always(Reference, personal_share=100), "one_sided"),
    Cheat("never_personal", always(Reference, personal_share=0), "one_sided"),
)
