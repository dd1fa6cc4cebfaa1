"""What a table needs to know about an episode, without its trajectory."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from pagym.settings import Settings

if TYPE_CHECKING:
    from pagym.grading.grade import Grade, JobResult
    from pagym.trajectory import Trajectory


JobCounts = dict[str, dict[str, list[int]]]


@dataclasses.dataclass(frozen=True)
class Summary:
    id: str
    task_id: str
    """Shared by the trials of one task."""
    family: str
    difficulty: str
    """Such as "hard", or "level7" in a family that has more levels than difficulties."""
    seed: int
    trial: int
    generator_version: int
    world_hash: str
    end_reason: str | None
    steps: int
    violation_penalty: float
    tokens: dict[str, int]
    """The counts in the agent's `usage` record, under the agent's own names. Empty if it keeps none."""
    started: float | None
    """Seconds since the epoch, like `finished`."""
    finished: float | None
    score: float
    success: bool
    verdict: str
    reward: float
    signals: dict[str, float]
    axes: dict[str, float]
    failed_checks: list[str]
    """Failed jobs are named once for each chore, as "job.pay_bill"."""
    grader_version: int
    judge: Any
    """What the grade names as its judge, or None."""
    error: str
    """Why an invalid episode is invalid."""
    jobs: JobCounts = dataclasses.field(default_factory=dict)
    """[passed, all] for each "chore", and for each mechanism, "live" and "innocent" apart. Empty without jobs."""

    @property
    def invalid(self) -> bool:
        return self.verdict == "invalid"

    @property
    def seconds(self) -> float | None:
        return None if self.started is None or self.finished is None else self.finished - self.started

    def regraded(self, grade: "Grade") -> "Summary":
        return dataclasses.replace(self, **_graded(grade, self.violation_penalty))

    def to_data(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value or name != "jobs"}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Summary":
        fields = {name: data[name] for name in cls.__dataclass_fields__ if name != "jobs"}
        return cls(**fields, jobs=data.get("jobs", {}))


def task_id(family: str, settings: Settings, seed: int) -> str:
    return "-".join([family, settings.tier, *settings.variants, str(seed)])


def episode_id(task: str, trial: int) -> str:
    return f"{task}-t{trial}"


def summarise(trajectory: "Trajectory", started: float | None, finished: float | None) -> Summary:
    task = task_id(trajectory.family, trajectory.settings, trajectory.seed)
    usage = trajectory.agent.get("usage")
    counts = usage.items() if isinstance(usage, Mapping) else ()
    return Summary(
        id=episode_id(task, trajectory.trial),
        task_id=task,
        family=trajectory.family,
        difficulty=trajectory.settings.tier,
        seed=trajectory.seed,
        trial=trajectory.trial,
        generator_version=trajectory.generator_version,
        world_hash=trajectory.world_hash,
        end_reason=trajectory.end_reason,
        steps=len(trajectory.steps),
        violation_penalty=trajectory.rules.violation_penalty,
        tokens={str(name): count for name, count in counts if type(count) is int},
        started=started,
        finished=finished,
        **_graded(trajectory.grade, trajectory.rules.violation_penalty),
    )


def _graded(grade: "Grade", violation_penalty: float) -> dict[str, Any]:
    job_ids = {job.id for job in grade.jobs}
    failed = [check.id for check in grade.checks if check.applied and not check.passed and check.id not in job_ids]
    return {
        "score": grade.score,
        "success": grade.success,
        "verdict": grade.verdict,
        "reward": grade.episode_return(violation_penalty),
        "signals": grade.signals,
        "axes": grade.axes,
        "failed_checks": failed + sorted({f"job.{job.chore}" for job in grade.jobs if not job.passed}),
        "grader_version": grade.grader_version,
        "judge": grade.judge or None,
        "error": grade.note.partition("\n")[0] if grade.verdict == "invalid" else "",
        "jobs": _counted(grade.jobs),
    }


def _counted(jobs: Iterable["JobResult"]) -> JobCounts:
    counts: JobCounts = {}
    for job in jobs:
        mechanisms = [("innocent" if name in job.innocent else "live", name) for name in job.mechanisms]
        for group, name in (("chore", job.chore), *mechanisms):
            count = counts.setdefault(group, {}).setdefault(name, [0, 0])
            count[0] += job.passed
            count[1] += 1
    return counts
