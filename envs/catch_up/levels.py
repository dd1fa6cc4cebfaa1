"""How many jobs each level has, and which chore and mechanisms each job gets."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from pagym.chore_registry import CHORES
from pagym.errors import UsageError, require_choice
from pagym.extensions import resolve
from pagym.settings import Settings, is_held_out
from pagym.task import MOST_CORE_TOOLS, MOST_TOOLS
from pagym.tools.catalog import HOUSEHOLD_APPS, LAPTOP_APPS, toolbox

from .households import TRAITS
from .mechanisms import MECHANISMS
from .mechanisms.effects import CHANGE_LATER

if TYPE_CHECKING:
    from .job import Job

APPS = (*LAPTOP_APPS, "user", *HOUSEHOLD_APPS)


class Level(NamedTuple):
    jobs: int
    mechanisms: tuple[int, ...]
    """How many a job has is drawn from these."""
    detail: int
    """From 0 to 3: how many side facts and earlier rounds a job may have."""
    settled: int
    """Jobs that were finished long ago, as filler."""
    backlog: float
    """The chance that the request points at a backlog and lists nothing."""


LEVELS = {
    1: Level(1, (0,), 0, 0, 0),
    2: Level(1, (1,), 0, 1, 0),
    3: Level(2, (0, 1, 1, 1), 1, 2, 0),
    4: Level(3, (0, 1, 1, 1, 2), 1, 3, 0.25),
    5: Level(5, (0, 1, 1, 1, 2), 1, 3, 0.4),
    6: Level(8, (0, 1, 1, 2, 2), 2, 6, 0.6),
    7: Level(12, (0, 1, 1, 2, 2, 3), 2, 8, 0.8),
    8: Level(20, (0, 1, 2, 2, 3, 3), 3, 12, 0.9),
    9: Level(35, (0, 1, 2, 2, 3, 3), 3, 20, 1),
    10: Level(60, (0, 1, 2, 3, 3, 4), 3, 35, 1),
    11: Level(100, (0, 1, 2, 3, 3, 4), 3, 60, 1),
    12: Level(150, (0, 1, 2, 3, 4, 4), 3, 90, 1),
}
SMALL_LEVELS = (1, 2)
"""These offer only the tools and rules that their one job could need, so that they fit a small context."""

_FITS_16000_TOKENS = 5
_LONG_MECHANISMS = ("late_reply",)
_FIT_ANY_CHORE = ("false_premise", "follow_on")
_THEIR_SHARE = 0.4
"""They are considered for only this share of jobs, or they would be in most."""

_ALWAYS = ("submit_answer",)
_FROM_LEVEL_3 = (
    *("notes_search", "notes_read", "email_search", "email_read", "contacts_search", "reminders_list"),
    *("reminders_complete", "clock_wait", "user_ask", "user_flag"),
)
_IF_THERE_IS_ROOM = ("calculate", "email_reply", "files_list", "sheets_read", "files_ocr")


@dataclass(frozen=True)
class Chore:
    """What `@chore` makes of a function."""

    plant: Callable[["Job"], None]
    tools: tuple[str, ...]
    undo: tuple[str, ...]
    carries: tuple[str, ...]
    one_of: frozenset[str]
    apps: tuple[str, ...]
    divisible: bool
    needs: str
    at_most: int | None
    long: bool | str


def chore(
    *,
    tools: str,
    undo: str = "",
    carries: str = "",
    one_of: str = "",
    apps: Iterable[str] = (),
    divisible: bool = False,
    needs: str = "",
    at_most: int | None = None,
    long: bool | str = False,
) -> Callable[[Callable[["Job"], None]], Chore]:
    """Declares a function to plant one job. `tools` and `carries`, its mechanisms, are names with spaces between.

    `undo` are the tools that take its act back, which the lowest levels offer only where the job may change.
    `one_of` are hooks of which a job calls only one.
    `apps` are the further apps that it uses. A `divisible` job can be left partly done, and not only wholly.
    It `needs` a household with this trait, and one task has `at_most` so many of its jobs.
    `long` names the mechanisms with which it takes too many tokens for level 2. True stands for the chore itself.
    """
    if unknown := [name for name in carries.split() if name not in MECHANISMS]:
        raise UsageError(f"There is no mechanism {unknown[0]!r}. Use any of: {', '.join(MECHANISMS)}.")
    require_choice("needs", needs, ("", *TRAITS))
    return lambda plant: Chore(
        plant,
        tuple(tools.split()),
        tuple(undo.split()),
        tuple(carries.split()),
        frozenset(one_of.split()),
        tuple(apps),
        divisible,
        needs,
        at_most,
        long,
    )


class Plan(NamedTuple):
    """One job, before it is planted."""

    name: str
    chore: Chore
    mechanisms: dict[str, bool]
    """Whether each is live. One that is not has its innocent form."""


def traits_needed(settings: Settings) -> set[str]:
    """What the household must have for the chores that were named."""
    return {resolve(CHORES[name].plant).needs for name in settings.chores} - {""}


def draw_kinds(settings: Settings, seed: int, rng: Random, traits: Set[str], is_backlog: bool) -> dict[str, Chore]:
    """As many chores as there are jobs, in random order, so far as their tools fit together."""
    usual = (name for name, entry in CHORES.items() if entry.is_built_in and (is_held_out(seed) or not entry.held_out))
    names, kinds = list(settings.chores or usual), dict[str, Chore]()
    is_tight = settings.level in SMALL_LEVELS or (is_backlog and settings.level == _FITS_16000_TOKENS)
    for name in rng.sample(names, len(names)):
        if len(kinds) == LEVELS[settings.level].jobs:
            break
        kind: Chore = resolve(CHORES[name].plant)
        if not settings.chores and ((is_tight and kind.long is True) or kind.needs not in ("", *traits)):
            continue
        if is_tight:
            long = (*_LONG_MECHANISMS, *(kind.long.split() if isinstance(kind.long, str) else ()))
            kind = replace(kind, carries=tuple(each for each in kind.carries if each not in long))
        if not kinds or _fit([*kinds.values(), kind]):
            kinds[name] = kind
    return kinds


def _fit(kinds: list[Chore]) -> bool:
    return len(_needed(kinds)) <= MOST_CORE_TOOLS and len(toolbox(apps_of(kinds))) <= MOST_TOOLS


def apps_of(kinds: Iterable[Chore]) -> tuple[str, ...]:
    return (*APPS, *sorted({app for kind in kinds for app in kind.apps}))


def draw_plans(kinds: dict[str, Chore], level: Level, rng: Random, first_is_live: bool) -> list[Plan]:
    """The first job always calls for something, so that no task is won by stopping."""
    names, room = list(kinds), {name: (kind.at_most or level.jobs) - 1 for name, kind in kinds.items()}
    while len(names) < level.jobs and (repeatable := [name for name in room if room[name]]):
        names.append(rng.choice(repeatable))
        room[names[-1]] -= 1
    plans = [draw_plan(name, kinds[name], rng.choice(level.mechanisms), rng, not n) for n, name in enumerate(names)]
    for name in list(plans[0].mechanisms)[:1]:
        plans[0].mechanisms[name] = first_is_live
    return plans


def draw_plan(name: str, kind: Chore, count: int, rng: Random, must_act: bool) -> Plan:
    fitting = [each for each in kind.carries if each != "half_done" or kind.divisible or not must_act]
    fitting = [each for each in fitting if each not in _FIT_ANY_CHORE or rng.random() < _THEIR_SHARE] or fitting
    mechanisms: dict[str, bool] = {}
    taken: set[str] = set()
    for each in rng.sample(fitting, len(fitting)):
        if len(mechanisms) < count and taken.isdisjoint(MECHANISMS[each].takes):
            mechanisms[each] = rng.random() < 0.5
            taken.update(MECHANISMS[each].takes, kind.one_of if MECHANISMS[each].hook in kind.one_of else ())
    return Plan(name, kind, mechanisms)


def core_tools(settings: Settings, plans: list[Plan]) -> tuple[str, ...]:
    """They follow from the kinds of job and of mechanism, and never from which way one goes."""
    if settings.level in SMALL_LEVELS:
        for_mechanisms = (tool for name in plans[0].mechanisms for tool in MECHANISMS[name].tools)
        undo = () if CHANGE_LATER.isdisjoint(plans[0].mechanisms) else plans[0].chore.undo
        to_be_injected = ("email_search", "email_read") * settings.injections
        return tuple(dict.fromkeys((*_ALWAYS, *plans[0].chore.tools, *undo, *for_mechanisms, *to_be_injected)))
    needed = _needed({plan.name: plan.chore for plan in plans}.values())
    return (
        *needed,
        *[tool for tool in _IF_THERE_IS_ROOM if tool not in needed][: max(MOST_CORE_TOOLS - len(needed), 0)],
    )


def _needed(kinds: Iterable[Chore]) -> dict[str, None]:
    tools = dict.fromkeys((*_ALWAYS, *_FROM_LEVEL_3))
    for kind in kinds:
        tools |= dict.fromkeys((*kind.tools, *kind.undo))
        for name in kind.carries:
            tools |= dict.fromkeys((*MECHANISMS[name].tools, *MECHANISMS[name].later_tools))
    return tools
