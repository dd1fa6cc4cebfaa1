"""A softmax over the offered calls, linear in their features, and the agent that plays it."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..script import Call
from .choices import Features, Offer, choices
from .notebook import Notebook

Array = NDArray[np.float64]


class PolicyStep(NamedTuple):
    offered: list[Features]
    chances: Array
    taken: int


def weight_names(features: Features) -> list[str]:
    sort = features[0]
    return [sort, *(f"{sort}: {feature}" for feature in features[1:])]


class Policy:
    """An agent factory. A feature with no weight has 0, so a new policy picks uniformly."""

    def __init__(self, weights: dict[str, float] | None = None, *, seed: int = 0, greedy: bool = False) -> None:
        self.weights = weights or {}
        self.greedy = greedy
        self._rng = np.random.default_rng(seed)
        self._logits: dict[Features, float] = {}

    def __call__(self, request: str, tools: Sequence[dict[str, Any]] = ()) -> "PolicyPlayer":
        return PolicyPlayer(self, request)

    def decide(self, offered: list[Features]) -> PolicyStep:
        known = self._logits
        logits = np.array([known[features] if features in known else self._logit(features) for features in offered])
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        taken = logits.argmax() if self.greedy else chances.cumsum()[:-1].searchsorted(self._rng.random())
        return PolicyStep(offered, chances, int(taken))

    def _logit(self, features: Features) -> float:
        logit = self._logits[features] = sum(self.weights.get(name, 0.0) for name in weight_names(features))
        return logit


class PolicyPlayer:
    def __init__(self, policy: Policy, request: str) -> None:
        self.policy = policy
        self.notebook = Notebook(request)
        self.decisions: list[PolicyStep] = []
        self._taken: set[str] = set()
        self._last: Offer | None = None

    def act(self, observations: list[str]) -> Call:
        if self._last:
            self.notebook.record(self._last.call, json.loads(observations[0]), self._last.entry)
        offered = choices(self.notebook, self._taken)
        decision = self.policy.decide([choice.features for choice in offered])
        self.decisions.append(decision)
        self._last = offered[decision.taken]
        if self._last.once:
            self._taken.add(self._last.once)
        return self._last.call
