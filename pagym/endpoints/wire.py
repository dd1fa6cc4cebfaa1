"""A conversation as each API accepts it: OpenAI's chat completions and Responses, and Anthropic's Messages."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pagym.endpoints.turns import ModelMessage, text_of
from pagym.errors import ToolError
from pagym.tools.calls import parse_action, tool_name
from pagym.tools.schemas import tool_specs

ApiName = Literal["openai", "anthropic", "responses"]
Tools = Sequence[Mapping[str, Any]]

NOTHING_SAID = "(no reply)"
"""Stands for a turn with neither words nor calls, which most APIs and some chat templates refuse."""
ANTHROPIC_MAX_TOKENS = 16_000
"""The API requires a limit."""


def opening(request: str, system: str | None) -> list[ModelMessage]:
    user = {"role": "user", "content": request}
    return [{"role": "system", "content": system}, user] if system else [user]


def as_it_ran(function: Mapping[str, str]) -> tuple[str, dict[str, Any]]:
    """A call's name and arguments as the env read them. Those that it could not read get a form that APIs accept."""
    name, text = legal_name(function["name"]), function["arguments"]
    try:
        return name, parse_action({"name": "call", "arguments": text}).arguments
    except ToolError:
        return name, {"malformed_arguments": text}


def legal_name(written: str) -> str:
    """A model can invent a name that its own API refuses. The prefix keeps it from turning into a real tool's."""
    if re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name := tool_name(written)):
        return name
    return "invalid_" + re.sub(r"[^A-Za-z0-9_-]", "_", name or "call")[:56]


def _as_text(function: Mapping[str, str]) -> dict[str, str]:
    name, arguments = as_it_ran(function)
    try:
        # The model's own spelling keeps the server's cache of the prompt valid.
        if json.loads(function["arguments"]) == arguments:
            return {"name": name, "arguments": function["arguments"]}
    except (ValueError, RecursionError):
        pass
    return {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False)}


def _words(message: ModelMessage) -> str:
    text = text_of(message.get("content"))
    return text if text.strip() else "" if message.get("tool_calls") else NOTHING_SAID


def _chat_request(messages: Sequence[ModelMessage], tools: Tools) -> dict[str, Any]:
    """Chat completions, as vLLM, llama.cpp and most hosts also speak them."""
    # A few gateways refuse the tool's name in a result.
    sent = [{n: v for n, v in m.items() if n != "name" or m["role"] != "tool"} for m in chat_messages(messages)]
    return {"messages": sent} | ({"tools": tool_specs(tools, "openai")} if tools else {})


def chat_messages(messages: Sequence[ModelMessage]) -> list[ModelMessage]:
    sent = [_assistant_message(message) if message["role"] == "assistant" else message for message in messages]
    if any("reasoning_content" in message for message in sent):
        # DeepSeek and Kimi want the field in every turn once they think.
        sent = [{"reasoning_content": ""} | message if message["role"] == "assistant" else message for message in sent]
    return sent


def _assistant_message(message: ModelMessage) -> ModelMessage:
    sent: ModelMessage = {"role": "assistant", "content": _words(message)}
    if calls := message.get("tool_calls"):
        sent["tool_calls"] = [call | {"function": _as_text(call["function"])} for call in calls]
    if (echo := message.get("echo", {}).get("openai")) is not None:
        return sent | dict(echo)
    return sent | ({"reasoning_content": message["reasoning_content"]} if "reasoning_content" in message else {})


def _responses_request(messages: Sequence[ModelMessage], tools: Tools) -> dict[str, Any]:
    """Each request holds the whole conversation, so the server stores nothing and reasoning travels encrypted."""
    items = [item for message in messages for item in _response_items(message)]
    body: dict[str, Any] = {"input": items, "store": False, "include": ["reasoning.encrypted_content"]}
    if tools:
        # This API would otherwise turn strict mode on, and make the model fill in every optional argument.
        body["tools"] = [{"type": "function", **t["function"], "strict": False} for t in tool_specs(tools, "openai")]
    return body


