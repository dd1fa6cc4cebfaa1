import pytest

from pagym.baselines.trivial import RandomAgent
from pagym.env import PersonalAgentEnv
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


@pytest.mark.slow
def test_a_call_that_is_hinted_idempotent_changes_nothing_when_it_is_made_again():
    env, repeated = PersonalAgentEnv("tax_packet", seed=1, difficulty="easy", tools="full", max_steps=5_000), set()
    request, _ = env.reset()
    hinted = [spec for spec in env.tools() if env.episode.tools[spec["name"]].idempotent or spec["effect"] == "read"]
    agent, seen = RandomAgent(request, [spec | {"effect": "read"} for spec in hinted]), []
    for _ in range(1_500):
        once = env.fork()
        seen = [once.step(action := agent.act(seen))[0]]
        if not once.episode.end_reason:
            (twice := (env := once).fork()).step(action)
            assert twice.episode.state.changes == once.episode.state.changes, action
            repeated |= {action["name"]} if once.episode.steps[-1].wrote else set()
    assert len(repeated) >= 5
