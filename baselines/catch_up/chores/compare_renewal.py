from pagym.phrasebook.chores.compare_renewal import (
    PREMIUM,
    RenewalOffer,
    RenewOrSwitch,
    RivalQuote,
    SwitchToSave,
    TakeTheQuote,
)

from ...script import Play
from ..acts import Act, Call, Send
from ..case import Case
from ..solver import solver


@solver(RenewOrSwitch)
def solve(case: Case) -> Play[list[Act]]:
    offer = (yield from case.stated(RenewalOffer, PREMIUM, "cents")).what
    quotes = [each for each in (yield from case.said(RivalQuote)) if each.what.deductible <= offer.deductible]
    best = min(quotes, key=lambda each: each.what.monthly)
    switches = offer.cents - 12 * best.what.monthly > (yield from case.rule(SwitchToSave)).cents
    policy = (yield from case.reader.rows("subscriptions_list", query=case.party))[0]
    decide = Call("subscriptions_decide", {"id": policy["id"], "decision": "cancel" if switches else "renew"})
    accept = Send(best.mail.sender, best.mail.address, "Your quote", TakeTheQuote(best.what.number))
    return [decide, accept] if switches else [decide]
