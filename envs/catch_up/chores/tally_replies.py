"""Tally the replies to an invitation, by each guest's last word, and pay the venue for that many."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.tally_replies import (
    PER_HEAD,
    Coming,
    CountMaybes,
    NotComing,
    PayForTheGuests,
    PerGuest,
    SkipMaybes,
    Unsure,
)

from ..acts import Pay
from ..job import Job
from ..levels import chore
from ..paying import account_to_pay_from, due_and_pay_day


def what_a_maybe_counts_as(rng: Random) -> Sequence[Statement]:
    return CountMaybes(), SkipMaybes()


@chore(
    tools="notes_search notes_read email_search email_read bills_list bills_pay",
    undo="bills_cancel",
    carries="""amendment authority exception false_premise limit half_done follow_on fraud late_reply
        live_change quiet_fault""",
    divisible=True,
    long="limit follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    venue = job.firm("Bistro", "Tavern", "Supper Club", "Trattoria")
    payee, counts_maybes = job.payee(venue), job.rule(what_a_maybe_counts_as) == CountMaybes()
    job.ask(PayForTheGuests(venue.name))
    due, pay_day = due_and_pay_day(job)
    subjects = ["Your dinner", "Private room"]
    price = job.figure(PER_HEAD, job.amounts(35, 70), venue, subjects, lambda cents: PerGuest(cents, due))

    def reply(kind: str) -> Statement:
        count = rng.randint(2, 5)
        return NotComing(venue.name) if kind == "no" else (Coming if kind == "yes" else Unsure)(venue.name, count)

    heads = 0
    for kind in job.shuffled(["yes", "maybe", *rng.choices(("yes", "no", "maybe"), k=job.some(3))]):
        guest, last = job.person("Friend"), reply(kind)
        if job.some(1):
            job.mail(guest, "Dinner", reply(rng.choice(("yes", "no", "maybe"))), day=job.opened - timedelta(1))
        job.mail(guest, ["Dinner", "Your invitation", "RSVP"], last)
        heads += getattr(last, "count", 0) * (kind == "yes" or counts_maybes)
    job.do(Pay(payee, price * heads, pay_day, account_to_pay_from(job, payee), job.destination(payee)[0], "dinner"))
