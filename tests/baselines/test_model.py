import dataclasses
import json
import pickle

import pytest
import toy
from mock_endpoint import Fault, MockEndpoint, Turn, by_turn
from toy import call

from pagym.agents import run_episode
from pagym.baselines.model import ModelAgent
from pagym.conversation import CUT_SHORT, NO_CALL, messages_of
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.trajectory import Trajectory

every_api = pytest.mark.parametrize("api", ["openai", "anthropic", "responses"])
LIST, SUBMIT = call("files_list", path="Desktop"), Turn(calls=[call("submit_answer")])


def play(*turns, family=toy.FAMILY, max_steps=None, **options):
    with MockEndpoint(*turns) as mock:
        agent = pickle.loads(pickle.dumps(ModelAgent("mock", mock.url, retries=0, **options)))
        return run_episode(PersonalAgentEnv(family, seed=0, max_steps=max_steps), agent), mock.requests


@every_api
def test_a_model_solves_the_task_with_several_calls_a_turn(api):
    turns = (
        Turn("Reading.", toy.SOLUTION[:4], "Look first.", (100, 20)),
        Turn(None, toy.SOLUTION[4:], "Act.", (300, 30)),
    )
    trajectory, requests = play(*turns, api=api, temperature=0.5, max_tokens=99)
    assert trajectory.grade.success
    assert trajectory.agent["model"] == "mock"
    assert trajectory.agent["usage"] == {"input_tokens": 400, "output_tokens": 50}
    body = requests[1].body
    limit = body["max_output_tokens" if api == "responses" else "max_tokens"]
    assert (body["temperature"], limit, len(body["tools"])) == (0.5, 99, len(trajectory.tools))
    messages = messages_of(Trajectory.from_data(json.loads(json.dumps(trajectory.to_data()))))
    assert [m["reasoning_content"] for m in messages if m["role"] == "assistant"] == ["Look first.", "Act."]
    assert [m["content"] for m in messages if m["role"] == "tool"] == [step.observation for step in trajectory.steps]


def test_thinking_blocks_go_back_intact_and_cached_tokens_count():
    blocks = [
        {"type": "thinking", "thinking": "Hm.", "signature": "signed Hm."},
        {"type": "text", "text": "Looking."},
        {"type": "redacted_thinking", "data": "opaque"},
        {"type": "tool_use", "id": "toolu_1", "name": "files_list", "input": {"path": "Desktop"}},
    ]
    first = Fault(200, {"content": blocks, "usage": {"input_tokens": 1, "cache_read_input_tokens": 900}})
    trajectory, requests = play(first, SUBMIT, api="anthropic")
    assert requests[1].messages[1] == {"role": "assistant", "content": blocks}
    assert trajectory.agent["usage"]["input_tokens"] == 911


def test_reasoning_goes_back_under_the_name_that_it_came_with():
    said = {"content": json.dumps(LIST), "reasoning": "Hm."}
    trajectory, requests = play(Fault(200, {"choices": [{"message": said}]}), SUBMIT)
    assert requests[1].messages[2] == {"role": "assistant", **said}
    assert messages_of(trajectory)[2] == {"role": "assistant", "content": said["content"], "reasoning_content": "Hm."}


@every_api
def test_calls_written_as_text_are_run(api):
    text = "".join(f"<tool_call>{json.dumps(action)}</tool_call>" for action in toy.SOLUTION[:-1])
    trajectory, requests = play(text, json.dumps(toy.SOLUTION[-1]), api=api)
    assert trajectory.grade.success
    assert requests[1].user.count("<tool_response>") == 9
    assert trajectory.steps[-1].observation in messages_of(trajectory)[-1]["content"]


