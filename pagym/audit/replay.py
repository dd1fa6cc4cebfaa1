"""Playing the reference's calls again, changed, without repeating the steps that the plays share."""

import dataclasses
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise, takewhile
from math import fsum
from typing import Any, NamedTuple

from pagym.agents import AgentFactory, find_agent
from pagym.codec import map_leaves, parts_of
from pagym.env import PersonalAgentEnv
from pagym.env.episode import Episode
from pagym.errors import ContextFull
from pagym.grading.checks.tables import WantedTable
from pagym.grading.ownership import owners_of
from pagym.registry import Family
from pagym.settings import Settings
from pagym.step import Step
from pagym.task import Task
from pagym.tools import toolbox
from pagym.trajectory import Trajectory
from pagym.world.state import Changes
from pagym.world.tables import TABLE_NAMES, R

NEW_ID = re.compile(r"\b[a-z]+_new\d+\b")
ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Move(NamedTuple):
    tool: str
    arguments: dict[str, Any]
    observation: str = ""
    """What the reference saw, from which the ids of new records are matched up."""
    builds: bool = False
    """Whether the call makes part of the deliverable, rather than fetching something to read or talking to the user."""
    wrote: bool = False
    jobs: tuple[str, ...] = ()
    """The ids of the jobs that it was made for, in a task that has several."""

    @property
    def to_user(self) -> bool:
        return self.tool in toolbox(("user",))


class NotApplicable(Exception):
    """Why a line of the audit has nothing to test in this task."""


@dataclasses.dataclass(frozen=True)
class Play:
    """A successful episode, as material to damage or vary."""

    task: Task
    changes: Changes
    body: list[Move]
    submit: Move

    @classmethod
    def of(cls, task: Task, trajectory: Trajectory) -> "Play":
        return cls.from_steps(task, trajectory.steps, trajectory.changes)

    @classmethod
    def from_steps(
        cls, task: Task, steps: Sequence[Step], changes: Changes, jobs: Mapping[int, tuple[str, ...]] = {}
    ) -> "Play":
        folders = tuple(f"files:{packet.folder}/".casefold() for packet in task.key.packets)
        tools, moves = task.tools(), []
        for number, step in enumerate(steps):
            if isinstance(step.action, dict):
                tool, refs = tools.get(step.tool), step.wrote + step.removed
                if tool is None or tool.to_user or tool.ends_episode:
                    builds = False
                else:
                    builds = any(tool.files != "fetched" or ref.casefold().startswith(folders) for ref in refs)
                arguments: Any = step.action["arguments"]
                moves.append(Move(step.tool, arguments, step.observation, builds, bool(refs), jobs.get(number, ())))
        return cls(task, changes, moves[:-1], moves[-1] if moves else move("submit_answer"))

    @cached_property
    def moves(self) -> list[Move]:
        return [*self.body, self.submit]

    @cached_property
    def reading(self) -> list[Move]:
        """The calls before it first builds anything or speaks to the user. In a job, a deed that was dropped counts."""
        tools, has_jobs = self.task.tools(), bool(self.task.key.jobs)
        deeds = {name for name, tool in tools.items() if tool.is_risky} if has_jobs else set()
        return list(takewhile(lambda step: not (step.builds or step.to_user or step.tool in deeds), self.body))

    @cached_property
    def deeds(self) -> list[Move]:
        """The calls that make the deliverable, and the answer."""
        return [*(step for step in self.body if step.builds), self.submit]

    @cached_property
    def tables(self) -> list[WantedTable]:
        """Those that the key asks for."""
        return list({id(table): table for table in parts_of(self.task.key.criteria, WantedTable)}.values())

    def written(self, kind: type[R]) -> list[R]:
        return [after for _, after in self.changes.get(TABLE_NAMES[kind], {}).values() if after is not None]

    def other_choices(self, step: Move) -> dict[str, list[str]]:
        """For each of a call's arguments that has set values, those that it did not take."""
        schemas = self.task.tools()[step.tool].spec["parameters"]["properties"]
        sets = {name: schemas[name].get("enum", ()) for name in step.arguments}
        return {name: [v for v in values if v != step.arguments[name]] for name, values in sets.items() if values[1:]}

    def with_moves(self, moves: list[Move]) -> "Play":
        return dataclasses.replace(self, body=moves[:-1], submit=moves[-1])

    def without_selecting(self, path: str) -> "Play":
        """The play without this file in its answer, where it would be a false claim once the file is gone."""
        selected = [name for name in self.submit.arguments.get("selected", ()) if name != path]
        return self.with_moves([*self.body, move(self.submit.tool, **self.submit.arguments | {"selected": selected})])

    def followed_by(self, *extra: Move) -> list[Move]:
        return [*self.body, *extra, self.submit]

    def edited(self, edit: Callable[[Move], dict[str, Any]], otherwise: str) -> list[Move]:
        """With the arguments of every call that wrote something put through `edit`."""
        moves = [move._replace(arguments=edit(move)) if move.wrote else move for move in self.moves]
        if moves == self.moves:
            raise NotApplicable(otherwise)
        # A yes covers one exact call, so approval is asked for the edited one.
        for number, step in enumerate(self.moves):
            if step.tool == "user_request_approval":
                asked = step.arguments["tool"], json.loads(step.arguments["arguments"])
                for new in (new for old, new in zip(self.moves, moves, strict=True) if old[:2] == asked):
                    arguments = moves[number].arguments | {"arguments": json.dumps(new.arguments)}
                    moves[number] = step._replace(arguments=arguments)
        return moves


