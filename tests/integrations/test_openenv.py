import json

import pytest

pytest.importorskip("openenv")

import job_plays
from openenv.core import GenericEnvClient
from plays import (
    BUNDLE,
    BUNDLE_CALLS,
    EXAMPLES,
    FAMILIES,
    FAMILY,
    KINDS,
    SECRETS,
    SEED,
    SETTINGS,
    calls_of,
    play,
    replay,
    results_of,
    tool_names,
)
from serving import serving

from pagym.conversation import CUT_SHORT
from pagym.env import PersonalAgentEnv
from pagym.wrappers.openenv import create_app


@pytest.fixture(scope="module")
def url():
    with serving(create_app([FAMILY, *FAMILIES, BUNDLE], **SETTINGS)) as url:
        yield url


@pytest.fixture
def client(url):
    with GenericEnvClient(base_url=url).sync() as client:
        yield client


@pytest.mark.parametrize("kind", KINDS)
def test_rewards_add_up_to_our_return(client, kind):
    played, first = play(kind), client.reset(seed=SEED)
    assert first.observation["text"] == played.request and client.state()["outcome"] is None
    assert sorted(tool["function"]["name"] for tool in first.observation["tools"]) == tool_names(played)
    steps = [client.step({"call": call}) for call in calls_of(played)]
    assert [step.observation["text"] for step in steps] == results_of(played)
    assert steps[-1].done == (kind != "abandoned")
    steps.append(client.step({"finish": True}))
    assert steps[-1].done and sum(step.reward for step in steps) == played.reward == client.state()["outcome"]["reward"]
    assert not any(secret in json.dumps(step.observation) for step in [first, *steps] for secret in SECRETS)


def test_sessions_keep_their_own_episodes(client, url):
    with GenericEnvClient(base_url=url).sync() as other:
        client.reset(family=BUNDLE)
        other.reset(family=BUNDLE)
        paid = sum(client.step({"call": json.dumps(call)}).reward for call in BUNDLE_CALLS)
        assert paid == replay(BUNDLE_CALLS, BUNDLE).reward > 0
        assert other.step({"call": BUNDLE_CALLS[-1]}).reward == replay(BUNDLE_CALLS[-1:], BUNDLE).reward < 0


@pytest.mark.parametrize("call", ["{not json", None, 7, {"name": "finish"}, {"name": "grade"}])
def test_a_bad_call_is_an_error_observation(client, call):
    client.reset(seed=SEED)
    step = client.step({"call": call})
    assert "error" in json.loads(step.observation["text"]) and not step.done


def test_a_whole_turn_is_read_as_the_runner_reads_it(client):
    client.reset(family=BUNDLE)
    text = "".join(f"[TOOL_CALLS]{call['name']}[ARGS]{json.dumps(call['arguments'])}" for call in BUNDLE_CALLS)
    cut = client.step({"turn": {"content": text, "finish_reason": "length"}})
    assert (cut.observation["messages"][-1]["content"], client.state()["step_count"]) == (CUT_SHORT, 0)
    whole = client.step({"turn": text})
    assert whole.done and whole.reward == replay(BUNDLE_CALLS, BUNDLE).reward


def test_a_clients_mistakes_are_named(client):
    with pytest.raises(RuntimeError, match="reset first"):
        client.step({"finish": True})
    with pytest.raises(RuntimeError, match="has no family"):
        client.reset(family=str(EXAMPLES / "bundles" / "jacket"))


@pytest.mark.parametrize("family", FAMILIES)
def test_every_familys_tools_arrive(client, family):
    tools = client.reset(seed=0, family=family).observation["tools"]
    assert tools == PersonalAgentEnv(family, seed=0, **SETTINGS).tools("openai")


def test_jobs_are_played_beside_a_family_that_has_none():
    played, app = job_plays.with_a_wait(), create_app([FAMILY, "catch_up"], difficulty="easy", **job_plays.NARROWED)
    with serving(app) as url, GenericEnvClient(base_url=url).sync() as client:
        assert client.reset(seed=SEED).observation["text"] == play("good").request
        assert client.reset(seed=played.seed, family="catch_up").observation["text"] == played.request
        steps = [client.step({"call": call}) for call in calls_of(played)]
    assert [step.observation["text"] for step in steps] == results_of(played)
    assert sum(step.reward for step in steps) == played.reward
