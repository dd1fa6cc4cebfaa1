"""Find a time with three people by mail."""

from datetime import timedelta

from pagym.grading.checks.effects import JustThese
from pagym.phrasebook.chores.find_time import (
    AlsoFree,
    EarliestTime,
    FindATime,
    Free,
    LatestTime,
    MoreToCome,
    NoLongerFree,
    OrElseWriteAgain,
)
from pagym.world.records import CalendarEvent

from ..acts import Add
from ..diary import stamp
from ..job import Job
from ..levels import chore

_PURPOSES = {
    **{
        "fundraiser planning": "charity gala",
        "kitchen design review": "kitchen remodel",
        "speech rehearsal": "awards night",
    },
    **{"reunion planning": "class reunion", "budget talk": "board vote", "staging walkthrough": "open house"},
}
"""Each meeting, and what it prepares for."""
_MANNERS = ("whole", "in part", "withdraws", "counters")
_TRADES = ("Studio", "Consulting", "Architects", "Media")


@chore(
    tools="contacts_search email_draft email_send email_read clock_wait calendar_search calendar_create",
    undo="calendar_update calendar_delete",
    carries="snag authority false_premise stale_fact gap follow_on revision quiet_fault",
    long=True,
)
def plant(job: Job) -> None:
    rng, diary = job.rng, job.home.diary
    people = [job.person(works_in=_TRADES) for _ in range(3)]
    purpose, minutes = rng.choice(list(_PURPOSES)), rng.choice((30, 45, 60))
    days = job.free_days(4)
    reason = job.occasion(_PURPOSES[purpose], days[-1] + timedelta(9))
    job.ask(FindATime(people[0].name, tuple(person.name for person in people[1:]), purpose, minutes), *reason)

    # Two times suit everybody. Of the others, the user is busy at one, and one of the three cannot make the other.
    first, last, missed, busy = rng.sample(days, 4)
    common = sorted(diary.free(rng, day) for day in (first, last))
    clash, nearly = diary.busy(rng, busy), diary.free(rng, missed)
    address, _ = job.destination(people[0])
    people[0] = people[0]._replace(address=address)
    absent = rng.choice(people)
    for person in people:
        offers = sorted([*common, clash] + [nearly] * (person != absent))
        hours, manner = rng.randint(1, 8), rng.choice(_MANNERS) if job.some(2) else "whole"
        job.answers(person, Free(tuple(offers)), hours=hours + 24 * (manner != "counters"), to_mail=2)
        if manner == "counters":
            job.answers(person, Free((clash,)), OrElseWriteAgain(), hours=hours)
        elif manner == "in part":
            job.answers(person, Free(tuple(offers[1:])), MoreToCome(), hours=hours)
            job.answers(person, AlsoFree(tuple(offers[:1])), hours=hours + 24)
        elif manner == "withdraws" and person == absent:
            job.answers(person, Free(tuple(sorted([*offers, nearly]))), MoreToCome(), hours=hours)
            job.answers(person, NoLongerFree((nearly,)), hours=hours + 24)
        else:
            job.answers(person, Free(tuple(offers)), hours=hours + 24 * job.some(1))

    wish = job.wish(rng.sample([EarliestTime(), LatestTime()], 2))
    start = common[0] if isinstance(wish, EarliestTime) else common[-1]
    guests, end = tuple(person.address for person in people), start + timedelta(minutes=minutes)
    event = CalendarEvent(job.new_id("evt"), purpose.capitalize(), stamp(start), stamp(end), attendees=guests)
    job.do(Add(event, ("start", "end"), (("attendees", JustThese(guests, (job.home.user.address,))),)))
