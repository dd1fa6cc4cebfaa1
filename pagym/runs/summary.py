"""What a table needs to know about an episode, without its trajectory."""

import dataclasses
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pagym.settings import Settings

if TYPE_CHECKING:
    from pagym.grading.grade import Grade
    from pagym.trajectory import Trajectory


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
    grader_version: int
    judge: Any
    """What the grade names as its judge, or None."""
    error: str
    """Why an invalid episode is invalid."""

    @property
    def invalid(self) -> bool:
        return self.verdict == "invalid"

    @property
    def seconds(self) -> float | None:
        return None if self.started is None or self.finished is None else self.finished - self.started

    def regraded(self, grade: "Grade") -> "Summary":
        return dataclasses.replace(self, **_graded(grade, self.violation_penalty))

    def to_data(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Summary":
        return cls(**{name: data[name] for name in cls.__dataclass_fields__})


def task_id(family: str, settings: Settings, seed: int) -> str:
    variants = [name for name in ("twin", "injections") if getattr(settings, name)]
    return "-".join([family, settings.tier, *variants, str(seed)])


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
    return {
        "score": grade.score,
        "success": grade.success,
        "verdict": grade.verdict,
        "reward": grade.episode_return(violation_penalty),
        "signals": grade.signals,
        "axes": grade.axes,
        "failed_checks": [check.id for check in grade.checks if check.applied and not check.passed],
        "grader_version": grade.grader_version,
        "judge": grade.judge or None,
        "error": grade.note.partition("\n")[0] if grade.verdict == "invalid" else "",
    }
