"""Serves the one episode of a Harbor task, from the folder that holds sidecar.json."""

import json
import sys
import tempfile
from pathlib import Path

from pagym.env import BundleEnv
from pagym.serve.hosting import Host
from pagym.serve.rest import create_app
from pagym.serve.stopping import serve_http


def main(address: str, port: str, out: str = "") -> None:
    """The episode is stored in the run `out`, or else in a new temporary folder, which is kept."""
    settings = json.loads(Path("sidecar.json").read_bytes())
    # With room for one episode only, and no expiry: Harbor's own time-outs end a trial.
    host = Host(out or tempfile.mkdtemp(prefix="pagym-trial-"), max_episodes=1, idle_seconds=float("inf"))
    print(f"The episode will be stored in {host.writer.path}", file=sys.stderr)
    host.start(BundleEnv(settings["bundle"]), id="trial", key=settings["key"])
    serve_http(create_app(host, settings["token"]), host, address, int(port))


if __name__ == "__main__":
    main(*sys.argv[1:])
