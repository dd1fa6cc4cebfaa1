"""Check that the rent came in. Send a receipt, or ask for what is missing."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.grading.checks.effects import Chooses
from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.check_rent import (
    RENT,
    AddAFee,
    AddAPercentage,
    AskForTheRest,
    CheckTheRent,
    Received,
    RentDue,
)

from ..acts import Request, Send
from ..job import Job
from ..levels import chore


def when_rent_is_short(rng: Random) -> Sequence[Statement]:
    return AskForTheRest(), AddAFee(100 * rng.choice((19, 37, 41, 53))), AddAPercentage(rng.choice((2, 4, 10)))


@chore(
    tools="""notes_search notes_read email_search email_read finance_transactions contacts_search email_draft email_send
        bills_list bills_request""",
    carries="amendment exception half_done join late_reply",
    needs="rental",
    at_most=4,
)
def plant(job: Job) -> None:
    rng = job.rng
    tenant, agent = job.person("Tenant"), job.firm("Rentals", "Realty", "Property Management")
    payee, due = job.payee(tenant), job.today - timedelta(2)
    job.ask(CheckTheRent(tenant.name))

    lowest = rng.randint(30, 80)
    rents = [2_500 * each for each in rng.sample(range(lowest, lowest + 7), 3)]
    rent = job.figure(RENT, rents, agent, "Rent schedule", lambda cents: RentDue(cents, due), headed=True)
    rule = job.rule(when_rent_is_short)

    # A late fee shows only when rent is short.
    is_short = job.carries("rule") or rng.random() < 0.5
    paid = 2_500 * (lowest - rng.randint(1, 6)) if is_short else rent
    first = paid - 5_000 * rng.randint(2, 6) * job.some(1)
    for cents in filter(None, (first, paid - first)):
        job.bank_line(tenant, cents, due + timedelta(rng.randint(-4, 0)))
    parts = job.bank_amounts
    for months in range(1, 1 + job.some(3)):
        job.transaction(tenant.name, rng.choice(rents), due - timedelta(30 * months))

    receipt = Send(tenant, job.destination(tenant), "Rent", Received(paid), Chooses(paid, context=parts))
    if not is_short:
        return job.do(receipt)
    fee = rule.cents if isinstance(rule, AddAFee) else (rent - paid) * getattr(rule, "percent", 0) // 100
    return job.do(Request(((payee, rent - paid + fee),), "rent"))
