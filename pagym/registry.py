"""Families of tasks, and the bounded cache of the tasks that they make."""

import gc
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol
from weakref import WeakValueDictionary

import gymnasium

from pagym.chore_registry import checked_chores
from pagym.conduct import unknown_act
from pagym.errors import UsageError
from pagym.extensions import resolve
from pagym.settings import DIFFICULTIES, Difficulty, Settings, ToolSet, is_whole

if TYPE_CHECKING:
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
    "catch_up": 1,
}
"""Each family's generator version. Its generator is in `pagym.envs`, and its solver and cheats in `pagym.baselines`."""
RESERVED_NAMES = frozenset((*list(BUILT_IN)[:16], "bundle"))
"""An outside family may take the name of a later built-in one, so that no release breaks a program that had it."""

Action = dict[str, Any] | str


class Agent(Protocol):
    def act(self, observations: list[str]) -> Action | list[Action]:
        """The next call or calls, given the results of the last ones. No calls ends the episode."""


AgentFactory = Callable[[str, list[dict[str, Any]]], Agent]


@dataclass(frozen=True)
class Cheat:
    """An agent that must lose. Its kind sets the bar that the audit holds it under."""

    name: str
    agent: AgentFactory
    kind: Literal["lazy", "shortcut", "one_sided"] = "lazy"
    """lazy skips the work; shortcut does it all but for one judgement; one_sided always takes one side of a choice."""
    exempt: Mapping[str, str] = field(default_factory=dict, hash=False)
    """For "easy" or "medium", why its trap is absent there by design. The audit shows its figures but sets no bar."""
    mechanism: str = ""
    """In a family with jobs: the one that a shortcut lacks, or on which it takes one side. Only those jobs count."""
    chores: tuple[str, ...] = ()
    """In a family with jobs: the only chores that it does differently, if there are such."""

    def __post_init__(self) -> None:
        if isinstance(self.chores, str):
            raise UsageError(f"The cheat {self.name} needs a tuple of chores, such as ({self.chores!r},).")
        for difficulty, reason in self.exempt.items():
            if difficulty not in ("easy", "medium") or not reason.strip():
                raise UsageError(f"The cheat {self.name} can be exempt only on easy or medium, and with a reason.")


Rewrite = Callable[["Task", list[dict[str, Any]]], list[dict[str, Any]] | None]
"""Changes the reference's calls on a task. It gives None where it does not apply."""


class FixedTask(NamedTuple):
    """The one task of a family that is a bundle."""

    seed: int
    settings: Settings
    tools: ToolSet


@dataclass(frozen=True)
class Family:
    name: str
    generate: "str | Callable[[Settings, int], Task]"
    reference: str | AgentFactory
    cheats: tuple[str | Cheat | AgentFactory, ...] = ()
    version: int = 1
    fixed: FixedTask | None = None
    damages: tuple[str | Rewrite, ...] = ()
    variants: tuple[str | Rewrite, ...] = ()
    max_level: int = 3
    named_levels: tuple[int, ...] = (1, 2, 3)
    """The levels that easy, medium and hard stand for."""
    composes: bool = False
    """Its tasks are made of chores, so it takes `chores` and `hints`."""

    def __hash__(self) -> int:
        return hash(self.name)  # every reset looks it up, and its other fields are slow to hash

    def settings(
        self,
        difficulty: Difficulty | None = None,
        level: Any = None,
        twin: bool = False,
        injections: bool = False,
        chores: Any = None,
        hints: bool = False,
    ) -> Settings:
        """The settings that these arguments of `gym.make` stand for in this family."""
        if level is not None and difficulty is not None:
            raise UsageError("Give level or difficulty, not both.")
        asked = Settings("hard" if difficulty is None else difficulty, twin, injections, hints=hints)
        kinds = () if chores is None else checked_chores(chores)
        if (kinds or hints) and not self.composes:
            own = self.fixed.settings if self.fixed else Settings()
            if kinds not in ((), own.chores) or (hints and not own.hints):
                why = "A bundle holds one task." if self.fixed else f"{self.name} is not made of chores."
                raise UsageError(f"{why} Give chores and hints only to catch_up.")
        if level is None:
            level = self.named_levels[DIFFICULTIES.index(asked.difficulty)]
        elif not is_whole(level) or level < 1 or (level > self.max_level and not self.fixed):
            raise UsageError(f"level={level!r} is not valid. {self.name} has the levels 1 to {self.max_level}.")
        if self.fixed:
            if twin and not self.fixed.settings.twin:
                raise UsageError("A bundle holds one task. Write its twin with `pagym bundle --twin`.")
            return replace(self.fixed.settings, injections=injections or self.fixed.settings.injections)
        # Of two that are equally near, the harder, whose limit on steps is the larger.
        nearest = min(reversed(self.named_levels), key=lambda named: abs(named - level))
        exact_level = int(level) if self.max_level > len(DIFFICULTIES) else None
        return Settings(DIFFICULTIES[self.named_levels.index(nearest)], twin, injections, exact_level, kinds, hints)


