"""A softmax over the offered calls, linear in their features, and its training by natural policy gradient.

The advantages come from per-step rewards and a linear baseline.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import gymnasium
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


Env = gymnasium.Env[str, Any]


class Recipe(NamedTuple):
    batch: int = 20
    """Episodes for each update."""
    discount: float = 0.998
    trace: float = 0.8
    """The lambda of generalised advantage estimation."""
    step_size: float = 1.0
    damping: float = 3.0
    entropy: float = 0.02


class Rollout(NamedTuple):
    decisions: list[PolicyStep]
    states: Array
    """What the baseline knows before each step."""
    rewards: Array


def train(envs: Sequence[Env], recipe: Recipe, seed: int) -> Iterator[dict[str, float]]:
    """Yields the weights after each update, without end. Each env is pinned to one training task."""
    rng, baseline = np.random.default_rng(seed), Baseline()
    weights: dict[str, float] = {}
    while True:
        policy = Policy(weights, seed=int(rng.integers(2**32)))
        batch = [play(envs[index], policy) for index in rng.integers(len(envs), size=recipe.batch)]
        states = np.concatenate([rollout.states for rollout in batch])
        baseline.fit(states, np.concatenate([to_go(rollout.rewards, recipe.discount) for rollout in batch]))
        gains = np.concatenate([advantages(r.rewards, baseline.values(r.states), recipe) for r in batch])
        step = natural_step([decision for rollout in batch for decision in rollout.decisions], gains, recipe)
        weights = weights | {name: weights.get(name, 0.0) + change for name, change in step.items()}
        yield weights


def play(env: Env, policy: Policy) -> Rollout:
    player = policy(env.reset()[0])
    observations: list[str] = []
    states, rewards, paid, ended = [], [], 0.0, False
    while not ended:
        action = player.act(observations)
        states.append(_state(player.notebook, paid))
        observation, reward, terminated, truncated = env.step(action)[:4]
        observations, ended = [observation], terminated or truncated
        rewards.append(float(reward))
        paid += rewards[-1]
    return Rollout(player.decisions, np.array(states), np.array(rewards))


def _state(notebook: Notebook, paid: float) -> list[float]:
    """The rewards so far inform the baseline. The policy never sees them."""
    listed = len(notebook.entries) or 1
    filled = sum(notebook.present.values()) / listed
    drafted, tabled = len(notebook.drafts) == 1, bool(notebook.table)
    seen = [bool(notebook.templates), bool(notebook.entries), len(notebook.texts) / 10, bool(notebook.mentions)]
    work = [filled, filled == 1, len(notebook.copies) / listed - filled, drafted, tabled, len(notebook.drafts) > 1]
    return [1, notebook.calls.total() / 100, *seen, *work, 5 * paid, 5 * paid * filled, drafted * filled]


class Baseline:
    """Ridge regression of the reward to go, in which older batches fade."""

    FADE = 0.8

    def __init__(self) -> None:
        self._gram: Array = np.zeros(1)
        self._moments: Array = np.zeros(1)

    def fit(self, states: Array, targets: Array) -> None:
        self._gram = self.FADE * self._gram + states.T @ states
        self._moments = self.FADE * self._moments + states.T @ targets
        self._weights = np.linalg.solve(self._gram + np.eye(states.shape[1]), self._moments)

    def values(self, states: Array) -> Array:
        return np.asarray(states @ self._weights)


def to_go(rewards: Array, discount: float) -> Array:
    sums, total = np.empty(len(rewards)), 0.0
    for step in reversed(range(len(rewards))):
        sums[step] = total = rewards[step] + discount * total
    return sums


def advantages(rewards: Array, values: Array, recipe: Recipe) -> Array:
    # Running out of steps is graded like any other ending, so nothing is owed after the last step.
    surprises = rewards + recipe.discount * np.append(values[1:], 0.0) - values
    return to_go(surprises, recipe.discount * recipe.trace)


def natural_step(decisions: Sequence[PolicyStep], gains: Array, recipe: Recipe) -> dict[str, float]:
    """Regressing advantages on the gradients of the log-chances gives the natural gradient."""
    names, gradients = log_chance_gradients(decisions)
    surprise = np.array([-np.log(decision.chances[decision.taken]) for decision in decisions])
    targets = (gains - gains.mean()) / (gains.std() + 1e-8) + recipe.entropy * (surprise - surprise.mean())
    fisher = gradients.T @ gradients + recipe.damping * np.eye(len(names))
    step = recipe.step_size * np.linalg.solve(fisher, gradients.T @ targets)
    return dict(zip(names, step.tolist(), strict=True))


def log_chance_gradients(decisions: Sequence[PolicyStep]) -> tuple[list[str], Array]:
    """The weights that were in play, and a row for each decision: the features taken less those expected."""
    rows: dict[Features, int] = {}
    offers = [[rows.setdefault(features, len(rows)) for features in decision.offered] for decision in decisions]
    columns: dict[str, int] = {}
    cells = [
        (row, columns.setdefault(n, len(columns))) for features, row in rows.items() for n in weight_names(features)
    ]
    counts = np.zeros((len(rows), len(columns)))
    np.add.at(counts, tuple(np.array(cells).T), 1)
    shares = np.empty((len(decisions), len(rows)))
    for share, offer, decision in zip(shares, offers, decisions, strict=True):
        share[:] = -np.bincount(offer, decision.chances, len(rows))
        share[offer[decision.taken]] += 1
    return list(columns), shares @ counts
