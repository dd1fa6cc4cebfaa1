"""The bars that a cheat must stay under, and the lines that hold it to them task by task."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from statistics import fmean
from typing import Any

from pagym.agents import Cheat, cheats_of, run_episode
from pagym.audit.line import AuditLine, summary
from pagym.audit.replay import Graded, make_env, result_of
from pagym.registry import Family
from pagym.settings import Settings

MEAN_CEILINGS = {"lazy": 20, "shortcut": 50, "one_sided": 100}
SUCCESS_PERCENT_CEILINGS = {"lazy": 2, "shortcut": 2, "one_sided": 55}
BAR_SEEDS = 100
"""The bars are rates over this many seeds. On fewer, a cheat that is over its bar may only have been lucky."""


def play_cheat(family: Family, settings: Settings, seed: int, cheat: Cheat, **rules: Any) -> Graded:
    run_episode(env := make_env(family, settings, seed, reward="sparse", **rules), cheat.agent)
    return result_of(env.episode)


def cheat_lines(
    family: Family, settings: Settings, by_seed: Mapping[int, Sequence[Graded | None]]
) -> Iterator[AuditLine]:
    for number, cheat in enumerate(cheats_of(family)):
        results = [result for played in by_seed.values() if (result := played[number])]
        name = cheat.name.replace("_", " ")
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
