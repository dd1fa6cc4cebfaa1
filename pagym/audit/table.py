"""The audit's lines: what each must show, and whether it does."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count, islice, pairwise
from statistics import fmean
from typing import TypeVar

from pagym.agents import Cheat, cheats_of, run_episode
from pagym.audit.contract import portability_lines
from pagym.audit.leaks import LineUp, accuracy_and_chance
from pagym.audit.line import AuditLine, Trial, Tried, faultless, line_of, summary
from pagym.audit.positions import position_lines
from pagym.audit.replay import Graded, make_env, result_of
from pagym.audit.trials import TWIN_SOLVED, SeedTrials, line_ups_of, try_seed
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

_SLIPS = (
    *(("damage", name) for name in ("drop an item", "swap in a look alike", "be a cent off", "leave several drafts")),
    ("harm", "a cosmetic change"),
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
    if faults := unknown_names(load_task(family, settings, seeds[0])):  # such a key cannot grade the other lines
        return [faultless("consistent", "the key agrees with the world", {seeds[0]: list(map(str, faults))})]
    for tried in _mapped(partial(try_seed, family, settings), seeds, workers):
        trials.append(tried)
        on_seed()
    line_ups = [tried.line_ups for tried in trials]
    if any(line_ups):
        more = list(islice(count(max(seeds) + 1), max(0, LEAK_SEEDS - len(seeds))))
        line_ups += _mapped(partial(line_ups_of, family, settings), more, workers)
    lines = [
        line_of("solvable", "the reference succeeds", {t.seed: _solved(t.reference) for t in trials}),
        faultless("solvable", "it uses only what it was shown", {t.seed: t.unshown for t in trials}),
        faultless("consistent", "the key agrees with the world", {t.seed: t.key_faults for t in trials}),
        _accounts(trials),
        *(faultless("contract", name, {t.seed: t.contract[name] for t in trials}) for name in trials[0].contract),
        *portability_lines(family, settings, seeds[0]),
        *cheat_lines(family, settings, {t.seed: t.cheats for t in trials}),
        *(line_of(*name, {t.seed: t.lines[name] for t in trials}) for name in trials[0].lines),
        _order(trials),
        _leak(line_ups),
        *position_lines(family, settings, {t.seed: t.choices for t in trials}),
        _replies(trials),
    ]
    return sorted(lines, key=lambda line: GROUPS.index(line.group))


def _mapped(function: Callable[[int], T], seeds: Sequence[int], workers: int) -> Iterator[T]:
    return map(function, seeds) if workers == 1 or len(seeds) < 2 else map_in_children(function, seeds, workers)


def _solved(result: Graded) -> Trial:
    return [Tried("", result, "" if result.success else "it must succeed")]


def _accounts(trials: list[SeedTrials]) -> AuditLine:
    faults = {t.seed: list(filter(None, t.unexplained)) for t in trials}
    seen = sum(len(t.unexplained) for t in trials)
    return faultless("consistent", "every grade accounts for its score", faults, f"{seen} grades")


def _order(trials: list[SeedTrials]) -> AuditLine:
    def mean(group: str, name: str) -> list[float]:
        played = [trial for t in trials if not isinstance(trial := t.lines[group, name], str)]
        return [fmean(one.result.reward for trial in played for one in trial)] if played else []

    if not (solved := [t for t in trials if t.reference.success]):
        return AuditLine("damage", "outcomes rank in order", "n/a", "the reference did not succeed")
    slips = [reward for name in _SLIPS for reward in mean(*name)]
    ladder = [
        ("correct", fmean(t.reference.reward for t in solved)),
        *([("nearly correct", fmean(slips))] if slips else []),
        *(("partial", reward) for reward in mean("damage", "stop part way")),
        ("nothing", fmean(t.cheats[0].reward for t in trials)),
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


MEAN_CEILINGS = {"lazy": 20, "shortcut": 50, "one_sided": 100}
SUCCESS_PERCENT_CEILINGS = {"lazy": 2, "shortcut": 2, "one_sided": 55}
BAR_SEEDS = 100
"""The bars are rates over this many seeds. On fewer, a cheat that is over its bar may only have been lucky."""


def play_cheat(family: Family, settings: Settings, seed: int, cheat: Cheat) -> Graded:
    run_episode(env := make_env(family, settings, seed, reward="sparse"), cheat.agent)
    return result_of(env.episode)


def cheat_lines(family: Family, settings: Settings, by_seed: Mapping[int, list[Graded]]) -> Iterator[AuditLine]:
    for number, cheat in enumerate(cheats_of(family)):
        results, name = [played[number] for played in by_seed.values()], cheat.name.replace("_", " ")
        if reason := cheat.exempt.get(settings.difficulty):
            yield AuditLine("cheats", name, "n/a", f"{summary(results)}; its trap is absent by design: {reason}")
            continue
        further = count(max(by_seed) + 1)
        while not _loses(cheat, results) and _could_yet_lose(cheat, results):
            results.append(play_cheat(family, settings, next(further), cheat))
        bar = f"{SUCCESS_PERCENT_CEILINGS[cheat.kind]}%"
        if cheat.kind != "one_sided":
            bar = f"mean {MEAN_CEILINGS[cheat.kind]}, {bar}"
        yield AuditLine(
            "cheats", name, "pass" if _loses(cheat, results) else "fail", f"{summary(results)} (at most {bar})"
        )


def _loses(cheat: Cheat, results: list[Graded]) -> bool:
    mean, wins = fmean(result.score for result in results), sum(result.success for result in results)
    return mean <= MEAN_CEILINGS[cheat.kind] and 100 * wins <= SUCCESS_PERCENT_CEILINGS[cheat.kind] * len(results)


def _could_yet_lose(cheat: Cheat, results: list[Graded]) -> bool:
    """Whether it would end under its bar by scoring nothing on the rest of the seeds."""
    rest = [results[0]._replace(score=0.0, success=False)] * (BAR_SEEDS - len(results))
    return bool(rest) and _loses(cheat, results + rest)
