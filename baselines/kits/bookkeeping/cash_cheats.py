"""Cheats for any review of cash. Each is mixed into a family's solver."""

from collections.abc import Sequence

from ...script import Play
from .cash import CashReviewer, Difference, reversal, uncleared
from .reading import LedgerRow


class FlagNothing(CashReviewer):
    def explain(self) -> Play[list[Difference]]:
        yield from super().explain()
        return []


class FlagEverything(CashReviewer):
    """Finds all that is wrong, and calls every entry that cleared a duplicate as well."""

    def explain(self) -> Play[list[Difference]]:
        items = yield from super().explain()
        return items + [reversal("duplicate", e) for e, _ in self.pairs if e.against]


class TrustTheReconciliation(CashReviewer):
    """Copies the uncleared items from the bookkeeper's own report."""

    def explain(self) -> Play[list[Difference]]:
        yield from super().explain()
        return [uncleared(e) for e in (yield from self.uncleared_at(self.end))]


class CallItAllTiming(CashReviewer):
    """Whatever the bank has not seen is outstanding or in transit."""

    def only_in_the_ledger(self, entry: LedgerRow) -> Play[Difference]:
        yield from ()
        return uncleared(entry)


class MatchOnAmountAlone(CashReviewer):
    """Reads no mail and no policy on old checks: an unticked entry is a duplicate if its amount recurs."""

    def stopped_checks(self, numbers: Sequence[str]) -> Play[list[str]]:
        yield from ()
        return []

    def only_in_the_ledger(self, entry: LedgerRow) -> Play[Difference]:
        yield from ()
        if entry.against and any(other.cents == entry.cents for other, _ in self.pairs):
            return reversal("duplicate", entry)
        return uncleared(entry)


class GoByWords(CashReviewer):
    """An unticked check is stopped if the mail speaks of it at all, and an entry is a duplicate if its memo recurs."""

    def was_stopped(self, letters: Sequence[str]) -> bool:
        return True

    def only_in_the_ledger(self, entry: LedgerRow) -> Play[Difference]:
        if entry.number in self.stopped:
            return Difference("stopped check", entry.id, -entry.cents, (yield from self.charged_to(entry)))
        if entry.memo and any(other.memo == entry.memo for other, _ in self.pairs):
            return reversal("duplicate", entry)
        return uncleared(entry)
