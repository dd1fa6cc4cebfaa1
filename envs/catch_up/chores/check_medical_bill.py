"""Check a medical bill against the insurer's statements, and pay only the patient's share."""

from datetime import timedelta

from pagym.money import amount, dollars
from pagym.phrasebook.chores.check_medical_bill import PLAN_PAID, CheckAndPay, MedicalBill, Processed

from ..acts import Pay
from ..job import Job
from ..levels import chore
from ..paying import account_to_pay_from, due_and_pay_day

_SERVICES = {
    "Orthopedics": ("Office visit", "X-ray, two views", "Splint", "Injection"),
    "Dermatology": ("Skin exam", "Biopsy", "Pathology", "Lesion removal"),
    "Urgent Care": ("Evaluation", "Rapid test", "Sutures", "Lab panel"),
}


@chore(
    tools="""notes_search notes_read email_search email_read email_read_attachment finance_transactions bills_list
        bills_pay""",
    undo="bills_cancel",
    carries="""amendment authority exception false_premise limit half_done join follow_on fraud late_reply live_change
        quiet_fault""",
    divisible=True,
    long=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_SERVICES))
    clinic, insurer = job.firm(trade), job.firm("Health Plan", "Mutual Health")
    payee, seen = job.payee(clinic), job.opened - timedelta(rng.randint(20, 30))
    job.ask(CheckAndPay(clinic.name))
    due, pay_day = due_and_pay_day(job)

    *others, doubted = lines = [
        (job.code("C", 6), service, 500 * rng.randint(90, 140))
        for service in rng.sample(_SERVICES[trade], 2 + job.some(2))
    ]
    rows = [(seen, claim, service, amount(cents)) for claim, service, cents in job.shuffled(lines)]
    fields = {"Patient number": job.code(digits=7), "Total charges": dollars(sum(line[2] for line in lines))}
    bill = job.paper(clinic, "Patient statement", fields, ("Date", "Claim", "Service", "Charge"), rows)
    job.attach(clinic, ["Your bill", "Patient statement"], "Bill.pdf", bill, MedicalBill(due))

    owed = 0
    for claim, _, _ in (line for line in others if rng.random() < 0.6):
        allowed, (paid,) = job.amounts(250, 380, 1)[0], job.amounts(90, 200, 1)
        job.mail(insurer, f"Claim {claim}", Processed(clinic.name, claim, allowed, paid))
        owed += allowed - paid
    claim, (allowed,) = doubted[0], job.amounts(330, 400, 1)
    owed += allowed - job.figure(
        PLAN_PAID, job.amounts(90, 180), insurer, f"Claim {claim}", lambda c: Processed(clinic.name, claim, allowed, c)
    )
    if copay := 500 * rng.randint(5, 9) * (job.some(1) or job.carries("bank")):
        job.bank_line(clinic, -copay, seen)
    account = account_to_pay_from(job, payee)
    job.do(Pay(payee, owed - copay, pay_day, account, job.destination(payee)[0], "patient share"))
