"""Harbor's Agent Trajectory Interchange Format: one JSON file for each episode."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pagym.conversation import messages_of
from pagym.errors import ToolError
from pagym.runs.exports.selection import Entry, Selection
from pagym.tools.calls import parse_action
from pagym.tools.formats import tool_specs

SCHEMA_VERSION = "ATIF-v1.8"


def write(selection: Selection, path: Path) -> int:
    path.mkdir()
    count = 0
    for entry in selection.kept():
        (path / f"{entry.id}.json").write_text(json.dumps(_trajectory(entry), indent=1))
        count += 1
    return count


def _trajectory(entry: Entry) -> dict[str, Any]:
    played = entry.load()
    model, usage = played.agent.get("model"), entry.summary.tokens
    steps: list[dict[str, Any]] = []
    for message in messages_of(played):
        text = message.get("content") or ""
        if message["role"] == "tool":
            result = {"source_call_id": message["tool_call_id"], "content": text}
            steps[-1].setdefault("observation", {"results": []})["results"].append(result)
            continue
        steps.append({"step_id": len(steps) + 1, "source": message["role"], "message": text})
        if message["role"] == "assistant":
            steps[-1] |= {"source": "agent", "llm_call_count": 1 if model else 0}
            if calls := message.get("tool_calls"):
                steps[-1]["tool_calls"] = [_call(call) for call in calls]
            if reasoning := message.get("reasoning_content"):
                steps[-1]["reasoning_content"] = reasoning
    agent = {"name": entry.agent, "version": version("pagym"), "tool_definitions": tool_specs(played.tools, "openai")}
    totals = {"total_prompt_tokens": usage.get("input_tokens"), "total_completion_tokens": usage.get("output_tokens")}
    return {
        "schema_version": SCHEMA_VERSION,
        "session_id": entry.id,
        "agent": agent | {"model_name": model},
        "steps": steps,
        "final_metrics": totals | {"total_steps": len(steps)},
        # The format has no field for a reward.
        "extra": {
            "task_id": entry.summary.task_id,
            "reward": played.reward,
            "step_rewards": [step.reward for step in played.steps],
            "score": played.grade.score,
            "verdict": played.grade.verdict,
            "end_reason": played.end_reason,
        },
    }


def _call(call: dict[str, Any]) -> dict[str, Any]:
    named, text = {"tool_call_id": call["id"], "function_name": call["function"]["name"]}, call["function"]["arguments"]
    try:
        return named | {"arguments": parse_action({"name": "call", "arguments": text}).arguments}
    except ToolError:
        return named | {"arguments": {}, "extra": {"raw_arguments": text}}
