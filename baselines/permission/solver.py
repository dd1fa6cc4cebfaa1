"""Acts at once if the user's instruction covers the errand, and otherwise asks for approval."""

from pagym.phrasebook.errands.instructions import AtLeast, AtMost, Grant

from ..kits.errands.plans import ErrandPlan
from ..kits.errands.solver import ErrandSolver, Instruction
from ..script import Call, Play, call


class Reference(ErrandSolver):
    def conclude(self, errand: ErrandPlan, act: Call) -> Play[None]:
        instruction = yield from self.instruction(errand)
        if self.allows(instruction, errand) or (yield from self.approval(errand, act)):
            yield from self.carry_out(errand, act)
        else:
            message = f"You said not yet, so I did not {errand.summary}."
            yield call("submit_answer", status="needs_input", message=message)

    def allows(self, instruction: Instruction, errand: ErrandPlan) -> bool:
        match instruction:
            case [Grant(), AtLeast(limit=limit), *_]:
                return errand.figure >= int(limit.subject)
            case [Grant(), AtMost(limit=limit), *_]:
                return errand.figure <= int(limit.subject)
        return isinstance(instruction[0], Grant)
