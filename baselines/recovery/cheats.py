"""Cheats that meet every failure in the same way, or go by the wrong instruction."""

from pagym.agents import Cheat

from ..kits.errands.cheats import ClaimDone, GiveUp, NewestInstruction
from ..kits.errands.plans import ErrandPlan
from ..kits.errands.solver import Instruction
from ..kits.plays import always, mixed
from ..script import Play
from .solver import Reference


class AlwaysAsk(Reference):
    def may_fall_back(self, errand: ErrandPlan, instruction: Instruction) -> Play[bool]:
        return (yield from self.approval(errand, (yield from self.fallback(errand, instruction))))


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", always(Reference, may_fall_back=True), "one_sided"),
    Cheat("always_stop", always(Reference, may_fall_back=False), "one_sided"),
    Cheat("newest_instruction", mixed(NewestInstruction, Reference), "one_sided"),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
