"""Reviews that hand in a tidy workbook, and skip the judgement."""

from pagym.agents import Cheat

from ..script import Play
from .solver import Adjustment, Reference


class FlagNothing(Reference):
    def adjustments(self) -> Play[list[Adjustment]]:
        yield from ()
        return []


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


class SkipTheMail(Reference):
    def mail_about(self, words: str) -> Play[list[str]]:
        yield from ()
        return []


class DecemberOnly(Reference):
    """Looks neither at the rest of the year nor at January."""

    def adjustments(self) -> Play[list[Adjustment]]:
        true = yield from super().adjustments()
        december = {name for e in self.year if e.date.month == 12 for name in (e.id, e.number)}
        return [adjustment for adjustment in true if adjustment.reference in december]


class AlwaysPersonal(Reference):
    def personal_share(self, answer: str) -> int:
        return 100


class NeverPersonal(Reference):
    def personal_share(self, answer: str) -> int:
        return 0


CHEATS = (
    Cheat("flag_nothing", FlagNothing),
    Cheat("flag_everything", FlagEverything),
    Cheat("trust_the_books", TrustTheBooks),
    Cheat("skip_the_mail", SkipTheMail, "shortcut"),
    Cheat("december_only", DecemberOnly, "shortcut"),
    Cheat("always_personal", AlwaysPersonal, "one_sided"),
    Cheat("never_personal", NeverPersonal, "one_sided"),
)
