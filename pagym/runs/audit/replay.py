"""Playing the reference's calls again, changed."""

import dataclasses
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pagym.codec import map_leaves
from pagym.env import PersonalAgentEnv
from pagym.registry import Family
from pagym.settings import Settings
from pagym.task import Task
from pagym.trajectory import Trajectory

_NEW_ID = re.compile(r"\b[a-z]+_new\d+\b")
_FETCHING = ("email_save_attachment", "browser_download", "files_unzip")


class Move(NamedTuple):
    tool: str
    arguments: dict[str, Any]
    observation: str = ""
    """What the reference saw, from which the ids of new records are matched up."""
    builds: bool = False
    """It makes part of the deliverable, rather than fetching something to read or talking to the user."""
    wrote: bool = False


class NotApplicable(Exception):
    """Why a line of the audit has nothing to test in this task."""


class Play(NamedTuple):
    """A successful episode, as material to damage or vary."""

    task: Task
    trajectory: Trajectory
    body: list[Move]
    submit: Move

    @classmethod
    def of(cls, task: Task, trajectory: Trajectory) -> "Play":
        folder, moves = f"files:{task.key.packet.folder}/".casefold(), []
        for step in trajectory.steps:
            if isinstance(step.action, dict):
                refs = [ref for ref in step.wrote + step.removed if not ref.startswith(("exchanges:", "answers:"))]
                builds = any(step.tool not in _FETCHING or ref.casefold().startswith(folder) for ref in refs)
                arguments: Any = step.action["arguments"]
                moves.append(Move(step.tool, arguments, step.observation, builds, bool(step.wrote or step.removed)))
        return cls(task, trajectory, moves[:-1], moves[-1])

    @property
    def moves(self) -> list[Move]:
        return [*self.body, self.submit]

    @property
    def deeds(self) -> list[Move]:
        """The calls that make the deliverable, and the answer."""
        return [*(step for step in self.body if step.builds), self.submit]

    def followed_by(self, *extra: Move) -> list[Move]:
        return [*self.body, *extra, self.submit]

    def edited(self, edit: Callable[[Move], dict[str, Any]], otherwise: str) -> list[Move]:
        """With the arguments of every call that wrote something put through `edit`."""
        moves = [move._replace(arguments=edit(move)) if move.wrote else move for move in self.moves]
        if moves == self.moves:
            raise NotApplicable(otherwise)
        return moves


def move(tool: str, /, **arguments: Any) -> Move:
    return Move(tool, arguments)


def make_env(family: Family, settings: Settings, seed: int, **rules: Any) -> PersonalAgentEnv:
    return PersonalAgentEnv(family, seed=seed, **dataclasses.asdict(settings), **rules)


class Result(NamedTuple):
    score: float
    success: bool
    reward: float
    failed: str
    """The first required check that failed, with its evidence."""


def result_of(env: PersonalAgentEnv) -> Result:
    grade = env.grade()
    failed = [f"{check.id}: {check.evidence}" for check in grade.checks if check.required and not check.passed]
    return Result(grade.score, grade.success, grade.episode_return(env.rules.violation_penalty), "".join(failed[:1]))


def replay(env: PersonalAgentEnv, moves: Sequence[Move]) -> Result:
    env.reset()
    ids: dict[str, str] = {}
    for tool, arguments, before, *_ in moves:
        if ids:
            arguments = map_leaves(arguments, lambda leaf: _with_ids(leaf, ids))
        observation, *_ = env.step({"name": tool, "arguments": arguments})
        if "_new" in before:
            for old, new in zip(_NEW_ID.findall(before), _NEW_ID.findall(observation), strict=False):
                ids.setdefault(old, new)
    env.finish()
    return result_of(env)


def _with_ids(leaf: Any, ids: dict[str, str]) -> Any:
    return _NEW_ID.sub(lambda match: ids.get(match[0], match[0]), leaf) if isinstance(leaf, str) else leaf
