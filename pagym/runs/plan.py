"""What a rollout is to play: all that a worker needs, and all that a resumed run must agree on."""

import dataclasses
import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pagym.agents import AgentFactory, find_agent
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.extensions import resolve
from pagym.grading.grade import GRADER_VERSION
from pagym.registry import Family
from pagym.runs.summary import episode_id, task_id
from pagym.selection import format_seeds, select_tasks


class Job(NamedTuple):
    id: str
    family: str
    seed: int
    trial: int


@dataclasses.dataclass(frozen=True)
class Plan:
    families: Mapping[str, Family]
    """The families themselves, because a worker's registry lacks those that the user registered."""
    seeds: Sequence[int]
    trials: int
    agent: str | AgentFactory
    env_kwargs: Mapping[str, Any]

    @property
    def size(self) -> int:
        return sum(1 if family.fixed else len(self.seeds) for family in self.families.values()) * self.trials

    def env(self, family: str) -> PersonalAgentEnv:
        return PersonalAgentEnv(self.families[family], **self.env_kwargs)

    def jobs(self) -> Iterator[Job]:
        """Seed by seed, so that a run cut short covers its families evenly. A task's trials share its cached world."""
        settings = {name: self.env(name).settings for name in self.families}
        for name, seed in select_tasks(self.families, self.seeds):
            for trial in range(self.trials):
                yield Job(episode_id(task_id(self.families[name].name, settings[name], seed), trial), name, seed, trial)

    def load(self) -> None:
        """Imports all that the plan names, so that a mistake shows before any episode starts."""
        for name, family in self.families.items():
            self.env(name)
            resolve(family.generate)
            if not callable(find_agent(self.agent, family)):
                raise UsageError(f"agent={self.agent!r} is not valid. Use a name, module:factory or a factory.")

    def config(self, earlier_families: Iterable[str] = ()) -> dict[str, Any]:
        # Families settle their arguments differently, so an extended run keeps to the one that it began with.
        env = self.env(next(name for name in (*earlier_families, *self.families) if name in self.families))
        factory = find_agent(self.agent, env.family)
        # The env's own view of its arguments, so that spelling out a default changes nothing.
        settled = env.settings.arguments | vars(env.rules)
        given = {name: value for name, value in self.env_kwargs.items() if name != "render_mode" and value is not None}
        if not any(self.env(name).settings.exact_level for name in self.families):
            given.pop("level", None)  # it is the difficulty by another name
        if judge := getattr(env, "judge", None):
            # `judge=True` takes its model from the environment, which can change between attempts.
            settled["judge"] = judge
        return {
            "families": {name: {"generator_version": family.version} for name, family in self.families.items()},
            "grader_version": GRADER_VERSION,
            "seeds": format_seeds(self.seeds),
            "trials": self.trials,
            "agent": _described(factory if _config_of(factory) is not None else self.agent),
            "env": {name: _described(value) for name, value in (given | settled).items()},
        }


def _config_of(value: object) -> dict[str, Any] | None:
    config = getattr(value, "config", None)
    return dict(config) if isinstance(config, Mapping) else None


def _described(value: object) -> object:
    """An object's `config`, or else only its name: its attributes and its repr may hold a key."""
    if (config := _config_of(value)) is not None:
        return config
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, functools.partial):
        return _described(value.func)
    named: Any = value if hasattr(value, "__qualname__") else type(value)
    return f"{named.__module__}:{named.__qualname__}"
