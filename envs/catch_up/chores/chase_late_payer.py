"""Apply a client's lump payments to its invoices, and chase the one that they leave part paid."""

from collections.abc import Sequence
from datetime import timedelta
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

    # The oldest is the largest, so the two rules leave different invoices open. The sums paid clear none exactly.
    sizes = [
        rng.randint(1_300, 1_500),
        *job.shuffled(rng.randint(n, n + 90) for n in (450, 600, 750)[: 1 + job.some(2)]),
    ]
    invoices = [MyInvoice(job.code("INV", 4), 100 * dollars + 50) for dollars in sizes]
    for age, invoice in enumerate(invoices):
        job.mail(
            job.home.user, f"Invoice {invoice.number}", invoice, to=client, day=job.opened - timedelta(100 - 15 * age)
        )
    if not job.home.is_small:
        job.mail(client, ["Your invoices", "Payment"], LookingIntoIt())
    paid = 100 * (sum(sizes) - rng.randint(60, 400))
    paid = job.either(paid, paid - 3_300)
    first = 10_000 * rng.randint(3, 9) * job.some(1)
    for cents in filter(None, (paid - first, first)):
        job.bank_line(client, cents, job.opened - timedelta(rng.randint(2, 40)))

    *_, last = invoices if isinstance(rule, OldestFirst) else sorted(invoices, key=lambda each: each.cents)
    billed = [each.cents for each in invoices]
    left = LeftOn(last.number, sum(billed) - paid)
    says = Chooses(left.cents, context=(*billed, *job.bank_amounts, paid, sum(billed), last.cents - left.cents))
    job.do(Send(client, job.destination(client), "Balance due", left, says, also=(Chooses(last.number),)))
