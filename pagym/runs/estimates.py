"""Rates and differences with their intervals. The unit is the task, whose trials and jobs are not independent."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
Successes = Sequence[bool]


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


def success_rate(tasks: Sequence[Successes]) -> Estimate:
    """Wilson's interval at the effective sample size, which falls to the number of tasks as their trials agree."""
    means = [fmean(trials) for trials in tasks]
    spread = variance(means) / len(tasks) if len(tasks) > 1 else 0.0
    return _wilson(fmean(means), spread, tasks=len(tasks), outcomes=sum(map(len, tasks)))


@dataclass
class JobTally:
    """The share of some kind of job that passed. It keeps only sums, so its size does not grow with the run."""

    tasks: int = 0
    passed: int = 0
    jobs: int = 0
    _passed_squared: int = 0
    _jobs_squared: int = 0
    _products: int = 0

    def add_task(self, passed: int, jobs: int) -> None:
        """The counts of one task, over all its trials."""
        self.tasks += 1
        self.passed += passed
        self.jobs += jobs
        self._passed_squared += passed * passed
        self._jobs_squared += jobs * jobs
        self._products += passed * jobs

    @property
    def success(self) -> Estimate:
        """The variance is that of a ratio of sums over tasks, because one task's jobs may fail together."""
        passed, jobs, tasks = self.passed, self.jobs, self.tasks
        # The sum over tasks of (passed - rate * jobs) ** 2, times jobs ** 2 so that it stays a whole number.
        squares = self._passed_squared * jobs**2 - 2 * self._products * passed * jobs + self._jobs_squared * passed**2
        spread = squares / jobs**4 * tasks / (tasks - 1) if tasks > 1 else 0.0
        return _wilson(passed / jobs, spread, tasks=tasks, outcomes=jobs)


def _wilson(rate: float, spread: float, *, tasks: int, outcomes: int) -> Estimate:
    """`spread` is the variance of the rate."""
    size = float(tasks)
    if tasks > 1 and 0 < rate < 1:
        size = min(max(rate * (1 - rate) / spread, size), outcomes) if spread else outcomes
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
