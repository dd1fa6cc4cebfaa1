from datetime import date, timedelta

from pagym.phrasebook.chores.cancel_in_time import NOTICE, CancelWhileAway, NoticePeriod

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(CancelWhileAway)
def solve(case: Case) -> Play[list[Act]]:
    trip, notice = case.start.what, (yield from case.stated(NoticePeriod, NOTICE, "days")).what.days
    first = max(trip.first, case.today + timedelta(notice))
    rows = yield from case.reader.rows("appointments_list", provider=case.party)
    free = (row for row in rows if first <= date.fromisoformat(row["start"][:10]) <= trip.last)
    return [Call("appointments_cancel", {"id": row["id"]}) for row in free]
