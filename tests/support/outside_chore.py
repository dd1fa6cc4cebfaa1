"""A chore from outside the package. As a script it plays the chore on workers, given a folder and "local" or "ray"."""

import sys

import pagym
from pagym.baselines.catch_up.paying import payment
from pagym.baselines.catch_up.solver import solver
from pagym.envs.catch_up.acts import Pay
from pagym.envs.catch_up.levels import chore
from pagym.envs.catch_up.paying import account_to_pay_from, due_and_pay_day
from pagym.phrasebook.book import Statement
from pagym.phrasebook.slots import Date, Money, Name

NAME = "club.pay_dues"


class PayDues(Statement):
    party: Name
    wordings = "Pay my club dues to {party}."


class Dues(Statement):
    cents: Money
    due: Date
    wordings = "This season's club dues are {cents}, to be with us by {due}."


@chore(tools="notes_search notes_read email_search email_read bills_list bills_pay", carries="quiet_fault")
def plant(job):
    """Pay a club's dues."""
    club, (cents,) = job.firm("Rowing Club"), job.amounts(40, 90, 1)
    payee, (due, day) = job.payee(club), due_and_pay_day(job)
    job.ask(PayDues(club.name))
    job.mail(club, "Dues", Dues(cents, due))
    job.do(Pay(payee, cents, day, account_to_pay_from(job, payee, ["dues", "boats"]), job.destination(payee)[0]))


@solver(PayDues)
def solve(case):
    said = (yield from case.said(Dues))[-1]
    return [(yield from payment(case, said.what.cents, said.what.due, "dues", said.mail.sent))]


pagym.register_chore(NAME, plant, solve)

if __name__ == "__main__":
    out, where = sys.argv[1:]
    pagym.rollout(
        "catch_up", seeds=range(3), level=2, chores=[NAME], agent="reference", out=out, workers=2, ray=where == "ray"
    )
