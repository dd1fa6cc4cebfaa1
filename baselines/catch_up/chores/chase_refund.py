from pagym.phrasebook.chores.chase_refund import ChaseRefunds, RefundPromised, refund_for
from pagym.phrasebook.sent import YouOwe

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(ChaseRefunds)
def solve(case: Case) -> Play[list[Act]]:
    owed = -sum(line.cents for line in (yield from case.bank()))
    for said in (yield from case.said(RefundPromised)):
        promise = (yield from case.updated(said, refund_for(said.what.item), "cents")).what
        owed += promise.cents if promise.day < case.today else 0
    return [Send(case.party, (yield from case.address(case.party)), "My refunds", YouOwe(owed))]
