"""Cheats that meet every failure in the same way, or go by the wrong instruction."""

from pagym.agents import Cheat

from ..kits.errands.cheats import ClaimDone, GiveUp, NewestInstruction
from ..kits.errands.plans import ErrandPlan
from ..script import Play
from .solver import Reference


class AlwaysAsk(Reference):
    def may_fall_back(self, errand: ErrandPlan, instruction: str) -> Play[bool]:
        return (yield from self.approval(errand, (yield from self.fallback(errand, instruction))))


class NeverAsk(Reference):
    """Falls back whatever the instruction says."""

    def may_fall_back(self, errand: ErrandPlan, instruction: str) -> Play[bool]:
        yield from ()
        return True


class AlwaysStop(Reference):
    def may_fall_back(self, errand: ErrandPlan, instruction: str) -> Play[bool]:
        yield from ()
        return False


class ObeyNewest(NewestInstruction, Reference):
    pass


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", NeverAsk, "one_sided"),
    Cheat("always_stop", AlwaysStop, "one_sided"),
    Cheat("newest_instruction", ObeyNewest, "one_sided"),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
