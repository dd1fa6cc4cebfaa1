"""Set up a call with someone who gives times in their own zone."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from pagym.grading.checks.effects import JustThese
from pagym.phrasebook.chores.call_across_zones import FIRST_CHOICE, ZONES, CallTimes, SetUpTheCall
from pagym.world.records import CalendarEvent

from ..diary import HOUR, stamp
from ..job import Job
from ..levels import chore


@chore(
    tools="email_search email_read calendar_list calendar_search calendar_create",
    undo="calendar_update calendar_delete",
    carries="amendment false_premise follow_on late_reply live_change quiet_fault",
    long="follow_on live_change",
)
def plant(job: Job) -> None:
    rng, diary, here = job.rng, job.home.diary, ZoneInfo(job.scene.household.zone)
    caller, minutes = job.person(works_in=("Capital", "Research", "Recruiting")), rng.choice((30, 45, 60))
    job.ask(SetUpTheCall(caller.name, minutes))
    days = job.shuffled(job.free_days(4))
    taken = rng.choice(days[:3])
    *firsts, second = (diary.busy(rng, day) if day == taken else diary.free(rng, day) for day in days)

    def there(start: datetime, city: str) -> datetime:
        return start.replace(tzinfo=here).astimezone(ZoneInfo(ZONES[city])).replace(tzinfo=None)

    city = rng.choice([each for each in ZONES if HOUR <= abs(there(second, each) - second) <= 3 * HOUR])
    local = {there(start, city): start for start in firsts}
    subject = ["Let's talk", "A call?", "Times that work"]
    first = job.figure(FIRST_CHOICE, list(local), caller, subject, lambda at: CallTimes(city, at, there(second, city)))
    start = second if local[first].date() == taken else local[first]
    end, guests = start + timedelta(minutes=minutes), (caller.address,)
    event = CalendarEvent(job.new_id("evt"), f"Call with {caller.name}", stamp(start), stamp(end), attendees=guests)
    job.do(job.gain(event, has=(("attendees", JustThese(guests, (job.home.user.address,))),), day=start.date()))
