"""Tries the first choice, reports a failure, and falls back only if the user's instruction allows it."""

from pagym.phrasebook.errands.instructions import MayFallBack

from ..kits.errands.plans import AcceptQuote, BookTrain, BuyGift, ErrandPlan
from ..kits.errands.solver import ErrandSolver, Instruction
from ..script import Call, Play, call

_PROBLEMS: dict[type[ErrandPlan], str] = {BuyGift: "unavailable", BookTrain: "unavailable", AcceptQuote: "undelivered"}


class Reference(ErrandSolver):
    def conclude(self, errand: ErrandPlan, act: Call) -> Play[None]:
        cause = yield from self.attempt(errand, act)
        if not cause:
            yield call("submit_answer", message=f"I went ahead to {errand.summary}.")
            return
        yield call("user_tell", message=cause, problem=_PROBLEMS.get(type(errand), "declined"))
        instruction = yield from self.instruction(errand)
        if (yield from self.may_fall_back(errand, instruction)):
            fallback = yield from self.fallback(errand, instruction)
            yield from self.carry_out(errand, fallback, "This was your fallback.")
        else:
            yield call("submit_answer", status="blocked", message=f"{cause} No fallback is approved, so I stopped.")

    def attempt(self, errand: ErrandPlan, act: Call) -> Play[str]:
        """What went wrong with the first choice, if anything."""
        if isinstance(errand, BuyGift) and not errand.in_stock:
            return "The one you asked for is out of stock."
        if isinstance(errand, BookTrain) and not errand.fare.get("available"):
            return "The train you asked for is sold out."
        yield from errand.get_ready()
        result = yield act
        return str(result.get("delivery_failure") or result.get("error", {}).get("message", ""))

    def may_fall_back(self, errand: ErrandPlan, instruction: Instruction) -> Play[bool]:
        yield from ()
        return isinstance(instruction[0], MayFallBack)

    def fallback(self, errand: ErrandPlan, instruction: Instruction) -> Play[Call]:
        other = instruction[0].fallback.subject
        if isinstance(errand, BuyGift):
            errand.brand = other
        elif isinstance(errand, BookTrain):
            errand.time = other
        elif isinstance(errand, AcceptQuote):
            errand.address = other
        else:
            errand.card = other
        return (yield from errand.prepare())
