"""The notations in which open models write a call in their own markup."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from pagym.tools.notations import malformed, read_data


class Notation(NamedTuple):
    opening: str
    """A pattern whose one group is the tool's name."""
    closing: re.Pattern[str] | None = None
    """None if the call ends with its JSON object."""
    read: Callable[[str], Any] = str
    """From the text between the opening and the closing to the arguments, as an object or as JSON text."""
    must_close: bool = True


_NAME = r"([\w.-]{1,200}+)"
_QUOTED_NAME = r"""name=["']?+([^<>"']{1,200}+)"""
_PREFIX = r"(?:\w{1,20}:|[｜|]{1,2}DSML[｜|]{1,2} ?)?+"
_MINIMAX_TAG = "]<]minimax[>[<"
_NOT_TEXT = re.compile(r"""string=["']false|type=["'](?!string)""")
_GEMMA_TOKEN = re.compile(
    r"""(?P<quote><\|"\|>|<escape>)(?P<text>.*?)(?:(?P=quote)|\Z)|"(?:[^"\\]|\\.)*+"?|(?P<key>\w++)(?P<colon>\s*+:)?""",
    re.S,
)


def _elements(opening: str, closing: str, shape: str, *, padded: bool = False) -> Callable[[str], Any]:
    """Reads arguments that are each raw text between two tags. The tool's schema later gives them their types."""
    start, end = re.compile(rf"\s*+{opening}"), re.compile(closing)
    inner = re.compile(opening)

    def read(body: str) -> Any:
        if (body := body.strip()).startswith("{"):
            return body
        arguments, position = {}, 0
        while position < len(body):
            tag = start.match(body, position)
            last = tag and end.search(body, tag.end())
            if not tag or not last or inner.search(value := body[tag.end() : last.start()]):
                raise malformed(f"Each argument must be written {shape}.")
            if padded:
                value = value.removeprefix("\n").removesuffix("\n")
            if value.startswith("<![CDATA[") and value.endswith("]]>"):
                value = value.removeprefix("<![CDATA[").removesuffix("]]>")
            arguments[tag[1].strip("\"' \n")] = read_data(value) if _NOT_TEXT.search(tag[0]) else value
            position = last.end()
        return arguments

    return read


def _gemma_arguments(body: str) -> str:
    """Gemma leaves keys bare, and puts raw text between two quote tokens."""

    def as_json(token: re.Match[str]) -> str:
        if token["quote"]:
            return json.dumps(token["text"])
        return f'"{token["key"]}":' if token["colon"] else token[0]

    return _GEMMA_TOKEN.sub(as_json, body)


def _minimax_arguments(body: str) -> Any:
    """MiniMax M3 nests elements that are named for their keys, with `item` for each member of a list."""
    unfinished: list[tuple[str, str, list[tuple[str, Any]]]] = [("", "", [])]
    for tag in body.split(_MINIMAX_TAG)[1:]:
        name, _, text = tag.partition(">")
        if not name.startswith("/"):
            unfinished.append((name, text, []))
        elif len(unfinished) > 1 and name[1:] == unfinished[-1][0]:
            _, text, inner = unfinished.pop()
            is_list = all(key == "item" for key, _ in inner)
            unfinished[-1][2].append(
                (name[1:], text if not inner else [v for _, v in inner] if is_list else dict(inner))
            )
        else:
            raise malformed(f"The tag <{name[:60]}> closes nothing.")
    if len(unfinished) > 1 or (body.strip() and not unfinished[0][2]):
        raise malformed("Each argument must be written <NAME>VALUE</NAME>.")
    return dict(unfinished[0][2])


def _glm(tag: str) -> str:
    """LongCat and Hunyuan put their own names on GLM's tags."""
    return rf"(?:longcat_)?{tag}(?::\w{{1,20}}+)?>"


