"""Episodes as chats: JSON Lines in the columns that TRL's SFT and DPO trainers read, and ATIF files."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pagym.conversation import messages_of
from pagym.errors import ToolError, UsageError
from pagym.runs.exports import EXPORT_VERSION, SelectedEpisode, Selection, jobs_and_waits
from pagym.runs.exports.template_chat import template_chat
from pagym.tools.calls import parse_action
from pagym.tools.schemas import tool_specs
from pagym.trajectory import Trajectory

_ATIF_VERSION = "ATIF-v1.8"


def write_sft(selection: Selection, path: Path) -> int:
    def examples() -> Iterator[dict[str, Any]]:
        for entry in selection.kept():
            played = entry.load()
            labels = {"episode_id": entry.id, "agent": entry.agent, "score": played.grade.score}
            messages = template_chat(played, whole_turns=selection.whole_turns)
            yield {"messages": messages, **_about(entry, played), **labels}

    return _write_lines(examples(), path)


def write_preference(selection: Selection, path: Path) -> int:
    """For each task, its best episode that passes the filters against its worst of all."""
    tasks = defaultdict(list)
    for entry in selection.valid():
        if (summary := entry.summary).verdict != "needs_annotation":
            tasks[summary.task_id, summary.world_hash, summary.grader_version, summary.judge].append(entry)

    def pairs() -> Iterator[dict[str, Any]]:
        for entries in tasks.values():
            entries.sort(key=lambda entry: entry.summary.reward)
            kept = [entry for entry in entries if selection.filter.keeps(entry.summary)]
            if kept and kept[-1].summary.reward > entries[0].summary.reward:
                better, worse = kept[-1].load(), entries[0].load()
                (prompt, chosen), (_, rejected) = _split(better, selection), _split(worse, selection)
                if better.tools == worse.tools and chosen and rejected:
                    ids = {"chosen_id": kept[-1].id, "rejected_id": entries[0].id}
                    returns = {"chosen_reward": better.reward, "rejected_reward": worse.reward}
                    texts = {"prompt": prompt, "chosen": chosen, "rejected": rejected}
                    yield texts | _about(kept[-1], better) | ids | returns

    if not (count := _write_lines(pairs(), path)):
        raise UsageError("No task has two episodes with different returns. Use --trials, or combine several runs.")
    return count


def _split(played: Trajectory, selection: Selection) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    messages = template_chat(played, whole_turns=selection.whole_turns)
    first = next((n for n, message in enumerate(messages) if message["role"] == "assistant"), len(messages))
    return messages[:first], messages[first:]


def _about(entry: SelectedEpisode, played: Trajectory) -> dict[str, Any]:
    # Schemas and arguments are JSON text, because Arrow would merge their keys and fill the gaps with nulls.
    tools = json.dumps(tool_specs(played.tools, "openai"), ensure_ascii=False)
    return {"tools": tools, "task_id": entry.summary.task_id, "format_version": EXPORT_VERSION}


def _write_lines(rows: Iterable[dict[str, Any]], path: Path) -> int:
    count = 0
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for row in rows:
            file.write(json.dumps(row, ensure_ascii=False) + "\n")
            count += 1
    return count


def write_atif(selection: Selection, path: Path) -> int:
    """Harbor's Agent Trajectory Interchange Format: one JSON file for each episode."""
    path.mkdir()
    count = 0
    for entry in selection.kept():
        (path / f"{entry.id}.json").write_text(json.dumps(_atif_trajectory(entry), indent=1))
        count += 1
    return count


def _atif_trajectory(entry: SelectedEpisode) -> dict[str, Any]:
    played = entry.load()
    model, usage = played.agent.get("model"), entry.summary.tokens
    # A count of 0 says that a script played, so an agent that may be either gets none.
    counted = {"llm_call_count": 1} if model else {"llm_call_count": 0} if entry.scripted else {}
    steps: list[dict[str, Any]] = []
    for message in messages_of(played):
        text = message.get("content") or ""
        if message["role"] == "tool":
            result = {"source_call_id": message["tool_call_id"], "content": text}
            steps[-1].setdefault("observation", {"results": []})["results"].append(result)
            continue
        steps.append({"step_id": len(steps) + 1, "source": message["role"], "message": text})
        if message["role"] == "assistant":
            steps[-1] |= {"source": "agent"} | counted
            if calls := message.get("tool_calls"):
                steps[-1]["tool_calls"] = [_atif_call(call) for call in calls]
            if reasoning := message.get("reasoning_content"):
                steps[-1]["reasoning_content"] = reasoning
    agent = {"name": entry.agent, "version": version("pagym"), "tool_definitions": tool_specs(played.tools, "openai")}
    totals = {"total_prompt_tokens": usage.get("input_tokens"), "total_completion_tokens": usage.get("output_tokens")}
    return {
        "schema_version": _ATIF_VERSION,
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
            **jobs_and_waits(played),
        },
    }


def _atif_call(call: dict[str, Any]) -> dict[str, Any]:
    named, text = {"tool_call_id": call["id"], "function_name": call["function"]["name"]}, call["function"]["arguments"]
    try:
        return named | {"arguments": parse_action({"name": "call", "arguments": text}).arguments}
    except ToolError:
        return named | {"arguments": {}, "extra": {"raw_arguments": text}}
