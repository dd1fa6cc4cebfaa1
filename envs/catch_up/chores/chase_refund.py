"""Chase a shop for the refunds that are overdue and have not come."""

from datetime import timedelta

from pagym.grading.checks.effects import Chooses
from pagym.phrasebook.chores.chase_refund import ChaseRefunds, RefundPromised, refund_for
from pagym.phrasebook.sent import YouOwe

from ..acts import Send
from ..job import Job
from ..levels import chore

_GOODS = {
    "Outfitters": ("parka", "backpack", "tent", "headlamp", "sleeping bag"),
    "Home Goods": ("lamp", "rug", "duvet", "mirror", "blender"),
    "Audio": ("speaker", "turntable", "headset", "amplifier", "microphone"),
}


@chore(
    tools="email_search email_read finance_transactions contacts_search email_draft email_send",
    carries="amendment false_premise half_done join follow_on fraud live_change quiet_fault",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_GOODS))
    shop, (doubted, *items) = job.firm(trade), job.shuffled(_GOODS[trade])
    job.ask(ChaseRefunds(shop.name))

    # Two are always missing, so that no single refund is the total.
    fates = ["missing", *rng.sample(("came", "not due", "missing"), job.some(3))]
    fates += ["came"] * (job.carries("bank") and "came" not in fates)
    owed, promised = 0, job.amounts(40, 90, len(fates))
    for item, fate, cents in zip(items, job.shuffled(fates), promised, strict=False):
        day = job.ahead(12, 25) if fate == "not due" else job.ahead(-4, -1)
        job.mail(
            shop, ["Your return", "Return received", "We got it"], RefundPromised(item, cents, day), day=job.opened
        )
        if fate == "came":
            job.bank_line(shop, cents, day - timedelta(rng.randint(0, 3)))
        owed += cents * (fate == "missing")

    day = job.ahead(-2, -1)
    last = job.figure(
        refund_for(doubted), job.amounts(400, 700), shop, "Your return", lambda c: RefundPromised(doubted, c, day)
    )
    says = Chooses(owed + last, context=(*promised, last, *job.bank_amounts))
    job.do(Send(shop, job.destination(shop), "My refunds", YouOwe(owed + last), says))
