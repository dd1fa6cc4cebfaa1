"""What a rollout is to play: all that a worker needs, and all that a resumed run must agree on."""

import dataclasses
import functools
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pagym.agents import AgentFactory, find_agent
from pagym.codec import to_data
from pagym.env import PersonalAgentEnv
from pagym.env.environment import arguments_by_family
from pagym.errors import UsageError
from pagym.extensions import resolve
from pagym.grading.grade import GRADER_VERSION
from pagym.registry import Family, FixedTask
from pagym.runs.manifest import as_stored
from pagym.runs.summary import episode_id, task_id
from pagym.selection import format_seeds, select_tasks


class Assignment(NamedTuple):
    """One episode for a worker to play."""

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
        return PersonalAgentEnv(self.families[family], **self._env_kwargs_by_family[family])

    @functools.cached_property
    def _env_kwargs_by_family(self) -> dict[str, dict[str, Any]]:
        return arguments_by_family(self.families, self.env_kwargs)

    def assignments(self) -> Iterator[Assignment]:
        """Seed by seed, so that a run cut short covers its families evenly. A task's trials share its cached world."""
        settings = {name: self.env(name).settings for name in self.families}
        for name, seed in select_tasks(self.families, self.seeds):
            task = task_id(self.families[name].name, settings[name], seed)
            for trial in range(self.trials):
                yield Assignment(episode_id(task, trial), name, seed, trial)

    def load(self) -> None:
        """Imports all that the plan names, so that a mistake shows before any episode starts."""
        for name, family in self.families.items():
            self.env(name)
            if family.fixed and (folder := getattr(family.generate, "folder", None)) and not folder.is_dir():
                raise UsageError(
                    f"The bundle {folder} is not on this machine. Workers get only its path, so on a cluster every "
                    "node needs a copy at that path, or a shared disk."
                )
            resolve(family.generate)
            if not callable(find_agent(self.agent, family)):
                raise UsageError(f"agent={self.agent!r} is not valid. Use a name, module:factory or a factory.")

    def config(self, earlier: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """`env` is as the run's first family settles the arguments. Each other family has what differs for it."""
        known = (earlier or {}).get("families") or {name: {} for name in self.families}
        arguments = {name: self._arguments(name) for name in self.families}
        shared = next(name for name in (*known, *self.families) if name in self.families)
        env = earlier["env"] if earlier and known.get(shared, {}).get("env") else arguments[shared]
        entries: dict[str, dict[str, Any]] = {}
        for name, family in self.families.items():
            entry = entries.setdefault(name, {"generator_version": family.version})
            if family.fixed:
                entry["bundle_digest"] = _digest(family, family.fixed)
            if name != next(iter(known)):
                own = arguments[name]
                entry["env"] = {key: own.get(key) for key in env | own if own.get(key) != env.get(key)}
        factory = find_agent(self.agent, self.families[shared])
        return {
            "families": entries,
            "grader_version": GRADER_VERSION,
            "seeds": format_seeds(self.seeds),
            "trials": self.trials,
            "agent": _described(factory if _config_of(factory) is not None else self.agent),
            "env": env,
        }

    def _arguments(self, family: str) -> dict[str, Any]:
        """The env's own view of its arguments, so that spelling out a default changes nothing."""
        env = self.env(family)
        settled = env.settings.arguments | vars(env.rules)
        # `judge=True` takes its model from the environment, which can change between attempts.
        if (judge := env.judge or self.env_kwargs.get("judge")) is not None:
            settled["judge"] = _described(judge)
        return as_stored(settled)


def _digest(family: Family, fixed: FixedTask) -> str:
    """Of the bundle's task as it was read, so a copy has the same one wherever it is and however it is laid out."""
    task = resolve(family.generate)(fixed.settings, fixed.seed)
    parts = [task.request, task.world.hash, to_data(task.key), to_data(task.user), task.apps, task.core_tools]
    return hashlib.sha256(json.dumps([*parts, fixed.tools], sort_keys=True).encode()).hexdigest()[:16]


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
