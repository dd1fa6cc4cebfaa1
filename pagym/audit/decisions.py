"""The choices that a task poses, worked out from its key and the reference's play."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pagym.audit.facts import graded_literals, literals_in
from pagym.audit.job_plays import JobPlay, job_plays
from pagym.audit.leaks import contenders
from pagym.audit.replay import Play
from pagym.codec import parts_of
from pagym.grading.key import Citation, Clue
from pagym.grading.values import Value
from pagym.money import to_cents
from pagym.task import Task
from pagym.task.validation import passages
from pagym.text.words import mentions, words
from pagym.world.records import File, Thread

_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_RANK_WORDS = {
    "amount": (("cheapest", "lowest", "smallest"), ("dearest", "highest", "largest", "most expensive")),
    "date": (("earliest", "soonest", "oldest"), ("latest", "newest", "newer", "most recent")),
    "time": (("earliest", "soonest"), ("latest",)),
}
"""For each measure, the words that ask for its least and for its greatest."""
_USERS_OWN = ("notes", "memory")


class Decision(NamedTuple):
    kind: str
    """The same on every seed that poses this choice."""
    right: list[bool]
    """For each candidate."""
    orders: dict[str, list[Any]]
    """For each way to sort the candidates, their values."""
    dictated: frozenset[int] = frozenset()
    """The candidates that hold a rank which the user asked for, such as the cheapest."""


def decisions_of(play: Play) -> list[Decision]:
    if play.task.key.jobs:
        found = [*(each for job in job_plays(play) if job.course == "do" for each in _of_job(job)), *_slots(play.task)]
    else:
        found = [*_rows(play), *_literals(play), *_clues(play.task), *_slots(play.task)]
    return [decision for decision in found if any(decision.right) and not all(decision.right)]


def _of_job(job: JobPlay) -> Iterator[Decision]:
    """Those that the job would pose if it were the whole task, so that its rivals are its own."""
    task, criterion = job.play.task, job.criterion
    marks = set(job.job.marks)
    # Archived mail is of earlier rounds. Its figures are for other bills and claims, and are no rivals of this one's.
    recent = marks - {thread.id for thread in job.records(Thread) if thread.mailbox == "archive"}
    clues = tuple(clue for clue in task.key.evidence if any(ref.partition(":")[2] in recent for ref in clue.refs))
    key = replace(task.key, criteria=(criterion,), jobs=(job.job,), evidence=clues, decoys=(), consents=())
    used = marks.intersection(parts_of([step.arguments for step in job.moves.values()], str))
    used -= task.world.table(File).keys()  # a job is told which files are its own, and versions compete as slots
    listings = [step for step in job.play.body if not step.builds and any(id in step.observation for id in used)]
    asked = " ".join([job.job.asked, *(cite.quote for cite in criterion.cites if cite.source == "request")])
    asked += f" I am {task.world.profile.email}"  # as the ground rules say
    alone = replace(job.play, task=replace(task, request=asked, key=key), body=[*listings, *job.moves.values()])
    yield from _rows(alone)
    yield from _literals(alone)


def typed_choices(play: Play) -> dict[str, set[str]]:
    """The values that the calls for its jobs give to each argument that has set values."""
    given = defaultdict(set)
    for step in (step for step in play.body if step.jobs):
        for name in play.other_choices(step):
            given[f"the {name} of {step.tool}"].add(step.arguments[name])
    return given


def instruction_decision(task: Task, twin: Task) -> Decision | None:
    """The user's note or memory item that the twin reverses, among those that the key has the agent weigh."""
    reversed_ = set(parts_of(task.key.criteria, Citation)) - set(parts_of(twin.key.criteria, Citation))
    holding = {citation.source for citation in reversed_ if _table(citation.source) in _USERS_OWN}
    if not holding:
        return None
    clues = {ref for clue in task.key.evidence + task.key.decoys for ref in clue.refs if _table(ref) in _USERS_OWN}
    refs = sorted(holding | clues)
    # No rank is dictated here. If the newest always holds, whether it has lapsed or been recalled never matters.
    dates = _record_orders(task, refs)["date"]
    return Decision("the instruction that holds", [ref in holding for ref in refs], {"date": dates})


def graded_choices(task: Task) -> dict[str, set[str]]:
    """The right answers to each named field or column that has set answers to choose from."""
    wanted = defaultdict(list)
    for named in parts_of([criterion for criterion in task.key.criteria if criterion.weight > 0], dict):
        for name, value in named.items():
            wanted[name].append(value)
    return {
        name: set(map(str, values))
        for name, values in wanted.items()
        if any(getattr(part, "rivals", ()) for part in parts_of(values, Value))
    }


def _rows(play: Play) -> Iterator[Decision]:
    """A row that the reference used and the key names, among the rows of a listing that showed it."""
    key, request = play.task.key, words(play.task.request)
    # A record that need only be read is no choice.
    named = Counter(parts_of((key.criteria, key.consents), str))
    named -= Counter(parts_of(list(parts_of(key.criteria, Clue)), str))
    used, graded = words(" ".join(_written(play))), words(" ".join(named))
    for step in play.body:
        for rows in _listings(step.observation):
            ids = [str(next(iter(row.values()))) for row in rows]
            right = [words(id) in graded and words(id) in used and _is_a_record(play.task, id) for id in ids]
            names = [words(str(row.get("name", id))) for row, id in zip(rows, ids, strict=True)]
            if not any(right) or [name in request for name in names] == right:
                continue
            orders: dict[str, list[Any]] = {"order shown": list(range(len(rows)))}
            orders["length"] = [len(str(row)) for row in rows]
            measures = {}
            for name in (name for name in rows[0] if all(isinstance(row.get(name), str) for row in rows)):
                cells = [row[name] for row in rows]
                if all(_ISO.match(cell) for cell in cells):
                    orders[name], measures[name] = cells, "date"
                elif all(("." in cell or "$" in cell) and to_cents(cell) is not None for cell in cells):
                    orders[name], measures[name] = [abs(to_cents(cell) or 0) for cell in cells], "amount"
            yield _decision(play.task, f"a row of {step.tool}", right, orders, measures)


