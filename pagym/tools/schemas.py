"""Compact JSON Schemas from annotations, and tool specs as providers want them. Each character costs in a prompt."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Required, Union, get_args, get_origin

from typing_extensions import get_type_hints, is_typeddict

from pagym.errors import UsageError, require_choice

Schema = dict[str, Any]

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
NUMBER_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
BOUNDS = {
    "integer": NUMBER_BOUNDS,
    "number": NUMBER_BOUNDS,
    "string": {"min_length": "minLength", "max_length": "maxLength", "pattern": "pattern"},
    "array": {"min_length": "minItems", "max_length": "maxItems"},
}


def schema_of(annotation: Any, *, optional: bool = False) -> Schema:
    """An optional value is left out rather than null, so its schema does not mention null."""
    origin: object = get_origin(annotation)
    parts = get_args(annotation)
    if origin in (Required, NotRequired):
        return schema_of(parts[0], optional=optional)
    if origin is Annotated:
        return _bounded(schema_of(parts[0], optional=optional), parts[1:])
    if origin in (Union, UnionType):
        options = [schema_of(part) for part in parts if not (optional and part is NoneType)]
        if len(options) == 1:
            return options[0]
        if all(list(option) == ["type"] for option in options):
            return {"type": [option["type"] for option in options]}
        return {"anyOf": options}
    if origin is Literal and len({type(part) for part in parts}) == 1:
        return {**schema_of(type(parts[0])), "enum": list(parts)}
    if origin in (list, Sequence):
        return {"type": "array", "items": schema_of(parts[0])}
    if is_typeddict(annotation):
        hints = get_type_hints(annotation, include_extras=True)
        marks: dict[str, object] = {key: get_origin(hint) for key, hint in hints.items()}
        # __required_keys__ alone is wrong under postponed annotations.
        required = [
            key
            for key, mark in marks.items()
            if mark is Required or (key in annotation.__required_keys__ and mark is not NotRequired)
        ]
        return object_schema({k: schema_of(hint, optional=k not in required) for k, hint in hints.items()}, required)
    if annotation in _SCALARS:
        return {"type": _SCALARS[annotation]}
    raise TypeError(f"{annotation!r} has no tool schema. Use str, int, float, bool, Literal, list or a TypedDict.")


def object_schema(properties: dict[str, Schema], required: list[str]) -> Schema:
    listed = {"required": required} if required else {}
    return {"type": "object", "properties": properties, **listed, "additionalProperties": False}


def options_of(schema: Schema) -> list[Schema]:
    """The alternatives that a schema allows, each with a single type."""
    if "anyOf" in schema:
        return list(schema["anyOf"])
    return [{**schema, "type": kind} for kind in schema["type"]] if isinstance(schema["type"], list) else [schema]


def strict_schema(schema: Schema) -> Schema:
    """A fresh schema for OpenAI's strict mode: every key required, optionals nullable, no defaults."""
    strict = {key: copy.copy(value) for key, value in schema.items() if key != "default"}
    if "items" in schema:
        strict["items"] = strict_schema(schema["items"])
    if "anyOf" in schema:
        strict["anyOf"] = [strict_schema(option) for option in schema["anyOf"]]
    if schema.get("type") == "object":
        properties = {key: strict_schema(value) for key, value in schema.get("properties", {}).items()}
        for key, value in properties.items():
            if key not in schema.get("required", ()):
                _allow_null(value)
        strict.update(properties=properties, required=list(properties), additionalProperties=False)
    return strict


def _allow_null(schema: Schema) -> None:
    kinds = [option["type"] for option in options_of(schema)]
    if "null" in kinds:
        return
    if "anyOf" in schema:
        schema["anyOf"].append({"type": "null"})
    else:
        schema["type"] = [*kinds, "null"]
    if "enum" in schema:
        schema["enum"].append(None)


def _bounded(schema: Schema, notes: Iterable[Any]) -> Schema:
    for note in notes:
        if isinstance(note, str):
            schema["description"] = note
        elif hasattr(note, "metadata"):  # pydantic's Field
            _bounded(schema, [*note.metadata, *filter(None, [note.description])])
        else:
            bounds = {
                keyword: getattr(note, name)
                for name, keyword in BOUNDS.get(str(schema.get("type")), {}).items()
                if getattr(note, name, None) is not None
            }
            if not bounds:
                raise TypeError(f"{note!r} is not a supported bound on {schema}.")
            schema.update(bounds)
    return schema


FORMATS = ("pagym", "openai", "anthropic", "mcp")


def tool_specs(
    specs: Iterable[Mapping[str, Any]], format: str = "pagym", *, strict: bool = False
) -> list[dict[str, Any]]:
    """Fresh dicts that the caller may change. `strict` asks for OpenAI's strict mode."""
    require_choice("format", format, FORMATS)
    if strict and format != "openai":
        raise UsageError(f"strict=True needs format='openai', not {format!r}.")
    return [_convert(spec, format, strict) for spec in specs]


def _convert(spec: Mapping[str, Any], format: str, strict: bool) -> dict[str, Any]:
    named = {"name": spec["name"], "description": spec["description"]}
    schema = strict_schema(spec["parameters"]) if strict else deepcopy(spec["parameters"])
    if format == "openai":
        return {"type": "function", "function": {**named, "parameters": schema, **({"strict": True} if strict else {})}}
    if format == "anthropic":
        return {**named, "input_schema": schema}
    if format == "mcp":
        return {**named, "inputSchema": schema, "annotations": _mcp_hints(spec["effect"], spec.get("hints", {}))}
    return {**named, "parameters": schema, "effect": spec["effect"]}


def _mcp_hints(effect: str, stated: Mapping[str, bool]) -> dict[str, bool]:
    def hint(name: str, *effects: str) -> bool:
        return stated.get(name, effect in effects)

    return {
        "readOnlyHint": effect == "read",
        "destructiveHint": hint("destructive", "change", "outward", "spend"),
        "idempotentHint": hint("idempotent", "read"),
        "openWorldHint": hint("open_world", "outward", "spend"),
    }
