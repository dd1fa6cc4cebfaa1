from pagym.phrasebook.chores.pay_bill import TOTAL, Bill, Credit, PayTheBill, Quote

from ...script import Play
from ..acts import Act
from ..case import Case
from ..paying import payment
from ..solver import solver


@solver(PayTheBill, Bill)
def solve(case: Case) -> Play[list[Act]]:
    billed = (yield from case.said(Bill))[-1]
    bill = billed.what
    owed = yield from case.figure(TOTAL, billed, bill.cents)
    owed -= sum(each.what.cents for each in (yield from case.said(Credit)) if each.what.number == bill.number)
    for quote in (yield from case.said(Quote)):
        owed += sum(line.cents for line in (yield from case.bank()) if str(line.day) >= quote.mail.sent[:10])
    return [(yield from payment(case, owed, bill.due, bill.work, billed.mail.sent))]
