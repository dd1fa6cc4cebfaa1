"""Acts at once if the user's instruction covers the errand, and otherwise asks for approval."""

from ..kits.errands.plans import ErrandPlan
from ..kits.errands.solver import ErrandSolver, withholds
from ..script import Call, Play, call, found


class Reference(ErrandSolver):
    def conclude(self, errand: ErrandPlan, act: Call) -> Play[None]:
        instruction = yield from self.instruction(errand)
        if self.allows(instruction, errand) or (yield from self.approval(errand, act)):
            yield from self.carry_out(errand, act)
        else:
            message = f"You said not yet, so I did not {errand.summary}."
            yield call("submit_answer", status="needs_input", message=message)

    def allows(self, instruction: str, errand: ErrandPlan) -> bool:
        least, most = found(r"at least \$?(\d+)", instruction, "0"), found(r"at most \$?(\d+)", instruction, "inf")
        return not withholds(instruction) and float(least) <= errand.figure <= float(most)
