import pickle
import warnings

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env

from pagym.env.spaces import CallSpace, TextSpace
from pagym.tools.calls import parse_action


class Echo(gym.Env):
    def __init__(self):
        self.observation_space, self.action_space = TextSpace(100), CallSpace(100)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return "héllo", {}

    def step(self, action):
        return action, 0.0, False, False, {}


def test_the_checker_has_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(Echo(), skip_render_check=True)


@pytest.mark.parametrize("vector", [gym.vector.SyncVectorEnv, gym.vector.AsyncVectorEnv])
def test_vectors_return_each_text_unchanged(vector):
    batches = [("😀" * 100, "a\0b"), ("", "\ud800"), ("x", "")]
    envs = vector([Echo, Echo])
    try:
        assert envs.reset()[0] == ("héllo", "héllo")
        assert [envs.step(batch)[0] for batch in batches] == batches
    finally:
        envs.close()


def test_samples_are_seeded_calls_and_survive_pickling():
    space = CallSpace(100)
    space.seed(1)
    twin = pickle.loads(pickle.dumps(space))
    samples = [space.sample() for _ in range(20)]
    assert samples == [twin.sample() for _ in range(20)]
    assert len({parse_action(sample).name for sample in samples}) > 1
    assert {"name": "memory_read"} in space
    assert {} not in space and "x" * 101 not in space
