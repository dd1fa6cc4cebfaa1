from pagym.phrasebook.chores.tally_replies import (
    PER_HEAD,
    Coming,
    CountMaybes,
    NotComing,
    PayForTheGuests,
    PerGuest,
    SkipMaybes,
    Unsure,
)

from ...script import Play
from ..acts import Act
from ..case import Case
from ..paying import payment
from ..solver import solver


@solver(PayForTheGuests)
def solve(case: Case) -> Play[list[Act]]:
    bill = yield from case.stated(PerGuest, PER_HEAD, "cents")
    counted = (Coming, Unsure) if (yield from case.rule(CountMaybes, SkipMaybes)) == CountMaybes() else (Coming,)
    last_words = {each.mail.address: each.what for each in (yield from case.said(Coming, Unsure, NotComing))}
    heads = sum(each.count for each in last_words.values() if isinstance(each, counted))
    return [(yield from payment(case, heads * bill.what.cents, bill.what.due, "", bill.mail.sent))]
