import json

import pytest

skyrl_gym = pytest.importorskip("skyrl_gym")

import job_plays
from plays import (
    BUNDLE,
    BUNDLE_CALLS,
    FAMILIES,
    FAMILY,
    KINDS,
    SECRETS,
    SEED,
    SETTINGS,
    calls_of,
    play,
    replay,
    tool_names,
)

from pagym import UsageError
from pagym.wrappers.skyrl import register, rows


def started(family=FAMILY, max_turns=100, **settings):
    register()
    [row] = rows(family, [SEED], **SETTINGS | settings)
    env = skyrl_gym.make(row["env_class"], env_config={}, extras=row | {"max_turns": max_turns})
    return env, env.init(row["prompt"])[0]


def generate(env, messages, calls):
    """The rewards of a generator's loop, for a model that falls silent after these calls."""
    turns, rewards = (f"Next.\n<tool_call>{json.dumps(call)}</tool_call>" for call in calls), []
    while True:
        output = env.step(next(turns, ""))
        messages += output["observations"]
        rewards.append(output["reward"])
        if output["done"]:
            return rewards


def tools_in(messages):
    listed = messages[0]["content"].split("<tools>\n")[1].split("\n</tools>")[0]
    return [json.loads(line) for line in listed.split("\n")]


@pytest.mark.parametrize("kind", KINDS)
def test_rewards_add_up_to_our_return(kind):
    played, (env, messages) = play(kind), started()
    assert sum(generate(env, messages, calls_of(played))) == played.reward
    assert sorted(tool["function"]["name"] for tool in tools_in(messages)) == tool_names(played)
    assert messages[1]["content"] == played.request and played.steps[0].observation in messages[2]["content"]
    assert not any(secret in json.dumps(messages) for secret in SECRETS)
    metrics = env.aggregate_metrics([env.get_metrics()])
    assert (metrics["is_success"], metrics["cut_off"]) == (kind == "good", 0)


@pytest.mark.parametrize("limit", ["max_turns", "max_chars"])
def test_a_limit_pays_for_the_work_so_far(limit):
    calls = calls_of(play("good"))
    env, messages = started(max_turns=len(calls) - 1)
    if limit == "max_chars":
        generate(env, messages, calls)
        env, messages = started(max_chars=sum(len(message["content"]) for message in messages))
    rewards = generate(env, messages, calls)
    assert len(rewards) < len(calls) and sum(rewards) == replay(calls[: len(rewards)]).reward > 0
    assert env.get_metrics()["end_reason"] == {"max_turns": "max_steps", "max_chars": "context_full"}[limit]


def test_metrics_mark_an_open_episode_and_leave_it_open():
    env, messages = started(BUNDLE)
    assert env.get_metrics()["cut_off"]
    assert sum(generate(env, messages, BUNDLE_CALLS)) == replay(BUNDLE_CALLS, BUNDLE).reward > 0


@pytest.mark.parametrize("family", FAMILIES)
def test_every_familys_tools_are_in_the_prompt(family):
    env, messages = started(family, tools="full")
    assert tools_in(messages) == env.env.tools("openai")


def test_a_wrong_setting_is_refused_before_training():
    with pytest.raises(UsageError, match="dificulty"):
        rows(FAMILY, [0], dificulty="easy")


def test_jobs_are_played_beside_a_family_that_has_none():
    register()
    played = job_plays.with_a_wait()
    other, row = rows([FAMILY, "catch_up"], [played.seed], difficulty="easy", **job_plays.NARROWED)
    env = skyrl_gym.make(row["env_class"], env_config={}, extras=row | {"max_turns": 100})
    messages = env.init(row["prompt"])[0]
    assert sum(generate(env, messages, calls_of(played))) == played.reward
    assert messages[1]["content"] == played.request and json.loads(other["settings"]) == {"difficulty": "easy"}