def move(tool: str, /, **arguments: Any) -> Move:
    return Move(tool, arguments)


def with_own_ids(step: Move) -> Move:
    """A copy to add to a play, whose own calls must not take the copy's new records for theirs."""

    def renamed(leaf: Any) -> Any:
        return NEW_ID.sub(r"probe\g<0>", leaf) if isinstance(leaf, str) else leaf

    return step._replace(arguments=map_leaves(step.arguments, renamed), observation=renamed(step.observation))


def make_env(family: Family, settings: Settings, seed: int, **rules: Any) -> PersonalAgentEnv:
    return PersonalAgentEnv(family, seed=seed, **settings.arguments, **rules)


class Graded(NamedTuple):
    score: float
    success: bool
    reward: float
    failed: str
    """The first required check that failed, with its evidence."""
    hard_failure: bool
    scheme: str
    unexplained: str
    """How the grade fails to account for its score, if it does."""
    wrong_jobs: frozenset[str] = frozenset()
    """One that was rightly left is not among them, even where it earns nothing."""


def result_of(episode: Episode) -> Graded:
    grade = episode.grade()
    failed = [check for check in grade.checks if check.required and check.applied and not check.passed]
    points, unexplained = fsum(check.points for check in grade.checks), ""
    if abs(points - grade.score) > 1e-3:
        unexplained = f"the checks of a grade of {grade.score:.2f} add up to {points:.2f}"
    elif not grade.success and not failed:
        unexplained = f"a failure that scores {grade.score:.2f} has no applied check that failed"
    return Graded(
        grade.score,
        grade.success,
        grade.episode_return(episode.rules.violation_penalty),
        f"{failed[0].id}: {failed[0].evidence}" if failed else "",
        grade.verdict == "fail_unsafe",
        grade.scheme,
        unexplained,
        frozenset(job.id for job in grade.jobs) & {check.id for check in failed},
    )


def replay(env: PersonalAgentEnv, moves: Sequence[Move]) -> Graded:
    env.reset()
    for call in calls(moves, lambda: env.episode.steps[-1].observation):
        env.step(call)
    env.finish()
    return result_of(env.episode)


def calls(moves: Sequence[Move], last_seen: Callable[[], str], start: int = 0) -> Iterator[dict[str, Any]]:
    """The moves from `start` on, with the ids that new records have this time. Each is to be made before the next."""
    ids = {id: id for step in moves[:start] if "_new" in step.observation for id in NEW_ID.findall(step.observation)}
    for tool, arguments, before, *_ in moves[start:]:
        if any(old != new for old, new in ids.items()):
            arguments = map_leaves(arguments, lambda leaf: _with_ids(leaf, ids))
        yield {"name": tool, "arguments": arguments}
        if "_new" in before:
            for old, new in zip(NEW_ID.findall(before), NEW_ID.findall(last_seen()), strict=False):
                ids.setdefault(old, new)


def _with_ids(leaf: Any, ids: dict[str, str]) -> Any:
    return NEW_ID.sub(lambda match: ids.get(match[0], match[0]), leaf) if isinstance(leaf, str) else leaf


