"""Writing a task folder that Harbor runs. Harbor itself is not needed for that."""

import json
import secrets
import shutil
from importlib.metadata import requires
from pathlib import Path

import pagym
from pagym.bundle import FORMAT_VERSION
from pagym.bundler import bundle_name, fill
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.runs.saving import staged

PORT = 8765
URL = f"http://laptop:{PORT}"

_PLAYED = ("task.json", "environment.json", "eval_key.json", "user.json", "filesystem")

_TASK = """\
schema_version = "1.4"

[task]
name = "pagym/{name}"
description = "A personal-assistant task on a simulated laptop."

[metadata]
difficulty = "{difficulty}"
pagym_format_version = {version}

[agent]
timeout_sec = 3600.0

[verifier]
timeout_sec = 300.0

[[environment.mcp_servers]]
name = "laptop"
transport = "streamable-http"
url = "{url}/mcp/{key}"
"""

_COMPOSE = f"""\
services:
  main:
    depends_on:
      laptop:
        condition: service_healthy
  laptop:
    build:
      context: ./laptop
    expose:
      - "{PORT}"
    healthcheck:
      test: ["CMD", "python", "-c", "import socket; socket.create_connection(('127.0.0.1', {PORT}), 2)"]
      interval: 2s
      retries: 60
"""

_SIDECAR = f"""\
FROM python:3.12-slim
RUN apt-get update && apt-get install -y --no-install-recommends tesseract-ocr && rm -rf /var/lib/apt/lists/*
WORKDIR /laptop
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
CMD ["python", "-m", "pagym.wrappers.harbor.sidecar", "0.0.0.0", "{PORT}"]
"""

_AGENT = """\
# This image copies nothing: the key and the world are in the laptop service alone.
FROM python:3.12-slim
WORKDIR /app
"""

_SCRIPT = '#!/bin/bash\nset -euo pipefail\nhere="$(dirname "$0")"\npython3 "$here/client.py" {arguments}\n'


def write_task(env: PersonalAgentEnv, parent: Path) -> Path:
    name, key, token = bundle_name(env), secrets.token_urlsafe(24), secrets.token_urlsafe(24)
    if needed := env.episode.task.modules:
        raise UsageError(f"{name} needs the module {needed[0].module}, and a Harbor task's sidecar has only pagym.")
    with staged(target := parent / name) as folder:
        laptop = folder / "environment/laptop"
        fill(env, bundle := laptop / name)
        plan = json.loads((bundle / "oracle.json").read_bytes())["evaluation_tool_call_plan"]
        for derived in (path for path in bundle.iterdir() if path.name not in _PLAYED):
            shutil.rmtree(derived) if derived.is_dir() else derived.unlink()
        _copy_package(laptop)
        client = (Path(__file__).parent / "client.py").read_text()
        about = {"name": name, "difficulty": env.settings.difficulty, "version": FORMAT_VERSION}
        texts = {
            "task.toml": _TASK.format(**about, url=URL, key=key),
            "instruction.md": f"{env.episode.task.request}\n\nThe laptop's tools are on the MCP server `laptop`.\n",
            "environment/Dockerfile": _AGENT,
            "environment/docker-compose.yaml": _COMPOSE,
            "environment/laptop/Dockerfile": _SIDECAR,
            "environment/laptop/requirements.txt": _requirements(),
            "environment/laptop/sidecar.json": json.dumps({"bundle": name, "key": key, "token": token}),
            # Harbor copies tests/ in only after the agent has finished, so the operator's token is safe there.
            "tests/client.py": client,
            "tests/client.json": json.dumps({"url": URL, "secret": token}),
            "tests/test.sh": _SCRIPT.format(arguments='verify "$here/../logs/verifier"'),
            "solution/client.py": client,
            "solution/client.json": json.dumps({"url": URL, "secret": key, "plan": plan}),
            "solution/solve.sh": _SCRIPT.format(arguments="solve"),
        }
        for path, text in texts.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_bytes(text.encode())
            if path.endswith(".sh"):
                (folder / path).chmod(0o755)
    return target


def _copy_package(laptop: Path) -> None:
    """The sidecar carries the code that wrote it, so a task grades the same whatever is installed later."""
    caches = shutil.ignore_patterns("__pycache__", "envs", "baselines", "wrappers")
    shutil.copytree(Path(pagym.__file__).parent, laptop / "pagym", ignore=caches)
    (laptop / "pagym/wrappers/harbor").mkdir(parents=True)
    for name in ("wrappers/__init__.py", "wrappers/harbor/__init__.py"):
        (laptop / "pagym" / name).touch()
    shutil.copy(Path(__file__).with_name("sidecar.py"), laptop / "pagym/wrappers/harbor")


def _requirements() -> str:
    listed = [line.partition(";") for line in requires("pagym") or ()]
    return "".join(
        f"{name}\n" for name, _, marker in listed if not marker or '"serve"' in marker or '"documents"' in marker
    )
