"""OpenAI's chat completions, as vLLM, llama.cpp and most hosts also speak them."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from pagym.endpoints.replies import Message, Reply, arguments_object, count, text_of, tool_call
from pagym.tools.formats import tool_specs

PATH = "/chat/completions"


def request(
    messages: Sequence[Message], tools: Sequence[Mapping[str, Any]], max_tokens: int | None, hosted: bool
) -> dict[str, Any]:
    body: dict[str, Any] = {"messages": [_sent(message) for message in messages]}
    if tools:
        body["tools"] = tool_specs(tools, "openai")
    if max_tokens is not None:
        # OpenAI's reasoning models refuse the old name, and some other servers know only that one.
        body["max_completion_tokens" if hosted else "max_tokens"] = max_tokens
    return body


def reply(data: Any) -> Reply:
    choice = data["choices"][0]
    said = choice["message"]
    if choice.get("finish_reason") == "error":
        raise ValueError("The host gave up in the middle of the turn.")
    message: Message = {"role": "assistant", "content": text_of(said.get("content") or said.get("refusal"))}
    cut_short = choice.get("finish_reason") == "length"
    calls = [_received(call) for call in said.get("tool_calls") or ()]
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
    return Reply(message, count(usage, "prompt_tokens"), count(usage, "completion_tokens"), cut_short)


def legal_name(name: str) -> str:
    """A model can invent a tool name that its own API refuses in the history."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64] or "unnamed"


def _received(call: Mapping[str, Any]) -> dict[str, Any]:
    function = call.get("function") or {}
    # Gemini signs its calls under extra_content, and wants the signature back.
    signature = {"extra_content": call["extra_content"]} if call.get("extra_content") else {}
    return tool_call(call.get("id"), function.get("name"), function.get("arguments")) | signature


def _sent(message: Message) -> Message:
    if message["role"] != "assistant":
        return {name: value for name, value in message.items() if name != "name" or message["role"] != "tool"}
    sent = {"role": "assistant", "content": message.get("content") or ""}
    if calls := message.get("tool_calls"):
        sent["tool_calls"] = [call | {"function": _function(**call["function"])} for call in calls]
    if "echo" in message:
        return sent | dict(message["echo"])
    return sent | ({"reasoning_content": message["reasoning_content"]} if "reasoning_content" in message else {})


def _function(name: str, arguments: str) -> dict[str, str]:
    parsed = arguments_object(arguments)
    intact = arguments and "malformed_arguments" not in parsed
    return {"name": legal_name(name), "arguments": arguments if intact else json.dumps(parsed)}
