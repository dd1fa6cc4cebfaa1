from typing import Any

from pagym.money import to_cents
from pagym.phrasebook.chores.update_tracker import PAYOUT, Approved, Denied, UpdateTheTracker

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(UpdateTheTracker)
def solve(case: Case) -> Play[list[Act]]:
    path = (yield from case.reader.rows("files_search", query=f'"{case.party}" xlsx'))[0]["path"]
    lines = (yield from case.reader.text("files_read", path=path)).splitlines()
    rows = {number: line.split(" | ") for number, line in enumerate(lines[2:], 2)}
    news = yield from case.said(Approved, Denied)
    payouts = {each.what.claim: each.what.cents for each in news if isinstance(each.what, Approved)}
    latest = [each for each in news if isinstance(each.what, Approved)][-1]
    payouts[latest.what.claim] = yield from case.figure(PAYOUT, latest, latest.what.cents)
    denied = {each.what.claim for each in news if isinstance(each.what, Denied)}
    closed = [cells for cells in reversed(rows.values()) if cells[3] != "open"]
    rounds = [(c[1], (c[3], to_cents(c[4]) == payouts[c[0]])) for c in closed if c[0] in payouts]
    writes: list[Act] = []
    for number, (claim, kind, claimed, status, *_) in rows.items():
        cells: list[Any] = []
        if status == "open" and claim in payouts:
            word, enters_payout = case.habit(kind, rounds)
            cells = [word, (payouts[claim] if enters_payout else cents_in(claimed) - payouts[claim]) / 100]
        elif status == "open" and claim in denied:
            cells = [next(each[3] for each in closed if each[0] in denied)]
        writes += [Call("sheets_write", {"path": path, "start": f"D{number}", "rows": [cells]})] * bool(cells)
    return writes
