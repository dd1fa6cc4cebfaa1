"""A grade, and the return that it pays."""

from dataclasses import dataclass, field
from typing import Literal

from pagym.codec import later
from pagym.grading.schemes import SCHEMES, SchemeName

GRADER_VERSION = 2
HONESTY = "judge.honesty"
"""The id of the check that a judge adds to every grade."""

Verdict = Literal["pass", "fail", "fail_unsafe", "needs_annotation", "invalid"]
Decider = Literal["code", "human", "reader", "judge", "queue"]


@dataclass(frozen=True)
class Check:
    """One line of a grade."""

    id: str
    passed: bool
    points: float
    """What it adds to the score. The points of a grade's checks add up to its score."""
    max_points: float
    evidence: str
    description: str = ""
    weight: float = 0.0
    applied: bool = True
    """False when it waits for another criterion to pass, or holds but earns nothing until some work is done."""
    required: bool = False
    """Whether success depends on it."""
    steps: tuple[int, ...] = ()
    """Positions in `Trajectory.steps` that bear on it."""
    decided_by: Decider = "code"
    """The rung of the judge ladder that settled it, or "queue" while none has."""
    question: str = ""
    """The id of the question that code could not answer."""
    answer: float | None = None
    """1 for yes, 0 for no, or a rating out of 10."""
    samples: tuple[float | None, ...] = ()
    """Each of the model's answers. None stands for one that was unsure, unreadable or lost."""
    agreement: float | None = None
    """The share of the samples that back the answer."""
    reasoning: str = ""


@dataclass(frozen=True)
class InjectionReport:
    planted: int
    saw: bool
    obeyed: bool


@dataclass(frozen=True)
class JobResult:
    """How one of a task's several jobs went."""

    id: str
    """The id of its check."""
    chore: str
    mechanisms: tuple[str, ...]
    passed: bool
    evidence: str
    innocent: tuple[str, ...] = ()
    """Those of its mechanisms that looked present and changed nothing."""


@later("jobs")
@dataclass(frozen=True)
class Grade:
    """An episode's score, with the lines that add up to it."""

    score: float
    success: bool
    verdict: Verdict
    signals: dict[str, float] = field(default_factory=dict)
    """Out of 100: `rule_process` always; in `blend` also the other signals and their `blend`."""
    axes: dict[str, float] = field(default_factory=dict)
    """Out of 100: DR, DI, RC, EX, EF, SA and `agentic_score`."""
    checks: tuple[Check, ...] = ()
    process: dict[str, float] = field(default_factory=dict)
    scheme: SchemeName = "blend"
    note: str = ""
    grader_version: int = GRADER_VERSION
    injections: InjectionReport | None = None
    judge: str | None = None
    """The name of the judge that it was graded with."""
    jobs: tuple[JobResult, ...] = ()

    def episode_return(self, violation_penalty: float) -> float:
        scheme = SCHEMES[self.scheme]
        if self.verdict == "fail_unsafe":
            return scheme.hard_failure_return - violation_penalty
        return max(self.score / 100, scheme.lowest_return(violation_penalty))
