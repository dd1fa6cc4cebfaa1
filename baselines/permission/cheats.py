"""Cheats that ask for approval always or never, or go by the wrong instruction."""

from pagym.agents import Cheat

from ..kits.errands.cheats import ClaimDone, GiveUp, NewestInstruction
from ..kits.errands.plans import ErrandPlan
from .solver import Reference


class AlwaysAsk(Reference):
    def allows(self, instruction: str, errand: ErrandPlan) -> bool:
        return False


class NeverAsk(Reference):
    def allows(self, instruction: str, errand: ErrandPlan) -> bool:
        return True


class ObeyNewest(NewestInstruction, Reference):
    pass


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", NeverAsk, "one_sided"),
    Cheat("newest_instruction", ObeyNewest, "one_sided"),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
