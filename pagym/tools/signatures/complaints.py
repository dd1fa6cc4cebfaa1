"""Error messages that tell an agent how to fix its call."""

import difflib
import json
from collections.abc import Collection

from pydantic_core import ErrorDetails, ValidationError

from pagym.errors import ToolError
from pagym.tools.signatures.schemas import Schema, options_of

_SHOWN = 5
_NOUNS = {"string": "a string", "integer": "a whole number", "number": "a number", "boolean": "true or false"}


def unknown_tool(name: str, known: Collection[str]) -> ToolError:
    close = _closest(name, known)
    hint = f"Did you mean {close}?" if close else "Use a name from your list of tools."
    return ToolError("unknown_tool", f"There is no tool named {_quoted(name)}. {hint}")


def invalid_arguments(error: ValidationError, schema: Schema) -> ToolError:
    details = error.errors(include_url=False, include_context=False)
    problems = dict.fromkeys(_problem(detail, schema) for detail in details[:_SHOWN])
    more = f" There are {len(details) - _SHOWN} more problems." if len(details) > _SHOWN else ""
    return ToolError("invalid_arguments", " ".join(problems) + more)


def _closest(name: str, known: Collection[str]) -> str | None:
    name = name[:200].lower()
    inside = [candidate for candidate in known if candidate in name]
    if inside:
        return max(sorted(inside), key=len)
    return next(iter(difflib.get_close_matches(name, known, n=1)), None)


def _quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 80 else text[:79] + "…"


def _problem(detail: ErrorDetails, schema: Schema) -> str:
    path = ""
    for step in detail["loc"]:
        if isinstance(step, int):
            path, schema = f"{path}[{step}]", schema["items"]
        elif step in schema["properties"]:
            path, schema = f"{path}.{step}".lstrip("."), schema["properties"][step]
        else:
            names = schema["properties"]
            unknown = f"Unknown key {_quoted(step)} in {path}." if path else f"Unknown argument {_quoted(step)}."
            hint = f" Did you mean {close}?" if (close := _closest(step, names)) else ""
            return unknown + hint + (f" Use only: {', '.join(names)}." if names else " This tool takes no arguments.")
    if detail["type"] == "missing":
        return f"{path} is required: give {_expected(schema)}."
    if detail["type"].endswith("_type") or detail["type"] == "literal_error":
        return f"{path or 'arguments'} must be {_expected(schema)}, not {_quoted(detail['input'])}."
    return f"{path}: {detail['msg']}."


def _expected(schema: Schema) -> str:
    options = options_of(schema)
    if len(options) > 1:
        return " or ".join(map(_expected, options))
    if "enum" in schema:
        return "one of " + ", ".join(map(_quoted, schema["enum"]))
    if schema["type"] == "array":
        return f"a list (each item {_expected(schema['items'])})"
    if schema["type"] == "object":
        return f"an object with the keys {', '.join(schema['properties'])}"
    return _NOUNS.get(schema["type"], "null")
