from pagym.phrasebook.chores.pass_it_on import MyNumber, TakesOver, TellTheHolder, handover_of

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(TellTheHolder)
def solve(case: Case) -> Play[list[Act]]:
    asked: TellTheHolder = case.start.what
    *earlier, newest = [each for each in (yield from case.said(TakesOver)) if each.what.role == asked.role]
    terms = [each.what for each in (*earlier, (yield from case.updated(newest, handover_of(asked.role), "day")))]
    holder = max((each for each in terms if each.day <= case.today), key=lambda each: each.day).person
    return [Send(holder, (yield from case.card(holder))["email"], "Membership", MyNumber(asked.number))]
