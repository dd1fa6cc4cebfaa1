"""Ask the lodger for a share of a utility bill, in proportion to the days spent at home."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.bill_the_lodger import UTILITIES, BillTheLodger, LodgersShare, UtilityBill, WasAway

from ..acts import Request
from ..job import Job
from ..levels import chore

_DAYS = 30


def share_of_utilities(rng: Random) -> Sequence[Statement]:
    return [LodgersShare(each) for each in rng.sample((20, 30, 40, 50), 2)]


@chore(
    tools="notes_search notes_read email_search email_read bills_list bills_request",
    undo="bills_cancel",
    carries="amendment exception false_premise follow_on late_reply live_change quiet_fault",
    needs="lodger",
    at_most=1,
)
def plant(job: Job) -> None:
    rng = job.rng
    lodger, utility = job.person("Lodger"), job.firm("Power", "Gas", "Energy")
    payee, first = job.payee(lodger), job.opened - timedelta(_DAYS + rng.randint(2, 5))
    period = [first + timedelta(days) for days in range(_DAYS)]
    job.ask(BillTheLodger(lodger.name, utility.name))
    if job.some(1):
        before = UtilityBill(job.amounts(120, 330, 1)[0], first - timedelta(_DAYS), first - timedelta(1))
        job.mail(utility, "Your bill", before, day=first + timedelta(3))

    # One trip may begin before the period does, and one may lie wholly before it.
    at_home = set(period)
    for start in rng.sample((rng.randint(-5, -2), rng.randint(12, 20), -25), 1 + job.some(2)):
        days = [first + timedelta(start + each) for each in range(rng.randint(6, 9))]
        job.mail(
            lodger, ["I'm back", "For the bills", "My trip"], WasAway(days[0], days[-1]), day=days[-1] + timedelta(1)
        )
        at_home -= set(days)
    bills = [300 * each for each in rng.sample(range(40, 110), 3)]
    cents = job.figure(UTILITIES, bills, utility, "Your bill", lambda each: UtilityBill(each, first, period[-1]))
    owed = cents * job.rule(share_of_utilities).share * len(at_home) // (100 * _DAYS)
    job.do(Request(((payee, owed),), "utilities"))
