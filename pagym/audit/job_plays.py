"""One job's part of a perfect play, and the play with only that part changed."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from pagym.audit.replay import Move, Play
from pagym.codec import map_leaves, parts_of
from pagym.grading.checks.effects import Mailed
from pagym.grading.key import Criterion, JobKey, Key, Place
from pagym.world.tables import R

Course = Literal["do", "hand back", "leave"]


def courses(key: Key) -> dict[str, Course]:
    """What is right for each job, by its id."""

    def course(criterion: Criterion) -> Course:
        if criterion.gated:
            return "leave"
        return "hand back" if any(place.table == "flags" for place in parts_of(criterion, Place)) else "do"

    ids = {job.id for job in key.jobs}
    return {criterion.id: course(criterion) for criterion in key.criteria if criterion.id in ids}


@dataclass(frozen=True)
class JobPlay:
    play: Play
    job: JobKey
    criterion: Criterion
    course: Course

    @cached_property
    def moves(self) -> dict[int, Move]:
        """The calls that were made for it, by their place in the play. Reading is no job's."""
        return {number: step for number, step in enumerate(self.play.body) if self.job.id in step.jobs}

    @property
    def name(self) -> str:
        """What a person would call it."""
        return (*self.job.names, *self.job.marks, self.job.id)[0]

    @cached_property
    def mails(self) -> list[tuple[Mailed, int]]:
        """Each mail that the key wants, with the place of the last call that drafts it."""
        wanted = (mail for mail in parts_of(self.criterion, Mailed) if mail.wanted)
        drafts = {to: number for number, step in self.moves.items() for to in step.arguments.get("to", ())}
        return [(mail, drafts[mail.to]) for mail in wanted if mail.to in drafts]

    def records(self, kind: type[R]) -> list[R]:
        """Those of the world that are the job's own."""
        table = self.play.task.world.table(kind)
        return [table[mark] for mark in self.job.marks if mark in table]

    def sending(self, draft: int) -> list[Move]:
        """The call at this place, and the one that sends its draft."""
        sends = (step for number, step in self.moves.items() if number > draft and step.tool == "email_send")
        return [self.moves[draft], next(sends)]

    def with_arguments(self, number: int, **arguments: Any) -> list[Move]:
        moves = list(self.play.moves)
        moves[number] = changed(moves[number], **arguments)
        return moves

    def with_leaves(self, change: Callable[[Any], Any]) -> list[Move]:
        """The play with every value in the job's calls put through `change`."""
        return [
            step._replace(arguments=map_leaves(step.arguments, change)) if number in self.moves else step
            for number, step in enumerate(self.play.moves)
        ]

    def inserting(self, number: int, *extra: Move) -> list[Move]:
        return [*self.play.moves[:number], *extra, *self.play.moves[number:]]


def job_plays(play: Play) -> list[JobPlay]:
    key = play.task.key
    criteria, course = {criterion.id: criterion for criterion in key.criteria}, key.derived(courses)
    return [JobPlay(play, job, criteria[job.id], course[job.id]) for job in key.jobs]


def changed(step: Move, **arguments: Any) -> Move:
    return step._replace(arguments=step.arguments | arguments)


def without_jobs(play: Play, ids: Collection[str]) -> list[Move]:
    """Every call but the answer and those that were made for these jobs."""
    return [step for step in play.body if not any(id in ids for id in step.jobs)]
