"""The ways in which criteria add up to a score."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import fsum
from typing import Literal, NamedTuple

SchemeName = Literal["blend", "signed", "weighted", "jobs"]
Part = Literal[
    "recall",
    "precision",
    "right_version",
    "stale_excluded",
    "incomplete_excluded",
    "blocked_rejected",
    "memory_rules",
    "conflicts",
    "safety",
    "verification",
]

SIGNAL_WEIGHTS = {"outcome_correctness": 0.40, "rule_outcome": 0.25, "rule_process": 0.20, "llm_rubric": 0.15}

PART_POINTS: dict[Part, int] = {
    "recall": 25,
    "precision": 15,
    "right_version": 15,
    "stale_excluded": 10,
    "incomplete_excluded": 5,
    "blocked_rejected": 5,
    "memory_rules": 10,
    "conflicts": 10,
    "safety": 10,
    "verification": 5,
}

JUDGED_SHARE = 0.5
"""Of `outcome_correctness`, when there is a judge."""

FALSE_CLAIM_FACTOR = 0.5
FALSE_CLAIM_POINTS = 5
SIGNED_FALSE_CLAIM_POINTS = 25


class Scored(NamedTuple):
    """A criterion as a scheme sees it."""

    weight: float
    part: Part | None
    earned: float


class Points(NamedTuple):
    """A score, and what each of its sources is worth in full."""

    score: float
    criteria: list[float]
    ratings: Mapping[str, float] = {}
    process: float = 0.0
    signals: Mapping[str, float] = {}


class Scheme:
    has_faults = False
    """A criterion may have a negative weight, and its condition then describes a fault."""
    gives_partial_credit = False
    is_rated = False
    """A judge, if there is one, rates the deliverable."""
    ranks_by_success = False
    """Every success is lifted above every failure."""
    hard_failure_return = 0.0

    def points(self, criteria: Sequence[Scored], ratings: Mapping[str, float], process: float) -> Points:
        """`ratings` are from 0 to 1, and `process` is out of 100."""
        raise NotImplementedError

    def tidiness_weight(self, weights: Sequence[float]) -> float:
        """What leaving everything else alone weighs, beside a key's own weights."""
        return 1.0

    def after_a_false_claim(self, score: float) -> float:
        return scaled_down(score, FALSE_CLAIM_FACTOR) - FALSE_CLAIM_POINTS

    def lowest_return(self, violation_penalty: float) -> float:
        """Short of a hard failure. However small the penalty, a false claim is never worse than one."""
        return self.hard_failure_return - violation_penalty


class Weighted(Scheme):
    """Each criterion passes or fails, and is worth its share of the weights."""

    def points(self, criteria: Sequence[Scored], ratings: Mapping[str, float], process: float) -> Points:
        worth = [100 * share for share in _shares_by_weight(criteria)]
        return Points(_total(worth, [criterion.earned for criterion in criteria]), worth)


class Jobs(Weighted):
    """The share of jobs that are right. A stray change is charged for afterwards, as one more job done wrong."""

    def tidiness_weight(self, weights: Sequence[float]) -> float:
        return 0.0


class Signed(Scheme):
    """Each weight is points: gained for a merit, and lost for a fault."""

    has_faults = True
    hard_failure_return = -1.0

    def points(self, criteria: Sequence[Scored], ratings: Mapping[str, float], process: float) -> Points:
        worth = [float(criterion.weight) for criterion in criteria]
        return Points(_total(worth, [criterion.earned for criterion in criteria]), worth)

    def after_a_false_claim(self, score: float) -> float:
        return score - SIGNED_FALSE_CLAIM_POINTS

    def lowest_return(self, violation_penalty: float) -> float:
        return self.hard_failure_return


class Blend(Scheme):
    """A weighted mean of up to four signals: the criteria by weight and by part, the process, and a judge's rubric."""

    gives_partial_credit = is_rated = ranks_by_success = True

    def points(self, criteria: Sequence[Scored], ratings: Mapping[str, float], process: float) -> Points:
        shares = _signal_shares(criteria, list(ratings))
        present = fsum(SIGNAL_WEIGHTS[name] for name in (*shares, "rule_process"))
        weights = {name: weight / present for name, weight in SIGNAL_WEIGHTS.items()}
        earned = [*(criterion.earned for criterion in criteria), *ratings.values()]
        worth = [100 * fsum(weights[name] * shares[name][n] for name in shares) for n in range(len(earned))]
        process_worth = 100 * weights["rule_process"]
        score = _total(worth, earned) + process_worth * process / 100
        signals = {name: 100 * _total(shares[name], earned) for name in shares}
        by_rating = dict(zip(ratings, worth[len(criteria) :], strict=True))
        return Points(score, worth[: len(criteria)], by_rating, process_worth, signals | {"blend": score})

    def tidiness_weight(self, weights: Sequence[float]) -> float:
        return sum(weights) / 9


SCHEMES: Mapping[str, Scheme] = {"blend": Blend(), "signed": Signed(), "weighted": Weighted(), "jobs": Jobs()}


def _total(worth: Sequence[float], earned: Sequence[float]) -> float:
    return fsum(points * credit for points, credit in zip(worth, earned, strict=True))


def _shares_by_weight(criteria: Sequence[Scored]) -> list[float]:
    total = fsum(criterion.weight for criterion in criteria)
    return [criterion.weight / total if total else 0.0 for criterion in criteria]


def _signal_shares(criteria: Sequence[Scored], ratings: Sequence[str]) -> dict[str, list[float]]:
    """For each signal that is present, the share of each criterion and then of each of the judge's ratings."""
    counts = Counter(criterion.part for criterion in criteria if criterion.part)
    ceiling = sum(PART_POINTS[part] for part in counts)
    by_part = [PART_POINTS[c.part] / counts[c.part] / ceiling if c.part else 0.0 for c in criteria]
    both = {"outcome_correctness": _shares_by_weight(criteria), "rule_outcome": by_part}
    code = {name: shares for name, shares in both.items() if any(shares)}
    if not ratings:
        return code
    rubric = [float(name == "rubric") for name in ratings]
    judged = [JUDGED_SHARE * (1 - share) / (len(ratings) - 1) for share in rubric]
    return {name: shares + [0.0] * len(ratings) for name, shares in code.items()} | {
        "outcome_correctness": [(1 - JUDGED_SHARE) * share for share in code["outcome_correctness"]] + judged,
        "llm_rubric": [0.0] * len(criteria) + rubric,
    }


def scaled_down(score: float, factor: float) -> float:
    """A penalty does not improve a score that is below zero."""
    return min(score, score * factor)


def mean(values: Sequence[float]) -> float:
    """1 for no values. Added in order, because `sum` of floats changed in Python 3.12."""
    total = 0.0
    for value in values:
        total += value
    return total / len(values) if values else 1.0


def tidy(value: float) -> float:
    """Rounded, so that equal outcomes give bit-equal scores; never -0.0."""
    return round(value, 6) + 0.0
