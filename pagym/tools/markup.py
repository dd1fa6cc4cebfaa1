"""Splits the text of a model's turn into its reasoning, its calls and its words."""

import re
from typing import Any, NamedTuple

from pagym.errors import ToolError
from pagym.limits import ACTION_CHARS
from pagym.tools.native import NOTATIONS
from pagym.tools.notations import bracket_end, malformed, read_data, read_python_call


class Piece(NamedTuple):
    kind: str
    """words, reasoning, or the call's notation: json, python, broken or a key of NOTATIONS."""
    text: str
    marked: bool = False
    """The call is in markup that only a call has, so the model is not merely quoting it."""


_THINK = (
    r"(?:\w{1,20}[:|_])?(?i:think|thinking|thoughts?|reasoning|reflection|scratch_?pad|inner_monologue)(?::\w{1,20})?"
)
# Some chat templates open the reasoning themselves, so each of these also ends reasoning that began with the turn.
_CLOSED_REASONING = {
    rf"<{_THINK}>": rf"</{_THINK}>",
    r"\[THINK\]": r"\[/THINK\]",  # Mistral
    r"◁think▷": r"◁/think▷",  # Kimi
    r"<\|open\|>think<\|sep\|>": r"<\|close\|>think<\|sep\|>",
    r"<\|channel>(?:thought)?": r"<channel\|>",  # Gemma
    r"<\|START_THINKING\|>": r"<\|END_THINKING\|>",  # Command
    r"<\|begin_of_thought\|>": r"<\|end_of_thought\|>",
    r"<\|inner_prefix\|>": r"<\|inner_suffix\|>",  # Apertus
    r"\AHere are my reasoning steps:": r"\[BEGIN FINAL RESPONSE\]",  # Apriel
    # gpt-oss, decoded without its special tokens.
    r"(?:\A|assistant)analysis(?=[A-Z])": r"(?<!>)assistant(?:final|commentary|(?:analysis)?(?= to=))",
}
_REASONING = _CLOSED_REASONING | {
    r"\AHere is my thought process:(?=(?s:.*)Here is my response:)": r"Here is my response:",  # Granite
    # These end as any other message does: gpt-oss, Muse, Inkling and Solar.
    r"(?:<\|channel\|>analysis ?|to=self)<\|message\|>|<\|content_thinking\|>|<\|think\|>": (
        r"<\|(?:end|eom|eot|end_message|return)\|>|(?=<\|start\|>)"
    ),
}
_REASONING_ENDS = {f"reasoning{n}": re.compile(end) for n, end in enumerate(_REASONING.values())}
_REASONING_END = re.compile("|".join(_CLOSED_REASONING.values()))

_MARK = (
    r"(?=[^<>\n]{0,30}?(?i:(?:tool|function)[_▁]?(?:call|use)|python_(?:tag|start|end)|tools_(?:pre|suf)fix"
    r"|(?:start|end)_action|action_(?:start|end))|/?｜+DSML｜+ calls)"
)
_PYTHON = r"""(?:print\()?+(?:default_api\.)?+(?P<python>[A-Za-z_][\w.]*+\((?=\s*+(?:[)"'{]|\w++\s*+=)))"""
_OPENING = re.compile(
    "|".join(
        [
            *(f"(?P<reasoning{n}>{start})" for n, start in enumerate(_REASONING)),
            f"(?P<thought>{_REASONING_END.pattern})",
            *(f"(?P<{name}>{notation.opening})" for name, notation in NOTATIONS.items()),
            rf"(?P<unmark><{_MARK}(?:(?=[^<>]{{0,50}}?(?i:/|end|suffix))[^<>\n]{{1,50}}+|tool_call\|)>)",
            rf"(?P<mark><{_MARK}[^<>\n]{{1,50}}+>|\[TOOL_CALLS\]|to=functions\.|<function[=>]|<parameter="
            r"|<\|open\|>(?:tools|call))",
            r"""(?P<json>\{(?=\s*+["']))""",
            rf"(?:^|(?<=>))[ \t]*+`{{0,3}}+\[?+[ \t]*+{_PYTHON}",
        ]
    ),
    re.M,
)
_NEXT_PYTHON = re.compile(rf"\s*+[,;]\s*+{_PYTHON}")
_PYTHON_END = re.compile(r"\)?+[ \t]*+(?:[\]<;#\r\n]|\Z|`++[ \t]*+(?:[\r\n]|\Z)|,[ \t]*+(?:[\]\r\n]|\w++\())")
_CALL_KEY = re.compile(
    r"""["'](?:(?:arguments|parameters|input|args|function|tool_calls)["']\s*+:|name["']\s*+:\s*+["'][a-z])"""
)
_TOKENS = re.compile(
    r"<\|start\|>assistant|(?: to=[\w.]{1,200}+)?<\|message\|>|<\|(?:channel|open|close)\|>\w++|<\|message_model\|>\w*+"
    r"|<[|｜][^<>\s]{1,40}+>|<\w{1,40}+\|>|</s>|<end_of_turn>|</?(?:answer|response|assistant)>|\[END FINAL RESPONSE\]"
    r"|\]<\]minimax\[>\["
)
_REASONING_MARKS = re.compile("|".join([*_REASONING, _REASONING_END.pattern, _TOKENS.pattern]))


