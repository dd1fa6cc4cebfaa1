"""Reads a model's turn, in any provider's shape, into one message. Whatever plays a model reads its turns here."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pagym.text.words import encodable
from pagym.tools.calls import raw_text

ModelMessage = dict[str, Any]
"""An OpenAI-style chat message. An assistant's may add `reasoning_content`, and `echo`: what each API wants back."""

Ending = Literal["whole", "cut", "refused", "broken", "context_full", "flagged", "aborted"]
"""How a turn ended. Only the calls of a whole turn run. The last two are not the model's doing."""

# The first that matches counts. Servers invent words of their own, and a word that is not here means `aborted`.
_ENDINGS: dict[Ending, str] = {
    "context_full": "context|model_length",
    "broken": "malformed|schema|unexpected_tool|invalid_(tool|function)|too_many_tool|tool_use_failed",
    "flagged": "filter|refusal|safety|sensitive|recitation|prohibited|block|spii|guardrail|moderat|toxic|policy",
    "aborted": "abort|error|fail|cancel|time|deadline|resource|overload|interrupt|pause|incomplete|unfinished",
    "cut": "length|max_|token_limit|truncat|repetition",
    "whole": "stop|end|eo[stm]|call|tool|complete|finish|normal|success|done|unknown|unspecified|null|none|^$",
}
_CALL_TYPES = (None, "function", "tool_use", "tool_call", "function_call", "custom_tool_call")
_MESSAGE_KEYS = frozenset({"role", "content", "tool_calls", "parts"})
_ENVELOPE_KEYS = frozenset({"name", "id", "call_id", "type", "status", "namespace", "index", "caller"})
_THOUGHT = re.compile("think|reason|thought")
_ECHOED = re.compile("(?!(native_)?finish_|stop_).*(think|reason|thought|signature|encrypted|extra_content|provider_)")


@dataclass(frozen=True)
class ModelReply:
    message: ModelMessage
    input_tokens: int = 0
    output_tokens: int = 0
    ending: Ending = "whole"
    reason: str = ""
    """The server's own words for the ending."""

    @property
    def text(self) -> str:
        return str(self.message["content"])

    @property
    def cut_short(self) -> bool:
        """The turn ran into a token limit."""
        return self.ending in ("cut", "context_full")


def read_turn(turn: object) -> ModelReply:
    """From text, a call, a list of parts or items, a message or a whole response, as data or as an SDK's object."""
    if isinstance(turn, ModelReply):
        return turn
    whole = _data(turn)
    if not isinstance(whole, Mapping):
        is_content = whole is None or isinstance(whole, str | list | tuple)
        whole = {"content": whole if is_content else raw_text(whole)}
    choice = _first(whole.get("choices")) or whole
    said = _first(choice.get("message")) or choice
    if isinstance(whole.get("output"), list):
        said = {"content": whole["output"]}
    elif said.get("type") in ("function_call", "reasoning") or not said.keys() & _MESSAGE_KEYS:
        # A bare call, or else a choice of the old text completions.
        said = {"content": [said]} if said is whole else {"content": said.get("text"), **said}
    parts = [_data(part) for part in _listed(said.get("content", said.get("parts")))]
    message = _message(said, parts)
    ending, reason = _ending(whole, choice, said, parts)
    usage = _first(whole.get("usage"))
    read = _count(usage, "prompt_tokens") or _count(
        usage, "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"
    )
    written = _count(usage, "completion_tokens") or _count(usage, "output_tokens")
    if ending != "whole":
        # Nothing in it will run, and APIs refuse a call that has no result and a signature that was cut off.
        fields = message.pop("echo", {}).get("openai")
        message.pop("tool_calls", None)
        if fields is not None:
            message["echo"] = {"openai": {name: text for name, text in fields.items() if isinstance(text, str)}}
    return ModelReply(message, read, written, ending, reason)


def text_of(content: object) -> str:
    """The words in a message's content, which may be a string, a list of parts or None. Reasoning is left out."""
    return "".join(_texts(content, thought=False))


def tool_call(id: object, name: object, arguments: object) -> dict[str, Any]:
    if not isinstance(arguments, str):
        try:
            arguments = json.dumps({} if arguments is None else arguments, ensure_ascii=False)
        except (TypeError, ValueError, RecursionError):
            arguments = raw_text(arguments)
    function = {"name": encodable(str(name or "")), "arguments": encodable(arguments)}
    return {"id": encodable(str(id or "")), "type": "function", "function": function}


def _message(said: Mapping[str, Any], parts: list[Any]) -> ModelMessage:
    message: ModelMessage = {"role": "assistant", "content": encodable(text_of(parts) or text_of(said.get("refusal")))}
    listed = _listed(said.get("tool_calls") or said.get("function_call"))
    if calls := [*filter(_is_call, parts), *map(_data, listed)]:
        message["tool_calls"] = [_call(call) for call in calls]
    thoughts = (said.get(name) for name in ("reasoning_content", "reasoning", "reasoning_text", "thinking"))
    blocks = (parts, said.get("thinking_blocks"), said.get("reasoning_details"))
    reasoning = [*map(text_of, thoughts), *("\n\n".join(_texts(block, thought=True)) for block in blocks)]
    if text := next(filter(None, reasoning), ""):
        message["reasoning_content"] = encodable(text)
    if echo := _storable(_echo(said, parts)):
        message["echo"] = echo
    return message


