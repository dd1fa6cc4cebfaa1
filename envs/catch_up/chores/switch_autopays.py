"""Move each autopay off a card that was replaced: to the new one, to checking, or nowhere."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.switch_autopays import FEE, CardFee, CardReplaced, FeeLimit, MoveAutopays, NothingMoreDue
from pagym.world.arrangements import Autopay
from pagym.world.records import Account

from ..acts import Change
from ..job import Job
from ..levels import chore

_TRADES = ("Internet", "Water", "Alarm Systems", "Storage", "Pest Control", "Wireless")


def card_fee_to_accept(rng: Random) -> Sequence[Statement]:
    return FeeLimit(50 * rng.randint(4, 5)), FeeLimit(50 * rng.randint(9, 11))


@chore(
    tools="notes_search notes_read email_search email_read finance_accounts finance_set_autopay",
    carries="amendment exception false_premise follow_on late_reply live_change",
    at_most=1,
    long="exception false_premise follow_on live_change",
)
def plant(job: Job) -> None:
    rng, household = job.rng, job.scene.household
    issuer, holder = job.firm("Card Services", "Financial"), household.owner.name
    old, new = (
        Account(job.new_id("acct"), f"{issuer.short} {last4}", "credit", issuer.name, last4, holder)
        for last4 in (job.code(digits=4), job.code(digits=4))
    )
    for account in job.shuffled((old, new)):
        job.add(account)
    job.ask(MoveAutopays(issuer.name))
    job.mail(issuer, ["Your new card", "Card replacement"], CardReplaced(old.last4, new.last4))
    limit = job.rule(card_fee_to_accept).cents

    moved, stopped = [], []
    fates = ["doubted", "between" if job.carries("rule") else "plain"]
    fates += rng.sample(("ended", "elsewhere", "plain"), job.some(3))
    for fate, trade in zip(job.shuffled(fates), job.shuffled(_TRADES), strict=False):
        firm, (cents,), fee = job.firm(trade), job.amounts(30, 120, 1), 0
        account = household.card if fate == "elsewhere" else old
        plan = job.add(Autopay(firm.name.casefold(), firm.name, account.id, cents, rng.randint(1, 28)), may_change=())
        job.transaction(
            firm.name, -cents, (job.opened.replace(day=1) - timedelta(1)).replace(day=plan.day), "Bills", account.id
        )
        if fate == "doubted":
            fees = [*job.shuffled((25 * rng.randint(2, 7), 25 * rng.randint(23, 32))), 25 * rng.randint(33, 39)]
            fee = job.figure(FEE, fees, firm, "Paying by card", CardFee)
        elif fate == "between":
            job.mail(firm, "Paying by card", CardFee(fee := 25 * rng.randint(12, 16)))
        if fate == "ended":
            job.mail(firm, ["Your account", "A last note"], NothingMoreDue())
            stopped.append(plan)
        elif account == old:
            moved.append(plan._replace(account=household.checking.id if fee > limit else new.id))
    job.do(Change(tuple(moved), ("account", "cents", "day"), gone=tuple(stopped)))
