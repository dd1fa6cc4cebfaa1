from pagym.phrasebook.chores.reconcile_lists import DUES, DuesAndDeposits, ReconcileTheRoster

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(ReconcileTheRoster)
def solve(case: Case) -> Play[list[Act]]:
    news, roster = (yield from case.stated(DuesAndDeposits, DUES, "cents")), (yield from case.papers("roster"))[0]
    cleared = [row for row in (yield from case.attached(news)).rows if row["Status"] == "cleared"]
    owed = []
    for last, first in (row["Member"].upper().split(", ") for row in roster.rows):
        own = (row for row in cleared if set(row["Payer"].split()) in ({first, last}, {first[0], last}))
        owed.append([(news.what.cents - sum(cents_in(row["Amount"]) for row in own)) / 100])
    return [Call("sheets_write", {"path": roster.path, "start": "B2", "rows": owed})]
