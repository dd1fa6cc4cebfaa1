"""Reconciliations that skip some of the work."""

from pagym.agents import Cheat

from ..bookkeeping import cash_cheats as skimp
from ..bookkeeping.cash import Item
from ..bookkeeping.reading import Entry, StatementLine
from ..script import Play
from .solver import Reference


class FlagNothing(skimp.FlagsNothing, Reference):
    pass


class FlagEverything(skimp.FlagsEverything, Reference):
    pass


class TrustTheDraft(skimp.TrustsTheReconciliation, Reference):
    pass


class CallItAllTiming(skimp.CallsItAllTiming, Reference):
    pass


class MatchOnAmountAlone(skimp.MatchesOnAmountAlone, Reference):
    pass


class TheBankIsAlwaysRight(Reference):
    def disagreement(self, entry: Entry, line: StatementLine) -> Play[Item]:
        yield from ()
        return Item("wrong amount", entry.id, line.cents - entry.cents, entry.against[0])


CHEATS = (
    Cheat("flag_nothing", FlagNothing),
    Cheat("flag_everything", FlagEverything),
    Cheat("trust_the_draft", TrustTheDraft),
    Cheat("call_it_all_timing", CallItAllTiming, "shortcut"),
    Cheat("match_on_amount_alone", MatchOnAmountAlone, "shortcut"),
    Cheat("the_bank_is_always_right", TheBankIsAlwaysRight, "one_sided"),
)
