"""Rebook a canceled train on the cheapest that has seats and still makes the meeting."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.rebook_trip import MEETING, ArriveAhead, MeetAt, RebookTheTrain, TrainCanceled
from pagym.world.journeys import Booking, Fare

from ..acts import Change
from ..diary import HOUR, stamp
from ..job import Job
from ..levels import chore

_TOWNS = ("Alder Falls", "Port Linden", "Wrenfield", "East Harlow", "Stonecombe")


def margin_before_meetings(rng: Random) -> Sequence[Statement]:
    return ArriveAhead(rng.choice((15, 20, 25))), ArriveAhead(rng.choice((60, 75, 80)))


@chore(
    tools="notes_search notes_read email_search email_read travel_bookings travel_booking travel_search travel_change",
    carries="amendment exception false_premise follow_on late_reply live_change quiet_fault",
    apps=["travel"],
    long=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    railroad, host = job.firm("Rail", "Lines"), job.person(works_in=("Capital", "Foundry", "Institute"))
    job.ask(RebookTheTrain(railroad.name, host.name))
    title, hours = f"{railroad.name} to {rng.choice(_TOWNS)}", rng.randint(1, 2) * HOUR
    first = datetime.combine(job.ahead(9, 30), time(rng.randint(9, 13)))

    def fare(arrives: datetime, cents: int, seats: int = 9) -> Fare:
        return Fare(job.new_id("fare"), "train", title, stamp(arrives - hours), stamp(arrives), cents, available=seats)

    # Later trains cost less. A full one is cheaper still, and a dear one is no use at any hour.
    prices = sorted((100 * each for each in rng.sample(range(50, 120), 4)), reverse=True)
    fares = [fare(first + number * HOUR, cents) for number, cents in enumerate(prices)]
    extras = [fare(first - HOUR / 2, 4_500, seats=0), fare(first + rng.randint(0, 3) * HOUR + HOUR / 12, 13_000)]
    for each in (*fares, *rng.sample(extras, job.some(2))):
        job.add(each)
    old = fare(first - HOUR / 4, 4_000)._replace(cancel_cents=4_000)
    booking = Booking(job.new_id("booking"), old, job.home.user.name, job.scene.household.card.last4)
    job.add(booking, may_change=())
    job.mail(railroad, ["Service alert", "Your trip"], TrainCanceled())

    starts = job.shuffled(first + (number + 1.5) * HOUR for number in range(3))
    start = job.figure(MEETING, starts, host, ["See you soon", "Your visit"], MeetAt)
    latest = stamp(start - timedelta(minutes=job.rule(margin_before_meetings).minutes))
    job.do(Change((booking._replace(fare=[each for each in fares if each.end <= latest][-1]),), ("fare_id",)))
