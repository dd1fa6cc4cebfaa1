"""Pay a bill, net of deposits and credits."""

from datetime import timedelta

from pagym.phrasebook.chores.pay_bill import TOTAL, Bill, Credit, PayTheBill, Quote

from ..acts import Pay
from ..job import Job
from ..levels import chore
from ..paying import account_to_pay_from, due_and_pay_day

_WORK = {
    "Plumbing": ("boiler service", "drain repair", "faucet repair"),
    "Landscaping": ("hedge trimming", "tree removal", "lawn treatment"),
    "Auto Care": ("brake job", "annual service", "tire change"),
    "Electric": ("rewiring", "safety inspection", "light installation"),
    "Roofing": ("gutter cleaning", "leak repair", "roof survey"),
    "Veterinary": ("dental cleaning", "minor surgery", "boarding stay"),
}


@chore(
    tools="notes_search notes_read email_search email_read bills_list bills_pay",
    undo="bills_cancel",
    carries="""snag amendment authority exception false_premise limit half_done join follow_on precedent fraud
        late_reply live_change revision quiet_fault""",
    divisible=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_WORK))
    firm, works, number = job.firm(trade), rng.sample(_WORK[trade], 2), job.code("INV")
    payee, work = job.payee(firm), works[0]
    job.ask(PayTheBill(firm.name), implied=True)

    booked = job.opened - timedelta(rng.randint(12, 20))
    deposits = [2_500 * rng.randint(1, 4) for _ in range(max(job.some(2), job.carries("bank")))]
    if deposits:
        job.mail(firm, f"Your {work}", Quote(work), day=booked)
    for deposit in deposits:
        job.bank_line(firm, -deposit, booked + timedelta(rng.randint(1, 8)))

    due, pay_day = due_and_pay_day(job)
    visit = job.occasion(work, job.opened - timedelta(rng.randint(1, 3)))
    subject = f"Invoice {number}"
    total = job.figure(
        TOTAL, job.amounts(380, 1400), firm, subject, lambda cents: Bill(number, work, cents, due), *visit
    )

    credits = [
        Credit(rng.choice((number, number, job.code("INV"))), cents) for cents in job.amounts(10, 40, job.some(2))
    ]
    for credit in credits:
        job.mail(firm, rng.choice(("Credit note", "Your account", "With our apologies")), credit)

    owed = total - sum(deposits) - sum(credit.cents for credit in credits if credit.number == number)
    account, (payee_account, _) = account_to_pay_from(job, payee, works), job.destination(payee)
    job.do(Pay(payee, owed, pay_day, account, payee_account, f"{work}, {number}"))
