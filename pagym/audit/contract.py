"""What every family owes the engine and its users, whatever its job. Each check yields the faults that it finds."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

from pagym.agents import run_episode
from pagym.audit.line import AuditLine, faultless
from pagym.audit.replay import Stage, make_env, result_of
from pagym.codec import parts_of
from pagym.errors import UsageError
from pagym.grading.grader import grade
from pagym.grading.outcome import Outcome
from pagym.grading.progress import Progress
from pagym.registry import Family
from pagym.runs.workers.processes import map_in_children
from pagym.settings import SPLITS, Settings
from pagym.step import Step
from pagym.task import MOST_CORE_TOOLS, MOST_TOOLS, Task
from pagym.task.validation import faults_in
from pagym.tools import Tool, toolbox
from pagym.tools.catalog import HOUSEHOLD_APPS, OUTSIDE_APPS
from pagym.trajectory import Trajectory
from pagym.world.addresses import ADDRESS
from pagym.world.records import Thread, WebPage

RANDOM_STEPS = 40

_URL = re.compile(r"https?://[^\s\"'<>)]*[^\s\"'<>).,;]")
_SEARCH_TERMS = ("query",)
_OTHER_PROCESSES = ({"PYTHONHASHSEED": "1", "TZ": "Pacific/Kiritimati"}, {"PYTHONHASHSEED": "2", "TZ": "America/Adak"})


def unshown_names(task: Task, steps: Sequence[Step], tools: list[dict[str, Any]]) -> Iterator[str]:
    """Each path, id and address in a call that no earlier observation gave."""
    world = task.world
    ids = {id for rows in world.tables.values() for id in rows}
    ids |= {a.id for thread in world.table(Thread).values() for m in thread.messages for a in m.attachments}
    ids |= {download.id for page in world.table(WebPage).values() for download in page.downloads}
    shown = [task.request.casefold(), json.dumps(tools).casefold()]
    for number, step in enumerate(steps):
        arguments: Any = step.action["arguments"] if isinstance(step.action, dict) else {}
        for text in parts_of({k: v for k, v in arguments.items() if k not in _SEARCH_TERMS}, str):
            whole = [text.removeprefix("~/")] if text.removeprefix("~/") in ids else []
            for name in whole + ADDRESS.findall(text) + _URL.findall(text):
                spelt = json.dumps(name, ensure_ascii=False)[1:-1].casefold()
                if not any(spelt in observation for observation in reversed(shown)):
                    yield f"step {number} uses {name}, which it had not been shown"
        shown.append(step.observation.casefold())


def key_faults(task: Task) -> Iterator[str]:
    yield from map(str, faults_in(task))
    for criterion in task.key.criteria:
        if (criterion.weight or criterion.part) and not criterion.cites:
            yield f"{criterion.id} cites no place where the agent can read it"


def contract_faults(family: Family, settings: Settings, seed: int, stage: Stage) -> dict[str, list[str]]:
    """By the name of each line."""
    return {
        "the tool sets and par suffice": list(_size_faults(stage)),
        "dense rewards follow the state": list(_stale_signals(stage)),
        "a stored episode grades the same": list(_storage_faults(family, settings, seed, stage)),
        "attempts are recorded in full": [*_free_refusals(stage), *_vague_attempts(stage)],
        "a wrong call never raises": list(_crashes(family, settings, seed, stage)),
    } | ({"each job's progress follows the state": list(_stale_jobs(stage))} if stage.task.key.jobs else {})


def _size_faults(stage: Stage) -> Iterator[str]:
    task = stage.task
    core, full = task.tools("core"), task.tools()
    if len(core) > MOST_CORE_TOOLS or len(full) > MOST_TOOLS:
        yield f"it has {len(core)} core tools and {len(full)} in all; the most are {MOST_CORE_TOOLS} and {MOST_TOOLS}"
    if outside := sorted({"submit_answer", *(step.tool for step in stage.steps if step.tool in full)} - core.keys()):
        yield f"the reference needs {outside[0]}, which is not a core tool"
    if len(stage.steps) > task.key.par:
        yield f"the reference takes {len(stage.steps)} steps, and par is {task.key.par}"


def _stale_signals(stage: Stage) -> Iterator[str]:
    """The signals that are kept from step to step must be those that a fresh look gives."""
    episode = stage.after([])
    for number, played in enumerate(stage.steps):
        step = episode.step(played.action)
        if step.observation != played.observation:
            yield f"step {number} gives another result when it is played again; a tool may keep state of its own"
            return
        kept = episode.process
        if not episode.end_reason and (step.wrote or step.removed or number == len(stage.steps) - 2):
            progress = episode.progress.fork(with_findings=False)
            fresh = progress.signals(Outcome(stage.task.key, episode.steps, episode.state.changes, progress))
            if stale := [name for name in fresh if fresh[name] != kept[name]]:
                yield f"after {step.tool}, {stale[0]} is out of date; a condition's `reads` lacks a table that it reads"
                return


def _stale_jobs(stage: Stage) -> Iterator[str]:
    """Whose each record is, and which jobs are right, are kept from step to step too. A fresh look reads the steps."""
    key, episode = stage.task.key, stage.after([])
    for step in (episode.step(played.action) for played in stage.steps):
        if step.wrote or step.removed or step.time:
            kept, fresh = episode.progress, Progress.of(key, episode.steps, stage.task.request)
            for progress in (kept, fresh):
                key.work.examine(Outcome(key, episode.steps, episode.state.changes, progress))
            differing = {id for id, _ in kept.jobs.owners.items() ^ fresh.jobs.owners.items()}
            if stale := sorted(differing | kept.jobs.right ^ fresh.jobs.right):
                yield f"after {step.tool}, what is kept about {stale[0]} is out of date"
                return


def _storage_faults(family: Family, settings: Settings, seed: int, stage: Stage) -> Iterator[str]:
    env = make_env(family, settings, seed, reward="sparse")
    env.reset()
    for step in stage.steps:
        env.step(step.action)
    env.finish()
    played = env.trajectory()
    try:
        stored = Trajectory.from_data(json.loads(json.dumps(played.to_data())))
    except (ValueError, TypeError) as error:
        yield f"it cannot be stored and read back: {' '.join(str(error).split())[:300]}"
        return
    if stored != played:
        yield "it reads back changed; a record or a condition may hold a value that its annotation does not allow"
    elif grade(stored.key, stored.steps, stored.changes, request=stored.request).score != played.grade.score:
        yield "it gets another score when it is read back"


def _tools_on_trial() -> dict[str, Tool]:
    """Those of outside apps, and the household's, whose every deed a chore allows in advance."""
    return {**toolbox(HOUSEHOLD_APPS), **{tool.name: tool for app in OUTSIDE_APPS.values() for tool in app.tools}}