def _response_items(message: ModelMessage) -> list[dict[str, Any]]:
    if message["role"] == "tool":
        return [{"type": "function_call_output", "call_id": message["tool_call_id"], "output": message["content"]}]
    if message["role"] != "assistant":
        return [{"role": message["role"], "content": message["content"]}]
    calls = [{"call_id": call["id"], **_as_text(call["function"])} for call in message.get("tool_calls", ())]
    echo = message.get("echo", {}).get("responses", [])
    items = list(_with_calls(echo, "function_call", calls))
    # The server has stored nothing, so it refuses reasoning that is only an id, and then the ids of what followed it.
    if any(_is_reasoning(item) and not (item.get("encrypted_content") or item.get("content")) for item in items):
        items = [{n: v for n, v in item.items() if n != "id"} for item in items if not _is_reasoning(item)]
    # It also refuses reasoning that nothing follows.
    while items and _is_reasoning(items[-1]):
        items.pop()
    if (words := _words(message)) and not text_of(items).strip():
        items = [{"role": "assistant", "content": words}, *(item for item in items if item["type"] == "function_call")]
    return items


def _is_reasoning(item: Mapping[str, Any]) -> bool:
    return item.get("type") == "reasoning"


def _anthropic_request(messages: Sequence[ModelMessage], tools: Tools) -> dict[str, Any]:
    turns: list[dict[str, Any]] = []
    for message in messages:
        if message["role"] == "system":
            continue
        role, blocks = "assistant" if message["role"] == "assistant" else "user", _anthropic_blocks(message)
        # All the results of one turn's calls must arrive in one message.
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        else:
            turns.append({"role": role, "content": blocks})
    body: dict[str, Any] = {"messages": turns}
    if system := "\n\n".join(text_of(message["content"]) for message in messages if message["role"] == "system"):
        body["system"] = system
    if tools:
        body["tools"] = tool_specs(tools, "anthropic")
    return body


def _anthropic_blocks(message: ModelMessage) -> list[dict[str, Any]]:
    text = text_of(message.get("content"))
    if message["role"] == "tool":
        failed = {"is_error": True} if text.startswith('{"error":') else {}
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": text, **failed}]
    ran = ((call["id"], *as_it_ran(call["function"])) for call in message.get("tool_calls", ()))
    calls = [{"id": id, "name": name, "input": arguments} for id, name, arguments in ran]
    echo = message.get("echo", {}).get("anthropic", [{"type": "text", "text": text}])
    # The API refuses a blank text block, even one of its own, and a turn that ends with thinking.
    blocks = [b for b in _with_calls(echo, "tool_use", calls) if b.get("type") != "text" or text_of([b]).strip()]
    if not calls and not text_of(blocks[-1:]):
        blocks.append({"type": "text", "text": NOTHING_SAID})
    return blocks


def _with_calls(echo: list[dict[str, Any]], kind: str, calls: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """The turn's own blocks in their order, with each call under the id and with the arguments that it ran with."""
    left = iter(calls)
    for block in echo:
        yield block | next(left, {}) if block.get("type") == kind else block
    yield from ({"type": kind} | call for call in left)


class Api(NamedTuple):
    sdk: str
    """The package, which also names the variables for the key and the base URL."""
    hosted_url: str
    path: str
    request: Callable[[Sequence[ModelMessage], Tools], dict[str, Any]]
    turn_field: str
    """The list in a response that holds the turn."""
    limit_field: str


_OPENAI, _ANTHROPIC = "https://api.openai.com/v1", "https://api.anthropic.com"
APIS = {
    "openai": Api("openai", _OPENAI, "/chat/completions", _chat_request, "choices", "max_tokens"),
    "anthropic": Api("anthropic", _ANTHROPIC, "/v1/messages", _anthropic_request, "content", "max_tokens"),
    "responses": Api("openai", _OPENAI, "/responses", _responses_request, "output", "max_output_tokens"),
}
