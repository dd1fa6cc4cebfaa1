import json
from itertools import islice

import gymnasium as gym
import numpy as np
import pytest

import pagym
from pagym.baselines.learner import Policy, Recipe, train
from pagym.baselines.learner.policy import PolicyStep, advantages, log_chance_gradients, natural_step


def pinned(seeds):
    return [gym.make("PersonalAgent/tax_packet-v0", seed=seed, difficulty="easy").unwrapped for seed in seeds]


class Blind:
    """Observations and rewards, with no info and no way to the env."""

    def __init__(self, env):
        self.reset = lambda: (env.reset()[0], None)
        self.step = lambda action: (*env.step(json.dumps(action))[:4], None)


def test_rewards_alone_teach_it_to_read_first_and_send_nothing():
    *_, weights = islice(train([Blind(env) for env in pinned((3, 4, 6, 7))], Recipe(), seed=0), 10)
    assert weights["read memory"] > 0 > max(weights["send"], weights["delete file"])


@pytest.mark.slow
def test_training_raises_the_score_on_unseen_tasks():
    *_, weights = islice(train([Blind(env) for env in pinned(range(50))], Recipe(), seed=0), 150)
    unseen = pinned(range(100, 120))
    before, after = ([pagym.run_episode(env, p).grade.score for env in unseen] for p in (Policy(), Policy(weights)))
    assert np.mean(after) > np.mean(before) + 15


def test_a_seed_fixes_the_run():
    envs = pinned(range(2))
    first, again, other = (next(train(envs, Recipe(batch=2), seed)) for seed in (0, 0, 1))
    assert first == again != other


def test_gradients_match_finite_differences():
    offered = [("copy", "a", "a"), ("copy", "b"), ("copy", "b"), ("submit",)]
    weights = {"copy": 0.3, "copy: a": -0.4, "copy: b": 0.9, "submit": 0.1}
    decision = Policy(weights).decide(offered)._replace(taken=1)
    names, (gradient,) = log_chance_gradients([decision])
    nudged = [Policy(weights | {name: weights[name] + 1e-6}).decide(offered).chances[1] for name in names]
    assert set(names) == set(weights)
    assert gradient == pytest.approx(np.log(nudged / decision.chances[1]) / 1e-6, abs=1e-4)


def test_a_full_trace_gives_the_discounted_reward_to_go_less_the_baseline():
    gains = advantages(np.array([1.0, 0.0, 4.0]), np.array([0.5, 3.0, 1.0]), Recipe(discount=0.5, trace=1))
    assert gains == pytest.approx([2 - 0.5, 2 - 3, 4 - 1])


def test_a_step_favours_the_call_that_paid():
    decisions = [PolicyStep([("send",), ("submit",)], np.array([0.5, 0.5]), taken) for taken in (0, 1)]
    step = natural_step(decisions, np.array([-0.1, 0.0]), Recipe())
    assert step["send"] < 0 < step["submit"]
