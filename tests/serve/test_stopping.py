import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import pytest
import toy
from filelock import FileLock

import pagym
from pagym.env import PersonalAgentEnv
from pagym.serve.hosting import Host
from pagym.wrappers.harbor.task import write_task

slow = pytest.mark.slow
TASK = ["permission", "--seed", "3", "--difficulty", "easy"]
TOKEN = "the-operators-own-token"
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "0"}}

# Makes the named function send this process two signals, and then carry on.
SIGNALLED_INSIDE = """
import os, signal, sys, time
from pagym.cli import main
from pagym.env import PersonalAgentEnv
from pagym.runs.lines import LineFile
owner, name = {"call": (PersonalAgentEnv, "step"), "write": (LineFile, "append")}[sys.argv.pop(1)]
original = getattr(owner, name)
def signalled(*arguments, **options):
    os.kill(os.getpid(), signal.SIGTERM)
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(0.2)
    return original(*arguments, **options)
setattr(owner, name, signalled)
main()
"""


@contextmanager
def running(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *map(str, arguments)], bufsize=0, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def over_stdio(out, *program):
    with running(*program or ("-m", "pagym"), "serve", "--stdio", *TASK, "--out", out) as server:
        send(server, id="hello", method="initialize", params=HELLO)
        server.stdout.readline()
        send(server, method="notifications/initialized")
        yield server


def send(server, **message):
    server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")


def call(server, number, name="memory_read", **arguments):
    send(server, id=number, method="tools/call", params={"name": name, "arguments": arguments})


def stored_steps(server, out):
    assert server.wait(60) == 0 and b"Traceback" not in server.stderr.read()
    (run := pagym.load_run(out)).verify()
    (stored,) = run
    return stored.steps


@slow
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_ends_a_stdio_server_whose_input_stays_open(tmp_path, name):
    with over_stdio(tmp_path) as server:
        call(server, 1)
        server.stdout.readline()
        server.send_signal(getattr(signal, name))
        assert len(stored_steps(server, tmp_path)) == 1


@slow
@pytest.mark.parametrize(("inside", "tool"), [("call", "memory_read"), ("write", "submit_answer")])
def test_signals_in_the_middle_of_a_call_or_a_write_let_it_finish(tmp_path, inside, tool):
    with over_stdio(tmp_path, "-c", SIGNALLED_INSIDE, inside) as server:
        call(server, 1, tool)
        assert [step.tool for step in stored_steps(server, tmp_path)] == [tool]


@slow
def test_a_closed_output_ends_a_stdio_server(tmp_path):
    with over_stdio(tmp_path) as server:
        server.stdout.close()
        call(server, 1)
        assert len(stored_steps(server, tmp_path)) == 1


@slow
def test_calls_sent_just_before_the_input_closes_all_run_in_order(tmp_path):
    with over_stdio(tmp_path) as server:
        for number in range(12):
            call(server, number, "calculate", expression=str(number))
        server.stdin.close()
        assert [step.argument("expression") for step in stored_steps(server, tmp_path)] == list(map(str, range(12)))


@slow
def test_a_call_after_the_end_is_a_tool_error(tmp_path):
    with over_stdio(tmp_path) as server:
        call(server, 1, "submit_answer")
        call(server, 2)
        results = [json.loads(server.stdout.readline())["result"] for _ in range(2)]
    assert [(each["isError"], "episode_over" in str(each)) for each in results] == [(False, False), (True, True)]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def post_when_up(server, port, path, secret, body):
    while server.poll() is None:
        with suppress(httpx.ConnectError):
            headers = {"Authorization": f"Bearer {secret}"}
            return httpx.post(f"http://127.0.0.1:{port}{path}", json=body, headers=headers, trust_env=False, timeout=60)
        time.sleep(0.1)
    raise AssertionError(server.stderr.read())


@slow
@pytest.mark.parametrize("names", ["SIGTERM", "SIGHUP", "SIGTERM SIGINT"])
def test_an_http_server_stores_open_episodes_even_with_a_client_stuck_in_mid_request(tmp_path, names):
    port, variables = free_port(), os.environ | {"PAGYM_OPERATOR_TOKEN": TOKEN}
    with running("-m", "pagym", "serve", "--port", port, "--out", tmp_path, env=variables) as server:
        task = {"family": "permission", "difficulty": "easy"}
        post_when_up(server, port, "/v1/episodes", TOKEN, task)
        with socket.create_connection(("127.0.0.1", port)) as stuck:
            stuck.sendall(b"POST /v1/call HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n{")
            post_when_up(server, port, "/v1/episodes", TOKEN, task)
            for name in names.split():
                server.send_signal(getattr(signal, name))
                time.sleep(0.3)
            assert server.wait(60) == 0
    assert [stored.agent["served"]["ended_by"] for stored in pagym.load_run(tmp_path)] == ["shutdown"] * 2


@slow
def test_harbors_sidecar_stores_its_open_episode(tmp_path):
    (env := PersonalAgentEnv("permission", seed=3, difficulty="easy")).reset()
    laptop, port = write_task(env, tmp_path) / "environment/laptop", free_port()
    with running("-m", "pagym.wrappers.harbor.sidecar", "127.0.0.1", port, tmp_path / "run", cwd=laptop) as server:
        key = json.loads((laptop / "sidecar.json").read_text())["key"]
        post_when_up(server, port, "/v1/call", key, {"name": "memory_read"})
        server.terminate()
        assert len(stored_steps(server, tmp_path / "run")) == 1


def test_what_a_locked_run_does_not_take_at_shutdown_goes_to_a_run_beside_it(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("pagym.serve.hosting.QUIET_SECONDS", 0.01)
    host = Host(tmp_path / "run")
    for seed in range(2):
        host.start(PersonalAgentEnv(toy.FAMILY, seed=seed))
    with FileLock(tmp_path / "run/.write.lock"):
        host.close()
    (beside,) = tmp_path.glob("run-*")
    assert [stored.seed for stored in pagym.load_run(beside)] == [0, 1] and str(beside) in caplog.text
