"""An episode as chat messages: a model's turns become calls, and their results become messages."""

import json
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from pagym.endpoints.wire import ModelMessage, opening, text_of, tool_call
from pagym.errors import ToolError, UsageError
from pagym.text.words import encodable
from pagym.tools.calls import find_calls, raw_text
from pagym.tools.definition import observe_error
from pagym.trajectory import Trajectory

MESSAGES_VERSION = 1
NUDGES = 2

# All that a model is told besides the request, the tools and their results.
SYSTEM = (
    "You are a personal assistant working on the user's laptop. Do the task with the tools. "
    "It ends only when you call submit_answer."
)
NO_CALL = "Your last turn made no tool call. Carry on with a tool call, or call submit_answer if you have finished."
CUT_SHORT = "Your last turn reached the length limit before it made a tool call. Be briefer, and make the call."
NOT_RUN = "The episode ended before this call."

TELL = "user_tell"

_THOUGHT_END = re.compile(r"</(?:think|thinking|reasoning)>")
_THOUGHT_START = re.compile(r"<(?:think|thinking|reasoning)>")
_FENCE = re.compile(r"`+(?:json|python)?")


class Intent(NamedTuple):
    actions: list[Any]
    form: Literal["calls", "text", "speech"]
    """Structured calls, calls written in the text, or words for the user."""


def as_message(turn: object) -> ModelMessage:
    """An assistant message from text, a provider's message or its SDK's object, a call, or a list of calls."""
    turn = _data(turn)
    if isinstance(turn, list | tuple):
        turn = {"content": list(turn)}
    elif isinstance(turn, Mapping) and not turn.keys() & {"role", "content", "tool_calls"}:
        turn = {"content": [turn]}
    elif not isinstance(turn, Mapping):
        turn = {"content": turn if turn is None or isinstance(turn, str) else raw_text(turn)}
    content, listed = turn.get("content"), turn.get("tool_calls")
    parts = [_data(part) for part in content] if isinstance(content, list) else [content]
    calls = [part for part in parts if isinstance(part, Mapping) and part.keys() & {"name", "function"}]
    calls += map(_data, listed if isinstance(listed, list | tuple) else [listed] if listed else [])
    message: ModelMessage = {"role": "assistant", "content": encodable(text_of(parts))}
    if calls:
        message["tool_calls"] = [_structured(call) for call in calls]
    thoughts = [part.get("thinking") for part in parts if isinstance(part, Mapping)]
    if reasoning := text_of(turn.get("reasoning_content") or turn.get("reasoning") or thoughts):
        message["reasoning_content"] = encodable(reasoning)
    return message


def intent_of(message: ModelMessage, tools: Collection[str]) -> Intent:
    if calls := message.get("tool_calls"):
        return Intent([dict(call["function"]) for call in calls], "calls")
    pieces = find_calls(message["content"])
    said = _THOUGHT_START.split(_THOUGHT_END.split(message["content"])[-1])[0].strip()
    if TELL in tools and said and not _means_to_call(said, pieces, tools):
        return Intent([{"name": TELL, "arguments": {"message": said}}], "speech")
    return Intent(pieces, "text")


def results_of(message: ModelMessage, form: str, observations: Sequence[str]) -> list[ModelMessage]:
    """The messages that answer a turn. APIs want one for each structured call, even a call that never ran."""
    if form == "calls":
        not_run = observe_error(ToolError("episode_over", NOT_RUN))
        return [
            {"role": "tool", "tool_call_id": call["id"], "name": call["function"]["name"], "content": result or not_run}
            for call, result in zip_longest(message["tool_calls"], observations)
        ]
    if form == "speech" and isinstance(reply := json.loads(observations[0]).get("reply"), str):
        return [{"role": "user", "content": reply}]
    # A tool message must follow a structured call, so these go in the user's turn. The escape, which JSON allows,
    # keeps a document from closing the tag and speaking as the user.
    escaped = (observation.replace("</", r"<\/") for observation in observations)
    return [{"role": "user", "content": "\n".join(f"<tool_response>\n{text}\n</tool_response>" for text in escaped)}]


def _means_to_call(said: str, pieces: Sequence[str], tools: Collection[str]) -> bool:
    """Words for the user may hold data that looks like a call, or quote a call to ask whether to make it."""
    if not pieces or "<tool_call>" in said or "<function=" in said:
        return bool(pieces)
    prose = said
    for piece in pieces:
        prose = prose.replace(piece, "")
    if not (prose := _FENCE.sub("", prose).strip()):
        return True
    return not prose.endswith("?") and any(name in piece for piece in pieces for name in tools)


