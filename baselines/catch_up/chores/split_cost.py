from fractions import Fraction
from math import ceil, floor

from pagym.phrasebook.chores.split_cost import (
    COST,
    Brought,
    ByHead,
    ByHousehold,
    Charged,
    NotMyShare,
    RoundDown,
    RoundUp,
    SplitIt,
)

from ...script import Play
from ..acts import Act, Request
from ..case import Case
from ..solver import solver


@solver(SplitIt)
def solve(case: Case) -> Play[list[Act]]:
    receipt, friends = (yield from case.said(Charged))[-1], case.start.what.friends
    cost = yield from case.figure(COST, receipt, receipt.what.cents)
    way = yield from case.wish(ByHousehold, ByHead, NotMyShare)
    rounded = ceil if isinstance((yield from case.rule(RoundDown, RoundUp)), RoundUp) else floor
    heads = dict.fromkeys(friends, 1)
    if isinstance(way, ByHead):
        heads |= {each.mail.sender: each.what.people for each in (yield from case.said(Brought))}
    everyone = sum(heads.values()) + (0 if isinstance(way, NotMyShare) else 1)
    requests: list[Act] = []
    for friend in friends:
        paid = sum(line.cents for line in (yield from case.bank(friend)))
        owed = Fraction(cost * heads[friend], everyone) - paid
        requests.append(Request(friend, 100 * rounded(owed / 100), receipt.mail.sent[:10]))
    return requests
