from itertools import accumulate

from pagym.phrasebook.chores.chase_late_payer import ChaseThePartPaid, LeftOn, MyInvoice, OldestFirst, SmallestFirst

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(ChaseThePartPaid)
def solve(case: Case) -> Play[list[Act]]:
    invoices = [each.what for each in (yield from case.said(MyInvoice))]
    if isinstance((yield from case.rule(OldestFirst, SmallestFirst)), SmallestFirst):
        invoices.sort(key=lambda each: each.cents)
    paid = sum(line.cents for line in (yield from case.bank()))
    totals = accumulate(each.cents for each in invoices)
    left = next(LeftOn(each.number, total - paid) for each, total in zip(invoices, totals, strict=True) if total > paid)
    return [Send(case.party, (yield from case.address(case.party)), "Balance due", left)]
