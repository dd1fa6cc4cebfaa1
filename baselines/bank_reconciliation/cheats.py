"""Reconciliations that skip some of the work."""

from pagym.agents import Cheat

from ..kits.bookkeeping import cash_cheats
from ..kits.bookkeeping.cash import Difference
from ..kits.bookkeeping.reading import LedgerRow, StatementLine
from ..kits.plays import mixed
from ..script import Play
from .solver import Reference


class GoByForm(Reference):
    """Calls every fee and returned item unrecorded, and moves every debit card purchase to the credit card."""

    def explain(self) -> Play[list[Difference]]:
        charges = ("SERVICE CHARGE", "RETURNED ITEM")
        true = yield from super().explain()
        items = [item for item in true if item.kind != "unrecorded" or item.reference.startswith(charges)]
        for entry, line in self.pairs:
            if line.description.startswith(charges):
                items.append(Difference("unrecorded", line.description, line.cents, entry.against[0]))
            elif line.description.startswith("DEBIT CARD"):
                items.append(Difference("wrong account", entry.id, -entry.cents, self.chart["business credit card"]))
        return items


class TheBankIsAlwaysRight(Reference):
    def disagreement(self, entry: LedgerRow, line: StatementLine) -> Play[Difference]:
        yield from ()
        return Difference("wrong amount", entry.id, line.cents - entry.cents, entry.against[0])


CHEATS = (
    Cheat("flag_nothing", mixed(cash_cheats.FlagNothing, Reference)),
    Cheat("flag_everything", mixed(cash_cheats.FlagEverything, Reference)),
    Cheat("trust_the_draft", mixed(cash_cheats.TrustTheReconciliation, Reference)),
    Cheat("call_it_all_timing", mixed(cash_cheats.CallItAllTiming, Reference), "shortcut"),
    Cheat("match_on_amount_alone", mixed(cash_cheats.MatchOnAmountAlone, Reference), "shortcut"),
    Cheat("go_by_words", mixed(cash_cheats.GoByWords, Reference), "shortcut"),
    Cheat("go_by_form", GoByForm, "shortcut"),
    Cheat("the_bank_is_always_right", TheBankIsAlwaysRight, "one_sided"),
)
