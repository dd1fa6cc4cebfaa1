"""Answer each of a group's invitations by what else the calendar holds."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.answer_invitations import AnswerInvitations, DeclineClashes, MaybeToClashes, NotThatDay
from pagym.world.arrangements import Response

from ..acts import Change
from ..job import Job
from ..levels import chore

_MEETINGS = {
    "Garden Club": ("Seed swap", "Work party", "Pruning class", "Plant sale", "Committee"),
    "Choir": ("Sectional", "Run-through", "Auditions", "Photo call", "Board meeting"),
    "Alumni Network": ("Mentor hour", "Career panel", "Mixer", "Campus tour", "Phone drive"),
}


def when_invitations_clash(rng: Random) -> Sequence[Statement]:
    return DeclineClashes(), MaybeToClashes()


@chore(
    tools="notes_search notes_read calendar_search calendar_read calendar_respond",
    carries="authority exception false_premise gap follow_on quiet_fault",
)
def plant(job: Job) -> None:
    rng, diary = job.rng, job.home.diary
    trade = rng.choice(list(_MEETINGS))
    group, days = job.firm(trade), job.shuffled(job.free_days(3 + job.some(2)))
    job.ask(AnswerInvitations(group.name))
    refused = job.wish([NotThatDay(day) for day in days[:2]]).day
    on_a_clash = "declined" if isinstance(job.rule(when_invitations_clash), DeclineClashes) else "tentative"

    answers = []
    for day, title in zip(days, job.shuffled(_MEETINGS[trade]), strict=False):
        clashes = day == days[2] or (day not in days[:2] and rng.random() < 0.4)
        start = diary.busy(rng, day) if clashes else diary.free(rng, day)
        late = timedelta(minutes=rng.choice((0, 15, 30)))
        event = job.event(f"{title} ({group.name})", start + late, 30, organizer=group.address)
        answers.append(Response(event.id, "declined" if day == refused else on_a_clash if clashes else "accepted"))
    job.do(Change(tuple(sorted(answers)), ("response",)))
