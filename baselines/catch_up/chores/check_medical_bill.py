from pagym.phrasebook.chores.check_medical_bill import PLAN_PAID, CheckAndPay, MedicalBill, Processed

from ...script import Play
from ..acts import Act
from ..case import Case
from ..paying import payment
from ..solver import solver


@solver(CheckAndPay)
def solve(case: Case) -> Play[list[Act]]:
    billed = (yield from case.said(MedicalBill))[-1]
    claims = {row["Claim"] for row in (yield from case.attached(billed)).rows}
    *earlier, newest = yield from case.said(Processed)
    processed = [each.what for each in (*earlier, (yield from case.updated(newest, PLAN_PAID, "paid")))]
    owed = sum(each.allowed - each.paid for each in processed if each.claim in claims)
    owed += sum(line.cents for line in (yield from case.bank()))
    return [(yield from payment(case, owed, billed.what.due, "", billed.mail.sent))]
