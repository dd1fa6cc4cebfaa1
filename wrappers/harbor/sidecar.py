"""Serves the one episode of a Harbor task, from the folder that holds sidecar.json."""

import json
import sys
import tempfile
from pathlib import Path

import uvicorn

from pagym.env import BundleEnv
from pagym.serve.hosting import Host
from pagym.serve.rest import create_app


def main(address: str, port: str) -> None:
    settings = json.loads(Path("sidecar.json").read_bytes())
    with tempfile.TemporaryDirectory() as run:
        # With room for one episode only, and no expiry: Harbor's own time-outs end a trial.
        host = Host(run, max_episodes=1, idle_seconds=float("inf"))
        host.start(BundleEnv(settings["bundle"]), id="trial", key=settings["key"])
        uvicorn.run(create_app(host, settings["token"]), host=address, port=int(port), access_log=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
