"""The estimates in a report. The unit is the task: its trials are not independent of each other."""

from collections.abc import Sequence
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
