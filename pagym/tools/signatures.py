"""Reads a tool function once, and checks calls against the schema that the agent sees. A slip with one reading is
repaired, and any other gets an error that says how to fix it.
"""

import difflib
import inspect
import json
import re
from collections.abc import Callable, Collection
from typing import Any

from pydantic_core import CoreSchema, ErrorDetails, SchemaValidator, ValidationError, core_schema
from typing_extensions import get_type_hints

from pagym.errors import ToolError
from pagym.tools.notations import read_data
from pagym.tools.schemas import BOUNDS, Schema, object_schema, options_of, schema_of

_SECTION = re.compile(r"^(Args|Returns|Raises):[ \t]*$", re.M)
_ENTRY = re.compile(r"(\w+)(?: \([^)]*\))?:(.*)")


class Signature:
    """A function's first parameter is its context; the others are the tool's arguments."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.description, notes = _read_docstring(inspect.getdoc(function) or "")
        parameters = list(inspect.signature(function).parameters.values())[1:]
        names = [parameter.name for parameter in parameters]
        schemas = {parameter.name: _parameter_schema(function, parameter) for parameter in parameters}
        # A type that many tools use may carry its own description.
        notes = {name: schema.pop("description") for name, schema in schemas.items() if "description" in schema} | notes
        if not self.description:
            raise TypeError(f"{function.__name__} needs a docstring.")
        if mismatch := set(names) ^ {name for name, note in notes.items() if note}:
            raise TypeError(f"{function.__name__}: Args: and the parameters disagree on {', '.join(sorted(mismatch))}.")
        properties = {name: {**schemas[name], "description": notes[name]} for name in names}
        self.schema: Schema = object_schema(properties, [p.name for p in parameters if p.default is p.empty])
        self._check: Callable[[object], dict[str, Any]] = SchemaValidator(_core(self.schema)).validate_python

    def validate(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Fresh keyword arguments for the function. Omitted ones are left to its defaults."""
        try:
            return self._check(arguments)
        except ValidationError:
            repaired = repair(arguments, self.schema)
        try:
            return self._check(repaired)
        except ValidationError as error:
            raise invalid_arguments(error, self.schema) from None


def _read_docstring(docstring: str) -> tuple[str, dict[str, str]]:
    description, *sections = _SECTION.split(docstring)
    body = dict(zip(sections[::2], sections[1::2], strict=True)).get("Args", "")
    notes: dict[str, str] = {}
    name = ""
    for line in inspect.cleandoc("\n" + body).splitlines():
        if entry := _ENTRY.match(line):
            name = entry[1]
            notes[name] = entry[2].strip()
        elif name:
            notes[name] = f"{notes[name]} {line.strip()}".strip()
    return " ".join(description.split()), notes


def _parameter_schema(function: Callable[..., object], parameter: inspect.Parameter) -> Schema:
    # Resolved one at a time, since the context's type may be imported for type checking only.
    def holder() -> None: ...

    holder.__annotations__ = {"value": parameter.annotation}
    hint = get_type_hints(holder, inspect.unwrap(function).__globals__, include_extras=True)["value"]
    try:
        schema = schema_of(hint, optional=parameter.default is not parameter.empty)
    except TypeError as error:
        raise TypeError(f"{function.__name__}({parameter.name}): {error}") from None
    if isinstance(parameter.default, str | int | float) and parameter.default != "":
        schema["default"] = parameter.default
    return schema


def _core(schema: Schema) -> CoreSchema:
    options = options_of(schema)
    if len(options) > 1:
        return core_schema.union_schema(
            [_core(option) for option in options], custom_error_type="union_type", custom_error_message="Wrong type"
        )
    kind = schema["type"]
    if "enum" in schema:
        return core_schema.chain_schema([_core({"type": kind}), core_schema.literal_schema(schema["enum"])])
    bounds = {name: schema[keyword] for name, keyword in BOUNDS.get(kind, {}).items() if keyword in schema}
    match kind:
        case "object":
            fields = {
                key: core_schema.typed_dict_field(_core(value), required=key in schema.get("required", ()))
                for key, value in schema["properties"].items()
            }
            return core_schema.typed_dict_schema(fields, extra_behavior="forbid", strict=True)
        case "array":
            return core_schema.list_schema(_core(schema["items"]), strict=True, **bounds)
        case "string":
            return core_schema.str_schema(strict=True, **bounds)
        case "integer":
            return core_schema.int_schema(strict=True, **bounds)
        case "number":
            return core_schema.float_schema(strict=True, allow_inf_nan=False, **bounds)
        case "boolean":
            return core_schema.bool_schema(strict=True)
    return core_schema.none_schema()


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


_KINDS = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}
_NUMERAL = re.compile(r"[+-]?(?:[0-9]{1,18}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})")
_DATA_START = re.compile(r"""\s*+(?:\[\s*+["'\[{\]]|\{\s*+["'}])""")


def repair(value: Any, schema: Schema) -> Any:
    options = options_of(schema)
    schema = next((option for option in options if option["type"] == _KINDS.get(type(value))), options[0])
    kinds = [option["type"] for option in options]
    if value is None or (type(value) is int and "number" in kinds):
        return value
    match schema["type"]:
        case "array":
            return _as_list(value, schema["items"])
        case "object":
            return _as_object(value, schema)
        case "string":
            return _as_string(value, schema)
        case "boolean" if isinstance(value, str):
            return {"true": True, "false": False}.get(value.strip().lower(), value)
        case "integer" | "number":
            if isinstance(value, str) and _NUMERAL.fullmatch(value.strip()):
                value = float(value) if "." in value else int(value)
            return int(value) if isinstance(value, float) and value.is_integer() else value
    return value


def _decoded(text: str) -> Any:
    try:
        return read_data(text)
    except ToolError:
        return text


def _as_list(value: Any, items: Schema) -> Any:
    if isinstance(value, str):
        if not value.strip():
            return []
        if value.lstrip().startswith("[") or _DATA_START.match(value):
            value = _decoded(value)
        # "[draft] a.pdf" is a file name, but '["a.pdf"' is a broken list.
        if isinstance(value, str) and _DATA_START.match(value):
            return value
    values = value if isinstance(value, list) else [value]
    if items.get("type") == "array" and not all(isinstance(v, list) or _DATA_START.match(str(v)) for v in values):
        return value  # a flat list could be one row or one column
    return [repair(item, items) for item in values]


def _as_object(value: Any, schema: Schema) -> Any:
    properties, required = schema["properties"], schema.get("required", [])
    if isinstance(value, str):
        if _DATA_START.match(value):
            value = _decoded(value)
        elif len(required) == 1 and required[0] == next(iter(properties)):
            value = {required[0]: value}
    if not isinstance(value, dict):
        return value
    return {
        key: repair(item, properties[key]) if key in properties else item
        for key, item in value.items()
        if item is not None or key in required or key not in properties
    }


def _as_string(value: Any, schema: Schema) -> Any:
    if type(value) in (int, float):
        return str(value)
    if isinstance(value, dict) or (isinstance(value, list) and "JSON" in schema.get("description", "")):
        return json.dumps(value, ensure_ascii=False)
    return value
