"""Messages and replies in one shape, to and from OpenAI's chat completions and Anthropic's Messages API."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pagym.tools.schemas import tool_specs

_ANTHROPIC_MAX_TOKENS = 16_000
"""The API requires a limit."""

ModelMessage = dict[str, Any]
"""An OpenAI-style chat message. An assistant's may add `reasoning_content`, and `echo`: what its API wants back."""


@dataclass(frozen=True)
class ModelReply:
    message: ModelMessage
    input_tokens: int = 0
    output_tokens: int = 0
    cut_short: bool = False
    """The turn ran into a token limit."""

    @property
    def text(self) -> str:
        return str(self.message["content"])


def opening(request: str, system: str | None) -> list[ModelMessage]:
    user = {"role": "user", "content": request}
    return [{"role": "system", "content": system}, user] if system else [user]


def text_of(content: object) -> str:
    """The text in a message's content, which may be a string, a list of parts or None."""
    if isinstance(content, list):
        parts = (part.get("text") if isinstance(part, dict) else part for part in content)
        return "".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else ""


def tool_call(id: object, name: object, arguments: object) -> dict[str, Any]:
    if not isinstance(arguments, str):
        arguments = json.dumps({} if arguments is None else arguments, ensure_ascii=False)
    return {"id": str(id or ""), "type": "function", "function": {"name": str(name or ""), "arguments": arguments}}