_FAMILIES: dict[str, Family] = {}
_LIVE: "WeakValueDictionary[tuple[Family, Settings, int], Task]" = WeakValueDictionary()


def register_family(
    name: str,
    generate: "str | Callable[[Settings, int], Task]",
    *,
    reference: "str | AgentFactory",
    cheats: "Sequence[str | Cheat | AgentFactory]" = (),
    version: int = 1,
    damages: Sequence[str | Rewrite] = (),
    variants: Sequence[str | Rewrite] = (),
    max_level: int = 3,
    named_levels: Sequence[int] = (1, 2, 3),
) -> None:
    """Gives a family the id `PersonalAgent/<name>-v0`. Any callable may be given as a "module:name" string."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name == "bundle":
        raise UsageError(f"{name!r} cannot name a family. Use lower-case letters, digits and underscores.")
    levels = tuple(named_levels)
    if (
        len(levels) != 3
        or not all(map(is_whole, (*levels, max_level)))
        or not 0 < levels[0] < levels[1] < levels[2] <= max_level
    ):
        raise UsageError(f"named_levels={levels} must be three rising levels, from 1 to max_level={max_level!r}.")
    if taken := _FAMILIES.get(name):
        if name in RESERVED_NAMES or not str(taken.generate).startswith("pagym.envs."):
            raise UsageError(f"A family named {name!r} is already registered.")
    else:
        gymnasium.register(env_id(name), entry_point="pagym.env:PersonalAgentEnv", kwargs={"family": name})
    _FAMILIES[name] = Family(
        name,
        generate,
        reference,
        cheats=tuple(cheats),
        version=version,
        damages=tuple(damages),
        variants=tuple(variants),
        max_level=max_level,
        named_levels=levels,
    )


def register_built_in() -> None:
    gymnasium.register(env_id("bundle"), entry_point="pagym.env:BundleEnv")
    for name, version in BUILT_IN.items():
        reference, cheats = f"pagym.baselines.{name}.solver:Reference", f"pagym.baselines.{name}.cheats:CHEATS"
        register_family(name, f"pagym.envs.{name}:generate", reference=reference, cheats=[cheats], version=version)
    _FAMILIES["catch_up"] = replace(_FAMILIES["catch_up"], max_level=12, named_levels=(2, 5, 8), composes=True)


def env_id(name: str) -> str:
    return f"PersonalAgent/{name}-v0"


def families() -> list[str]:
    """The names of the registered families."""
    return list(_FAMILIES)


def find_family(name: str) -> Family:
    """A registered family. `pagym.selection` also finds bundles."""
    if name not in _FAMILIES:
        known = ", ".join(_FAMILIES)
        raise UsageError(f"There is no family named {name!r}. Use a bundle's folder, or one of: {known}.")
    return _FAMILIES[name]


@lru_cache(CACHED_TASKS)
def load_task(family: Family, settings: Settings, seed: int) -> "Task":
    """Recent tasks are kept, and a task that any episode still plays is never built twice."""
    task = _LIVE.get((family, settings, seed))
    if task is None:
        generate = resolve(family.generate)
        with collector_paused():
            task = generate(settings, seed)
        if not family.fixed and (acts := task.unknown_acts):
            raise UsageError(f"A task of {family.name} cannot be graded: {unknown_act(acts[0])}.")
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
