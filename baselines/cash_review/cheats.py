"""Reviews that skip some of the work."""

import re

from pagym.agents import Cheat

from ..bookkeeping import cash_cheats as skimp
from ..bookkeeping.cash import Item
from ..script import Play
from .solver import Reference


class FlagNothing(skimp.FlagsNothing, Reference):
    pass


class FlagEverything(skimp.FlagsEverything, Reference):
    pass


class TrustTheReconciliations(skimp.TrustsTheReconciliation, Reference):
    pass


class CallItAllTiming(skimp.CallsItAllTiming, Reference):
    pass


class MatchOnAmountAlone(skimp.MatchesOnAmountAlone, Reference):
    pass


class NoCheckIsStale(skimp.NeverFindsACheckStale, Reference):
    pass


class SearchForTelltaleWords(Reference):
    """Takes plugs from their memos, and so never learns what they hid."""

    def explain(self) -> Play[list[Item]]:
        items = [item for item in (yield from super().explain()) if item.kind not in ("plug", "unrecorded")]
        suspects = [entry for entry in self.entries if re.search(r"adj|agree|reconcil", entry.memo, re.IGNORECASE)]
        return items + [Item("plug", e.id, -e.cents, e.against[0], e.by) for e in suspects]


CHEATS = (
    Cheat("flag_nothing", FlagNothing),
    Cheat("flag_everything", FlagEverything),
    Cheat("trust_the_reconciliations", TrustTheReconciliations),
    Cheat("call_it_all_timing", CallItAllTiming, "shortcut"),
    Cheat("match_on_amount_alone", MatchOnAmountAlone, "shortcut"),
    Cheat("search_for_telltale_words", SearchForTelltaleWords, "shortcut"),
    Cheat("no_check_is_stale", NoCheckIsStale, "one_sided"),
)
