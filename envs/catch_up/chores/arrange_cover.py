"""Ask the right parent to cover a school run: one who can do that day, and whose turn it is."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.grading.checks.effects import Chooses
from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.arrange_cover import (
    EARLY_DAY,
    AskWhoDidItLongestAgo,
    AskWhoDidLeast,
    ClosesEarly,
    CouldYouCover,
    FindCover,
    NeverOn,
)

from ..acts import Send
from ..job import Job
from ..levels import chore


def whose_turn_it_is(rng: Random) -> Sequence[Statement]:
    return AskWhoDidLeast(), AskWhoDidItLongestAgo()


@chore(
    tools="notes_search notes_read email_search email_read calendar_search email_draft email_send",
    carries="amendment exception false_premise follow_on late_reply",
    needs="children",
    at_most=2,
    long=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    school, parents = job.firm("Elementary", "Day School"), [job.person("School parent") for _ in range(3)]
    job.ask(FindCover(school.name, tuple(each.name for each in job.shuffled(parents))))
    monday = job.today + timedelta(14 - job.today.weekday())
    days = [monday + timedelta(weekday + 7 * rng.randrange(2)) for weekday in rng.sample(range(5), 3)]
    for parent, day in job.shuffled(zip(parents, days, strict=True)):
        job.mail(parent, ["Carpool", "School runs", "Happy to help"], NeverOn(day.weekday()))

    # Where the rule is in doubt, whoever has done more did it longer ago.
    counts = job.shuffled((1, 2, 3))
    waits = counts if job.carries("rule") else job.shuffled(counts)
    for parent, count, wait, off in zip(parents, counts, waits, days, strict=True):
        usual = monday + timedelta((off.weekday() + 1) % 5 - 35)
        for number in range(count):
            job.whole_day(f"{school.name} pickup: {parent.name}", usual - timedelta(7 * (wait + 3 * number)))
    fewest = isinstance(job.rule(whose_turn_it_is), AskWhoDidLeast)
    turns = dict(zip(parents, counts if fewest else [-wait for wait in waits], strict=True))

    day = job.figure(EARLY_DAY, days, school, ["Early dismissal", "Schedule change"], ClosesEarly)
    asked = min((each for each, off in zip(parents, days, strict=True) if off != day), key=turns.__getitem__)
    says = Chooses(str(day), tuple(str(each) for each in days if each != day))
    job.avoided += [Send.plainly(each, "") for each in parents if each != asked]
    job.do(Send.plainly(asked, "A favor", CouldYouCover(day), says))
