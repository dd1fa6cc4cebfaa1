"""Reads a tool function once, and checks calls against the very schema that the agent is shown."""

import inspect
import re
from collections.abc import Callable
from typing import Any

from pydantic_core import CoreSchema, SchemaValidator, ValidationError, core_schema
from typing_extensions import get_type_hints

from pagym.tools.signatures.mistakes import invalid_arguments, repair
from pagym.tools.signatures.schemas import BOUNDS, Schema, object_schema, options_of, schema_of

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
