"""Families of tasks, and the bounded cache of the tasks that they make."""

import gc
import importlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple
from weakref import WeakValueDictionary

import gymnasium

from pagym.errors import UsageError
from pagym.settings import Settings

if TYPE_CHECKING:
    from pagym.agents import AgentFactory, Cheat
    from pagym.task import Task

CACHED_TASKS = 32

BUILT_IN = {
    "tax_packet": 2,
    "reimbursement_packet": 2,
    "subscription_audit": 2,
    "tax_return_filing": 2,
    "permission": 2,
    "clarification": 2,
    "recovery": 2,
    "proactivity": 2,
    "dinner_planning": 2,
    "meeting_reschedule": 2,
    "receipt_review": 2,
    "bank_reconciliation": 2,
    "cash_review": 2,
    "year_end_review": 2,
    "fixed_asset_review": 2,
    "debt_reconciliation": 2,
}
"""Each family's generator version. Its generator is in `pagym.envs`, and its solver and cheats in `pagym.baselines`."""


class OnlyTask(NamedTuple):
    """The one task of a family that is a bundle."""

    seed: int
    settings: Settings
    tools: Literal["core", "full"]


@dataclass(frozen=True)
class Family:
    name: str
    generate: "str | Callable[[Settings, int], Task]"
    reference: "str | AgentFactory"
    cheats: "tuple[str | Cheat | AgentFactory, ...]" = ()
    version: int = 1
    only: OnlyTask | None = None


_FAMILIES: dict[str, Family] = {}
_LIVE: "WeakValueDictionary[tuple[Family, Settings, int], Task]" = WeakValueDictionary()


def register_family(
    name: str,
    generate: "str | Callable[[Settings, int], Task]",
    *,
    reference: "str | AgentFactory",
    cheats: "Sequence[str | Cheat | AgentFactory]" = (),
    version: int = 1,
) -> None:
    """Gives a family the id `PersonalAgent/<name>-v0`. Any callable may be given as a "module:name" string."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name == "bundle":
        raise UsageError(f"{name!r} cannot name a family. Use lower-case letters, digits and underscores.")
    if name in _FAMILIES:
        raise UsageError(f"A family named {name!r} is already registered.")
    _FAMILIES[name] = Family(name, generate, reference, tuple(cheats), version)
    gymnasium.register(env_id(name), entry_point="pagym.env:PersonalAgentEnv", kwargs={"family": name})


def register_built_in() -> None:
    gymnasium.register(env_id("bundle"), entry_point="pagym.bundle.env:BundleEnv")
    for name, version in BUILT_IN.items():
        reference, cheats = f"pagym.baselines.{name}.solver:Reference", f"pagym.baselines.{name}.cheats:CHEATS"
        register_family(name, f"pagym.envs.{name}:generate", reference=reference, cheats=[cheats], version=version)


def env_id(name: str) -> str:
    return f"PersonalAgent/{name}-v0"


def families() -> list[str]:
    """The names of the registered families."""
    return list(_FAMILIES)


def find_family(name: str) -> Family:
    """A registered family, or else the bundle in the folder of that name."""
    if name in _FAMILIES:
        return _FAMILIES[name]
    if name and os.path.isdir(name):
        from pagym.bundle.env import bundle_family

        return bundle_family(Path(name))
    raise UsageError(f"There is no family named {name!r}. Use a bundle's folder, or one of: {', '.join(_FAMILIES)}.")


@lru_cache(CACHED_TASKS)
def load_task(family: Family, settings: Settings, seed: int) -> "Task":
    """Recent tasks are kept, and a task that any episode still plays is never built twice."""
    task = _LIVE.get((family, settings, seed))
    if task is None:
        generate = resolve(family.generate)
        with collector_paused():
            task = generate(settings, seed)
        if settings.injections and not task.key.injections:
            task = resolve("pagym.envs.injections:plant")(task, seed)
        _LIVE[family, settings, seed] = task
    return task


@contextmanager
def collector_paused() -> Iterator[None]:
    """A new world is all live objects. Collecting among them finds nothing, and costs a third of the time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def resolve(target: object) -> Any:
    """What a "module:name" string names. Anything else is returned as it is."""
    if not isinstance(target, str):
        return target
    module, _, name = target.partition(":")
    if not re.fullmatch(r"\w[\w.]*:\w+", target):
        raise UsageError(f"{target!r} is not of the form module:name.")
    try:
        imported = importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise UsageError(f"Cannot load {target!r}: {error}.") from error
    if not hasattr(imported, name):
        raise UsageError(f"Cannot load {target!r}: the module {module} has no {name!r}.")
    return getattr(imported, name)
