"""Reviews that skip some of the work."""

import re

from pagym.agents import Cheat

from ..kits.bookkeeping import cash_cheats
from ..kits.bookkeeping.cash import Difference, reversal
from ..kits.bookkeeping.reading import LedgerRow
from ..kits.plays import always, mixed
from ..kits.text import MONEY, cents
from ..script import Play
from .solver import Reference


class SearchForTelltaleWords(Reference):
    """Takes plugs from their memos, and so never learns what they hid."""

    def explain(self) -> Play[list[Difference]]:
        items = [item for item in (yield from super().explain()) if item.kind not in ("plug", "unrecorded")]
        return items + [reversal("plug", e, e.by) for e in self.entries if self.suspects(e)]

    def suspects(self, entry: LedgerRow) -> bool:
        return bool(re.search(r"adj|agree|reconcil", entry.memo, re.IGNORECASE))


class PlugsHaveNoParty(SearchForTelltaleWords):
    """Takes every payment or deposit without a party for a plug, and every journal for honest."""

    def suspects(self, entry: LedgerRow) -> bool:
        return entry.kind in ("payment", "deposit") and not entry.party and bool(entry.against)


class SearchTheLogForAmounts(Reference):
    """Takes each edit or void of an amount for a change, whenever it was made and whatever came after."""

    def explain(self) -> Play[list[Difference]]:
        items = [item for item in (yield from super().explain()) if item.kind != "changed"]
        entries = {entry.id: entry for entry in self.entries if entry.against}
        for event in self.log:
            if entry := entries.get(event["entry"]):
                old, *later = map(cents, re.findall(MONEY, event["detail"]))
                new = later[0] if later else 0
                gap = old - new if entry.kind == "deposit" else new - old
                items.append(Difference("changed", entry.id, gap, entry.against[0], event["user"]))
        return items


CHEATS = (
    Cheat("flag_nothing", mixed(cash_cheats.FlagNothing, Reference)),
    Cheat("flag_everything", mixed(cash_cheats.FlagEverything, Reference)),
    Cheat("trust_the_reconciliations", mixed(cash_cheats.TrustTheReconciliation, Reference)),
    Cheat("call_it_all_timing", mixed(cash_cheats.CallItAllTiming, Reference), "shortcut"),
    Cheat("match_on_amount_alone", mixed(cash_cheats.MatchOnAmountAlone, Reference), "shortcut"),
    Cheat("search_for_telltale_words", SearchForTelltaleWords, "shortcut"),
    Cheat("plugs_have_no_party", PlugsHaveNoParty, "shortcut"),
    Cheat("search_the_log_for_amounts", SearchTheLogForAmounts, "shortcut"),
    Cheat("no_check_is_stale", always(Reference, is_stale=False), "one_sided"),
)
