"""Cancel the bookings that fall in a trip, but only those for which there is still time to give notice."""

from datetime import timedelta

from pagym.phrasebook.chores.cancel_in_time import NOTICE, CancelWhileAway, NoticePeriod
from pagym.phrasebook.slots import Number
from pagym.world.household import Appointment

from ..acts import Change
from ..job import Job
from ..levels import chore


@chore(
    tools="email_search email_read appointments_list appointments_cancel",
    carries="amendment false_premise follow_on late_reply",
)
def plant(job: Job) -> None:
    rng = job.rng
    studio, coach, first = (
        job.firm("Pilates", "Massage", "Coaching", "Riding Stables"),
        job.stranger(),
        job.ahead(10, 11),
    )
    hour, minutes = rng.choice((7, 18, 19)), rng.choice(("00", "30"))
    bookings = {}
    for day in (first + timedelta(14 * number) for number in range(-rng.randrange(4), 4 + job.some(1))):
        start, end = (f"{day}T{each:02}:{minutes}" for each in (hour, hour + 1))
        booking = Appointment(job.new_id("apt"), studio.name, start, end, coach.name, purpose="private session")
        bookings[day] = job.add(booking, may_change=("status",))
    last = first + timedelta(28 + 14 * job.some(1) + rng.randint(0, 9))
    job.ask(CancelWhileAway(studio.name, first - timedelta(rng.randint(0, 2)), last))

    # Each period is clear of every booking by more than the days that the agent has.
    periods = job.shuffled(Number(14 * number + rng.randint(2, 4)) for number in range(3))
    notice = job.figure(NOTICE, periods, studio, ["Our policies", "Good to know"], NoticePeriod)
    free = (each for day, each in bookings.items() if job.today + timedelta(notice) <= day <= last)
    job.do(Change(tuple(each._replace(status="cancelled") for each in free), ("status",)))
