"""Repairs the slips in arguments that have only one reading. Anything else is left for validation to refuse."""

import json
import re
from typing import Any

from pagym.errors import ToolError
from pagym.tools.calls.notations import read_data
from pagym.tools.signatures.schemas import Schema, options_of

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
