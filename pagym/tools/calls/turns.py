"""Finds the calls in a model's text turn. One pass, so that tags inside a call's strings stay text."""

import re

from pagym.errors import ToolError
from pagym.limits import ACTION_CHARS
from pagym.tools.calls.notations import bracket_end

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
