import re

from pagym.phrasebook.chores.switch_autopays import FEE, CardFee, CardReplaced, FeeLimit, MoveAutopays, NothingMoreDue

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(MoveAutopays)
def solve(case: Case) -> Play[list[Act]]:
    cards, limit = (yield from case.said(CardReplaced))[-1].what, (yield from case.rule(FeeLimit)).cents
    old = next(row for row in (yield from case.reader.rows("finance_accounts")) if row["last4"] == cards.old)
    changes: list[Act] = []
    for payee, cents in (re.findall(r"(.+): (\S+) on", line)[0] for line in old["autopay"]):
        if (yield from case.said(NothingMoreDue, by=payee)):
            changes.append(Call("finance_set_autopay", {"payee": payee, "amount": 0}))
            continue
        has_fee = yield from case.said(CardFee, by=payee)
        fee = (yield from case.stated(CardFee, FEE, "cents", by=payee)).what.cents if has_fee else 0
        account = "Everyday Checking" if fee > limit else cards.new
        changes.append(
            Call("finance_set_autopay", {"payee": payee, "amount": cents_in(cents) / 100, "account": account})
        )
    return changes
