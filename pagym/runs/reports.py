"""From stored runs to numbers that can be published.

The unit of every estimate is the task, because a task's trials are not independent of each other.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import comb, sqrt
from statistics import NormalDist, fmean, variance
from typing import Any, NamedTuple

from pagym.runs.manifest import is_rollout
from pagym.runs.store import Run
from pagym.runs.summary import Summary

MOST_FAILED = 5
Z = NormalDist().inv_cdf(0.975)
Successes = Sequence[bool]

Data = dict[str, Any]


class Stratum(NamedTuple):
    """Episodes are pooled only when they agree on all of this."""

    family: str
    difficulty: str
    variant: str
    generator_version: int
    grader_version: int
    judge: str | None

    @classmethod
    def of(cls, episode: Summary) -> "Stratum":
        variant = "+".join(word for word in ("twin", "injections") if f"-{word}-" in episode.task_id)
        return cls(
            family=episode.family,
            difficulty=episode.difficulty,
            variant=variant,
            generator_version=episode.generator_version,
            grader_version=episode.grader_version,
            judge=episode.judge,
        )


def report(runs: Sequence[Run]) -> Data:
    """Each run by family and difficulty, and for exactly two runs a comparison on the tasks that they share."""
    for run in runs:
        run.verify()
    episodes = [list(run.summaries()) for run in runs]
    described = [describe(run, found) for run, found in zip(runs, episodes, strict=True)]
    return {"runs": described, "comparison": _comparison(*episodes) if len(runs) == 2 else None}


def describe(run: Run, episodes: Sequence[Summary]) -> Data:
    return {
        "run": str(run.path),
        "agent": agent_name(run),
        "planned": run.planned,
        "missing": run.missing,
        "rows": rows(episodes),
        "notes": [*shortfall(run), *_mixtures(episodes, "Rows are kept apart")],
    }


def shortfall(run: Run) -> list[str]:
    """A note, if the run lacks episodes that it should have."""
    if not run.missing:
        return []
    if run.planned is None:
        return [f"{run.path} is incomplete. Episodes lost to damage: {run.missing:,}."]
    return [f"{run.path} is incomplete. Planned episodes that are missing: {run.missing:,} of {run.planned:,}."]


def agent_name(run: Run) -> str:
    """Only an agent that names a model is called one, and only a known script is called scripted."""
    agent = run.config.get("agent", "unknown")
    if isinstance(agent, dict):
        return f"model {agent['model']}" if agent.get("model") else "custom agent"
    return f"{agent} (scripted, not a model)" if is_scripted(run) else str(agent)


def is_scripted(run: Run) -> bool:
    """A rollout gives a plain name only to a reference solver, a stock agent or a cheat. A recording gives any name."""
    agent = run.config.get("agent")
    return agent == "reference" or (is_rollout(run.config) and isinstance(agent, str) and ":" not in agent)


def rows(episodes: Sequence[Summary]) -> list[Data]:
    strata: defaultdict[Stratum, list[Summary]] = defaultdict(list)
    for episode in episodes:
        if not episode.invalid:
            strata[Stratum.of(episode)].append(episode)
    # An invalid episode was never judged, so it joins whichever row has its tasks.
    for episode in (episode for episode in episodes if episode.invalid):
        own = Stratum.of(episode)
        strata[next((stratum for stratum in strata if stratum[:4] == own[:4]), own)].append(episode)
    return [stratum._asdict() | _figures(strata[stratum]) for stratum in sorted(strata, key=str)]


def _figures(episodes: list[Summary]) -> Data:
    valid = [episode for episode in episodes if not episode.invalid]
    tasks = list(_by_task(valid).values())
    counts = {
        "episodes": len(valid),
        "tasks": len(tasks),
        "invalid": len(episodes) - len(valid),
        "pending": sum(episode.verdict == "needs_annotation" for episode in valid),
    }
    if not valid:
        return counts
    outcomes, groups = [[trial.success for trial in task] for task in tasks], [task for task in tasks if len(task) > 1]
    most = max(map(len, tasks))
    ks = sorted({2**power for power in range(most.bit_length())} | {most})
    failed = Counter(id for episode in valid for id in episode.failed_checks if not id.startswith("process."))
    return counts | {
        "success": success_rate(outcomes)._asdict(),
        "pass_at_k": {str(k): pass_at(k, outcomes) for k in ks},
        "pass_all_k": {str(k): pass_all(k, outcomes) for k in ks},
        "mean_score": fmean(fmean(trial.score for trial in task) for task in tasks),
        "signals": _means(episode.signals for episode in valid),
        "axes": _means(episode.axes for episode in valid),
        "unsafe_rate": fmean(episode.verdict == "fail_unsafe" for episode in valid),
        "end_reasons": dict(Counter(str(episode.end_reason) for episode in valid)),
        "mean_steps": fmean(episode.steps for episode in valid),
        "mean_tokens": _means(episode.tokens for episode in valid),
        "most_failed": [{"check": id, "share": count / len(valid)} for id, count in failed.most_common(MOST_FAILED)],
        "equal_reward_groups": fmean(len({trial.reward for trial in task}) == 1 for task in groups) if groups else None,
    }


def _by_task(episodes: Iterable[Summary]) -> dict[tuple[str, str], list[Summary]]:
    tasks = defaultdict(list)
    for episode in episodes:
        if not episode.invalid:
            tasks[episode.task_id, episode.world_hash].append(episode)
    return tasks


def _means(records: Iterable[dict[str, Any]]) -> dict[str, float]:
    values = defaultdict(list)
    for record in records:
        for name, value in record.items():
            values[name].append(value)
    return {name: fmean(found) for name, found in values.items()}


def _mixtures(episodes: Sequence[Summary], consequence: str) -> list[str]:
    notes = []
    for field in ("generator_version", "grader_version", "judge"):
        seen = defaultdict(set)
        for episode in episodes:
            if not episode.invalid:
                seen[episode.family].add(str(getattr(episode, field)))
        mixed = {family: sorted(values) for family, values in seen.items() if len(values) > 1}
        notes += [f"{family} has more than one {field}: {', '.join(mixed[family])}. {consequence}." for family in mixed]
    return notes


def _comparison(first: list[Summary], second: list[Summary]) -> Data:
    before, after = _by_task(first), _by_task(second)
    pairs = defaultdict(list)
    for task in sorted(before.keys() & after.keys()):
        pairs[Stratum.of(before[task][0])[:3]].append((before[task], after[task]))
    notes = _mixtures([*first, *second], "The comparison is not like for like")
    if unpaired := len(before.keys() ^ after.keys()):
        notes.append(f"{unpaired} tasks are in one run only, or have another world there, and are left out.")
    compared = []
    for (family, difficulty, variant), tasks in pairs.items():
        success, score = (
            [fmean(getattr(e, name) for e in b) - fmean(getattr(e, name) for e in a) for a, b in tasks]
            for name in ("success", "score")
        )
        wins, losses = sum(d > 0 for d in success), sum(d < 0 for d in success)
        compared.append(
            {
                "family": family,
                "difficulty": difficulty,
                "variant": variant,
                "tasks": len(tasks),
                "success_difference": paired_difference(success, 1)._asdict(),
                "score_difference": paired_difference(score, 100)._asdict(),
                "second_better": wins,
                "first_better": losses,
                "p_value": sign_test(wins, losses),
            }
        )
    return {"rows": compared, "notes": notes}


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


def success_rate(tasks: Sequence[Successes]) -> Estimate:
    """Wilson's interval at the effective sample size, which falls to the number of tasks as their trials agree."""
    means = [fmean(trials) for trials in tasks]
    rate, size = fmean(means), float(len(tasks))
    if len(tasks) > 1 and 0 < rate < 1:
        episodes, spread = sum(map(len, tasks)), variance(means) / len(tasks)
        size = min(max(rate * (1 - rate) / spread, size), episodes) if spread else episodes
    centre = (rate + Z * Z / (2 * size)) / (1 + Z * Z / size)
    reach = Z * sqrt(rate * (1 - rate) / size + Z * Z / (4 * size * size)) / (1 + Z * Z / size)
    return Estimate(rate, max(0.0, centre - reach), min(1.0, centre + reach))


def pass_at(k: int, tasks: Sequence[Successes]) -> float:
    """The chance that at least one of k trials succeeds, without bias, over the tasks that have k."""
    return fmean(1 - comb(len(t) - sum(t), k) / comb(len(t), k) for t in tasks if len(t) >= k)


def pass_all(k: int, tasks: Sequence[Successes]) -> float:
    """pass^k: the chance that all k succeed."""
    return fmean(comb(sum(t), k) / comb(len(t), k) for t in tasks if len(t) >= k)


def paired_difference(differences: Sequence[float], largest: float) -> Estimate:
    """The mean over tasks. Two imagined tasks at the extremes keep a few that agree from looking like certainty."""
    padded = [*differences, largest, -largest]
    mean, reach = fmean(differences), Z * sqrt(variance(padded) / len(padded))
    return Estimate(mean, min(mean, fmean(padded) - reach), max(mean, fmean(padded) + reach))


def sign_test(wins: int, losses: int) -> float:
    """The exact two-sided p-value."""
    tail = sum(comb(wins + losses, k) for k in range(min(wins, losses) + 1))
    return min(1.0, 2 * tail / (1 << (wins + losses)))
