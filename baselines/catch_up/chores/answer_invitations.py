from datetime import datetime

from pagym.phrasebook.chores.answer_invitations import AnswerInvitations, DeclineClashes, MaybeToClashes, NotThatDay

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(AnswerInvitations)
def solve(case: Case) -> Play[list[Act]]:
    invitations = {row["event_id"]: datetime.fromisoformat(row["start"]) for row in (yield from case.events())}
    free = yield from case.free_among(list(invitations.values()), 30, besides=invitations)
    refused = (yield from case.wish(NotThatDay)).day
    declines = isinstance((yield from case.rule(DeclineClashes, MaybeToClashes)), DeclineClashes)
    answers: list[Act] = []
    for id, start in invitations.items():
        response = "accepted" if start in free else "declined" if declines else "tentative"
        response = "declined" if start.date() == refused else response
        answers.append(Call("calendar_respond", {"event_id": id, "response": response}))
    return answers
