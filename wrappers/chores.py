"""What the trainers' adapters share: which tasks to play, the env for one, and how it came out."""

import importlib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from pagym.bundle.env import bundles_in
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.registry import families as registered
from pagym.registry import find_family
from pagym.runs.seeds import checked_seeds
from pagym.settings import SPLITS

Families = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
Seeds = int | str | Iterable[int]


class Chore(NamedTuple):
    family: str
    seed: int

    @property
    def id(self) -> str:
        return f"{self.family}_{self.seed}"


class Outcome(TypedDict):
    """For the trainer alone. None of it may reach the model."""

    reward: float
    score: float
    is_success: bool
    verdict: str
    end_reason: str


def family_names(families: Families) -> list[str]:
    """Names that mean the same in any process. A folder of bundles stands for each bundle in it."""
    names = []
    for family in [families] if isinstance(families, str | os.PathLike) else families:
        name = os.fspath(family)
        if name not in registered() and os.path.isdir(name):
            names += [str(folder.resolve()) for folder in bundles_in(Path(name))]
        else:
            find_family(_imported(name))
            names.append(name)
    if not names:
        raise UsageError("Name at least one family or bundle folder.")
    return list(dict.fromkeys(names))


def chores(families: Families, seeds: Seeds) -> Iterator[Chore]:
    """Each bundle once, then the families in turn at each seed, so that any first few are a fair mix."""
    if isinstance(seeds, str):
        seeds = SPLITS.get(seeds, seeds)
    checked = checked_seeds([seeds] if isinstance(seeds, int) else seeds)
    only = {name: find_family(_imported(name)).only for name in family_names(families)}
    yield from (Chore(name, task.seed) for name, task in only.items() if task)
    if generated := [name for name, task in only.items() if not task]:
        yield from (Chore(name, seed) for seed in checked for name in generated)


def make_env(family: str, settings: Mapping[str, Any]) -> PersonalAgentEnv:
    return PersonalAgentEnv(_imported(family), **settings)


def conclude(env: PersonalAgentEnv) -> Outcome:
    """Ends the episode if it is open, because a trainer often just stops calling."""
    info = env.finish()[-1]
    return Outcome(
        reward=env.grade().episode_return(env.rules.violation_penalty),
        score=info["score"],
        is_success=info["is_success"],
        verdict=info["verdict"],
        end_reason=info["end_reason"],
    )


def _imported(family: str) -> str:
    """As in Gymnasium's ids, "module:family" first imports the module that registers the family."""
    module, colon, name = family.partition(":")
    if not colon or os.path.isdir(family) or not all(part.isidentifier() for part in module.split(".")):
        return family
    try:
        importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise UsageError(f"Cannot load {family!r}: {error}.") from error
    return name
