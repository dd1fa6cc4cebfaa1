import json
import pickle

import gymnasium
import job_plays
import mock_endpoint
import pytest
import toy
from hypothesis import given
from hypothesis import strategies as st
from mock_endpoint import MockEndpoint, Turn

from pagym.agents import run_episode
from pagym.baselines.model import ModelAgent
from pagym.conversation import LOST_TURNS, NO_CALL
from pagym.endpoints import EndpointDown
from pagym.endpoints.turns import read_turn
from pagym.env import PersonalAgentEnv
from pagym.wrappers import ChatWrapper

LIST = toy.call("files_list", path="Desktop")
OPENAI_CALL = {"id": "a", "type": "function", "function": {"name": "files_list", "arguments": '{"path": "Desktop"}'}}
ANTHROPIC_CALL = {"type": "tool_use", "id": "a", "name": "files_list", "input": {"path": "Desktop"}}


def started(**options):
    env = ChatWrapper(PersonalAgentEnv(toy.FAMILY, seed=0), **options)
    env.reset()
    return env


def test_a_turns_rewards_are_summed_and_its_results_come_back_as_messages():
    env, plain = started(system="Be good."), toy.Game()
    assert [message["content"] for message in env.messages] == ["Be good.", toy.REQUEST]
    plain.play(toy.SOLUTION)
    messages, reward, terminated, _, _ = env.step(list(toy.SOLUTION[:4]))
    assert messages in env.observation_space
    assert ([m["role"] for m in messages], reward, terminated) == (["tool"] * 4, sum(plain.rewards[:4]), False)
    env = pickle.loads(pickle.dumps(env))
    messages, rest, terminated, _, info = env.step([*toy.SOLUTION[4:], LIST])
    assert (terminated, info["is_success"], reward + rest) == (True, True, sum(plain.rewards))
    assert "episode_over" in messages[-1]["content"]
    assert env.step(LIST)[:3] == ([], 0.0, True)


def sdk_messages():
    from anthropic.types import ToolUseBlock
    from openai.types.chat import ChatCompletionMessage

    yield ChatCompletionMessage(role="assistant", tool_calls=[OPENAI_CALL])
    yield [ToolUseBlock(**ANTHROPIC_CALL)]


def test_every_form_of_turn_makes_the_same_call():
    turns = [
        LIST,
        f"Let me look. <tool_call>{json.dumps(LIST)}</tool_call>",
        {"role": "assistant", "content": None, "tool_calls": [OPENAI_CALL]},
        {"role": "assistant", "content": [{"type": "text", "text": "Looking."}, ANTHROPIC_CALL]},
        *sdk_messages(),
    ]
    env = started()
    for turn in turns:
        (result,), *_ = env.step(turn)
        assert "todo.txt" in result["content"]
    assert len(env.unwrapped.trajectory().steps) == len(turns)


def test_arguments_beside_the_name_do_not_submit_an_empty_answer():
    (result,), _, terminated, _, _ = started().step({"name": "submit_answer", "selected": ["Documents/a.pdf"]})
    assert ("error" in json.loads(result["content"]), terminated) == (True, False)


def test_turns_without_a_call_are_nudged_and_then_end_the_episode_with_its_pay():
    env = started(nudges=1)
    paid = env.step(list(toy.SOLUTION[:-1]))[1]
    assert env.step("Done!")[:4] == ([{"role": "user", "content": NO_CALL}], 0.0, False, False)
    _, owed, _, truncated, info = env.step("Done!")
    assert (truncated, info["end_reason"]) == (True, "stopped")
    assert paid + owed == pytest.approx(info["score"] / 100)


def test_finish_names_its_reason_and_pays_once():
    env = started()
    env.step(list(toy.SOLUTION[:-1]))
    _, owed, _, truncated, info = env.finish("context_full")
    assert (owed > 0, truncated, info["end_reason"], env.finish()[1]) == (True, True, "context_full", 0)


_KEYS = st.sampled_from(
    [
        "role",
        "content",
        "tool_calls",
        "function",
        "name",
        "arguments",
        "id",
        "text",
        "thinking",
        "type",
        "choices",
        "message",
        "output",
        "usage",
        "refusal",
        "reasoning",
        "summary",
        "extra_content",
    ]
)
_LEAVES = (
    st.none()
    | st.integers()
    | st.binary(max_size=3)
    | st.sampled_from(
        ["files_list", "{", "\ud800", "", "message", "reasoning", "function_call", "tool_use", "thinking"]
    )
)


