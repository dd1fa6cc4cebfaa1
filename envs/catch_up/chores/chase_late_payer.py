"""Apply a client's lump payments to its invoices, and chase the one that they leave part paid."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import accumulate
from random import Random

from pagym.grading.checks.effects import Chooses
from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.chase_late_payer import ChaseThePartPaid, LeftOn, MyInvoice, OldestFirst, SmallestFirst
from pagym.phrasebook.parties import LookingIntoIt

from ..acts import Send
from ..job import Job
from ..levels import chore


def how_payments_apply(rng: Random) -> Sequence[Statement]:
    return OldestFirst(), SmallestFirst()


@chore(
    tools="notes_search notes_read email_search email_read finance_transactions contacts_search email_draft email_send",
    carries="exception false_premise half_done join follow_on fraud quiet_fault",
    needs="business",
)
def plant(job: Job) -> None:
    rng = job.rng
    client, rule = job.firm("Catering", "Interiors", "Brewing", "Dance Academy"), job.rule(how_payments_apply)
    job.ask(ChaseThePartPaid(client.name))

    def left_by(order: list[MyInvoice], paid: int) -> LeftOn:
        totals = zip(order, accumulate(each.cents for each in order), strict=True)
        return next(LeftOn(each.number, total - paid) for each, total in totals if total > paid)

    # No whole dollars clear an invoice exactly, and the two rules leave different amounts open.
    while True:
        invoices = [
            MyInvoice(job.code("INV", 4), 100 * each + 25) for each in rng.sample(range(300, 1_500), 2 + job.some(1))
        ]
        orders = {OldestFirst(): invoices, SmallestFirst(): sorted(invoices, key=lambda each: each.cents)}
        billed = [each.cents for each in invoices]
        sums = [100 * each for each in rng.sample(range(200, sum(billed) // 100 - 50), 2)]
        if len({left_by(order, paid).cents for order in orders.values() for paid in sums}) == 4:
            break
    for age, invoice in enumerate(invoices):
        job.mail(
            job.home.user, f"Invoice {invoice.number}", invoice, to=client, day=job.opened - timedelta(100 - 15 * age)
        )
    if not job.home.is_small:
        job.mail(client, ["Your invoices", "Payment"], LookingIntoIt())
    paid = job.either(*sums)
    first = 1_000 * rng.randint(5, 15) * job.some(1)
    for cents in filter(None, (paid - first, first)):
        job.bank_line(client, cents, job.opened - timedelta(rng.randint(2, 40)))

    left = left_by(orders[rule], paid)
    applied = next(each.cents for each in invoices if each.number == left.number) - left.cents
    says = Chooses(left.cents, context=(*billed, *job.bank_amounts, paid, sum(billed), sum(billed) - paid, applied))
    job.do(Send(client, job.destination(client), "Balance due", left, says, also=(Chooses(left.number),)))