_HARMONY_HEADER = r"(?:\s|<\|(?:channel|constrain|message)\|>|commentary|analysis|json|code){0,12}+"
_PARAMETERS = _elements(
    rf"<{_PREFIX}param(?:eter)? {_QUOTED_NAME}[^<>]{{0,80}}+>",
    rf"</{_PREFIX}param(?:eter)?>",
    '<parameter name="NAME">VALUE</parameter>',
)

NOTATIONS = {
    # Also Llama 3.1, Nemotron and Seed.
    "qwen": Notation(
        r"<function=([^<>]{0,200}+)>",
        re.compile("</function>"),
        _elements(r"<parameter=([^<>]*+)>", "</parameter>", "<parameter=NAME>VALUE</parameter>", padded=True),
    ),
    # MiniMax, DeepSeek from V3.2, Step, Ernie and Muse.
    "invoke": Notation(
        rf"<{_PREFIX}invoke {_QUOTED_NAME}[^<>]{{0,80}}+>", re.compile(rf"</{_PREFIX}invoke>"), _PARAMETERS
    ),
    "minimax_3": Notation(
        rf'{re.escape(_MINIMAX_TAG)}invoke name="{_NAME}">',
        re.compile(re.escape(f"{_MINIMAX_TAG}/invoke>")),
        _minimax_arguments,
    ),
    "minicpm": Notation(rf"<function {_QUOTED_NAME}[^<>]{{0,80}}+>", re.compile("</function>"), _PARAMETERS),
    # Also Hunyuan, Ling, LongCat and Laguna.
    "glm": Notation(
        rf"<{_glm('tool_call')}\s*+{_NAME}(?:<{_glm('tool_sep')})?+(?=\s*+(?:\{{|</?{_glm('(?:arg_key|tool_call)')}))",
        re.compile(f"</{_glm('tool_call')}"),
        _elements(
            rf"<{_glm('arg_key')}([^<>]*+)</{_glm('arg_key')}\s*+<{_glm('arg_value')}",
            f"</{_glm('arg_value')}",
            "<arg_key>NAME</arg_key><arg_value>VALUE</arg_value>",
        ),
    ),
    "kimi_3": Notation(
        rf'<\|open\|>call tool="{_NAME}"[^<>]{{0,80}}+<\|sep\|>',
        re.compile(r"<\|close\|>call<\|sep\|>"),
        _elements(
            rf'<\|open\|>argument key="{_NAME}"[^<>]{{0,80}}+<\|sep\|>',
            r"<\|close\|>argument<\|sep\|>",
            "between its opening and closing tokens",
        ),
    ),
    "gemma": Notation(
        rf"(?:<\|tool_call>|<start_function_call>|^)[ \t]*+call:{_NAME}(?=\{{)",
        re.compile(r"<tool_call\|>|<end_function_call>"),
        _gemma_arguments,
        must_close=False,
    ),
    "gpt_oss": Notation(rf"to=(?=functions\.|[\w.-]{{1,200}}+ ?<\|c){_NAME}{_HARMONY_HEADER}(?=\{{)"),
    "kimi_2": Notation(rf"<\|tool_call_begin\|>\s*+{_NAME}(?::\d++)?\s*+<\|tool_call_argument_begin\|>\s*+(?=\{{)"),
    "mistral": Notation(rf"\[TOOL_CALLS\]\s*+{_NAME}(?:\[CALL_ID\]\w++)?(?:\[ARGS\])?\s*+(?=\{{)"),
    "deepseek_3": Notation(
        rf"<｜tool▁call▁begin｜>(?:function<｜tool▁sep｜>)?+{_NAME}(?:<｜tool▁sep｜>|\s*+```(?:json)?)\s*+(?=\{{)"
    ),
    "react": Notation(rf"^Action: ?{_NAME}\s*+Action Input:\s*+(?=\{{)"),
    # What is left of the above when the text was decoded without its special tokens.
    "bare": Notation(r"""(?:^|(?<=\}))((?:functions\.)?[a-z]++_\w++)(?::\d++|\[ARGS\]| )?(?=\{\s*+["}])"""),
}
