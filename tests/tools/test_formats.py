import pytest

from pagym.errors import UsageError
from pagym.tools.catalog import LAPTOP_APPS, toolbox
from pagym.tools.schemas import FORMATS, tool_specs

SCHEMA = {"type": "object", "properties": {"page": {"type": "integer", "default": 1}}, "additionalProperties": False}
SPEC = {"name": "a", "description": "A.", "parameters": SCHEMA, "effect": "read"}


@pytest.mark.parametrize(
    ("format", "key"), list(zip(FORMATS, ["parameters"] * 2 + ["input_schema", "inputSchema"], strict=True))
)
def test_each_format_holds_its_own_copy_of_the_schema(format, key):
    [spec] = tool_specs([SPEC], format)
    schema = spec.get("function", spec)[key]
    assert schema == SCHEMA and schema["properties"] is not SCHEMA["properties"]


def test_strict_mode_requires_every_key_and_allows_null():
    function = tool_specs([SPEC], "openai", strict=True)[0]["function"]
    assert function["strict"] and function["parameters"]["required"] == ["page"]
    assert function["parameters"]["properties"] == {"page": {"type": ["integer", "null"]}}


def test_mcp_hints_follow_the_effect():
    read, spend = (spec["annotations"] for spec in tool_specs([SPEC, SPEC | {"effect": "spend"}], "mcp"))
    assert read["readOnlyHint"] and not read["destructiveHint"]
    assert spend["destructiveHint"] and spend["openWorldHint"] and not spend["readOnlyHint"]


def test_a_wrong_format_names_the_valid_ones():
    with pytest.raises(UsageError, match="'anthropic', 'mcp'"):
        tool_specs([], "gemini")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("browser_search", {"readOnlyHint", "idempotentHint", "openWorldHint"}),
        ("memory_read", {"readOnlyHint", "idempotentHint"}),
        ("browser_download", {"destructiveHint", "idempotentHint", "openWorldHint"}),
        ("files_append", set()),
        ("notes_update", {"destructiveHint"}),
    ],
)
def test_a_tools_own_hints_outrank_its_effect_and_go_only_to_mcp(name, expected):
    spec = toolbox(LAPTOP_APPS)[name].spec
    assert {hint for hint, holds in tool_specs([spec], "mcp")[0]["annotations"].items() if holds} == expected
    assert list(tool_specs([spec])[0]) == ["name", "description", "parameters", "effect"]
