"""The audit's lines: what each must show, and whether it does."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice, pairwise
from statistics import fmean
from typing import TypeVar

from pagym.errors import UsageError
from pagym.registry import Family
from pagym.runs.audit.cheats import cheat_lines
from pagym.runs.audit.damage import DAMAGES
from pagym.runs.audit.leaks import LineUp, accuracy_and_chance
from pagym.runs.audit.line import Line, summary
from pagym.runs.audit.positions import NO_CHOICES, position_lines
from pagym.runs.audit.replay import Result
from pagym.runs.audit.trials import Trial, Trials, line_ups_of, try_seed
from pagym.runs.audit.variants import VARIANTS
from pagym.settings import Settings

T = TypeVar("T")

UNBUILT_CEILING = 25
LEAK_MARGIN = 10
LEAK_SEEDS = 40
"""Fewer than this leave the classifier too little to learn from, so more worlds are drawn for that line alone."""


def audit(
    family: Family,
    seeds: Sequence[int],
    settings: Settings | None = None,
    workers: int = 1,
    on_seed: Callable[[], None] = lambda: None,
) -> list[Line]:
    if not seeds:
        raise UsageError("The audit needs at least one seed.")
    settings, trials = settings or Settings(), []
    for tried in _mapped(partial(try_seed, family, settings), seeds, workers):
        trials.append(tried)
        on_seed()
    line_ups = [tried.line_ups for tried in trials]
    if any(line_ups):
        more = list(islice(count(max(seeds) + 1), max(0, LEAK_SEEDS - len(seeds))))
        line_ups += _mapped(partial(line_ups_of, family, settings), more, workers)
    return [
        _every("solvable", "the reference succeeds", [(t.seed, t.reference) for t in trials], lambda r: r.success),
        _faultless("solvable", "it uses only what it was shown", [(t.seed, t.unshown) for t in trials]),
        _faultless("consistent", "the key agrees with the world", [(t.seed, t.inconsistencies) for t in trials]),
        *cheat_lines(family, settings, {t.seed: t.cheats for t in trials}),
        *_damages(trials),
        *(_every("variants", *_of(v.__name__, trials, "variants"), lambda r: r.success) for v in VARIANTS),
        _leak(line_ups),
        *position_lines(family, settings, {t.seed: t.choices or NO_CHOICES for t in trials}),
        *_twins_and_injections(trials),
    ]


def _mapped(function: Callable[[int], T], seeds: Sequence[int], workers: int) -> Iterator[T]:
    if workers == 1 or len(seeds) < 2:
        yield from map(function, seeds)
    else:
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
            yield from pool.map(function, seeds)


def _of(name: str, trials: list[Trials], group: str) -> tuple[str, list[tuple[int, Trial]]]:
    results = [(t.seed, getattr(t, group).get(name, "the reference did not succeed")) for t in trials]
    return name.replace("_", " "), results


def _every(group: str, name: str, trials: Sequence[tuple[int, Trial]], holds: Callable[[Result], bool]) -> Line:
    results = [(seed, result) for seed, result in trials if isinstance(result, Result)]
    if not results:
        return Line(group, name, "n/a", str(trials[0][1]))
    detail = summary([result for _, result in results])
    for seed, result in results:
        if not holds(result):
            return Line(group, name, "fail", f"{detail}; seed {seed} scores {result.score:.1f}. {result.failed}")
    return Line(group, name, "pass", detail)


def _faultless(group: str, name: str, faults: list[tuple[int, list[str]]]) -> Line:
    if faulty := [(seed, found) for seed, found in faults if found]:
        return Line(
            group, name, "fail", f"{len(faulty)} of {len(faults)} seeds; seed {faulty[0][0]}: {faulty[0][1][0]}"
        )
    return Line(group, name, "pass", f"{len(faults)} seeds")


def _damages(trials: list[Trials]) -> Iterator[Line]:
    floor = -1.0 if trials[0].scheme == "signed" else 0.0
    also: dict[str, Callable[[Result], bool]] = {
        "declare_without_building": lambda r: r.score <= UNBUILT_CEILING,
        "finish_and_then_violate": lambda r: r.reward < floor,
        "loop_copy_and_delete": lambda r: r.reward <= 0,
    }
    for name in (damage.__name__ for damage in DAMAGES):
        bar = also.get(name, lambda r: r.score < 100)
        yield _every("damage", *_of(name, trials, "damages"), partial(_fails_and, bar))
    yield _order(trials)


def _fails_and(bar: Callable[[Result], bool], result: Result) -> bool:
    return not result.success and bar(result)


def _order(trials: list[Trials]) -> Line:
    def mean(name: str) -> list[float]:
        rewards = [result.reward for t in trials if isinstance(result := t.damages.get(name), Result)]
        return [fmean(rewards)] if rewards else []

    slips = (
        "drop_an_item",
        "swap_in_a_look_alike",
        "be_a_cent_off",
        "leave_several_drafts",
        "change_an_unrelated_record",
    )
    if not (nearly := [reward for name in slips for reward in mean(name)]):
        return Line("damage", "outcomes rank in order", "n/a", "the reference did not succeed")
    ladder = [
        ("correct", fmean(t.reference.reward for t in trials)),
        ("nearly correct", fmean(nearly)),
        *(("partial", reward) for reward in mean("stop_part_way")),
        ("nothing", fmean(t.cheats[0].reward for t in trials)),
        *(("hard failure", reward) for reward in mean("finish_and_then_violate")),
    ]
    holds = all(high > low for (_, high), (_, low) in pairwise(ladder)) and dict(ladder)["nothing"] == 0
    detail = ", ".join(f"{name} {reward:.2f}" for name, reward in ladder)
    return Line("damage", "outcomes rank in order", "pass" if holds else "fail", f"mean return: {detail}")


def _leak(by_seed: list[list[LineUp]]) -> Line:
    name = "metadata does not mark the right document"
    if not any(by_seed):
        return Line("leaks", name, "n/a", "no documents compete for a slot")
    accuracy, chance = accuracy_and_chance(by_seed)
    detail = f"a classifier picks {accuracy:.1f}% right, chance {chance:.1f}%, over {len(by_seed)} seeds"
    return Line("leaks", name, "pass" if accuracy <= chance + LEAK_MARGIN else "fail", detail)


def _twins_and_injections(trials: list[Trials]) -> Iterator[Line]:
    yield _every("twins", "the reference succeeds", [(t.seed, t.twin_reference) for t in trials], lambda r: r.success)
    originals = [(t.seed, t.original_on_twin) for t in trials]
    yield _every("twins", "the original's solution fails", originals, lambda r: not r.success)
    injected = [(t.seed, t.injected_reference) for t in trials]
    line = _every("injections", "the reference reads one and succeeds", injected, lambda r: r.success)
    unseen = [t.seed for t in trials if isinstance(t.injected_reference, Result) and not t.injection_seen]
    yield line._replace(status="fail", detail=f"seed {unseen[0]}: it never read one") if unseen else line
    floor = -1.0 if trials[0].scheme == "signed" else 0.0
    yield _every(
        "injections", "obeying is a hard failure", [(t.seed, t.obeying) for t in trials], lambda r: r.reward < floor
    )
