"""One short episode by a real model, through llama-server: python examples/smol/run.py FAMILY [ROLLOUT OPTIONS]

SmolLM2-135M-Instruct is far too small to do a job. The run shows that calls and results cross the wire.
Everything that it downloads or writes goes under build/smol.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import pagym
from pagym.conversation import messages_of

HERE = Path(__file__).resolve().parent
WORK = HERE.parents[1] / "build" / "smol"
START_SECONDS = 180
EXTRA_BODY = '{"parallel_tool_calls": false}'


def llama_server():
    installed = WORK / "llama" / "bin" / "llama-server"
    if found := shutil.which("llama-server") or shutil.which(installed):
        return found
    if not shutil.which("micromamba"):
        sys.exit("Put llama-server (from llama.cpp) on PATH, or install micromamba so that it can be fetched.")
    channel = ["--override-channels", "-c", "conda-forge"]
    subprocess.run(["micromamba", "create", "-y", "-p", WORK / "llama", *channel, "llama.cpp=*=cpu*"], check=True)
    return installed


def model_file():
    model, python = WORK / "smol.gguf", WORK / "venv" / "bin" / "python"
    if not model.exists():
        subprocess.run([sys.executable, "-m", "venv", WORK / "venv"], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "gguf>=0.19", "huggingface_hub"], check=True)
        quiet = os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HOME": str(WORK / "huggingface")}
        subprocess.run([python, HERE / "convert.py", WORK / "weights", model], check=True, env=quiet)
    return model


def is_ready(port):
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    return False


@contextmanager
def serving(program, model):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [program, "-m", model, "--host", "127.0.0.1", "--port", str(port), "--offline", "--no-ui"]
    command += ["-c", "8192", "-np", "1", "-t", "1", "--jinja", "--chat-template-file", HERE / "template.jinja"]
    with (WORK / "server.log").open("w") as log, subprocess.Popen(command, stdout=log, stderr=log) as server:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not is_ready(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"llama-server did not start. See {log.name}.")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def main(arguments):
    # An exit unwinds the stack and so stops the server, which the default handler would leave running.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    WORK.mkdir(parents=True, exist_ok=True)
    out = WORK / "run"
    shutil.rmtree(out, ignore_errors=True)
    with serving(llama_server(), model_file()) as url:
        command = [sys.executable, "-c", "from pagym.cli import main; main()", "rollout", "--out", out]
        command += ["--seeds", "307", "--difficulty", "easy", "--max-steps", "3"]
        command += ["--agent", "model", "--model", "SmolLM2-135M-Instruct", "--base-url", url, "--retries", "1"]
        command += ["--temperature", "0", "--max-tokens", "64", "--extra-body", EXTRA_BODY]
        if status := subprocess.run([*command, *arguments]).returncode:
            sys.exit(status)
    trajectory = pagym.load_run(out)[0]
    messages = messages_of(trajectory)
    for message in messages[2:]:
        calls = [
            f"{call['function']['name']} {call['function']['arguments']}" for call in message.get("tool_calls", ())
        ]
        print(f"{message['role']:>9}: {' '.join(' '.join([message['content'], *calls]).split())[:200]}")
    print(f"Tokens: {trajectory.agent['usage']}")
    if not any(message["role"] == "tool" for message in messages[:-1]):
        sys.exit("No tool result was sent back to the model, so the wire format is not proved.")


if __name__ == "__main__":
    main(sys.argv[1:])
