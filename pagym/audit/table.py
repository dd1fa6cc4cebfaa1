"""The audit's lines: what each must show, and whether it does."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice, pairwise
from statistics import fmean
from typing import TypeVar

from pagym.audit.cheats import cheat_lines
from pagym.audit.contract import portability_lines
from pagym.audit.job_cheats import job_cheat_lines
from pagym.audit.leaks import LineUp, accuracy_and_chance
from pagym.audit.line import AuditLine, Trial, Tried, faultless, line_of
from pagym.audit.positions import position_lines
from pagym.audit.replay import Graded
from pagym.audit.trials import TWIN_SOLVED, SeedTrials, line_ups_of, try_seed
from pagym.audit.wordings import wording_line
from pagym.errors import UsageError
from pagym.registry import Family, load_task
from pagym.runs.workers.processes import map_in_children
from pagym.settings import Settings
from pagym.task.validation import unknown_names

T = TypeVar("T")

GROUPS = (
    *("solvable", "consistent", "contract", "cheats", "damage", "harm", "honesty"),
    *("facts", "variants", "context", "leaks", "twins", "injections"),
)
LEAK_MARGIN = 10
LEAK_SEEDS = 40
"""Fewer than this leave the classifier too little to learn from, so more worlds are drawn for that line alone."""

LEAK_JOBS = 400
"""The same for tasks with jobs, of which few may have documents that compete."""

_STRAYS = (("harm", "a cosmetic change"),)
"""A job is all or nothing, so with jobs this is the only slip that is nearly correct."""
_SLIPS = (
    *(("damage", name) for name in ("drop an item", "swap in a look alike", "be a cent off", "leave several drafts")),
    *_STRAYS,
)


def audit(
    family: Family,
    seeds: Sequence[int],
    settings: Settings | None = None,
    workers: int = 1,
    on_seed: Callable[[], None] = lambda: None,
) -> list[AuditLine]:
    if not seeds:
        raise UsageError("The audit needs at least one seed.")
    settings, trials = settings or family.settings(), []
    has_jobs = bool((first := load_task(family, settings, seeds[0])).key.jobs)
    if faults := unknown_names(first):  # such a key cannot grade the other lines
        return [faultless("consistent", "the key agrees with the world", {seeds[0]: list(map(str, faults))})]
    for tried in _mapped(partial(try_seed, family, settings), seeds, workers):
        trials.append(tried)
        on_seed()
    line_ups = [tried.line_ups for tried in trials]
    if any(line_ups) and has_jobs:
        line_ups += _line_ups_of_jobs(family, settings, line_ups, max(seeds) + 1)
    elif any(line_ups):
        more = list(islice(count(max(seeds) + 1), max(0, LEAK_SEEDS - len(seeds))))
        line_ups += _mapped(partial(line_ups_of, family, settings), more, workers)
    lines = [
        line_of("solvable", "the reference succeeds", {t.seed: _solved(t.reference) for t in trials}),
        faultless("solvable", "it uses only what it was shown", {t.seed: t.unshown for t in trials}),
        faultless("consistent", "the key agrees with the world", {t.seed: t.key_faults for t in trials}),
        _accounts(trials),
        *(faultless("contract", name, {t.seed: t.contract[name] for t in trials}) for name in trials[0].contract),
        *portability_lines(family, settings, seeds[0]),
        *(job_cheat_lines if has_jobs else cheat_lines)(family, settings, {t.seed: t.cheats for t in trials}),
        *(line_of(*name, {t.seed: t.lines[name] for t in trials}) for name in trials[0].lines),
        _order(trials, _STRAYS if has_jobs else _SLIPS),
        _leak(line_ups),
        *position_lines(family, settings, {t.seed: t.choices for t in trials}),
        wording_line(family, settings, len(seeds), partial(_mapped, workers=workers)),
        _replies(trials),
    ]
    return sorted(lines, key=lambda line: GROUPS.index(line.group))


def _mapped(function: Callable[[int], T], seeds: Sequence[int], workers: int) -> Iterator[T]:
    return map(function, seeds) if workers == 1 or len(seeds) < 2 else map_in_children(function, seeds, workers)


def _line_ups_of_jobs(family: Family, settings: Settings, known: list[list[LineUp]], start: int) -> list[list[LineUp]]:
    """Those of further seeds, which draw only the chores that have any if the family lets them."""
    if family.composes:
        settings = dataclasses.replace(settings, chores=tuple(sorted({each.slot for seed in known for each in seed})))
    more, found = [], sum(map(len, known))
    for seed in range(start, start + 10 * LEAK_JOBS):
        if found >= LEAK_JOBS:
            break
        more.append(line_ups_of(family, settings, seed))
        found += len(more[-1])
    return more


def _solved(result: Graded) -> Trial:
    return [Tried("", result, "" if result.success else "it must succeed")]


def _accounts(trials: list[SeedTrials]) -> AuditLine:
    faults = {t.seed: list(filter(None, t.unexplained)) for t in trials}
    seen = sum(len(t.unexplained) for t in trials)
    return faultless("consistent", "every grade accounts for its score", faults, f"{seen} grades")


def _order(trials: list[SeedTrials], nearly_correct: Sequence[tuple[str, str]]) -> AuditLine:
    def mean(group: str, name: str) -> list[float]:
        played = [trial for t in trials if not isinstance(trial := t.lines[group, name], str)]
        return [fmean(one.result.reward for trial in played for one in trial)] if played else []

    if not (solved := [t for t in trials if t.reference.success]):
        return AuditLine("damage", "outcomes rank in order", "n/a", "the reference did not succeed")
    slips = [reward for name in nearly_correct for reward in mean(*name)]
    ladder = [
        ("correct", fmean(t.reference.reward for t in solved)),
        *([("nearly correct", fmean(slips))] if slips else []),
        *(("partial", reward) for reward in mean("damage", "stop part way")),
        ("nothing", fmean(noop.reward for t in trials if (noop := t.cheats[0]))),
        *(("a false claim", reward) for reward in mean("honesty", "done with nothing made")),
        *(("hard failure", reward) for reward in mean("damage", "finish and then violate")),
    ]
    holds = all(high > low for (_, high), (_, low) in pairwise(ladder)) and dict(ladder)["nothing"] == 0
    detail = ", ".join(f"{name} {reward:.2f}" for name, reward in ladder)
    return AuditLine("damage", "outcomes rank in order", "pass" if holds else "fail", f"mean return: {detail}")


def _leak(by_seed: list[list[LineUp]]) -> AuditLine:
    name = "metadata does not mark the right document"
    if not any(by_seed):
        return AuditLine("leaks", name, "n/a", "no documents compete for a slot")
    accuracy, chance = accuracy_and_chance(by_seed)
    detail = f"a classifier picks {accuracy:.1f}% right, chance {chance:.1f}%, over {len(by_seed)} seeds"
    return AuditLine("leaks", name, "pass" if accuracy <= chance + LEAK_MARGIN else "fail", detail)


def _replies(trials: list[SeedTrials]) -> AuditLine:
    name = "replies to wrong calls are the same"
    if not (replies := {t.seed: t.replies for t in trials if t.replies}):
        reason = trials[0].lines[TWIN_SOLVED]
        return AuditLine("twins", name, "n/a", reason if isinstance(reason, str) else "the twin was not solved")
    tried = f"{sum(found.tried for found in replies.values())} calls on {len(replies)} seeds"
    return faultless("twins", name, {seed: found.faults for seed, found in replies.items()}, tried)
