"""From stored runs to numbers that can be published."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from pagym.runs.estimates import JobTally, paired_difference, pass_all, pass_at, sign_test, success_rate
from pagym.runs.manifest import is_rollout
from pagym.runs.store import Run
from pagym.runs.summary import Summary

MOST_FAILED = 5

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
        return cls(
            family=episode.family,
            difficulty=episode.difficulty,
            variant="+".join(episode.task_id.split("-")[2:-1]),
            generator_version=episode.generator_version,
            grader_version=episode.grader_version,
            judge=episode.judge,
        )


class Results(NamedTuple):
    """A run's summaries without their counts of jobs, which are large, and the totals of those counts."""

    episodes: list[Summary]
    jobs: dict[Stratum, Data]

    @classmethod
    def of(cls, run: Run) -> "Results":
        episodes, tallies = [], JobTallies()
        for episode in run.summaries():
            tallies.add(episode)
            episodes.append(replace(episode, jobs={}) if episode.jobs else episode)
        return cls(episodes, tallies.figures())


class JobTallies:
    """Success by chore and by mechanism. It takes episodes in a run's order, in which a task's trials are adjacent."""

    def __init__(self) -> None:
        self._tallies: defaultdict[tuple[Stratum, str, str], JobTally] = defaultdict(JobTally)
        self._task = ""
        self._passed: Counter[tuple[Stratum, str, str]] = Counter()
        self._jobs: Counter[tuple[Stratum, str, str]] = Counter()

    def add(self, episode: Summary) -> None:
        if not episode.jobs:
            return
        if episode.task_id != self._task:
            self._close_task()
        self._task, stratum = episode.task_id, Stratum.of(episode)
        for group, counts in episode.jobs.items():
            for name, (passed, jobs) in counts.items():
                self._passed[stratum, group, name] += passed
                self._jobs[stratum, group, name] += jobs

    def figures(self) -> dict[Stratum, Data]:
        self._close_task()
        found: dict[Stratum, Data] = {}
        for (stratum, group, name), tally in sorted(self._tallies.items(), key=lambda each: each[0][2]):
            groups = found.setdefault(stratum, {"chore": {}, "live": {}, "innocent": {}})
            groups[group][name] = {"passed": tally.passed, "jobs": tally.jobs, "success": tally.success._asdict()}
        return found

    def _close_task(self) -> None:
        for kind, jobs in self._jobs.items():
            self._tallies[kind].add_task(self._passed[kind], jobs)
        self._passed.clear()
        self._jobs.clear()


def report(runs: Sequence[Run]) -> Data:
    """Each run by family and difficulty, and for exactly two runs a comparison on the tasks that they share."""
    for run in runs:
        run.verify()
    results = [Results.of(run) for run in runs]
    described = [describe(run, found) for run, found in zip(runs, results, strict=True)]
    comparison = _comparison(results[0].episodes, results[1].episodes) if len(runs) == 2 else None
    return {"runs": described, "comparison": comparison}


def describe(run: Run, results: Results) -> Data:
    return {
        "run": str(run.path),
        "agent": agent_name(run),
        "planned": run.planned,
        "missing": run.missing,
        "rows": rows(results.episodes, results.jobs),
        "notes": [*shortfall(run), *_mixtures(results.episodes, "Rows are kept apart")],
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


def rows(episodes: Sequence[Summary], jobs: Mapping[Stratum, Data]) -> list[Data]:
    strata: defaultdict[Stratum, list[Summary]] = defaultdict(list)
    for episode in episodes:
        if not episode.invalid:
            strata[Stratum.of(episode)].append(episode)
    # An invalid episode was never judged, so it joins whichever row has its tasks.
    for episode in (episode for episode in episodes if episode.invalid):
        own = Stratum.of(episode)
        strata[next((stratum for stratum in strata if stratum[:4] == own[:4]), own)].append(episode)
    return [
        stratum._asdict() | _figures(strata[stratum]) | ({"jobs": jobs[stratum]} if stratum in jobs else {})
        for stratum in sorted(strata, key=str)
    ]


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