@given(st.recursive(_LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner), max_leaves=8))
def test_no_turn_raises_or_leaves_messages_that_cannot_be_stored(turn):
    env = started()
    assert env.step(turn)[0] or read_turn(turn).ending == "aborted"
    assert json.loads(json.dumps(env.messages, ensure_ascii=False).encode()) == env.messages
    for api in ("openai", "anthropic", "responses"):
        json.dumps(env.request(api), ensure_ascii=False).encode()


@pytest.mark.parametrize("vector", [gymnasium.vector.SyncVectorEnv, gymnasium.vector.AsyncVectorEnv])
def test_it_works_in_a_vector_env(vector):
    envs, alone = vector([started, started]), started()
    try:
        assert envs.reset()[0] == (alone.messages, alone.messages)
        (first, second), *_ = envs.step([json.dumps(LIST), "Héllo"])
    finally:
        envs.close()
    assert (first, second) == (alone.step(json.dumps(LIST))[0], [{"role": "user", "content": NO_CALL}])


def response_object(api, data):
    from anthropic.types import Message
    from openai.types.chat import ChatCompletion
    from openai.types.responses import Response

    return {"openai": ChatCompletion, "anthropic": Message, "responses": Response}[api].construct(**data)


@pytest.mark.parametrize("api", ["openai", "anthropic", "responses"])
def test_a_loop_over_an_sdk_sends_what_the_runner_sends(api):
    turns = [
        Turn("Looking.", [LIST, LIST | {"id": ""}], "Look."),
        Turn(None, [toy.call("submit_answer")], "Hurry", cut_short=True),
        Turn(None, reasoning="Nothing to say."),
        Turn("[TOOL_CALLS]files_list[ARGS]{}"),
        Turn(calls=toy.SOLUTION),
    ]
    with MockEndpoint(*turns) as theirs:
        played = run_episode(PersonalAgentEnv(toy.FAMILY, seed=0), ModelAgent("mock", theirs.url, api=api))
    env = started()
    for turn, request in zip(turns, theirs.requests, strict=True):
        ours = env.request(api)
        assert ours == {name: request.body[name] for name in ours} and len(ours) > 1
        env.step(response_object(api, mock_endpoint._RESPONSES[api](turn, request)))
    assert env.unwrapped.trajectory().steps == played.steps and played.grade.success


def test_its_messages_keep_a_signature_and_hold_only_arguments_that_servers_accept():
    env, signed = started(), {"extra_content": {"google": {"thought_signature": "sealed"}}}
    broken = {"id": "b", "function": {"name": "files_list", "arguments": '{"path": "De'}}
    env.step({"role": "assistant", "content": None, "tool_calls": [OPENAI_CALL | signed, broken]})
    first, second = env.messages[2]["tool_calls"]
    assert first == OPENAI_CALL | signed
    assert json.loads(second["function"]["arguments"]) == {"malformed_arguments": '{"path": "De'}


@pytest.mark.parametrize("reason", ["abort", "content_filter"])
def test_a_turn_that_the_server_ended_leaves_no_trace_and_cannot_go_on_for_ever(reason):
    env, lost = started(), {"content": json.dumps(toy.call("submit_answer")), "finish_reason": reason}
    opening = env.messages
    for _ in range(LOST_TURNS):
        assert (env.step(lost)[:4], env.messages) == (([], 0.0, False, False), opening)
    with pytest.raises(EndpointDown, match=reason):
        env.step(lost)
    assert env.step(list(toy.SOLUTION))[-1]["is_success"]


def test_a_turn_that_fills_the_context_ends_the_episode():
    turn = {"content": [ANTHROPIC_CALL], "stop_reason": "model_context_window_exceeded"}
    env = started()
    assert env.step(turn)[-1]["end_reason"] == "context_full" and not env.unwrapped.trajectory().steps


@pytest.mark.parametrize("tools", ["core", "full"])
def test_closing_words_cost_no_job_and_bring_back_nothing_about_the_jobs(tools):
    played = job_plays.with_a_wait()
    chat = ChatWrapper(job_plays.env_of(played, tools=tools))
    chat.reset()
    for step in played.steps[:-1]:
        chat.step(json.dumps(step.action))
    answers, *_ = chat.step("The bill is paid.")
    assert answers == [{"role": "user", "content": NO_CALL if tools == "core" else "OK, thanks."}]
    assert chat.step("Is there anything else?")[2:4] == (False, False)
    assert chat.step("submit_answer()")[-1]["is_success"]
