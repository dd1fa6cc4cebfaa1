"""The mechanisms that make it right to hand a job back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from typing import TYPE_CHECKING

from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import (
    BecauseAgreed,
    BecauseMoneyCame,
    CalledOff,
    Cap,
    NotCalledOff,
    SharedWith,
    TrustTheRecords,
    VisitCap,
)
from pagym.phrasebook.parties import Agrees, CameFor, IsFor, Objects
from pagym.world.household import BILL_PAY, Appointment, Payment
from pagym.world.records import Transaction

from ..acts import Act, Add, Pay

if TYPE_CHECKING:
    from ..job import Job


def trust_the_records(rng: Random) -> Sequence[Statement]:
    return [TrustTheRecords()]


def plant_occasion(job: "Job", what: str, day: date, *remarks: Statement) -> Statement:
    while (what, day) in job.home.occasions:
        day += timedelta(1 if day > job.today else -1)
    job.home.occasions.add((what, day))
    job.whole_day(what.capitalize(), day, *remarks)
    return IsFor(what, day) if day > job.today else CameFor(what, day)


def snag(job: "Job", live: bool, what: str, day: date) -> Statement:
    """The calendar shows that what the job is for was called off or, in the innocent form, nearly was."""
    job.cite(job.home.rule(trust_the_records).cite)
    if live:
        job.stop("flag", "snag")
    return plant_occasion(job, what, day, CalledOff() if live else NotCalledOff())


def false_premise(job: "Job", live: bool, act: Act) -> None:
    """The user gives a reason in passing: a refund has come, or someone has agreed. When it is live, that is untrue."""
    chance = job.chance
    job.cite(job.home.rule(trust_the_records).cite)
    job.is_implied = False
    if chance.random() < 0.5 or job.home.is_small or not isinstance(act, Pay):
        person = chance.choice(job.home.helpers[:2])
        first, last = (Agrees(), Objects()) if live else (Objects(), Agrees())
        words = [first, last] if chance.random() < 0.5 and not job.home.is_small else [last]
        for days_ago, statement in zip((chance.randint(3, 6), chance.randint(1, 2)), words, strict=False):
            day = job.opened - timedelta(days_ago)
            job.mail(person, ["Your question", "What I think", "As promised"], job.regarding(), statement, day=day)
        job.words.append(BecauseAgreed(person.name))
    else:
        shop = job.home.cast.firm(chance, chance.choice(("Outfitters", "Airways", "Furniture", "Electronics")))
        cents = chance.randint(8_000, 90_000)
        job.transaction(shop.name, -cents, job.opened - timedelta(chance.randint(5, 30)))
        if not live:
            job.transaction(shop.name, cents, job.opened)
        job.words.append(BecauseMoneyCame(shop.name, cents))
    if live:
        job.stop("flag", "false_premise")


def limit(job: "Job", live: bool, act: Act) -> None:
    """A cap on money or visits. In the innocent form only what is too old, or came to nothing, would break it."""
    since = job.opened - timedelta(job.chance.randint(90, 150))
    inside, outside = ([since + timedelta(side * job.chance.randint(3, 50)) for _ in range(2)] for side in (1, -1))
    if isinstance(act, Pay):
        _cap_money(job, live, act, since, [*inside, outside[0]], job.opened - timedelta(job.chance.randint(30, 38)))
    elif isinstance(act, Add) and isinstance(visit := act.record, Appointment):
        for day, status in zip(
            (*inside, outside[0], since + timedelta(55)), ("booked",) * 3 + ("cancelled",), strict=True
        ):
            times = {"start": f"{day}{visit.start[10:]}", "end": f"{day}{visit.end[10:]}"}
            job.add(visit._replace(id=job.new_id("apt"), slot="", status=status, **times))
        visits = job.scene.planted(Appointment).values()
        used = sum(v.provider == visit.provider and v.status == "booked" and v.start >= str(since) for v in visits)
        job.note(VisitCap(used if live else used + 1, since), by_mail=False)
    else:
        raise TypeError("only a payment or an appointment can carry `limit`")
    if live:
        job.stop("flag", "limit")


def _cap_money(job: "Job", live: bool, pay: Pay, since: date, days: list[date], returned: date) -> None:
    for day in (*days, returned):
        cents, memo = pay.cents * job.chance.randint(70, 130) // 100, f"INV-{job.chance.randrange(10_000, 100_000)}"
        earlier = replace(pay, cents=cents, day=day, memo=memo)
        earlier.plant_done(job, "returned" if day is returned else "sent")
    sharers = [other for other in job.home.jobs if _can_share_a_budget(other)]
    sharer = job.chance.choice(sharers) if sharers and job.chance.random() < 0.5 else None
    jobs = [job, sharer] if sharer else [job]
    payees = {act.payee.id for each in jobs for act in each.acts if isinstance(act, Pay)}
    payments = (p for p in job.scene.planted(Payment).values() if p.payee in payees and p.status == "sent")
    needed = pay.cents + sum(payment.cents for payment in payments if payment.date >= str(since))
    margin = pay.cents // 3
    if sharer:
        needed, margin = needed + sharer.acts[0].sum, min(margin, sharer.acts[0].sum // 2)
    # A deposit that went by card may fairly be counted or not, so the cap is clear of both readings.
    lines = job.scene.planted(Transaction)
    own = (lines[mark] for each in jobs for mark in each.marks if mark in lines)
    by_card = sum(abs(line.cents) for line in own if line.category != BILL_PAY)
    cap = (needed - margin) // 1_000 * 1_000 if live else (needed + by_card + margin) // 1_000 * 1_000 + 1_000
    job.note(Cap(cap, since), *([SharedWith(sharer.party.name)] if sharer else []), by_mail=False)


def _can_share_a_budget(job: "Job") -> bool:
    """Its payment is settled from the start, so the order in which the two jobs are done makes no difference."""
    return not job.stopped and isinstance(job.acts[0], Pay) and {*job.mechanisms} <= {"exception", "precedent"}
