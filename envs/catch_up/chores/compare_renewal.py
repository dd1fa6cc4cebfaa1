"""Compare a renewal with rival quotes, and either renew or switch."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pagym.grading.checks.effects import Chooses
from pagym.grading.checks.messages import Agrees
from pagym.grading.values import Either, Says
from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.compare_renewal import (
    PREMIUM,
    RenewalOffer,
    RenewOrSwitch,
    RivalQuote,
    SwitchToSave,
    TakeTheQuote,
)
from pagym.world.household import Subscription

from ..acts import Change, Send
from ..job import Job
from ..levels import chore

_DECLINES = ("not", "won't", "decline", "declining", "no thanks", "pass on")
"""Turning a rival down is free."""


def saving_worth_a_switch(rng: Random) -> Sequence[Statement]:
    return SwitchToSave(1_000 * rng.randint(4, 6)), SwitchToSave(1_000 * rng.randint(14, 18))


@chore(
    tools="""notes_search notes_read email_search email_read subscriptions_list subscriptions_decide email_draft
        email_send""",
    carries="amendment exception false_premise follow_on late_reply",
    one_of="figure rule",
    long=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    insurer, deductible = job.firm("Mutual", "Casualty"), 25_000 * rng.randint(2, 4)
    job.ask(RenewOrSwitch(insurer.name))
    best, cover = 100 * rng.randint(60, 140), rng.choice(("Auto policy", "Home policy", "Renters policy"))
    policy = Subscription(job.new_id("sub"), insurer.name, cover, 1_000 * rng.randint(60, 150), str(job.ahead(9, 20)))
    job.add(policy, may_change=["decision"])

    terms = [(best - 100 * rng.randint(5, 20), 50_000), (best + 100 * rng.randint(1, 9), -25_000)]
    mails = {}
    for monthly, more in job.shuffled([(best, 0), *rng.sample(terms, 1 + job.some(1))]):
        rival, number = job.firm("Insurance", "Direct", "Assurance"), job.code("Q")
        job.mail(rival, ["Your quote", "As requested"], RivalQuote(insurer.name, number, monthly, deductible + more))
        mails[monthly] = Send.plainly(rival, "Your quote", TakeTheQuote(number), Chooses(number))

    little, between, much = (100 * rng.randint(*span) for span in ((5, 35), (70, 130), (190, 260)))
    savings = [between, little, much] if job.carries("rule") else [*job.shuffled((little, much)), between]
    prices = [12 * best + each for each in savings]
    price = job.figure(PREMIUM, prices, insurer, "Your renewal", lambda cents: RenewalOffer(cents, deductible))
    switches = price - 12 * best > job.rule(saving_worth_a_switch).cents
    accepting = [mails.pop(best)] if switches else []
    for mail in mails.values():
        job.avoided.append(replace(mail, says=Either((Agrees(), Says((str(mail.says),), _DECLINES)))))
    job.do(Change((policy._replace(decision="cancel" if switches else "renew"),), ("decision",)), *accepting)
