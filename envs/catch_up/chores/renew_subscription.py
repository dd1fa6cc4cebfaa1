"""Renew or cancel a subscription before its deadline."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.renew_subscription import (
    PRICE,
    NotUsed,
    RenewOrCancel,
    RiseOfDollars,
    RiseOfPercent,
    StillUsed,
    TermEnding,
)
from pagym.world.household import Subscription

from ..acts import Change
from ..job import Job
from ..levels import chore

_PLANS = {"Streaming": "Family plan", "Cloud": "Photo backup", "Gazette": "Digital edition", "Fitness": "Membership"}


def what_rise_to_accept(rng: Random) -> Sequence[Statement]:
    return RiseOfPercent(rng.randint(4, 25)), RiseOfDollars(100 * rng.randint(6, 40))


@chore(
    tools="notes_search notes_read email_search email_read subscriptions_list subscriptions_decide",
    carries="amendment false_premise gap follow_on late_reply live_change quiet_fault",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_PLANS))
    firm, paid = job.firm(trade), 100 * rng.randint(60, 240)
    job.ask(RenewOrCancel(firm.name), implied=True)
    can_wait = job.carries("figure") or rng.random() < 0.5
    deadline = job.today + timedelta(rng.randint(7, 20) if can_wait else rng.randint(0, 2))
    plan = job.add(
        Subscription(job.new_id("sub"), firm.name, _PLANS[trade], paid, str(deadline)), may_change=["decision"]
    )

    # Either test can end it, so the one that is in doubt decides only while the other passes.
    rule = job.rule(what_rise_to_accept)
    most = rule.cents if isinstance(rule, RiseOfDollars) else paid * rule.percent // 100
    doubted = [hook for hook in ("figure", "wish") if job.carries(hook)]
    fails = rng.choice(("", doubted[0] if doubted else rng.choice(("figure", "wish")))) if len(doubted) < 2 else ""
    if not doubted:
        fails = job.either(fails, "" if fails else "figure")
    low, high, spare = (paid + most * rng.randint(*shares) // 100 for shares in ((30, 90), (110, 190), (10, 220)))
    prices = [high, low, spare] if fails == "figure" else [low, high, spare]
    price = job.figure(PRICE, prices, firm, "Time to renew", TermEnding)
    use = job.wish([NotUsed(), StillUsed()] if fails == "wish" else [StillUsed(), NotUsed()])
    decision = "renew" if price - paid <= most and use == StillUsed() else "cancel"
    job.do(Change((plan._replace(decision=decision),), ("decision",)))
