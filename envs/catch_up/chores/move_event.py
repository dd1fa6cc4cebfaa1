"""Move an event, and what depends on it."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.move_event import START, GoesWith, MoveAll, MoveIt, MoveOnlyBefore, Rescheduled
from pagym.world.records import CalendarEvent

from ..acts import Change
from ..diary import HOUR, stamp
from ..job import Job
from ..levels import chore

_EVENTS = {
    "Music School": ("recital", "Warm-up", "Ice cream"),
    "Soccer Club": ("match", "Drive to the field", "Team pizza"),
    "Legal": ("signing", "Read the papers", "Call about how it went"),
    "Photography": ("portrait session", "Get everyone dressed", "Lunch in town"),
    "Driving School": ("road test", "Last practice", "Celebrate"),
}


def what_moves_along(rng: Random) -> Sequence[Statement]:
    return MoveAll(), MoveOnlyBefore()


@chore(
    tools="notes_search notes_read email_search email_read calendar_search calendar_update",
    carries="amendment exception false_premise follow_on late_reply live_change quiet_fault",
    long="follow_on live_change",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_EVENTS))
    host, (what, before, after) = job.firm(trade), _EVENTS[trade]
    job.ask(MoveIt(host.name), implied=True)

    def occurrence(start: datetime) -> dict[str, CalendarEvent]:
        events = {"main": job.event(f"{what.capitalize()} ({host.name})", start)}
        for side, title, hours in (("before", before, -1), ("after", after, 1)):
            details = job.say(GoesWith(host.name))
            if job.carries("rule") or rng.random() < 0.7:
                events[side] = job.event(title, start + hours * HOUR, rng.choice((30, 45, 60)), details=details)
            elif job.some(1):
                job.event(rng.choice(("Groceries", "Gym", "Post office")), start + hours * HOUR)
        return events

    days = job.free_days(4 + job.some(1))
    was, *starts = (job.home.diary.free(rng, day, length=3) + HOUR for day in rng.sample(days, len(days)))
    events = occurrence(was)
    for another in starts[3:]:
        occurrence(another)
    now = job.figure(START, starts[:3], host, "Change of date", lambda start: Rescheduled(what, was, start))
    if isinstance(job.rule(what_moves_along), MoveOnlyBefore):
        events.pop("after", None)

    def moved(time: str) -> str:
        return stamp(datetime.fromisoformat(time) + (now - was))

    job.do(Change(tuple(e._replace(start=moved(e.start), end=moved(e.end)) for e in events.values()), ("start", "end")))
