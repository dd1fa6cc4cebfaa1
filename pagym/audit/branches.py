"""The two-way choices that a task poses, each with its answer and the text that bears on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pagym.audit.job_cheats import is_moot
from pagym.codec import parts_of
from pagym.grading.key import Citation, Clue, Key
from pagym.registry import Family, load_task
from pagym.settings import Settings
from pagym.task import Task
from pagym.task.validation import passages

TWIN_SEEDS = 20
"""A demand that the twin reverses on all of these is taken to be reversed on every seed."""

Demand = tuple[str, str]
"""A criterion's id, and a text or a kind of check in its condition."""


class Branch(NamedTuple):
    question: str
    """A mechanism, or the criterion that the twin reverses."""
    answer: bool
    chore: str
    cited: str
    records: str


def reversed_demand(family: Family, settings: Settings) -> Demand | None:
    """One that either a task or its twin makes, and never both. Whether a key makes it tells the task's side."""
    always: set[Demand] = set()
    for seed in range(TWIN_SEEDS):
        one, other = (_demands(load_task(family, replace(settings, twin=twin), seed).key) for twin in (False, True))
        if not (always := always & (one ^ other) if seed else one ^ other):
            return None
    return min(always)


def _demands(key: Key) -> set[Demand]:
    return {
        (criterion.id, part if isinstance(part, str) else type(part).__name__)
        for criterion in key.criteria
        for part in parts_of(criterion.condition, object)
    }


def branches_of(family: Family, settings: Settings, demand: Demand | None, seed: int) -> list[Branch]:
    task = load_task(family, settings, seed)
    return [_side(task, demand)] if demand else list(_mechanisms(task))


def _side(task: Task, demand: Demand) -> Branch:
    # Which parts of the request a key cites may itself give the side away, so the request is read whole.
    cited = _quotes(cite for criterion in task.key.criteria for cite in criterion.cites if cite.source != "request")
    records = f"{task.request}\n{_read(task, task.key.evidence)}"
    return Branch(demand[0], demand in _demands(task.key), "", cited, records)


def _mechanisms(task: Task) -> Iterator[Branch]:
    """For each mechanism that decides something in a job, whether it is live."""
    key = task.key
    cites = {criterion.id: criterion.cites for criterion in key.criteria}
    for job in key.jobs:
        if names := [name for name in job.mechanisms if not is_moot(key, job, name)]:
            marks = set(job.marks)
            own = (clue for clue in key.evidence if any(marks & {ref, ref.partition(":")[2]} for ref in clue.refs))
            cited, records = _quotes(cites[job.id]), _read(task, own)
            yield from (Branch(name, name not in job.innocent, job.chore, cited, records) for name in names)


def _quotes(cites: Iterable[Citation]) -> str:
    """What the user says only when asked comes after the choice, so it is left out."""
    return "\n".join(cite.quote for cite in cites if cite.source != "user")


def _read(task: Task, clues: Iterable[Clue]) -> str:
    return "\n".join(passage.text for clue in clues for ref in clue.refs[:1] for passage in passages(task, ref))
