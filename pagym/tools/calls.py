"""Finds the calls in a model's turn, and recognises one in the shapes that providers and trainers use."""

import json
import re
import reprlib
from typing import Any, NamedTuple

from pagym.errors import ToolError
from pagym.limits import ACTION_CHARS, OBSERVATION_CHARS
from pagym.text.words import encodable
from pagym.tools.notations import (
    bracket_end,
    leading_json,
    malformed,
    plain,
    read_data,
    read_function_tag,
    read_python_call,
    too_long,
)

_ARGUMENT_KEYS = ("arguments", "parameters", "input", "args")
_ENVELOPE_KEYS = frozenset({"name", "type", "id", "call_id", "tool_call_id", "index", "status", "caller", "_meta"})
_WRAPPER_KEYS = ("function", "tool_calls", "function_call", "tool_call")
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
    pieces = find_calls(text)
    if len(pieces) > 1:
        raise _several(len(pieces))
    piece = pieces[0] if pieces else text
    if piece.startswith("{"):
        return _from_data(read_data(piece))
    if not pieces or piece.startswith("<tool_call>"):
        raise malformed("No tool call was found.")
    return _from_data(plain(read_function_tag(piece) if piece.startswith("<") else read_python_call(piece)))


def _from_data(data: Any) -> ParsedCall:
    if isinstance(data, list):
        if len(data) == 1:
            return _from_text(data[0]) if isinstance(data[0], str) else _from_data(data[0])
        if len(data) > 1 and all(isinstance(item, dict | str) for item in data):
            raise _several(len(data))
    if not isinstance(data, dict):
        raise malformed("No tool call was found.")
    for key in _WRAPPER_KEYS:
        if data.get(key) and isinstance(data[key], dict | list):
            return _from_data(data[key])
    name = data.get("name")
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
    return ParsedCall(name.strip(), arguments)


def _several(count: int) -> ToolError:
    return ToolError("invalid_action", f"The action holds {count} calls, and none was run. Make one call a step.")


_THINKING = "think|thinking|reasoning"
_PYTHON = r"""(?P<python>[A-Za-z_]\w*+\((?=\s*+(?:[)"'{]|\w++\s*+=)))"""
_OPENING = re.compile(
    rf"<(?P<thinking>{_THINKING})>|(?P<thought></(?:{_THINKING})>)|(?P<wrapper><tool_call>)|(?P<tag><function=)"
    rf"""|(?P<json>\{{(?=\s*+["']))|(?:^|(?<=>))[ \t]*+`{{0,3}}+\[?+[ \t]*+{_PYTHON}""",
    re.M,
)
_NEXT_PYTHON = re.compile(rf"\s*+[,;]\s*+{_PYTHON}")
_PYTHON_END = re.compile(r"[ \t]*+(?:[\]<;\r\n]|\Z|`++[ \t]*+(?:[\r\n]|\Z)|,[ \t]*+(?:[\]\r\n]|\w++\())")
_CALL_KEY = re.compile(
    r"""["'](?:(?:arguments|parameters|input|args|function|tool_calls)["']\s*+:|name["']\s*+:\s*+["'][a-z])"""
)


# One pass, so that tags inside a call's strings stay text.
def find_calls(text: str) -> list[str]:
    """The pieces of a turn that look like calls, broken ones included, each for `parse_action`."""
    if len(text) > 10 * ACTION_CHARS:
        return [text]
    pieces: list[str] = []
    position = 0
    wrapper: int | None = None
    after_python = False
    while found := (after_python and _NEXT_PYTHON.match(text, position)) or _OPENING.search(text, position):
        kind, position, after_python = found.lastgroup or "", found.end(), False
        if kind == "thinking":
            position = _after(text, f"</{found[kind]}>", position)
        elif kind == "thought":
            # Some chat templates open the thinking block themselves, so the turn only closes it.
            pieces, wrapper = [], None
        elif kind == "wrapper":
            wrapper = found.start()
        else:
            start = found.start(kind)
            end = _end(text, start, kind)
            if end is None and (thought := text.rfind("</think>", start)) >= 0:
                position = thought
                continue
            position = end or len(text)
            piece = text[start:position]
            after_python = kind == "python"
            if kind == "tag" or (_PYTHON_END.match(text, position) if after_python else _CALL_KEY.search(piece)):
                pieces.append(piece)
                wrapper = None
    if wrapper is not None:
        pieces.append(text[wrapper : _after(text, "</tool_call>", wrapper)])
    return pieces


def _after(text: str, closing: str, start: int) -> int:
    index = text.find(closing, start)
    return len(text) if index < 0 else index + len(closing)


def _end(text: str, start: int, kind: str) -> int | None:
    if kind == "tag":
        return _after(text, "</function>", start)
    try:
        return bracket_end(text, start)
    except ToolError:
        return None
