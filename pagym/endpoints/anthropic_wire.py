"""Anthropic's Messages API, to and from OpenAI-style messages."""

from collections.abc import Mapping, Sequence
from typing import Any

from pagym.endpoints.openai_wire import legal_name
from pagym.endpoints.replies import Message, Reply, arguments_object, count, text_of, tool_call
from pagym.tools.formats import tool_specs

PATH = "/v1/messages"
DEFAULT_MAX_TOKENS = 16_000
"""The API requires a limit."""

Block = dict[str, Any]


def request(
    messages: Sequence[Message], tools: Sequence[Mapping[str, Any]], max_tokens: int | None, hosted: bool
) -> dict[str, Any]:
    turns: list[dict[str, Any]] = []
    for message in messages:
        if message["role"] == "system" or not (blocks := _blocks(message)):
            continue
        role = "assistant" if message["role"] == "assistant" else "user"
        # All the results of one turn's calls must arrive in one message.
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        else:
            turns.append({"role": role, "content": blocks})
    body: dict[str, Any] = {"messages": turns, "max_tokens": max_tokens or DEFAULT_MAX_TOKENS}
    if system := "\n\n".join(text_of(message["content"]) for message in messages if message["role"] == "system"):
        body["system"] = system
    if tools:
        body["tools"] = tool_specs(tools, "anthropic")
    return body


def reply(data: Any) -> Reply:
    blocks = data["content"]
    cut_short = data.get("stop_reason") in ("max_tokens", "model_context_window_exceeded")
    if cut_short and blocks and blocks[-1]["type"] == "tool_use":
        # Its input is a valid object with arguments missing, so it would run as a call that the model never meant.
        blocks = blocks[:-1]
    kinds = [block["type"] for block in blocks]
    message: Message = {"role": "assistant", "content": text_of(blocks)}
    if "tool_use" in kinds:
        uses = (block for block in blocks if block["type"] == "tool_use")
        message["tool_calls"] = [tool_call(use.get("id"), use.get("name"), use.get("input")) for use in uses]
    if thinking := "\n\n".join(block["thinking"] for block in blocks if block.get("thinking")):
        message["reasoning_content"] = thinking
    if set(kinds) - {"text", "tool_use"}:
        # Thinking blocks are signed, and must go back unchanged and in their places.
        message["echo"] = {"content": blocks}
    usage = data.get("usage")
    read = count(usage, "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    return Reply(message, read, count(usage, "output_tokens"), cut_short)


def _blocks(message: Message) -> list[Block]:
    text = text_of(message.get("content"))
    if message["role"] == "tool":
        failed = {"is_error": True} if text.startswith('{"error":') else {}
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": text, **failed}]
    blocks = message.get("echo", {}).get("content")
    if blocks is None:
        blocks = [{"type": "text", "text": text}, *map(_tool_use, message.get("tool_calls") or ())]
    # The API refuses a blank text block, even one of its own.
    return [block for block in blocks if block["type"] != "text" or block["text"].strip()]


def _tool_use(call: Mapping[str, Any]) -> Block:
    name, arguments = call["function"]["name"], call["function"]["arguments"]
    return {"type": "tool_use", "id": call["id"], "name": legal_name(name), "input": arguments_object(arguments)}
