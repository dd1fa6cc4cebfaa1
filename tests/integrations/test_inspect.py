import json

import pytest

inspect_ai = pytest.importorskip("inspect_ai")

import job_plays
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
from pagym.wrappers.inspect_ai import make_task


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "none")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(task, calls, then="", **options):
        with MockEndpoint(by_turn(*(Turn(calls=[call]) for call in calls), then)) as mock:
            model = {"model": "openai-api/local/mock", "model_base_url": mock.url}
            [log] = inspect_ai.eval(task, **model, log_dir=str(tmp_path), display="none", **options)
        assert log.status == "success", log.error
        return log.samples, mock.requests

    return run


def score_of(sample):
    return sample.scores["episode"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_score_is_our_return(evaluate, kind):
    played = play(kind)
    [sample], requests = evaluate(make_task(FAMILY, SEED, **SETTINGS), calls_of(played))
    assert score_of(sample).value == {"reward": played.reward, "success": kind == "good"}
    assert [message.text for message in sample.messages if message.role == "tool"] == results_of(played)
    assert sorted(tool["function"]["name"] for tool in requests[0].body["tools"]) == tool_names(played)
    assert requests[0].user == played.request
    assert not any(secret in json.dumps(requests[-1].body) for secret in SECRETS)


def test_a_sample_that_hits_a_limit_is_graded_as_it_stands(evaluate):
    [sample], _ = evaluate(make_task(BUNDLE), BUNDLE_CALLS, message_limit=4)
    assert sample.limit and score_of(sample).value["reward"] == replay(BUNDLE_CALLS[:1], BUNDLE).reward > 0


def test_a_full_context_is_graded_as_it_stands(evaluate):
    full = Fault(400, {"error": {"message": "Too long.", "code": "context_length_exceeded"}})
    [sample], _ = evaluate(make_task(BUNDLE), BUNDLE_CALLS[:1], then=full)
    assert score_of(sample).metadata["end_reason"] == "context_full"
    assert score_of(sample).value["reward"] == replay(BUNDLE_CALLS[:1], BUNDLE).reward


def test_broken_arguments_do_not_submit_an_empty_answer(evaluate):
    [sample], _ = evaluate(make_task(BUNDLE), [{"name": "submit_answer", "arguments": '{"selected": ['}, *BUNDLE_CALLS])
    assert "error" in json.loads(sample.messages[3].text) and score_of(sample).value["success"]


def test_turns_are_read_as_the_runner_reads_them(evaluate):
    turns = by_turn(
        Turn(None, [{"name": "submit_answer", "arguments": {}}], cut_short=True),
        Fault(400, {"error": {"code": "tool_use_failed", "message": "Failed to call a function."}}),
        Turn(None),
        Turn("[TOOL_CALLS]files_list[ARGS]{}"),
        Turn(calls=[call | {"id": "same"} for call in BUNDLE_CALLS[:-1] * 2]),
        Fault(400, "Range of input length should be [1, 900]"),
    )
    [sample], requests = evaluate(make_task(BUNDLE), [], then=turns)
    with MockEndpoint(turns) as mock:
        played = run_episode(PersonalAgentEnv(BUNDLE), ModelAgent("mock", mock.url))
    assert (score_of(sample).metadata["end_reason"], score_of(sample).value["reward"]) == (
        "context_full",
        played.reward,
    )
    assert [request.user for request in requests] == [request.user for request in mock.requests]


def test_a_flagged_sample_is_an_error_and_the_rest_are_scored(evaluate):
    flagged = PersonalAgentEnv(FAMILY, **SETTINGS).reset(seed=0)[0]

    def answer(request):
        return Turn("So", ending="content_filter") if request.messages[1]["content"] == flagged else "Done."

    samples, _ = evaluate(make_task(FAMILY, [0, 1], **SETTINGS), [], then=answer)
    assert [(bool(sample.error), bool(sample.scores)) for sample in samples] == [(True, False), (False, True)]


def test_the_example_gives_the_model_every_familys_tools(evaluate, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    arguments = {"families": FAMILIES, "seeds": 0}
    samples, requests = evaluate("inspect_task.py", [{"name": "submit_answer", "arguments": {}}], task_args=arguments)
    sent = {request.user: [tool["function"] for tool in request.body["tools"]] for request in requests}
    assert len(samples) == len(FAMILIES)
    for family in FAMILIES:
        env = PersonalAgentEnv(family, difficulty="easy")
        theirs = sent[env.reset(seed=0)[0]]
        assert [(tool["name"], list(tool["parameters"]["properties"])) for tool in theirs] == [
            (tool["name"], list(tool["parameters"]["properties"])) for tool in env.tools()
        ]


def test_jobs_are_played_beside_a_family_that_has_none(evaluate):
    played = job_plays.with_a_wait()
    task = make_task(["catch_up", BUNDLE], played.seed, difficulty="easy", **job_plays.NARROWED)
    samples, _ = evaluate(task, calls_of(played))
    [sample] = [sample for sample in samples if sample.metadata["family"] == "catch_up"]
    assert score_of(sample).value == {"reward": played.reward, "success": 1} and not any(s.error for s in samples)
    assert [message.text for message in sample.messages if message.role == "tool"] == results_of(played)
