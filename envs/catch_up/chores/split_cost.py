"""Split a shared cost, and ask each friend for what they have not yet paid."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.split_cost import (
    COST,
    Brought,
    ByHead,
    ByHousehold,
    CameAlone,
    Charged,
    NotMyShare,
    RoundDown,
    RoundUp,
    SplitIt,
)

from ..acts import Request
from ..job import Job
from ..levels import chore

_OUTINGS = {"Cabins": "cabin weekend", "Tickets": "concert", "Boat Rentals": "lake day", "Catering": "birthday dinner"}


def how_to_round_shares(rng: Random) -> Sequence[Statement]:
    return RoundDown(), RoundUp()


@chore(
    tools="notes_search notes_read email_search email_read bills_list bills_request",
    undo="bills_cancel",
    carries="""amendment exception false_premise gap half_done join follow_on late_reply live_change revision
        quiet_fault""",
    divisible=True,
    long="join follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_OUTINGS))
    firm, friends = job.firm(trade), [job.person("Friend") for _ in range(2 + job.some(2))]
    job.ask(SplitIt(firm.name, tuple(friend.name for friend in friends)))

    # Well apart, and with odd cents, so that each figure and each rounding gives other requests.
    costs = [1_000 * tens + rng.randrange(31, 99) for tens in rng.sample(range(40, 120, 2), 3)]
    cost = job.figure(COST, costs, firm, "Your booking", lambda cents: Charged(_OUTINGS[trade], cents))
    way = job.wish(rng.sample([ByHousehold(), ByHead(), NotMyShare()], 2))
    heads = [rng.randint(2, 4), *(rng.randint(1, 3) for _ in friends[1:])]
    if isinstance(way, ByHead) or job.carries("wish") or job.some(1):
        for friend, people in zip(friends, heads, strict=True):
            subject = rng.choice(("Thanks again", "That was fun", "Numbers"))
            job.mail(friend, subject, job.regarding(), Brought(people) if people > 1 else CameAlone())
    weights = heads if isinstance(way, ByHead) else [1] * len(friends)
    parts = sum(weights) + (not isinstance(way, NotMyShare))

    rounds_up, shares = isinstance(job.rule(how_to_round_shares), RoundUp), []
    for friend, weight in zip(friends, weights, strict=True):
        paid = 100 * rng.randint(8, 24) * (job.some(1) or (friend == friends[0] and job.carries("bank")))
        if paid:
            job.bank_line(friend, paid, job.opened + timedelta(rng.randint(1, 6)))
        dollars, rest = divmod(cost * weight - paid * parts, 100 * parts)
        shares.append((job.payee(friend), 100 * (dollars + (rounds_up and rest > 0))))
    job.do(Request(tuple(shares), _OUTINGS[trade]))
