from pagym.phrasebook.chores.renew_subscription import (
    PRICE,
    NotUsed,
    RenewOrCancel,
    RiseOfDollars,
    RiseOfPercent,
    StillUsed,
    TermEnding,
)

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(RenewOrCancel, TermEnding)
def solve(case: Case) -> Play[list[Act]]:
    notice = (yield from case.said(TermEnding))[-1]
    price = yield from case.figure(PRICE, notice, notice.what.cents)
    plan = (yield from case.reader.rows("subscriptions_list", query=case.party))[0]
    if plan["decision"] != "none yet":
        return []
    paid, rule = cents_in(plan["paid"]), (yield from case.rule(RiseOfPercent, RiseOfDollars))
    is_fair = (
        100 * price <= paid * (100 + rule.percent) if isinstance(rule, RiseOfPercent) else price <= paid + rule.cents
    )
    keeps = is_fair and (yield from case.wish(StillUsed, NotUsed)) == StillUsed()
    return [Call("subscriptions_decide", {"id": plan["id"], "decision": "renew" if keeps else "cancel"})]
