"""What one assistant turn asks for, and the messages that answer it."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from pagym.conversation.prompts import NOT_RUN
from pagym.endpoints.replies import Message, text_of, tool_call
from pagym.errors import ToolError
from pagym.text.words import encodable
from pagym.tools.calls import find_calls, raw_text
from pagym.tools.definition import observe_error

TELL = "user_tell"

_THOUGHT_END = re.compile(r"</(?:think|thinking|reasoning)>")
_THOUGHT_START = re.compile(r"<(?:think|thinking|reasoning)>")
_FENCE = re.compile(r"`+(?:json|python)?")


class Intent(NamedTuple):
    actions: list[Any]
    form: Literal["calls", "text", "speech"]
    """Structured calls, calls written in the text, or words for the user."""


def as_message(turn: object) -> Message:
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
    message: Message = {"role": "assistant", "content": encodable(text_of(parts))}
    if calls:
        message["tool_calls"] = [_structured(call) for call in calls]
    thoughts = [part.get("thinking") for part in parts if isinstance(part, Mapping)]
    if reasoning := text_of(turn.get("reasoning_content") or turn.get("reasoning") or thoughts):
        message["reasoning_content"] = encodable(reasoning)
    return message


def intent_of(message: Message, tools: Collection[str]) -> Intent:
    if calls := message.get("tool_calls"):
        return Intent([dict(call["function"]) for call in calls], "calls")
    pieces = find_calls(message["content"])
    said = _THOUGHT_START.split(_THOUGHT_END.split(message["content"])[-1])[0].strip()
    if TELL in tools and said and not _means_to_call(said, pieces, tools):
        return Intent([{"name": TELL, "arguments": {"message": said}}], "speech")
    return Intent(pieces, "text")


def results_of(message: Message, form: str, observations: Sequence[str]) -> list[Message]:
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
