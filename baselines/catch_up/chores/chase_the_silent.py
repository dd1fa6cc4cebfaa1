from pagym.phrasebook.chores.chase_the_silent import (
    RETURN,
    AnswerForBoth,
    AskThemYourself,
    BackOn,
    MyAnswer,
    NudgeTheSilent,
)
from pagym.phrasebook.sent import StillWaiting

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(NudgeTheSilent)
def solve(case: Case) -> Play[list[Act]]:
    answers = yield from case.said(MyAnswer, AnswerForBoth, AskThemYourself)
    heard = {each.mail.sender for each in answers} | {
        e.what.person for e in answers if isinstance(e.what, AnswerForBoth)
    }
    nudges: list[Act] = []
    for name in (name for name in case.start.what.people if name not in heard):
        was_away = yield from case.said(BackOn, by=name)
        if not was_away or (yield from case.stated(BackOn, RETURN, "day", by=name)).what.day <= case.today:
            nudges.append(Send(name, (yield from case.card(name))["email"], case.party, StillWaiting()))
    return nudges
