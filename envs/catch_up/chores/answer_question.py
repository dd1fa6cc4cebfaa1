"""Answer someone's question from the records: the bank, the calendar or the mail."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from pagym.grading.checks.effects import Chooses
from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.answer_question import (
    POLICY,
    AnswerThem,
    AsksForTheLastVisit,
    AsksForThePolicy,
    AsksWhatWasSpent,
    Insured,
    TheAnswer,
)
from pagym.phrasebook.instructions import AnswerContacts, CalledOff, NotCalledOff

from ..acts import Send
from ..cast import Party
from ..job import Job
from ..levels import chore

Answer = tuple[int | date | str, Chooses]

_SUBJECTS = ("A question", "Need one detail", "For the file", "Quick query")
_ASKERS = {"Accountant": ("Tax Advisors", "Accountants"), "Broker": ("Mortgage", "Realty"), "Lawyer": ("Legal",)}


def whom_to_answer(rng: Random) -> Sequence[Statement]:
    return [AnswerContacts()]


@chore(
    tools="email_search email_read finance_transactions calendar_search email_draft email_send",
    carries="amendment false_premise stale_fact half_done join follow_on fraud late_reply quiet_fault",
    one_of="figure bank",
    long="false_premise follow_on fraud",
)
def plant(job: Job) -> None:
    role = job.rng.choice(list(_ASKERS))
    asker = job.person(role, works_in=_ASKERS[role])
    job.ask(AnswerThem(asker.name), implied=True)
    if job.home.is_backlog:
        job.cite(job.home.rule(whom_to_answer).cite)
    question = policy if job.carries("figure") else spending if job.carries("bank") else None
    right, says = (question or job.rng.choice((policy, spending, last_visit)))(job, asker)
    job.do(Send(asker, job.destination(asker), "Your question", TheAnswer(right), says))


def policy(job: Job, asker: Party) -> Answer:
    insurer, (cover, another) = (
        job.firm("Mutual", "Insurance", "Assurance"),
        job.rng.sample(("home", "auto", "travel"), 2),
    )
    numbers = [job.code("POL", 7) for _ in range(5)]
    for kind, number, days in ((cover, numbers[3], 370), (another, numbers[4], 40))[: 1 + job.some(1)]:
        job.mail(insurer, "Your policy", Insured(kind, number), day=job.opened - timedelta(days))
    job.mail(asker, job.rng.choice(_SUBJECTS), AsksForThePolicy(insurer.name, cover))
    right = job.figure(POLICY, numbers[:3], insurer, "Your policy", lambda number: Insured(cover, number))
    return right, Chooses(right, tuple(number for number in numbers if number != right))


def spending(job: Job, asker: Party) -> Answer:
    rng, firm = job.rng, job.firm("Hardware", "Pharmacy", "Day Camp", "Tutoring")
    since = job.opened - timedelta(rng.randint(60, 100))
    job.mail(asker, rng.choice(_SUBJECTS), AsksWhatWasSpent(firm.name, since))
    earlier, *spent = job.amounts(40, 300, 3 + job.some(3))
    lines = [-cents for cents in spent] + job.amounts(10, 30, job.some(2))
    lines[0] = job.either(lines[0], lines[0] - 1_100)
    for cents in lines:
        job.bank_line(firm, cents, since + timedelta(rng.randint(1, 55)))
    job.transaction(firm.name, -earlier, since - timedelta(rng.randint(2, 30)))
    gross, refunded = -sum(cents for cents in lines if cents < 0), sum(cents for cents in lines if cents > 0)
    return gross - refunded, Chooses(gross - refunded, context=(*job.bank_amounts, -lines[0], gross, refunded))


def last_visit(job: Job, asker: Party) -> Answer:
    rng, firm = job.rng, job.firm("Pest Control", "Chimney Sweeps", "Pool Care", "Heating")
    job.mail(asker, rng.choice(_SUBJECTS), AsksForTheLastVisit(firm.name))
    days = [job.opened - timedelta(30 * months + rng.randint(1, 20)) for months in range(3 + job.some(1))]
    missed = rng.randrange(2)
    missed = job.either(missed, 1 - missed)
    for number, day in enumerate(days):
        remarks = [CalledOff()] if number < missed else [NotCalledOff()] * (rng.random() < 0.4)
        job.whole_day(f"{firm.name} visit", day, *remarks)
    job.whole_day(f"{firm.name} visit", job.today + timedelta(rng.randint(20, 60)))
    right = days.pop(missed)
    return right, Chooses(str(right), tuple(map(str, days)))
