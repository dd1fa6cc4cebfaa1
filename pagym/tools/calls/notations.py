"""The notations that models write calls in: JSON, Python literals and function tags. Nothing is executed."""

import json
import re
from typing import Any

from pagym.limits import ACTION_DEPTH
from pagym.tools.calls.values import malformed, plain, too_deep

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
_FUNCTION_TAG = re.compile(r"<function=([^<>]*+)>")
_PARAMETER_TAG = re.compile(r"\s*+<parameter=([^<>]*+)>")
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


def read_function_tag(text: str) -> dict[str, Any]:
    opening = _FUNCTION_TAG.match(text)
    if not opening or not text.endswith("</function>"):
        raise malformed("The call is incomplete: its function tag is never closed.")
    name = opening[1].strip("\"' ")
    body = text[opening.end() :].removesuffix("</function>").strip()
    if body.startswith("{"):
        return {"name": name, "arguments": body}
    arguments, position = {}, 0
    while position < len(body):
        parameter = _PARAMETER_TAG.match(body, position)
        end = body.find("</parameter>", position)
        if not parameter or end < 0 or "<parameter=" in body[parameter.end() : end]:
            raise malformed("Each argument must be written <parameter=NAME>VALUE</parameter>.")
        arguments[parameter[1].strip("\"' ")] = body[parameter.end() : end].removeprefix("\n").removesuffix("\n")
        position = end + len("</parameter>")
    return {"name": name, "arguments": arguments}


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