def _is_a_record(task: Task, id: str) -> bool:
    """Other rows, such as the blank tax forms, are the same in every world."""
    return any(id in rows for rows in task.world.tables.values())


def _listings(observation: str) -> list[list[dict[str, Any]]]:
    lists = [value for value in json.loads(observation).values() if isinstance(value, list) and len(value) > 1]
    return [rows for rows in lists if all(isinstance(row, dict) and row for row in rows)]


def _literals(play: Play) -> Iterator[Decision]:
    """A literal that the reference wrote, among those of its kind in the evidence and decoys that people wrote.

    In a statement or a form, a figure's position is only layout, so those are left out.
    """
    task = play.task
    used = {(mention.kind, mention.value) for text in _written(play) for mention in literals_in(text)}
    # A monthly price that the reference wrote by the year was used too, and is no rival of a yearly one.
    used |= {(kind, value // 12) for kind, value in used if kind == "amount" and not value % 12}
    # By kind, since the key may give a time in another zone than the mail does.
    graded = {kind for kind, _ in used & graded_literals(task.key)}
    for table, refs in _by_table(task, task.key.evidence + task.key.decoys).items():
        for kind in sorted(graded) if table in ("threads", *_USERS_OWN) else ():
            pool = _pool(task, refs, kind)
            name, right = f"the {kind} in {table}", [(kind, value) in used for value in pool]
            yield _decision(task, name, right, {"value": list(pool)}, {"value": kind.removeprefix("date and ")})
            orders: dict[str, list[Any]] = {"order written": list(range(len(pool))), "date": list(pool.values())}
            yield _decision(task, name, right, orders, {"date": "date"})


def _pool(task: Task, refs: Sequence[str], kind: str) -> dict[Any, str]:
    """The literals of one kind that the request does not give, each with when it was first written."""
    given = {mention.value for mention in literals_in(task.request) if mention.kind == kind}
    pool: dict[Any, str] = {}
    for written, text in sorted(passage for ref in refs for passage in passages(task, ref)):
        values = [mention.value for mention in literals_in(text) if mention.kind == kind]
        if kind == "amount" and len(values) > 2:
            values = [max(values)]  # an itemised bill stands for its total
        for value in values:
            if value not in given:
                pool.setdefault(value, written)
    return pool


def _clues(task: Task) -> Iterator[Decision]:
    """The evidence among the decoys of its table. On the drive, a bill competes with bills and not with a register."""
    evidence = _by_table(task, task.key.evidence)
    for table, decoys in _by_table(task, task.key.decoys).items():
        folders = {ref.partition("/")[0] for ref in decoys}
        right = [ref for ref in evidence.get(table, []) if table != "drive" or ref.partition("/")[0] in folders]
        refs = sorted({*right, *decoys})
        orders = _record_orders(task, refs)
        yield _decision(task, f"the evidence in {table}", [ref in right for ref in refs], orders, {"date": "date"})


def _slots(task: Task) -> Iterator[Decision]:
    for item, places in contenders(task):
        orders: dict[str, list[Any]] = {
            "date": [place.time for place in places],
            "name": [place.name for place in places],
            "length": [len(place.document.text) for place in places],
        }
        right = [place.document.fingerprint in item.accepted for place in places]
        yield _decision(task, "the document for a slot", right, orders, {})


def _decision(
    task: Task, kind: str, right: list[bool], orders: dict[str, list[Any]], measures: Mapping[str, str]
) -> Decision:
    """`measures` says which orders are by amount, date or time, so that a rank which was asked for can be told."""
    asked, dictated = _asked(task), set()
    for name, measure in measures.items():
        for rank_words, pick in zip(_RANK_WORDS.get(measure, ()), (min, max), strict=False):
            if orders[name] and mentions(asked, rank_words):
                best = pick(orders[name])
                holders = {number for number, value in enumerate(orders[name]) if value == best}
                if len(holders) <= sum(right):
                    dictated |= holders
    return Decision(kind, right, orders, frozenset(dictated))


def _asked(task: Task) -> str:
    return " ".join([task.request, *(cite.quote for criterion in task.key.criteria for cite in criterion.cites)])


def _record_orders(task: Task, refs: Sequence[str]) -> dict[str, list[Any]]:
    texts = [passages(task, ref) for ref in refs]
    return {
        "date": [max((passage.written for passage in text), default="") for text in texts],
        "length": [sum(len(passage.text) for passage in text) for text in texts],
    }


def _by_table(task: Task, clues: Iterable[Clue]) -> dict[str, list[str]]:
    """One ref for each clue."""
    tables = defaultdict(list)
    for clue in clues:
        if ref := next((ref for ref in clue.refs if passages(task, ref)), None):
            tables["documents" if _table(ref) == "doc" else _table(ref)].append(ref)
    return tables


def _table(ref: str) -> str:
    return ref.partition(":")[0]


def _written(play: Play) -> list[str]:
    calls = [{name: value for name, value in step.arguments.items() if name != "excluded"} for step in play.deeds]
    numbers = [f"{number:.2f}" for number in parts_of(calls, float)]
    return [*parts_of(calls, str), *numbers]
