import json

import pytest
import toy
from mock_endpoint import Fault, MockEndpoint, Turn, by_turn
from toy import call

import pagym
from pagym.baselines.model import ModelAgent
from pagym.conversation import CUT_SHORT, messages_of
from pagym.env import PersonalAgentEnv

every_api = pytest.mark.parametrize("api", ["openai", "anthropic", "responses"])
LOOK, SOLVE = Turn("Looking.", [call("files_list")], usage=(100, 7)), Turn(calls=toy.SOLUTION, usage=(900, 50))
SUBMIT = call("submit_answer")


@pytest.fixture
def rollout(tmp_path, monkeypatch):
    monkeypatch.setattr("pagym.endpoints.endpoint.sleep", lambda seconds: None)

    def run(*script, trials=1, **options):
        with MockEndpoint(*script) as mock:
            agent = ModelAgent("mock", mock.url, retries=1, **options)
            return list(pagym.rollout(toy.FAMILY, seeds=[0], trials=trials, agent=agent, out=tmp_path)), mock.requests

    return run


@every_api
def test_an_aborted_turn_is_asked_again_and_leaves_no_trace(rollout, api):
    [played], requests = rollout(LOOK, Turn("Now", [SUBMIT], ending="abort"), SOLVE, api=api)
    assert played.grade.success and requests[1].body == requests[2].body


@every_api
@pytest.mark.parametrize(
    ("failure", "tokens"),
    [
        (Turn(calls=[SUBMIT], ending="abort"), 100),
        (Turn(calls=[SUBMIT], ending="content_filter", usage=(200, 1)), 300),
        (Fault(503), 100),
        (Fault(403, "Blocked by the firewall."), 100),
    ],
)
def test_an_invalid_episode_keeps_its_messages_and_tokens(rollout, api, failure, tokens):
    [played], _ = rollout(by_turn(LOOK, failure), api=api)
    assert (played.grade.verdict, len(played.steps), played.agent["usage"]["input_tokens"]) == ("invalid", 1, tokens)
    assert [message["content"] for message in messages_of(played)[2:]] == ["Looking.", played.steps[0].observation]


def test_any_agent_that_fails_keeps_its_record(tmp_path):
    class Failing:
        def __init__(self, request, tools):
            self.record = {"usage": {"tokens": 9}}

        def act(self, observations):
            raise RuntimeError

    [summary] = pagym.rollout(toy.FAMILY, seeds=[0], agent=Failing, out=tmp_path).summaries()
    assert (summary.verdict, summary.tokens) == ("invalid", {"tokens": 9})


@pytest.mark.parametrize("refusal", [Fault(400, "Your prompt was flagged."), Fault(400, "Code 1301."), Fault(403)])
def test_a_first_request_that_is_refused_for_its_text_does_not_stop_the_run(rollout, refusal):
    played, _ = rollout(refusal, SOLVE, trials=2)
    assert [episode.grade.verdict for episode in played] == ["invalid", "pass"]


def test_options_that_are_refused_whatever_the_text_stop_the_run(rollout):
    with pytest.raises(pagym.UsageError, match="Code 20015"):
        rollout(Fault(400, "Code 20015."), trials=3)


@every_api
@pytest.mark.parametrize(
    "broken",
    [
        Fault(400, {"error": {"code": "tool_use_failed", "failed_generation": json.dumps(SUBMIT)}}),
        Fault(500, "error parsing tool call: raw='{'"),
        Turn(calls=[SUBMIT], ending="MALFORMED_FUNCTION_CALL"),
    ],
)
def test_a_call_that_the_server_cannot_read_costs_the_model_a_step(rollout, api, broken):
    [played], requests = rollout(broken, SOLVE, api=api)
    mistake = played.steps[0]
    assert (mistake.error, played.grade.success, len(requests)) == ("invalid_action", True, 2)
    assert "could not be read" in requests[1].user
    env = PersonalAgentEnv(toy.FAMILY, seed=0)
    env.reset()
    assert env.step(mistake.action)[0] == mistake.observation


@every_api
@pytest.mark.parametrize(
    "cut",
    [
        Turn(None, [call("files_list"), call("submit_answer", message="Done.")], "Quick.", cut_short=True),
        Turn("Plan: first\nsubmit_answer()\nand then", cut_short=True),
        Turn(None, reasoning="Let me think about", cut_short=True),
    ],
)
def test_nothing_runs_from_a_turn_that_was_cut_off(rollout, api, cut):
    [played], requests = rollout(cut, SOLVE, api=api)
    assert (requests[1].user, len(played.steps), played.grade.success) == (CUT_SHORT, len(toy.SOLUTION), True)


@every_api
def test_a_turn_that_ends_with_the_context_is_graded_as_full(rollout, api):
    [played], _ = rollout(LOOK, Turn("So", [SUBMIT], ending="model_context_window_exceeded"), api=api)
    assert (played.end_reason, played.grade.verdict, len(played.steps)) == ("context_full", "fail", 1)


@pytest.mark.parametrize(("then", "end"), [(SOLVE, "submitted"), (None, "context_full")])
def test_memory_that_requests_share_is_a_full_context_only_if_it_stays_full(rollout, then, end):
    full = Fault(500, "Context size has been exceeded.")
    assert rollout(LOOK, full, then or full)[0][0].end_reason == end


def looking(tokens, **fields):
    return Turn(**{"calls": [call("files_list")], "usage": (tokens, 500)} | fields)


@pytest.mark.parametrize(
    ("turns", "cut"),
    [
        ([looking(4000), looking(2050)], True),
        ([looking(4096), looking(4096)], True),
        ([looking(4000), looking(0), looking(4100)], False),
        ([looking(4000, reasoning="Long."), looking(4600, calls=[], text="Well."), looking(4200)], False),
    ],
)
def test_a_prompt_that_stops_growing_draws_one_warning(rollout, caplog, turns, cut):
    played, _ = rollout(by_turn(*turns, Turn(calls=[SUBMIT], usage=(9000, 1))), trials=2)
    assert caplog.text.count("cut the prompt") == cut
    assert [episode.agent.get("prompt_cut", False) for episode in played] == [cut, cut]
