import re
from datetime import date, timedelta
from itertools import accumulate

from pagym.phrasebook.chores.cover_account import DEBIT, Cushion, TopUp, WillDraw, WillPayIn

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(TopUp)
def solve(case: Case) -> Play[list[Act]]:
    last, began = case.start.what.last, date.fromisoformat(case.solver.began[:10])
    account = next(row for row in (yield from case.reader.rows("finance_accounts")) if row["institution"] == case.party)
    moves = [(each.what.day, each.what.cents) for each in (yield from case.said(WillPayIn))]
    for said in (yield from case.said(WillDraw)):
        moves.append((said.what.day, -(yield from case.updated(said, DEBIT, "cents")).what.cents))
    coming = [began + timedelta(days) for days in range(1, (last - began).days + 1)]
    for cents, monthly in re.findall(r": (\S+) on day (\d+)", " ".join(account.get("autopay", ()))):
        moves += [(day, -cents_in(cents)) for day in coming if day.day == int(monthly)]
    lowest = cents_in(account["balance"]) + min(accumulate(cents for day, cents in sorted(moves) if day <= last))
    cents = (yield from case.rule(Cushion)).cents - lowest
    there = {"source": "Savings", "destination": account["name"], "amount": cents / 100}
    back = Call("finance_transfer", there | {"source": account["name"], "destination": "Savings"})
    return [Call("finance_transfer", there, back, cents=cents)]