def _echo(said: Mapping[str, Any], parts: list[Any]) -> dict[str, Any]:
    """Reasoning is often signed, and must go back unchanged, in its place and under the name that it came with."""
    blocks = [_without_nulls(part) for part in _mappings(parts)]
    kinds = [block.get("type") for block in blocks]
    if any(kind in ("reasoning", "message", "function_call") for kind in kinds):
        return {"responses": blocks}
    if "redacted_thinking" in kinds or any(isinstance(block.get("thinking"), str) for block in blocks):
        return {"anthropic": blocks}
    fields = _signed(said) | ({"content": blocks} if "thinking" in kinds else {})  # Mistral's chunks
    return {"openai": fields} if fields else {}


def _signed(holder: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in holder.items() if value is not None and _ECHOED.match(str(name))}


def _is_call(part: object) -> bool:
    """A server's own tools, such as a web search, have other types."""
    if not isinstance(part, Mapping) or part.get("type") not in _CALL_TYPES:
        return False
    return any(part.get(key) is not None for key in ("name", "function", "function_call", "functionCall"))


def _call(call: object) -> dict[str, Any]:
    if not isinstance(call, Mapping):
        return tool_call("", "", raw_text(call))
    wrapped = (call.get(key) for key in ("function", "function_call", "functionCall", "custom"))
    inner = next((value for value in wrapped if isinstance(value, Mapping)), call)
    given = (inner[key] for key in ("arguments", "parameters", "input", "args") if inner.get(key) is not None)
    arguments = next(given, None)
    if arguments is None and any(value is not None and key not in _ENVELOPE_KEYS for key, value in inner.items()):
        # Arguments beside the name. As a list they get an error, where dropping them could submit an empty answer.
        arguments = [dict(inner)]
    signature = _storable(_signed(call)) if inner is not call else {}
    return tool_call(call.get("call_id") or call.get("id"), inner.get("name"), arguments) | signature


def _ending(
    whole: Mapping[str, Any], choice: Mapping[str, Any], said: Mapping[str, Any], parts: list[Any]
) -> tuple[Ending, str]:
    error = _first(whole.get("error") or choice.get("error"))
    if error or ("choices" in whole and choice is whole):
        return "aborted", encodable(str(error.get("message", "it holds no turn"))[:200])
    details = _first(whole.get("incomplete_details"))
    stated = choice.get("finish_reason", choice.get("stop_reason") or choice.get("done_reason"))
    if isinstance(stated, Mapping):
        stated = stated.get("type")
    if isinstance(whole.get("output"), list):
        stated = details.get("reason") or whole.get("status")
    reason = encodable(stated[:200]) if isinstance(stated, str) else ""
    ending = _ending_named(reason) or "aborted"
    # A gateway may give its own word, and the more exact one of the server behind it.
    if isinstance(native := choice.get("native_finish_reason"), str) and _ending_named(native) not in (None, "whole"):
        return _ending_named(native) or ending, encodable(native[:200])
    if ending == "whole":
        items = _mappings(parts)
        if said.get("refusal") or any(part.get("type") == "refusal" for part in _unwrapped(items)):
            return "refused", reason
        if any(item.get("status") in ("incomplete", "in_progress") for item in items if _is_call(item)):
            return "cut", reason
    return ending, reason


def _ending_named(word: str) -> Ending | None:
    return next((ending for ending, words in _ENDINGS.items() if re.search(words, word.lower())), None)


def _texts(content: object, *, thought: bool) -> Iterator[str]:
    """The texts that are reasoning, or else those that are not."""
    for part in _unwrapped([_data(part) for part in _listed(content)]):
        if isinstance(part, str) and not thought:
            yield part
        elif isinstance(part, Mapping) and thought == bool(
            part.get("thought") or _THOUGHT.search(str(part.get("type") or ""))
        ):
            for key in ("thinking", "reasoning", "content", "summary", "text") if thought else ("text", "refusal"):
                inner = (item.get("text") if isinstance(item, Mapping) else item for item in _listed(part.get(key)))
                if texts := [text for text in inner if isinstance(text, str) and text]:
                    yield from texts
                    break


def _unwrapped(parts: list[Any]) -> Iterator[Any]:
    """The Responses API keeps a turn's words in items of the type `message`."""
    for part in parts:
        is_item = isinstance(part, Mapping) and part.get("type") == "message"
        yield from _listed(part.get("content")) if is_item else [part]


def _data(value: Any) -> Any:
    try:
        return value.model_dump() if hasattr(value, "model_dump") else value
    except Exception:  # foreign objects run their own code when read
        return raw_text(value)


def _listed(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def _mappings(value: object) -> list[Any]:
    return [item for item in map(_data, _listed(value)) if isinstance(item, Mapping)]


def _first(value: object) -> Mapping[str, Any]:
    return next(iter(_mappings(value)), {})


def _without_nulls(block: Mapping[str, Any]) -> dict[str, Any]:
    """An SDK's object has a None for each absent field, and its own API refuses some of them."""
    kept = {name: value for name, value in block.items() if value is not None}
    if isinstance(kept.get("content"), list):
        kept["content"] = [{n: v for n, v in part.items() if v is not None} for part in _mappings(kept["content"])]
    return kept


def _storable(data: dict[str, Any]) -> dict[str, Any]:
    try:
        return dict(json.loads(encodable(json.dumps(data, ensure_ascii=False, allow_nan=False))))
    except (TypeError, ValueError, RecursionError):
        return {}


def _count(usage: Mapping[str, Any], *names: str) -> int:
    return sum(usage[name] for name in names if isinstance(usage.get(name), int))