def _arguments_object(text: str) -> dict[str, Any]:
    """Arguments as an object, even broken ones: servers refuse a history that holds anything else."""
    try:
        arguments = json.loads(text or "{}")
        json.dumps(arguments, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        arguments = None
    return arguments if isinstance(arguments, dict) else {"malformed_arguments": text}


def _tokens(usage: object, *names: str) -> int:
    return sum(usage[name] for name in names if isinstance(usage, dict) and isinstance(usage.get(name), int))


def _openai_request(
    messages: Sequence[ModelMessage], tools: Sequence[Mapping[str, Any]], max_tokens: int | None, hosted: bool
) -> dict[str, Any]:
    """Chat completions, as vLLM, llama.cpp and most hosts also speak them."""
    body: dict[str, Any] = {"messages": [_openai_message(message) for message in messages]}
    if tools:
        body["tools"] = tool_specs(tools, "openai")
    if max_tokens is not None:
        # OpenAI's reasoning models refuse the old name, and some other servers know only that one.
        body["max_completion_tokens" if hosted else "max_tokens"] = max_tokens
    return body


def _openai_reply(data: Any) -> ModelReply:
    choice = data["choices"][0]
    said = choice["message"]
    if choice.get("finish_reason") == "error":
        raise ValueError("The host gave up in the middle of the turn.")
    message: ModelMessage = {"role": "assistant", "content": text_of(said.get("content") or said.get("refusal"))}
    cut_short = choice.get("finish_reason") == "length"
    calls = [_openai_call(call) for call in said.get("tool_calls") or ()]
    if cut_short and calls and calls[-1]["function"]["arguments"].strip() in ("", "{}"):
        # It was cut off before its arguments, and would run as a call that the model never meant.
        calls.pop()
    if calls:
        message["tool_calls"] = calls
    echo = {name: said[name] for name in ("reasoning_content", "reasoning", "reasoning_details") if said.get(name)}
    if reasoning := text_of(echo.get("reasoning_content") or echo.get("reasoning")):
        message["reasoning_content"] = reasoning
    if echo.keys() - {"reasoning_content"}:
        message["echo"] = echo
    usage = data.get("usage")
    return ModelReply(message, _tokens(usage, "prompt_tokens"), _tokens(usage, "completion_tokens"), cut_short)


def _legal_name(name: str) -> str:
    """A model can invent a tool name that its own API refuses in the history."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64] or "unnamed"


def _openai_call(call: Mapping[str, Any]) -> dict[str, Any]:
    function = call.get("function") or {}
    # Gemini signs its calls under extra_content, and wants the signature back.
    signature = {"extra_content": call["extra_content"]} if call.get("extra_content") else {}
    return tool_call(call.get("id"), function.get("name"), function.get("arguments")) | signature


def _openai_message(message: ModelMessage) -> ModelMessage:
    if message["role"] != "assistant":
        return {name: value for name, value in message.items() if name != "name" or message["role"] != "tool"}
    sent = {"role": "assistant", "content": message.get("content") or ""}
    if calls := message.get("tool_calls"):
        sent["tool_calls"] = [call | {"function": _openai_function(**call["function"])} for call in calls]
    if "echo" in message:
        return sent | dict(message["echo"])
    return sent | ({"reasoning_content": message["reasoning_content"]} if "reasoning_content" in message else {})


def _openai_function(name: str, arguments: str) -> dict[str, str]:
    parsed = _arguments_object(arguments)
    intact = arguments and "malformed_arguments" not in parsed
    return {"name": _legal_name(name), "arguments": arguments if intact else json.dumps(parsed)}


def _anthropic_request(
    messages: Sequence[ModelMessage], tools: Sequence[Mapping[str, Any]], max_tokens: int | None, hosted: bool
) -> dict[str, Any]:
    turns: list[dict[str, Any]] = []
    for message in messages:
        if message["role"] == "system" or not (blocks := _anthropic_blocks(message)):
            continue
        role = "assistant" if message["role"] == "assistant" else "user"
        # All the results of one turn's calls must arrive in one message.
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        else:
            turns.append({"role": role, "content": blocks})
    body: dict[str, Any] = {"messages": turns, "max_tokens": max_tokens or _ANTHROPIC_MAX_TOKENS}
    if system := "\n\n".join(text_of(message["content"]) for message in messages if message["role"] == "system"):
        body["system"] = system
    if tools:
        body["tools"] = tool_specs(tools, "anthropic")
    return body


def _anthropic_reply(data: Any) -> ModelReply:
    blocks = data["content"]
    cut_short = data.get("stop_reason") in ("max_tokens", "model_context_window_exceeded")
    if cut_short and blocks and blocks[-1]["type"] == "tool_use":
        # Its input is a valid object with arguments missing, so it would run as a call that the model never meant.
        blocks = blocks[:-1]
    kinds = [block["type"] for block in blocks]
    message: ModelMessage = {"role": "assistant", "content": text_of(blocks)}
    if "tool_use" in kinds:
        uses = (block for block in blocks if block["type"] == "tool_use")
        message["tool_calls"] = [tool_call(use.get("id"), use.get("name"), use.get("input")) for use in uses]
    if thinking := "\n\n".join(block["thinking"] for block in blocks if block.get("thinking")):
        message["reasoning_content"] = thinking
    if set(kinds) - {"text", "tool_use"}:
        # Thinking blocks are signed, and must go back unchanged and in their places.
        message["echo"] = {"content": blocks}
    usage = data.get("usage")
    read = _tokens(usage, "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    return ModelReply(message, read, _tokens(usage, "output_tokens"), cut_short)


def _anthropic_blocks(message: ModelMessage) -> list[dict[str, Any]]:
    text = text_of(message.get("content"))
    if message["role"] == "tool":
        failed = {"is_error": True} if text.startswith('{"error":') else {}
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": text, **failed}]
    blocks = message.get("echo", {}).get("content")
    if blocks is None:
        blocks = [{"type": "text", "text": text}, *map(_anthropic_call, message.get("tool_calls") or ())]
    # The API refuses a blank text block, even one of its own.
    return [block for block in blocks if block["type"] != "text" or block["text"].strip()]


def _anthropic_call(call: Mapping[str, Any]) -> dict[str, Any]:
    name, arguments = call["function"]["name"], call["function"]["arguments"]
    return {"type": "tool_use", "id": call["id"], "name": _legal_name(name), "input": _arguments_object(arguments)}


PATHS = {"openai": "/chat/completions", "anthropic": "/v1/messages"}
REQUEST_WRITERS = {"openai": _openai_request, "anthropic": _anthropic_request}
REPLY_READERS = {"openai": _openai_reply, "anthropic": _anthropic_reply}
