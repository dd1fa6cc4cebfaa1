from pagym.phrasebook.chores.redirect_parcels import LAST_DAY_HOME, HomeUntil, RedirectParcels

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(RedirectParcels)
def solve(case: Case) -> Play[list[Act]]:
    trip: RedirectParcels = case.start.what
    until = (yield from case.stated(HomeUntil, LAST_DAY_HOME, "day", by=trip.person)).what.day
    next_door = (yield from case.card(trip.person))["address"]
    calls: list[Act] = []
    for row in (yield from case.reader.rows("courier_track")):
        if case.party in row.get("contents", "") and str(trip.first) <= row["arrives"] <= str(trip.last):
            address = next_door if row["arrives"] <= str(until) else "office"
            calls.append(Call("courier_redirect", {"parcel_id": row["parcel_id"], "address": address}))
    return calls
