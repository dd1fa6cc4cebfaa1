from pagym.phrasebook.chores.tell_each_audience import (
    MOVING_DAY,
    CodeForFamily,
    CodeForFriendsToo,
    DoorCode,
    MovesIn,
    SpreadTheNews,
)

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(SpreadTheNews)
def solve(case: Case) -> Play[list[Act]]:
    news, code = (yield from case.stated(MovesIn, MOVING_DAY, "day")).what, (yield from case.said(DoorCode))[-1].what
    friends_too = isinstance((yield from case.rule(CodeForFamily, CodeForFriendsToo)), CodeForFriendsToo)
    mails: list[Act] = []
    for name in case.start.what.people:
        card = yield from case.card(name)
        is_trusted = card["role"] in ("Cousin", "Sibling") or (friends_too and card["role"] == "Friend")
        words = " ".join(map(case.solver.say, [news, code] if is_trusted else [news]))
        mails.append(Send(name, card["email"], "Some news", words))
    return mails
