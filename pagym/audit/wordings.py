"""Does dev flatter a model that has only memorised training's wordings?"""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from math import ceil, sqrt
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagym.audit.branches import Branch, Demand, branches_of, reversed_demand
from pagym.audit.line import AuditLine
from pagym.registry import Family, load_task
from pagym.settings import SPLITS, Settings

NAME = "memorised wordings do not flatter dev"
MARGIN = 10
TRAINING_SEEDS = 400
TRAINING_JOBS = 4_000
"""Where tasks are large, fewer seeds give this many jobs."""
LEAST_AUDIT = 20
"""An audit of fewer seeds is a quick look, which this line would make many times as long."""
DOUBLINGS = 3
"""How often dev and test are doubled while luck could decide the line."""

_ROUNDS = 100
_SMOOTHING = 5

Mapper = Callable[[Callable[[int], Any], Sequence[int]], Iterable[Any]]


class Example(NamedTuple):
    features: NDArray[np.uint32]
    answer: bool
    chore: str


def wording_line(family: Family, settings: Settings, audited_seeds: int, mapped: Mapper = map) -> AuditLine:
    if family.fixed:
        return _not_applicable("a bundle holds one task")
    if audited_seeds < LEAST_AUDIT:
        return _not_applicable(f"it draws 1,000 worlds, so it runs only in an audit of {LEAST_AUDIT} seeds or more")
    jobs = len(load_task(family, settings, 0).key.jobs)
    demand = None if jobs else reversed_demand(family, settings)
    if not jobs and not demand:
        return _not_applicable("there are no jobs, and no check that the twin always adds or removes")

    def draw(start: int, stop: int) -> list[Example]:
        by_seed = mapped(partial(_examples, family, settings, demand), range(start, stop))
        return [example for examples in by_seed for example in examples]

    # Always whole pairs of seeds, since a family may put the two on opposite sides.
    seeds = min(TRAINING_SEEDS, 4 * ceil(TRAINING_JOBS / 4 / max(jobs, 1)))
    training = draw(0, seeds)
    if len({example.answer for example in training}) < 2:
        return _not_applicable(f"no branch goes both ways on {seeds} training seeds")
    classifier, chores = Classifier(training), {example.chore for example in training}

    def hits(first: int, start: int, stop: int) -> list[bool]:
        return [classifier.is_right(each) for each in draw(first + start, first + stop) if each.chore in chores]

    unseen, dev, test, drawn = hits(seeds, 0, seeds // 2), list[bool](), list[bool](), 0
    for stop in (seeds // 2 << doubling for doubling in range(DOUBLINGS + 1)):
        dev += hits(SPLITS["dev"][0], drawn, stop)
        test += hits(SPLITS["test"][0], drawn, stop)
        drawn = stop
        if not (unseen and dev and test):
            return _not_applicable("too few branches are of chores that every split has")
        gap = 100 * (fmean(dev) - fmean(test))
        if abs(gap - MARGIN) > 2 * _standard_error(dev, test):
            break
    detail = (
        f"a word-pair classifier gets {fmean(dev):.1%} on dev, {fmean(test):.1%} on test and {fmean(unseen):.1%} on "
        f"unseen training seeds, chance {_chance(training):.1%}; trained on {seeds} seeds"
        f"{f', cut short at about {TRAINING_JOBS:,} jobs' if seeds < TRAINING_SEEDS else ''}; "
        f"{len(dev)} dev and {len(test)} test branches from {drawn} seeds each"
    )
    return AuditLine("leaks", NAME, "pass" if round(gap, 6) <= MARGIN else "fail", detail)


def _not_applicable(reason: str) -> AuditLine:
    return AuditLine("leaks", NAME, "n/a", reason)


def _standard_error(*samples: list[bool]) -> float:
    """Of the difference between their shares, in points."""
    return 100 * sqrt(sum(fmean(hits) * (1 - fmean(hits)) / len(hits) for hits in samples))


def _chance(examples: list[Example]) -> float:
    """The share that the commoner answer has."""
    share = fmean(example.answer for example in examples)
    return max(share, 1 - share)


def _examples(family: Family, settings: Settings, demand: Demand | None, seed: int) -> list[Example]:
    branches = branches_of(family, settings, demand, seed)
    return [Example(_features(branch), branch.answer, branch.chore) for branch in branches]


def _features(branch: Branch) -> NDArray[np.uint32]:
    """Its words and pairs of words. Each question has features of its own, and so in effect its own classifier."""
    names = set()
    for place, text in (("cited", branch.cited), ("records", branch.records)):
        for line in text.casefold().splitlines():
            words = ["^", *re.findall(r"[^\W\d]+", line)]
            names |= {f"{branch.question} {place} {term}" for term in (*words, *map(" ".join, pairwise(words)))}
    return np.unique(np.array([zlib.crc32(name.encode()) for name in names], np.uint32))


class Classifier:
    """Logistic regression, fitted by Adagrad, on features that are scaled by how one-sided they are in training.

    Without the scaling it fits names and small talk, and misses much of what the deciding sentence gives away.
    """

    def __init__(self, training: list[Example]) -> None:
        known, column = np.unique(np.concatenate([example.features for example in training]), return_inverse=True)
        row = np.repeat(np.arange(len(training)), [len(example.features) for example in training])
        answers = np.array([example.answer for example in training])
        yes, no = (np.bincount(column, side[row]) + _SMOOTHING for side in (answers, ~answers))
        scale, weights, squares = np.abs(np.log(yes / no)), np.zeros(len(known)), np.ones(len(known))
        for _ in range(_ROUNDS):
            scores = np.bincount(row, (weights * scale)[column], len(training))
            errors = answers - (1 + np.tanh(scores / 2)) / 2
            gradient = np.bincount(column, errors[row]) * scale - weights
            squares += gradient**2
            weights += 0.3 * gradient / np.sqrt(squares)
        self._weights = dict(zip(known.tolist(), (weights * scale).tolist(), strict=True))

    def is_right(self, example: Example) -> bool:
        return (sum(self._weights.get(feature, 0) for feature in example.features.tolist()) > 0) == example.answer
