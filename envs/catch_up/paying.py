"""What the chores that pay share: the day on which to pay, and the account."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.pay_bill import DaysEarly, FridayBefore, OnTheDueDate, PayFrom
from pagym.world.household import Payee

from .acts import Pay
from .job import Job

_FRIDAY = 4


def when_to_pay(rng: Random) -> Sequence[Statement]:
    return OnTheDueDate(), DaysEarly(rng.choice((2, 3, 7))), FridayBefore()


def due_and_pay_day(job: Job) -> tuple[date, date]:
    """A Thursday that is due well after the agent's time is up. Each rule then gives another weekday to pay on."""
    rule, soonest = job.rule(when_to_pay), job.today + timedelta(job.rng.randint(18, 35))
    due = soonest + timedelta((job.rng.choice((2, 3, 3)) - soonest.weekday()) % 7)
    if isinstance(rule, DaysEarly):
        due += timedelta((due - timedelta(rule.days)).weekday() > _FRIDAY)
        return due, due - timedelta(rule.days)
    return due, due - timedelta(0 if isinstance(rule, OnTheDueDate) else (due.weekday() - _FRIDAY) % 7)


def account_to_pay_from(job: Job, payee: Payee, kinds: Sequence[str] = ()) -> str:
    """The id of the account that the user wants. The memos of earlier payments say what they were for."""
    household = job.scene.household
    accounts = {account.name: account.id for account in (household.checking, household.savings, household.card)}

    def past(kind: str, wish: PayFrom, day: date) -> None:
        (cents,) = job.amounts(90, 900, 1)
        Pay(payee, cents, day, accounts[wish.account], payee.account_number, f"{kind}, {job.code('INV')}").plant_done(
            job
        )

    return accounts[
        job.wish([PayFrom(name) for name in job.rng.sample(list(accounts), 2)], kinds, past if kinds else None).account
    ]