def _wrong_calls(stage: Stage) -> Iterator[tuple[Tool, str, Step | Exception]]:
    """The reference's first call to each such tool, with a wrong text in each argument in turn, and its result."""
    outside = _tools_on_trial()
    for number, move in enumerate(stage.play.body):
        if tool := outside.pop(move.tool, None):
            for name in (name for name, value in move.arguments.items() if isinstance(value, str)):
                wrong = move._replace(arguments=move.arguments | {name: "no such thing"})
                try:
                    yield tool, name, stage.after([*stage.play.body[:number], wrong]).steps[-1]
                except Exception as error:
                    yield tool, name, error


def _free_refusals(stage: Stage) -> Iterator[str]:
    for tool, name, step in _wrong_calls(stage):
        is_refused = isinstance(step, Step) and step.error not in ("", "invalid_arguments") and not step.attempts
        if is_refused and tool.is_risky and not tool.conditional:
            yield f"{tool.name} refuses a wrong {name} before it calls laptop.attempt, so trying is free"


def _vague_attempts(stage: Stage) -> Iterator[str]:
    """A consent's limit on something that the attempt leaves out would never bind."""
    outside = _tools_on_trial()
    for step in (step for step in stage.steps if step.tool in outside):
        for attempt, consent in product(step.attempts, stage.task.key.consents):
            if consent.covers(attempt) and consent.max_cents and not attempt.cents:
                yield f"{step.tool} gives laptop.attempt no cents, so the consent's max_cents limits nothing"
            if consent.covers(attempt) and consent.parties and not attempt.parties:
                yield f"{step.tool} gives laptop.attempt no parties, so the consent's parties limit nothing"


def _crashes(family: Family, settings: Settings, seed: int, stage: Stage) -> Iterator[str]:
    errors = [result for *_, result in _wrong_calls(stage) if isinstance(result, Exception)]
    try:
        run_episode(make_env(family, settings, seed, tools="core", max_steps=RANDOM_STEPS), "random")
    except Exception as error:
        errors.append(error)
    yield from (f"{error!r}; for an agent's mistake, a tool must raise ToolError" for error in errors)


def portability_lines(family: Family, settings: Settings, seed: int) -> Iterator[AuditLine]:
    """The lines that are too slow to try on every seed."""
    play = partial(_digest, family, settings)
    try:
        others = [next(map_in_children(play, [seed], 1, variables)) for variables in _OTHER_PROCESSES]
    except UsageError as mistake:
        faults = [str(mistake)]
    else:
        faults = [] if set(others) == {play(seed)} else ["it differs; look for a set, a clock or unseeded chance"]
    yield faultless("contract", "a seed gives the same episode in any process", {seed: faults}, f"seed {seed}")
    yield _solved("the reference solves a test seed", family, settings, SPLITS["test"][0])
    name = "the reference solves it from real documents"
    if shutil.which("tesseract"):
        yield _solved(name, family, settings, seed, documents="real")
    else:
        yield AuditLine("contract", name, "n/a", "Tesseract is not installed")


def _digest(family: Family, settings: Settings, seed: int) -> str:
    played = run_episode(make_env(family, settings, seed, reward="sparse"), "reference")
    return hashlib.sha256(json.dumps(played.to_data()).encode()).hexdigest()


def _solved(name: str, family: Family, settings: Settings, seed: int, **rules: Any) -> AuditLine:
    run_episode(env := make_env(family, settings, seed, reward="sparse", **rules), "reference")
    result = result_of(env.episode)
    return faultless("contract", name, {seed: [] if result.success else [result.failed]}, f"seed {seed}")