def _structured(call: Any) -> dict[str, Any]:
    if not isinstance(call, Mapping):
        return tool_call("", "", raw_text(call))
    inner = call["function"] if isinstance(call.get("function"), Mapping) else call
    given = (inner[key] for key in ("arguments", "parameters", "input", "args") if inner.get(key) is not None)
    if (arguments := next(given, None)) is None and inner.keys() - {"name", "id", "type", "arguments", "input"}:
        # Arguments beside the name. As a list they get an error, where dropping them could submit an empty answer.
        arguments = [dict(inner)]
    try:
        text = tool_call("", "", arguments)["function"]["arguments"]
    except (TypeError, ValueError, RecursionError):
        text = raw_text(arguments)
    return tool_call(encodable(str(call.get("id") or "")), encodable(str(inner.get("name") or "")), encodable(text))


def _data(value: Any) -> Any:
    return value.model_dump() if hasattr(value, "model_dump") else value


class Conversation:
    """The messages of an episode in play. It takes only turns and observations, so no reward or `info` gets in."""

    def __init__(
        self, request: str, tools: Iterable[Mapping[str, Any]], system: str | None = SYSTEM, nudges: int = NUDGES
    ) -> None:
        self.messages = opening(request, system)
        self.stalled = False
        """The model has made no call despite every nudge, so the episode should stop."""
        self._tools = frozenset(tool["name"] for tool in tools)
        self._nudges = nudges
        self._nudged = 0
        self._answered = 0
        self._form = ""
        self._ids: set[str] = set()
        self._last_reply = ""

    def hear(self, message: ModelMessage, *, cut_short: bool = False) -> list[Any]:
        """Adds an assistant turn and returns its calls. With none, it adds a nudge or else sets `stalled`."""
        for call in message.get("tool_calls", ()):
            # Some servers give no ids, or the same one to every call.
            spare = len(self._ids)
            while not call["id"] or call["id"] in self._ids:
                call["id"], spare = _call_id(spare), spare + 1
            self._ids.add(call["id"])
        self.messages.append(message)
        actions, self._form = intent_of(message, self._tools)
        if actions and self._form != "speech":
            self._nudged, self._last_reply = 0, ""
            return actions
        if actions and not cut_short and (not self._nudged or self._nudged < self._nudges):
            return actions
        if self._nudged >= self._nudges:
            self.stalled = True
        else:
            self._nudged += 1
            self.messages.append({"role": "user", "content": CUT_SHORT if cut_short else NO_CALL})
        return []

    def answer(self, observations: Sequence[str]) -> None:
        """Adds the results of the last turn's calls."""
        results = results_of(self.messages[-1], self._form, observations)
        if self._form == "speech":
            # A model that thinks it has finished would trade thanks with the user until the steps ran out.
            repeated = results[0]["content"] == self._last_reply
            self._last_reply = results[0]["content"]
            self._nudged = self._nudged + 1 if repeated else 0
            if repeated:
                results[0]["content"] += f"\n\n({NO_CALL})"
        self.messages += results
        self._answered += len(observations)

    @property
    def record(self) -> dict[str, Any]:
        """What `messages_of` needs in `trajectory.agent`."""
        messages = [{name: value for name, value in message.items() if name != "echo"} for message in self.messages]
        return {"messages_version": MESSAGES_VERSION, "messages": messages, "steps_answered": self._answered}


def messages_of(trajectory: Trajectory, system: str | None = SYSTEM) -> list[ModelMessage]:
    """An episode as OpenAI-style messages, in which every call has its result. Arguments are JSON text.

    A model's are those that it saw and wrote. Any other agent's are made from its steps, after `system`.
    """
    record = trajectory.agent
    if "messages_version" not in record:
        return _from_steps(trajectory, system)
    if record["messages_version"] > MESSAGES_VERSION:
        raise UsageError(f"These messages have format version {record['messages_version']}. Upgrade pagym.")
    messages: list[ModelMessage] = deepcopy(record["messages"])
    # An agent is never shown the results of the turn that ends its episode.
    if unseen := [step.observation for step in trajectory.steps[record["steps_answered"] :]]:
        form = intent_of(messages[-1], [tool["name"] for tool in trajectory.tools]).form
        messages += results_of(messages[-1], form, unseen)
    return messages


def _from_steps(trajectory: Trajectory, system: str | None) -> list[ModelMessage]:
    messages = opening(trajectory.request, system)
    for index, step in enumerate(trajectory.steps):
        turn: ModelMessage = {"role": "assistant", "content": step.action if isinstance(step.action, str) else ""}
        if isinstance(step.action, dict):
            turn["tool_calls"] = [tool_call(_call_id(index), step.tool, step.action["arguments"])]
        messages += [turn, *results_of(turn, "calls" if "tool_calls" in turn else "text", [step.observation])]
    return messages


def _call_id(index: int) -> str:
    # Mistral's templates insist on nine letters or digits.
    return f"call{index:05}"
