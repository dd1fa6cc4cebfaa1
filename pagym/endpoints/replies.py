"""A model's turn, in one shape whichever API gave it."""

import json
from dataclasses import dataclass
from typing import Any

Message = dict[str, Any]
"""An OpenAI-style chat message. An assistant's may add `reasoning_content`, and `echo`: what its API wants back."""


@dataclass(frozen=True)
class Reply:
    message: Message
    input_tokens: int = 0
    output_tokens: int = 0
    cut_short: bool = False
    """The turn ran into a token limit."""

    @property
    def text(self) -> str:
        return str(self.message["content"])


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


def arguments_object(text: str) -> dict[str, Any]:
    """Arguments as an object, even broken ones: servers refuse a history that holds anything else."""
    try:
        arguments = json.loads(text or "{}")
        json.dumps(arguments, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        arguments = None
    return arguments if isinstance(arguments, dict) else {"malformed_arguments": text}


def count(usage: object, *names: str) -> int:
    return sum(usage[name] for name in names if isinstance(usage, dict) and isinstance(usage.get(name), int))
