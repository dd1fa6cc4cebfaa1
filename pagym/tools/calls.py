"""Recognises one call in the shapes that providers and trainers use."""

import json
import reprlib
from typing import Any, NamedTuple

from pagym.errors import ToolError
from pagym.limits import ACTION_CHARS, OBSERVATION_CHARS
from pagym.text.words import encodable
from pagym.tools.markup import calls_in, read_call, split_turn
from pagym.tools.notations import leading_json, malformed, plain, read_data, too_long

UNREAD = "unread_call"
"""The one key of an action that stands for a call which the model's server could not read. Its value says why."""

_ARGUMENT_KEYS = ("arguments", "parameters", "input", "args")
_ENVELOPE_KEYS = frozenset(
    {"name", "tool_name", "type", "id", "call_id", "tool_call_id", "index", "status", "caller", "_meta"}
    | {"namespace", "toolset_name", "async", "async_", "cache_control"}
)
_WRAPPER_KEYS = ("function", "tool_calls", "function_call", "functionCall", "tool_call")
_NAME_CHARS = 200


class ParsedCall(NamedTuple):
    name: str
    arguments: dict[str, Any]


def parse_action(action: object) -> ParsedCall:
    """The one call in an action, with arguments that the caller owns. Raises only ToolError."""
    if type(action) is str:
        return _from_text(action)
    if type(action) is dict and len(action) == 2 and (call := _flat_call(action)):
        return call
    try:
        data = plain(action)
    except ToolError:
        raise
    except Exception as error:  # foreign objects run their own code when read
        raise malformed(f"The action could not be read ({type(error).__name__}).") from None
    return _from_text(data) if isinstance(data, str) else _from_data(data)


def raw_text(action: object) -> str:
    """A bounded, encodable record of an action that did not parse."""
    try:
        data = action if type(action) is str else plain(action)
        text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
    except Exception:
        text = _Sketch().repr(action)
    return encodable(text if len(text) <= OBSERVATION_CHARS else text[: OBSERVATION_CHARS - 1] + "…")


class _Sketch(reprlib.Repr):
    """A repr without memory addresses, which would make equal runs differ."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring = 4, 200

    def repr1(self, x: Any, level: int) -> str:
        kind = type(x)
        if kind in (dict, list, tuple, str, float, bool, type(None)) or (kind is int and x.bit_length() < 128):
            return super().repr1(x, level)
        return f"<{kind.__name__}>"


def _flat_call(data: dict[Any, Any]) -> ParsedCall | None:
    """The usual call, of ASCII strings and small integers, without the cost of a general copy."""
    name, arguments = data.get("name"), data.get("arguments")
    if type(name) is not str or type(arguments) is not dict or not name.isidentifier() or len(name) > _NAME_CHARS:
        return None
    size = 0
    for key, value in arguments.items():
        if type(key) is not str or not key.isascii():
            return None
        if type(value) is str and value.isascii():
            size += len(value)
        elif type(value) is not int or value.bit_length() > 32:
            return None
        size += len(key) + 2
    return ParsedCall(name, arguments.copy()) if size < ACTION_CHARS // 2 else None


def _from_text(text: str) -> ParsedCall:
    if len(text) > ACTION_CHARS:
        raise too_long()
    text = text.strip()
    if text.startswith(("{", "[", '"')):
        try:
            data, end = leading_json(text)
        except ValueError:
            pass
        else:
            if end == len(text):
                if type(data) is dict and len(data) == 2 and (call := _flat_call(data)):
                    return call
                return _from_text(data) if type(data) is str else _from_data(plain(data))
    calls = calls_in(split_turn(text))
    if len(calls) > 1:
        raise _several(len(calls))
    if not calls and not text.startswith("{"):
        raise malformed("No tool call was found.")
    return _from_data(plain(read_call(calls[0])) if calls else read_data(text))


def _from_data(data: Any) -> ParsedCall:
    if isinstance(data, list):
        if len(data) == 1:
            return _from_text(data[0]) if isinstance(data[0], str) else _from_data(data[0])
        if len(data) > 1 and all(isinstance(item, dict | str) for item in data):
            raise _several(len(data))
    if not isinstance(data, dict):
        raise malformed("No tool call was found.")
    if isinstance(reason := data.get(UNREAD), str):
        raise ToolError("invalid_action", f"Your call could not be read, and did not run. {reason[:1000]}")
    for key in _WRAPPER_KEYS:
        if data.get(key) and isinstance(data[key], dict | list):
            return _from_data(data[key])
    name = data.get("name", data.get("tool_name"))
    if not isinstance(name, str) or not name.strip() or len(name) > _NAME_CHARS:
        raise malformed('The call needs the name of a tool under "name".')
    given = [key for key in _ARGUMENT_KEYS if data.get(key) is not None]
    if len(given) > 1:
        raise malformed(f'The call has both "{given[0]}" and "{given[1]}".')
    arguments = data[given[0]] if given else {}
    if isinstance(arguments, str):
        arguments = read_data(arguments) if arguments.strip() else None
    if arguments is None or arguments == []:
        arguments = {}
    if not isinstance(arguments, dict):
        raise malformed('"arguments" must be one object of named values.')
    if not arguments:
        # Running the call without them could, for one, submit an empty answer.
        for key, value in data.items():
            if value is not None and key not in _ENVELOPE_KEYS and key not in _ARGUMENT_KEYS:
                raise malformed(f'Put "{key[:60]}" inside "arguments".')
    return ParsedCall(tool_name(name), arguments)


def tool_name(written: str) -> str:
    """Without the namespace and the header tokens that gpt-oss, Kimi and Gemini leave on a name."""
    name = written.strip().partition("<|")[0].removeprefix("functions.").removeprefix("default_api.")
    return name or written.strip()


def _several(count: int) -> ToolError:
    return ToolError("invalid_action", f"The action holds {count} calls, and none was run. Make one call a step.")
