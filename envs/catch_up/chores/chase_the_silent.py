"""Nudge those who have not answered, but nobody who was answered for or is still away."""

from datetime import timedelta

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.chase_the_silent import (
    RETURN,
    AnswerForBoth,
    AskThemYourself,
    BackOn,
    MyAnswer,
    NudgeTheSilent,
)
from pagym.phrasebook.sent import StillWaiting

from ..acts import Send
from ..cast import Party
from ..job import Job
from ..levels import chore


@chore(
    tools="email_search email_read contacts_search email_draft email_send",
    carries="amendment false_premise follow_on",
    long="false_premise follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    cause = job.firm("Food Bank", "Fun Run", "Park Cleanup", "Book Drive")
    silent, away, speaker, *others = people = [job.person("Volunteer") for _ in range(3 + job.some(2))]
    job.ask(NudgeTheSilent(cause.name, tuple(person.name for person in job.shuffled(people))))
    due = [silent]

    def answer(person: Party, words: Statement) -> None:
        day = job.ahead(-20, -1)
        job.mail(person, ["Sign-up", "Your email", "Volunteering"], words, day=day)

    if others and rng.random() < 0.5:
        answer(speaker, AnswerForBoth(cause.name, others.pop().name))
    else:
        answer(speaker, rng.choice((MyAnswer(cause.name), AskThemYourself(cause.name, silent.name))))
    for person in others:
        if rng.random() < 0.5:
            answer(person, MyAnswer(cause.name))
        else:
            due.append(person)
    days = [*job.shuffled((job.today - timedelta(1), job.ahead(9, 14))), job.ahead(15, 20)]
    due += [away] if job.figure(RETURN, days, away, ["Out of office", "Away"], BackOn) <= job.today else []

    job.avoided += [Send.plainly(person, "") for person in people if person not in due]
    job.do(*(Send.plainly(person, cause.name, StillWaiting()) for person in due))