def test_broken_calls_get_the_envs_error_and_leave_a_history_that_servers_accept():
    broken = [
        {"id": "", "name": "files_list", "arguments": '{"path": "Desk'},
        {"id": "same", "name": "functions.files list", "arguments": "[1]"},
        {"id": "same", **LIST},
    ]
    trajectory, requests = play(Turn("\ud83d", broken), SUBMIT)
    assert [bool(step.error) for step in trajectory.steps] == [True, True, False, False]
    assert [m["content"] for m in requests[1].messages[-3:]] == [step.observation for step in trajectory.steps[:3]]
    assert messages_of(trajectory)[2]["tool_calls"][0]["function"]["arguments"] == '{"path": "Desk'


@every_api
@pytest.mark.parametrize("text", ["All done.", None])
def test_a_model_that_makes_no_call_is_nudged_twice_and_then_stopped(api, text):
    trajectory, requests = play(Turn(text), api=api)
    assert (trajectory.end_reason, trajectory.steps, len(requests)) == ("stopped", (), 3)
    assert requests[1].user.endswith(NO_CALL)


@every_api
def test_a_call_cut_off_before_its_arguments_is_not_run(api):
    trajectory, requests = play(Turn("So", SUBMIT.calls, cut_short=True), Turn(calls=toy.SOLUTION), api=api)
    assert requests[1].user == CUT_SHORT
    assert trajectory.grade.success


@every_api
def test_plain_text_goes_to_a_user_who_answers_back(api):
    def generate(settings, seed):
        task = toy.generate(settings, seed)
        return dataclasses.replace(task, apps=(*task.apps, "user"))

    trajectory, requests = play("I have started.", family=dataclasses.replace(toy.FAMILY, generate=generate), api=api)
    assert trajectory.steps[0].action == call("user_tell", message="I have started.")
    assert requests[1].user == json.loads(trajectory.steps[0].observation)["reply"]
    assert (trajectory.end_reason, len(trajectory.steps)) == ("stopped", 3)


@every_api
def test_a_full_context_is_graded_as_it_stands(api):
    trajectory, _ = play(Turn(calls=toy.SOLUTION[:-1]), Fault(400, "prompt is too long"), api=api)
    assert (trajectory.end_reason, trajectory.grade.verdict) == ("context_full", "fail")
    assert trajectory.grade.score > 0
    assert messages_of(trajectory) == trajectory.agent["messages"]


def test_a_context_too_small_for_the_request_is_pointed_out(caplog):
    trajectory, _ = play(Fault(400, "This model's maximum context length is 512 tokens."))
    assert (trajectory.end_reason, trajectory.steps) == ("context_full", ())
    assert "512 tokens" in caplog.text


def test_calls_after_the_end_are_answered_as_not_run():
    trajectory, _ = play(by_turn(Turn(calls=[LIST, LIST])), max_steps=3)
    *_, ran, skipped = messages_of(trajectory)
    assert ran["content"] == trajectory.steps[2].observation
    assert json.loads(skipped["content"])["error"]["code"] == "episode_over"


def test_the_model_sees_the_same_whatever_the_rewards():
    def seen(reward):
        with MockEndpoint(*(Turn(calls=[action]) for action in toy.SOLUTION)) as mock:
            trajectory = run_episode(PersonalAgentEnv(toy.FAMILY, seed=0, reward=reward), ModelAgent("mock", mock.url))
        return [request.body for request in mock.requests], trajectory

    (dense, paid), (sparse, unpaid) = seen("dense"), seen("sparse")
    assert [step.reward for step in paid.steps] != [step.reward for step in unpaid.steps]
    assert dense == sparse
    told = [message["content"] for message in dense[-1]["messages"][1:] if message["role"] != "assistant"]
    assert told == [toy.REQUEST, *(step.observation for step in paid.steps[:-1])]


@pytest.mark.parametrize(
    "option", [{"temperature": -1}, {"temperature": float("nan")}, {"max_tokens": 0}, {"nudges": -1}]
)
def test_bad_options_are_named(option):
    with pytest.raises(UsageError, match=next(iter(option))):
        ModelAgent("mock", "http://127.0.0.1/v1", **option)