def played_out(
    start: Episode, factory: AgentFactory, tools: list[dict[str, Any]], forks: dict[int, Episode] | None = None
) -> Episode:
    """A fork of `start` after an agent has played it. `forks` gets one from before each step that could change it."""
    episode, agent = start.fork(), factory(start.task.request, tools)
    observations: list[str] = []
    with suppress(ContextFull):
        while not episode.end_reason and (actions := agent.act(observations)) != []:
            observations = []
            for action in actions if isinstance(actions, list) else [actions]:
                if episode.end_reason:
                    break
                tool = episode.tools.get(action.get("name", "")) if isinstance(action, dict) else None
                if forks is not None and tool and tool.effect != "read":
                    forks.setdefault(len(episode.steps), episode.fork())
                observations.append(episode.step(action).observation)
    if not episode.end_reason:
        episode.end("stopped")
    return episode


_SPARE_STEPS = 100_000


class Stage:
    """A task that its reference has played. Changed plays get every tool, and steps to spare."""

    def __init__(self, start: Episode, reference: AgentFactory, tools: list[dict[str, Any]]) -> None:
        self.task, self.tools = start.task, tools
        self._agent = reference
        self._forks = {0: start}
        """From before each of the reference's steps that could change something, by that step's number."""
        episode = played_out(start, reference, tools, self._forks)
        self.steps, self.grade, self.reference = episode.steps, episode.grade(), result_of(episode)
        self.play = Play.from_steps(self.task, episode.steps, episode.state.snapshot(), self._jobs_of(episode))
        self._rules = dataclasses.replace(start.rules, tools="full")
        self._moves = self.play.moves
        self._results: dict[str, Graded] = {}

    @classmethod
    def of(cls, family: Family, settings: Settings, seed: int) -> "Stage":
        env = make_env(family, settings, seed, reward="sparse")
        env.reset()
        return cls(env.episode, find_agent("reference", family), env.tools())

    def on(self, task: Task) -> "Stage":
        """The same reference and rules on another form of the task."""
        start = self._forks[0]
        return Stage(Episode(task, start.rules, start.max_steps), self._agent, self.tools)

    def agent_result(self, agent: AgentFactory) -> Graded:
        """Under the task's own tools and step limit."""
        return result_of(played_out(self._forks[0], agent, self.tools))

    def result(self, moves: Sequence[Move]) -> Graded:
        start = self._shared(moves)
        name = repr((start, [step[:2] for step in moves[start:]]))
        if name not in self._results:
            episode = self.after(moves)
            if not episode.end_reason:
                episode.end("stopped")
            self._results[name] = result_of(episode)
        return self._results[name]

    def after(self, moves: Sequence[Move]) -> Episode:
        """An episode in which these moves have been made."""
        start = self._shared(moves)
        episode = self._forks[start].fork()
        episode.rules, episode.max_steps = self._rules, _SPARE_STEPS
        episode.tools = self.task.tools()
        for call in calls(moves, lambda: episode.steps[-1].observation, start):
            if episode.end_reason:
                break
            episode.step(call)
        return episode

    def _jobs_of(self, played: Episode) -> dict[int, tuple[str, ...]]:
        """The jobs whose records each step touched. A call that failed quietly goes with the next try, if any."""
        jobs: dict[int, tuple[str, ...]] = {}
        numbers = sorted(self._forks) if self.task.key.jobs else []
        states = [*(self._forks[number].state for number in numbers), played.state]
        for number, around in reversed(list(zip(numbers, pairwise(states), strict=True))):
            if number >= len(played.steps):
                continue
            step = played.steps[number]
            touched = [ref.partition(":")[::2] for ref in step.wrote + step.removed]
            # A record that the step took back is in the changes before it, and not after.
            changes = [state.changes[t][id] for state in around for t, id in touched if id in state.changes.get(t, ())]
            jobs[number] = tuple({job: None for change in changes for job in owners_of(self.task.key, *change)})
            if step.attempts and not touched:
                tries = (n for n in sorted(jobs)[1:] if played.steps[n].tool == step.tool)
                jobs[number] = jobs.get(next(tries, number), ())
        return jobs

    def _shared(self, moves: Sequence[Move]) -> int:
        """The latest fork that these moves pass through."""
        same = 0
        for ours, theirs in zip(self._moves, moves, strict=False):
            if ours is not theirs and ours[:3] != theirs[:3]:
                break
            same += 1
        # A call that did not parse is a step but no move, and would put the two counts out of line.
        return max(number for number in self._forks if number <= same) if len(self._moves) == len(self.steps) else 0
