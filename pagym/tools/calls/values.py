"""Bounded copies of untrusted values as plain JSON data."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from pagym.errors import ToolError
from pagym.limits import ACTION_CHARS, ACTION_DEPTH
from pagym.text.words import encodable

_INTEGER_BITS = 64


def malformed(problem: str) -> ToolError:
    shape = '{"name": "TOOL_NAME", "arguments": {"ARGUMENT": "VALUE"}}'
    return ToolError("invalid_action", f"{problem} A call is one JSON object: {shape}")


def too_long() -> ToolError:
    return ToolError("action_too_large", f"The call is over {ACTION_CHARS:,} characters. Send less in one call.")


def too_deep() -> ToolError:
    return ToolError("action_too_large", f"The call is nested over {ACTION_DEPTH} levels deep. Flatten it.")


def plain(value: object) -> Any:
    """Copy a value as JSON data. The limits also stop cycles, and shared references that multiply."""
    return _copy(value, 0, [ACTION_CHARS])


def _copy(item: Any, depth: int, room: list[int]) -> Any:
    kind = type(item)
    room[0] -= len(item) + 1 if kind is str else 1
    if room[0] < 0:
        raise too_long()
    if kind is str:
        return item if item.isascii() else encodable(item)
    if item is None or kind is bool:
        return item
    if kind is int:
        if item.bit_length() > _INTEGER_BITS:
            raise malformed("A number is too large. Send long digit strings in quotes.")
        return item
    if kind is float:
        if not math.isfinite(item):
            raise malformed("NaN and infinity are not JSON numbers.")
        return item
    if depth >= ACTION_DEPTH:
        raise too_deep()
    if kind is list:
        return [_copy(element, depth + 1, room) for element in item]
    if kind is not dict:
        return _copy(_builtin(item), depth + 1, room)
    copied = {}
    for key, element in item.items():
        if not isinstance(key, str):
            raise malformed(f"Object keys must be strings, not {type(key).__name__}.")
        copied[_copy(key, depth, room)] = _copy(element, depth + 1, room)
    return copied


def _builtin(value: Any) -> object:
    """The built-in value that a subclass, a numpy value or an SDK object stands for."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, bytes | bytearray):
        if len(value) > 4 * ACTION_CHARS:
            raise too_long()
        return value.decode("utf-8", "replace")
    if isinstance(value, np.ndarray | np.generic):
        if value.size > ACTION_CHARS:
            raise too_long()
        return value.tolist()
    if isinstance(value, int):
        return int(value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "model_dump"):
        return value.model_dump()
    if hasattr(value, "_asdict"):
        return value._asdict()
    if isinstance(value, list | tuple):
        return list(value)
    raise malformed(f"A value of type {encodable(type(value).__name__[:60])} is not JSON.")
