import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("verifiers")

import job_plays
import mock_endpoint
from mcp.types import Tool
from mock_endpoint import Fault, MockEndpoint, Turn, by_turn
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

from pagym import run_episode
from pagym.baselines.model import ModelAgent
from pagym.env import PersonalAgentEnv
from pagym.wrappers.verifiers import PagymConfig, PagymTaskset

BIN = Path(sys.executable).parent
LOCAL = "--no-push --no-rich --env.agent.runtime.type subprocess"
OVER_MCP, AS_CHAT = "pagym_taskset --env.agent.harness.id null", "pagym_chat"


class Streaming(mock_endpoint._Handler):
    """verifiers' harness asks for a stream. This sends the whole answer as one chunk."""

    def _send(self, status, text, headers):
        if status == 200 and self.server.mock.requests[-1].body.get("stream"):
            chunk = json.loads(text) | {"object": "chat.completion.chunk"}
            delta = chunk["choices"][0]["delta"] = chunk["choices"][0].pop("message")
            for index, call in enumerate(delta.get("tool_calls", ())):
                call["index"] = index
            text, headers = f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n", {"Content-Type": "text/event-stream"}
        super()._send(status, text, headers)


class Model(MockEndpoint):
    def __init__(self, calls):
        super().__init__(by_turn(*(Turn(calls=[call]) if isinstance(call, dict) else call for call in calls), "Done."))
        self._server.RequestHandlerClass = Streaming

    def answer(self, request):
        # verifiers names the tool in each result, which real servers allow and the strict mock does not.
        for message in request.messages:
            message.pop("name", None)
        return super().answer(request)


def evaluate(folder, calls, family=FAMILY, environment=(), taskset=OVER_MCP, fails=False, seed=SEED, **settings):
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    assert shutil.which("uv", path=path), "Without uv, verifiers would download an installer."
    mock = Model(calls)
    client = f"--model m --client.base-url {mock.url} --client.api-key-var MOCK_KEY"
    tasks = {"families": family, "seeds": str(seed), "settings": json.dumps(SETTINGS | settings)}
    command = [BIN / "vf-eval", *taskset.split(), *LOCAL.split(), *client.split(), "--output-dir", folder]
    command += [word for name, value in tasks.items() for word in (f"--env.taskset.{name}", value)]
    variables = os.environ | {"PATH": path, "PYTHONPATH": str(EXAMPLES), "MOCK_KEY": "none", **dict(environment)}
    with mock:
        done = subprocess.run(command, env=variables, cwd=folder, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    [episode] = map(json.loads, next(folder.rglob("traces.jsonl")).read_text().splitlines())
    [trace] = episode["traces"]
    assert bool(trace.get("errors")) == fails, trace.get("errors")
    return trace, mock.requests


def reward_of(trace):
    return sum(reward["score"] * reward["weight"] for reward in trace["rewards"].values())


@pytest.mark.parametrize("kind", KINDS)
def test_the_reward_is_our_return(tmp_path, kind):
    played = play(kind)
    trace, requests = evaluate(tmp_path, calls_of(played))
    assert reward_of(trace) == played.reward and trace["metrics"]["is_success"] == (kind == "good")
    assert sorted(tool["function"]["name"] for tool in requests[0].body["tools"]) == tool_names(played)
    assert requests[0].user == played.request
    shown = [message["content"] for message in requests[-1].messages if message["role"] == "tool"]
    assert shown == results_of(played)[: None if kind == "abandoned" else -1]
    assert not any(secret in json.dumps(requests[-1].body) for secret in SECRETS)


def test_our_harness_plays_as_the_runner_does(tmp_path):
    turns = [
        Turn(None, [{"name": "submit_answer", "arguments": {}}], cut_short=True),
        Fault(400, {"error": {"code": "tool_use_failed", "message": "Failed to call a function."}}),
        Turn("[TOOL_CALLS]files_list[ARGS]{}"),
        Turn(calls=BUNDLE_CALLS[:-1]),
        Fault(400, "Range of input length should be [1, 900]"),
    ]
    trace, requests = evaluate(tmp_path, turns, BUNDLE, taskset=AS_CHAT)
    with Model(turns) as mock:
        played = run_episode(PersonalAgentEnv(BUNDLE), ModelAgent("m", mock.url))
    assert reward_of(trace) == played.reward > 0 and len(requests) == len(mock.requests)


def test_our_harness_grades_an_episode_that_verifiers_stops(tmp_path):
    trace, _ = evaluate(tmp_path, BUNDLE_CALLS, BUNDLE, taskset=f"{AS_CHAT} --env.agent.max-turns 1")
    assert reward_of(trace) == replay(BUNDLE_CALLS[:1], BUNDLE).reward > 0


@pytest.mark.parametrize("ending", ["length", "abort"])
def test_another_harness_runs_nothing_from_an_unfinished_turn(tmp_path, ending):
    trace, _ = evaluate(tmp_path, [Turn(calls=BUNDLE_CALLS, ending=ending)], BUNDLE, fails=ending == "abort")
    assert ending == "abort" or reward_of(trace) == 0


def test_a_model_that_makes_no_call_earns_nothing(tmp_path):
    trace, _ = evaluate(tmp_path, [], BUNDLE)
    assert trace["rewards"].keys() == {"episode_return"} and reward_of(trace) == 0


def test_a_judge_gets_its_key_and_its_say(tmp_path):
    good = play("good")
    with MockEndpoint("No opinion.", key="secret") as judge:
        environment = judge.environment("JUDGE") | {"PAGYM_JUDGE_API_KEY": "secret"}
        trace, _ = evaluate(tmp_path, calls_of(good), FAMILY, environment, judge=True)
        assert judge.requests and {request.key for request in judge.requests} == {"secret"}
        with pytest.MonkeyPatch.context() as patch:
            for name, value in environment.items():
                patch.setenv(name, value)
            assert reward_of(trace) == replay(calls_of(good), judge=True).reward < good.reward


def test_every_family_loads_and_its_tools_convert():
    tasks = list(PagymTaskset(PagymConfig(families=FAMILIES, seeds=0, settings=SETTINGS)))
    assert [task.data.family for task in tasks] == FAMILIES
    for family in FAMILIES:
        for tool in PersonalAgentEnv(family, tools="full", **SETTINGS).tools("mcp"):
            assert Tool.model_validate(tool).input_schema == tool["inputSchema"]


@pytest.mark.parametrize("taskset", [OVER_MCP, AS_CHAT])
def test_jobs_are_played_with_their_chores_and_hints(tmp_path, taskset):
    played = job_plays.with_a_wait()
    trace, requests = evaluate(
        tmp_path, calls_of(played), "catch_up", taskset=taskset, seed=played.seed, **job_plays.NARROWED
    )
    assert reward_of(trace) == played.reward and requests[0].user == played.request


def test_chores_go_only_to_the_family_that_takes_them():
    config = PagymConfig(families=[FAMILY, "catch_up"], seeds=0, settings=SETTINGS | job_plays.NARROWED)
    assert [task.data.settings for task in PagymTaskset(config)] == [SETTINGS, SETTINGS | job_plays.NARROWED]
