"""How many points each criterion and process signal is worth under a scheme."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from pagym.grading.key import Key, Part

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


class Shares(NamedTuple):
    """For each criterion in order, its share of a signal. Each list adds up to 1, or is all zeros."""

    outcome_correctness: list[float]
    rule_outcome: list[float]


def shares(key: Key) -> Shares:
    criteria = key.all_criteria
    total = fsum(criterion.weight for criterion in criteria)
    counts = Counter(criterion.part for criterion in criteria if criterion.part)
    ceiling = sum(PART_POINTS[part] for part in counts)
    return Shares(
        [criterion.weight / total if total else 0.0 for criterion in criteria],
        [PART_POINTS[c.part] / counts[c.part] / ceiling if c.part else 0.0 for c in criteria],
    )


def signal_shares(key: Key, ratings: Sequence[str]) -> dict[str, list[float]]:
    """For each signal that is present, the share of each criterion and then of each of the judge's ratings."""
    code = {name: parts for name, parts in shares(key)._asdict().items() if any(parts)}
    if not ratings:
        return code
    rubric = [float(name == "rubric") for name in ratings]
    judged = [JUDGED_SHARE * (1 - share) / (len(ratings) - 1) for share in rubric]
    return {name: parts + [0.0] * len(ratings) for name, parts in code.items()} | {
        "outcome_correctness": [(1 - JUDGED_SHARE) * share for share in code["outcome_correctness"]] + judged,
        "llm_rubric": [0.0] * len(key.all_criteria) + rubric,
    }


def rescaled(present: list[str]) -> dict[str, float]:
    """The blend's weights for the signals that are present."""
    total = fsum(SIGNAL_WEIGHTS[name] for name in present)
    return {name: SIGNAL_WEIGHTS[name] / total for name in present}
