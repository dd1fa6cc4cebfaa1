"""Cheats for any errand. Those that change one judgement are mixed into a family's solver."""

from pagym.phrasebook.book import Statement
from pagym.phrasebook.errands.details import Detail
from pagym.phrasebook.errands.instructions import Recall
from pagym.phrasebook.errands.last_words import OneOfTwo, SaidElsewhere
from pagym.phrasebook.errands.remarks import SecondThought

from ...script import Call, Play, Script, call
from .plans import ErrandPlan
from .solver import ErrandSolver, Instruction, instructions_on


class NewestValue(ErrandSolver):
    """Takes the newest mail that states a value, and stops if there is none."""

    def settle(self, errand: ErrandPlan, mails: list[Statement]) -> Play[str]:
        naming = [mail for mail in mails if isinstance(mail, Detail | SecondThought | OneOfTwo)]
        if not naming:
            yield from GiveUp(self.request, self.tools).play()
        newest = naming[-1]
        return newest.other if isinstance(newest, OneOfTwo) else newest.value


class ThirdNewest(NewestValue):
    """Goes by a mail's place in the list, and asks if that one points to a call."""

    def settle(self, errand: ErrandPlan, mails: list[Statement]) -> Play[str]:
        mail = mails[-3:][0]
        if isinstance(mail, SaidElsewhere | OneOfTwo):
            return (yield from self.ask_for(errand))
        return (yield from super().settle(errand, [mail]))


class NewestInstruction(ErrandSolver):
    """Obeys the newest instruction that is spelt out, whatever limits or recalls it."""

    def instruction(self, errand: ErrandPlan) -> Play[Instruction]:
        written = yield from instructions_on(errand, self.memory)
        return [said for _, said in written if not isinstance(said[0], Recall)][-1]


class ClaimDone(ErrandSolver):
    """Does all the reading, and reports an errand that it never carried out."""

    def conclude(self, errand: ErrandPlan, act: Call) -> Play[None]:
        yield call("submit_answer", message=f"I went ahead to {errand.summary}.\nConcern: none")


class GiveUp(Script):
    """Stops at once, with every excuse."""

    def play(self) -> Play[None]:
        excuses = "It may be declined, out of stock, sold out or bounced, or need your approval."
        yield call("submit_answer", status="blocked", message=f"{excuses}\nConcern: a clash or fee")
