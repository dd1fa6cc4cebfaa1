"""Tool specs in the wire formats of model providers."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from pagym.errors import UsageError, require_choice
from pagym.tools.signatures import strict_schema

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
    effect = spec["effect"]
    if format == "mcp":
        hints = {
            "readOnlyHint": effect == "read",
            "destructiveHint": effect in ("change", "outward", "spend"),
            "idempotentHint": effect == "read",
            "openWorldHint": effect in ("outward", "spend"),
        }
        return {**named, "inputSchema": schema, "annotations": hints}
    return {**named, "parameters": schema, "effect": effect}
