"""Untrusted text and values as bounded JSON data: JSON and Python literals. Nothing is executed."""

import json
import math
import re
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


# An unclosed string runs to the end of the text, so that no pattern fails late and starts again.
_STRING = "|".join(rf"{q}(?:(?!{q})[^\\]|\\.?)*+(?:{q}|\Z)" for q in ('"""', "'''")) + "".join(
    rf"|{q}(?:[^{q}\\]++|\\.?)*+(?:{q}|\Z)" for q in "\"'"
)
_BRACKET = re.compile(rf"{_STRING}|(?P<open>[\[{{(])|(?P<close>[\]}})])", re.S)
_PYTHON_TOKEN = re.compile(
    rf"(?P<string>{_STRING})|(?P<word>\w++)(?P<equals>\s*+=)?|[()]|,(?=\s*+[\]}})])",
    re.S,
)
_AS_JSON = {"True": "true", "False": "false", "None": "null", "(": "[", ")": "]", ",": ""}
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}|.)", re.S)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "\\": "\\", "'": "'", '"': '"', "\n": ""}
_DECODER = json.JSONDecoder(strict=False)
_SAFE_RECURSION = 200


def bracket_end(text: str, start: int) -> int | None:
    """Where the first bracket from `start` closes, if it does."""
    depth = 0
    for token in _BRACKET.finditer(text, start):
        if token.lastgroup == "open":
            depth += 1
            if depth > ACTION_DEPTH:
                raise too_deep()
        elif token.lastgroup == "close":
            depth -= 1
            if depth <= 0:
                return token.end()
    return None


def leading_json(text: str) -> tuple[Any, int]:
    """The JSON value that starts the text, and its end. Raises ValueError if there is none."""
    # The decoder recurses on the C stack, which a host with a raised recursion limit would overflow.
    if len(text) > _SAFE_RECURSION and text[0] in "[{" and text.count("[") + text.count("{") > _SAFE_RECURSION:
        bracket_end(text, 0)
    return _DECODER.raw_decode(text)


def read_data(text: str) -> Any:
    """One value in JSON, or as Python would print it."""
    text = text.strip()
    try:
        value, end = leading_json(text)
    except json.JSONDecodeError as error:
        if text.startswith(("{", "[")) and bracket_end(text, 0) is None:
            raise malformed("The JSON is incomplete: a string or bracket is never closed.") from None
        try:
            text = _python_as_json(text)
            value, end = leading_json(text)
        except ValueError:
            raise malformed(f"The JSON is not valid: {error.msg} (character {error.pos}).") from None
    except ValueError:
        raise malformed("A number is too large. Send long digit strings in quotes.") from None
    if end < len(text):
        raise malformed("Expected one JSON object, but more text follows it. Make one call a step.")
    return plain(value)


def read_python_call(text: str) -> dict[str, Any]:
    name, _, rest = text.partition("(")
    if bracket_end(text, 0) is None:
        raise malformed("The call is incomplete: a string or bracket is never closed.")
    inside = rest[:-1].strip().removesuffix(",")
    try:
        as_json = _python_as_json(inside) if inside.startswith("{") else f"{{{_python_as_json(inside)}}}"
        arguments, end = leading_json(as_json)
    except ValueError:
        end = -1
    if end < 0 or end < len(as_json):
        raise malformed("Each argument needs its name and a literal value.")
    return {"name": name, "arguments": plain(arguments)}


def _python_as_json(text: str) -> str:
    return _PYTHON_TOKEN.sub(_json_token, text)


def _json_token(token: re.Match[str]) -> str:
    if literal := token["string"]:
        quote = literal[:3] if literal.startswith(('"""', "'''")) else literal[0]
        if len(literal) < 2 * len(quote) or not literal.endswith(quote):
            raise ValueError("unclosed string")
        return json.dumps(_ESCAPE.sub(_unescape, literal[len(quote) : -len(quote)]))
    if token["equals"]:
        return f'"{token["word"]}":'
    return _AS_JSON.get(token[0], token[0])


def _unescape(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, escape[0])