# One pass, so that tags inside a call's strings stay text.
def split_turn(text: str) -> list[Piece]:
    """The pieces in order. Broken calls are among them, and markup is not."""
    if len(text) > 10 * ACTION_CHARS:
        return [Piece("broken", text, marked=True)]
    pieces: list[Piece] = []
    position = taken = 0
    reasoned, reasoned_to = 0, 0
    mark: tuple[int, int] | None = None
    """Where a mark said that a call follows, in the text and in the pieces, until one does."""
    after_python = False

    def take(start: int, end: int, *found: Piece) -> None:
        nonlocal taken, position
        if words := _TOKENS.sub("", text[taken:start]):
            pieces.append(Piece("words", words))
        pieces.extend(found)
        taken = position = end

    while found := (after_python and _NEXT_PYTHON.match(text, position)) or _OPENING.search(text, position):
        kind, after_python = found.lastgroup or "", False
        start = found.start(kind)
        if kind in _REASONING_ENDS:
            last = _REASONING_ENDS[kind].search(text, found.end())
            stop, end = last.span() if last else (len(text), len(text))
            take(start, end, Piece("reasoning", text[found.end() : stop]))
        elif kind == "thought":
            pieces[reasoned:] = [Piece("reasoning", _REASONING_MARKS.sub("", text[reasoned_to:start]))]
            taken = position = reasoned_to = found.end()
            reasoned, mark = len(pieces), None
        elif kind in ("mark", "unmark"):
            take(start, found.end())
            if kind == "mark":
                mark = mark or (start, len(pieces))
            elif mark:
                pieces[mark[1] :], mark = [Piece("broken", text[mark[0] : position], marked=True)], None
        else:
            position = _end(text, found)
            piece = Piece(kind, text[start:position], marked=bool(mark) or kind in NOTATIONS)
            if (thought := _last_reasoning_end(piece)) is not None:
                position = start + thought
            elif _is_call(piece, text, position):
                if mark:
                    # What lay between the mark and the call was only its wrapping.
                    del pieces[mark[1] :]
                    taken = start
                take(start, position, piece)
                mark, after_python = None, kind == "python"
    take(len(text), len(text))
    if mark:
        pieces[mark[1] :] = [Piece("broken", text[mark[0] :], marked=True)]
    return pieces


def calls_in(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.kind not in ("words", "reasoning")]


def read_call(piece: Piece) -> Any:
    """A call as data. Raises ToolError."""
    if piece.kind == "json":
        return read_data(piece.text)
    if piece.kind == "python":
        return read_python_call(piece.text)
    if (notation := NOTATIONS.get(piece.kind)) is None or not (opening := re.match(notation.opening, piece.text)):
        raise malformed("No tool call was found.")
    body = piece.text[opening.end() :]
    if notation.closing and (closing := notation.closing.search(body)):
        body = body[: closing.start()]
    elif notation.closing and notation.must_close:
        raise malformed("The call is incomplete: its tag is never closed.")
    return {"name": opening[1].strip("\"' "), "arguments": notation.read(body)}


def _end(text: str, found: re.Match[str]) -> int:
    notation = NOTATIONS.get(found.lastgroup or "")
    if notation and notation.closing:
        return closing.end() if (closing := notation.closing.search(text, found.end())) else len(text)
    try:
        return bracket_end(text, found.end() if notation else found.end() - 1) or len(text)
    except ToolError:
        return len(text)


def _is_call(piece: Piece, text: str, end: int) -> bool:
    if piece.kind == "python":
        return bool(_PYTHON_END.match(text, end))
    return piece.kind != "json" or bool(_CALL_KEY.search(piece.text))


def _last_reasoning_end(piece: Piece) -> int | None:
    """Reasoning may begin a call and never finish it. Such a piece runs past the end of the reasoning."""
    if ends := [end.start() for end in _REASONING_END.finditer(piece.text, 1)]:
        try:
            read_call(piece)
        except ToolError:
            return ends[-1]
    return None
