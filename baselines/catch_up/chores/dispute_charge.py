from datetime import date

from pagym.phrasebook.chores.dispute_charge import SALE_DAY, DisputeStrays, Receipt

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(DisputeStrays)
def solve(case: Case) -> Play[list[Act]]:
    *earlier, newest = yield from case.said(Receipt)
    receipts = [each.what for each in (*earlier, (yield from case.updated(newest, SALE_DAY, "day")))]
    rows = yield from case.reader.rows("finance_transactions", query=f'"{case.party}"')
    credits = [cents_in(row["amount"]) for row in rows]
    disputes: list[Act] = []
    for row in rows:
        cents, day = -cents_in(row["amount"]), date.fromisoformat(row["date"])
        has_receipt = any(each.cents == cents and 0 <= (day - each.day).days <= 2 for each in receipts)
        if cents > 0 and not has_receipt and cents not in credits:
            disputes.append(Call("finance_dispute", {"transaction_id": row["id"], "reason": "There was no such sale."}))
    return disputes
