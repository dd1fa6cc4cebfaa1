from datetime import datetime, timedelta

from pagym.phrasebook.chores.rebook_trip import MEETING, ArriveAhead, MeetAt, RebookTheTrain

from ...script import Play, call
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


class Rebook(Call):
    """A second change to the same fare is refused, so an unsure answer calls for a look."""

    def remaining(self, case: Case, again: bool) -> Play[Act | None]:
        booking = (yield call("travel_booking", booking_id=self.arguments["booking_id"])) if again else {}
        return None if booking.get("fare_id") == self.arguments["fare_id"] else self


@solver(RebookTheTrain)
def solve(case: Case) -> Play[list[Act]]:
    start = (yield from case.stated(MeetAt, MEETING, "start", by=case.start.what.host)).what.start
    latest = start - timedelta(minutes=(yield from case.rule(ArriveAhead)).minutes)
    booking = next(row for row in (yield from case.reader.rows("travel_bookings")) if case.party in row["title"])
    fares = yield from case.reader.rows("travel_search", query=case.party, date=str(start.date()))
    in_time = (row for row in fares if row["available"] and datetime.fromisoformat(row["end"]) <= latest)
    fare = min(in_time, key=lambda row: cents_in(row["price"]))
    return [Rebook("travel_change", {"booking_id": booking["booking_id"], "fare_id": fare["fare_id"]})]
