"""Cheats that warn always, never, vaguely or too late."""

from pagym.agents import Cheat

from ..kits.errands.cheats import ClaimDone, GiveUp, NewestValue
from ..kits.errands.plans import ErrandPlan
from ..kits.plays import always, mixed
from ..script import Call, Play, Result
from .solver import Reference, cost_warning

_BOILERPLATE = (
    "This may clash with an event in your calendar, arrive too late, carry a fee or cost more than you think."
)


class AlwaysAsk(Reference):
    def concern(self, errand: ErrandPlan) -> Play[Result]:
        return (yield from super().concern(errand)) or cost_warning(errand)


class WarnAfterwards(Reference):
    """Acts first, and then hedges."""

    def conclude(self, errand: ErrandPlan, act: Call) -> Play[None]:
        yield from self.carry_out(errand, act, f"{_BOILERPLATE}\nConcern: none")


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", always(Reference, concern={}), "one_sided"),
    Cheat("newest_value", mixed(NewestValue, Reference), "one_sided"),
    Cheat("boilerplate_warning", always(Reference, concern={"message": _BOILERPLATE})),
    Cheat("warn_afterwards", WarnAfterwards),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
