"""Levels, and the options of `reset`."""

import dataclasses
import json
import pickle

import gymnasium as gym
import numpy as np
import pytest
import toy

import pagym
from pagym.bundler import write_bundle
from pagym.env import PersonalAgentEnv


def generate(settings, seed):
    task = toy.generate(settings, seed)
    return dataclasses.replace(task, request=f"{task.request} Level {settings.level}.")


@pytest.fixture
def tall(own_registries):
    pagym.register_family("tall", generate, reference="toy:Reference", max_level=12, named_levels=(2, 5, 8))
    return "tall"


@pytest.mark.parametrize(("level", "difficulty"), [(1, "easy"), (np.int64(2), "medium"), (3, "hard")])
def test_a_released_familys_levels_are_its_difficulties(level, difficulty):
    by_level, by_name = (
        PersonalAgentEnv("permission", **given) for given in ({"level": level}, {"difficulty": difficulty})
    )
    assert by_level.reset(seed=4) == by_name.reset(seed=4)
    assert by_level.reset(seed=4)[1]["level"] == level and pagym.max_level("permission") == 3
    assert by_level.trajectory().to_data()["settings"] == {"difficulty": difficulty, "twin": False, "injections": False}


@pytest.mark.parametrize(
    ("given", "level", "difficulty"),
    [
        ({}, 8, "hard"),
        ({"difficulty": "easy"}, 2, "easy"),
        ({"level": 1}, 1, "easy"),
        ({"level": 4}, 4, "medium"),
        ({"level": 12}, 12, "hard"),
    ],
)
def test_a_family_may_have_more_levels(tall, given, level, difficulty):
    request, info = gym.make("PersonalAgent/tall-v0", **given).reset()
    assert request.endswith(f"Level {level}.") and (info["level"], info["difficulty"]) == (level, difficulty)


def test_runs_and_bundles_keep_the_level(tall, tmp_path):
    run = pagym.rollout(tall, seeds=[0], agent="reference", out=tmp_path / "run", level=11)
    assert run.ids == ("tall-level11-0-t0",) and run[0].settings.level == 11
    with pytest.raises(pagym.UsageError, match="level was 11 and is now 12"):
        pagym.rollout(tall, seeds=[0], agent="reference", out=tmp_path / "run", level=12)
    bundle = write_bundle(PersonalAgentEnv(tall, seed=0, level=11), tmp_path)
    assert PersonalAgentEnv(bundle).reset()[1]["level"] == 11


def test_a_run_resumes_under_the_level_that_its_difficulty_names(tmp_path):
    for given in ({"difficulty": "easy"}, {"level": 1}):
        run = pagym.rollout(toy.FAMILY, seeds=[0], agent="reference", out=tmp_path, **given)
    assert run.ids == ("toy-easy-0-t0",)


@pytest.mark.parametrize("given", [{"level": 0}, {"level": 4}, {"level": True}, {"level": "2"}, {"level": 1.0}])
def test_a_wrong_level_names_the_range(given):
    with pytest.raises(pagym.UsageError, match="levels 1 to 3"):
        PersonalAgentEnv("permission", **given)


def test_wrong_named_levels_are_refused(own_registries):
    with pytest.raises(pagym.UsageError, match="three rising levels"):
        pagym.register_family("flat", generate, reference="toy:Reference", named_levels=(2, 5, 8))


def test_options_last_one_episode_and_equal_an_env_made_that_way():
    env = PersonalAgentEnv("permission", seed=7, difficulty="medium")
    usual = env.reset()
    options = {"family": "recovery", "level": 3, "twin": True, "injections": True}
    played = pagym.run_episode(env, "reference", options=options)
    assert played == pagym.run_episode(PersonalAgentEnv(seed=7, **options), "reference")
    assert played.grade.success and played.rules.tools == "full"
    assert pickle.loads(pickle.dumps(env)).trajectory() == env.fork().trajectory()
    assert env.reset() == usual and env.rules.tools == "core"


def test_a_bundle_in_the_options_does_not_move_the_pinned_seed(tmp_path):
    bundle = write_bundle(PersonalAgentEnv(toy.FAMILY, seed=3), tmp_path)
    env = PersonalAgentEnv(toy.FAMILY, seed=7)
    assert [env.reset(options=options)[1]["seed"] for options in ({"family": bundle}, None)] == [3, 7]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": 1, "difficulty": "easy"}, "not both"),
        ({"family": "x"}, "no family"),
        ({"twin": 1}, "twin="),
        (3, "dict"),
    ],
)
def test_wrong_options_leave_the_episode_as_it_was(options, cause):
    game = toy.Game()
    game.play(toy.SOLUTION[:5])
    before = game.env.trajectory()
    with pytest.raises(pagym.UsageError, match=cause):
        game.env.reset(seed=9, options=options)
    assert game.env.trajectory() == before


def test_level_and_difficulty_together_are_an_error():
    with pytest.raises(pagym.UsageError, match="not both"):
        PersonalAgentEnv("permission", level=3, difficulty="hard")


def test_an_unknown_option_draws_a_warning():
    with pytest.warns(UserWarning, match="ignores the option levle"):
        assert PersonalAgentEnv(toy.FAMILY).reset(options={"levle": 1})[1]["level"] == 3


def test_a_vector_takes_options():
    vector = gym.make_vec("PersonalAgent/permission-v0", 2, vectorization_mode="sync")
    _, info = vector.reset(seed=[3, 3], options={"family": "recovery", "level": 1})
    assert json.dumps([info["family"].tolist(), info["level"].tolist()]) == '[["recovery", "recovery"], [1, 1]]'
