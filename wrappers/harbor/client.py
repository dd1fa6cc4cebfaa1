"""A Harbor task's reference solution and verifier. It runs in the agent's container, on the standard library alone."""

import json
import os
import sys
import urllib.request
from pathlib import Path
from typing import Any


def post(settings: dict[str, Any], path: str, body: object) -> Any:
    headers = {
        "Authorization": f"Bearer {settings['secret']}",
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
    }
    url = os.environ.get("PAGYM_LAPTOP_URL", settings["url"]) + path
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(url, json.dumps(body).encode(), headers), timeout=240) as response:
        return json.load(response)


def solve(settings: dict[str, Any]) -> None:
    for number, call in enumerate(settings["plan"]):
        reply = post(settings, "/mcp", {"jsonrpc": "2.0", "id": number, "method": "tools/call", "params": call})
        if "error" in reply:
            sys.exit(f"{call['name']} was refused: {reply['error']}")


def verify(settings: dict[str, Any], logs: str) -> None:
    folder = Path(logs)
    folder.mkdir(parents=True, exist_ok=True)
    # The agent can write here too, so whatever it left goes before anything can fail.
    for name in ("reward.json", "reward.txt", "reward-details.json"):
        (folder / name).unlink(missing_ok=True)
    result = post(settings, "/v1/episodes/trial/finish", {})
    grade = result["grade"]
    (folder / "reward-details.json").write_text(json.dumps(result, indent=1))
    if grade["verdict"] == "invalid":
        sys.exit(f"The episode is invalid: {grade['note']}")
    rewards = {"reward": result["reward"], "score": grade["score"], "success": int(grade["success"])}
    (folder / "reward.json").write_text(json.dumps(rewards))


if __name__ == "__main__":
    given = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    verify(given, sys.argv[2]) if sys.argv[1] == "verify" else solve(given)
