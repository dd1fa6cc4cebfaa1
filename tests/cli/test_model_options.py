import json
import threading

import pytest
import toy
from mock_endpoint import Fault, MockEndpoint, Turn, by_turn

from pagym import load_run, registry
from pagym.cli import main

KEY = "sk-test-4f9a1c7e2b"
SOLVE = by_turn(Turn(calls=toy.SOLUTION[:4]), Turn(calls=toy.SOLUTION[4:]))
every_api = pytest.mark.parametrize("api", ["openai", "anthropic", "responses"])


@pytest.fixture
def rollout(tmp_path, monkeypatch, capfd, caplog):
    """Runs the command and returns its status and output, having checked that the key is in neither it nor the run."""
    monkeypatch.setitem(registry._FAMILIES, "toy", toy.FAMILY)
    monkeypatch.setenv("PAGYM_AGENT_API_KEY", KEY)
    monkeypatch.setattr("pagym.endpoints.endpoint.sleep", lambda seconds: None)

    def run(mock, *flags, agent=("--agent", "model", "--model", "mock")):
        command = ["rollout", "toy", "--seeds", "0", "--out", str(tmp_path), "--base-url", mock.url, *agent, *flags]
        with pytest.raises(SystemExit) as stopped:
            main(command)
        output = " ".join("".join(capfd.readouterr()).split()) + caplog.text
        assert KEY not in output
        assert not [path for path in tmp_path.rglob("*") if KEY.encode() in path.read_bytes()]
        return stopped.value.code, output

    return run


@every_api
def test_a_rollout_rides_out_faults_and_stores_its_settings(rollout, tmp_path, api):
    flags = "--api", api, "--temperature", "0.7", "--max-tokens", "50", "--extra-body", '{"top_p": 0.9}'
    with MockEndpoint(Fault(429), SOLVE, Fault(503, f"Overloaded for {KEY}"), Fault(0), SOLVE, key=KEY) as mock:
        status, output = rollout(mock, *flags)
    assert (status, "1 of 1 passed" in output, "will be tried again" in output) == (0, True, True)
    assert {
        "temperature": 0.7,
        "max_output_tokens" if api == "responses" else "max_tokens": 50,
        "top_p": 0.9,
    }.items() <= mock.requests[-1].body.items()
    run = load_run(tmp_path)
    assert {"model": "mock", "api": api, "temperature": 0.7}.items() <= run.config["agent"].items()
    assert next(run.summaries()).tokens == {"input_tokens": 20, "output_tokens": 10}


@pytest.mark.parametrize("fault", [Fault(500, f"No GPU for {KEY}"), Fault(400, f"Flagged content from {KEY}")])
def test_an_episode_lost_to_the_endpoint_is_invalid_and_a_resume_plays_it_again(rollout, tmp_path, fault):
    with MockEndpoint(SOLVE, fault) as mock:
        assert rollout(mock, "--retries", "1")[0] == 1
        assert load_run(tmp_path)[0].grade.verdict == "invalid"
        mock.script = [SOLVE]
        status, output = rollout(mock, "--temperature", "1")
        assert (status, "agent.temperature" in output) == (2, True)
        assert rollout(mock)[0] == 0
    assert [trajectory.grade.verdict for trajectory in load_run(tmp_path)] == ["pass"]


@pytest.mark.parametrize(
    ("turn", "end_reason"),
    [(Fault(400, "This model's maximum context length is 8192 tokens."), "context_full"), ("Done.", "stopped")],
)
def test_a_models_own_failure_stays_in_the_count(rollout, tmp_path, turn, end_reason):
    with MockEndpoint(SOLVE, turn) as mock:
        status, output = rollout(mock)
    assert (status, "0 of 1 passed" in output, load_run(tmp_path)[0].end_reason) == (0, True, end_reason)


@pytest.mark.parametrize(
    ("options", "fault", "words"),
    [
        ({"key": "another"}, "OK", "PAGYM_AGENT_API_KEY"),
        ({}, Fault(404, "No such model."), "model's name"),
        ({}, Fault(400, "auto tool choice requires --enable-auto-tool-choice"), "--enable-auto-tool-choice"),
    ],
)
def test_a_mistake_in_the_set_up_stops_the_run_at_once(rollout, options, fault, words):
    with MockEndpoint(fault, **options) as mock:
        status, output = rollout(mock, "--trials", "5")
    assert (status, words in output, len(mock.requests)) == (2, True, 1)


@pytest.mark.parametrize(
    ("agent", "words"),
    [
        (["--model", "mock"], "needs --agent model"),
        (["--agent", "model"], "needs --model"),
        (["--agent", "model", "--model", "mock", "--extra-body", "{top_p"], "--extra-body must be a JSON object"),
        (["--agent", "model", "--model", "mock", "--api", "grpc"], "'openai', 'anthropic'"),
    ],
)
def test_bad_flags_are_refused_before_any_request(rollout, agent, words):
    with MockEndpoint() as mock:
        status, output = rollout(mock, agent=agent)
    assert (status, words in output, mock.requests) == (2, True, [])


def test_200_episodes_are_in_flight_at_once_in_one_process(rollout, tmp_path):
    everyone = threading.Barrier(200, timeout=120)

    def once_all_are_waiting(request):
        everyone.wait()
        return Turn(calls=[toy.call("submit_answer")])

    with MockEndpoint(once_all_are_waiting, key=KEY) as mock:
        flags = "--trials", "200", "--concurrency", "200", "--retries", "0", "--json"
        status, output = rollout(mock, *flags)
    assert (status, len(mock.requests)) == (0, 200)
    assert json.loads(output)["episodes"] == 200
    assert {summary.end_reason for summary in load_run(tmp_path).summaries()} == {"submitted"}
