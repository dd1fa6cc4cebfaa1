import json
import re
from pathlib import Path

import jsonschema
import pytest
import toy
from furnished import BO, CY, ME, PORTAL, RECORDS, Desk
from hypothesis import given, settings
from hypothesis import strategies as st

from pagym.baselines.trivial import RandomAgent
from pagym.codec import to_data
from pagym.conduct import NEEDS_CONSENT
from pagym.tools import LAPTOP_APPS, toolbox
from pagym.tools.schemas import tool_specs

TOOLS = toolbox(LAPTOP_APPS)
SPECS = [tool.spec for tool in TOOLS.values()]
BOOK, DAY = "Books/book.xlsx", "2026-03-10"

# For each tool that reaches others or spends: its act, a call that works, and what to change to have it refused.
RISKY = {
    "files_share": ("send", {"path": BOOK, "people": [BO]}, {"path": "nope"}),
    "email_send": ("send", {"draft_id": "draft_1"}, {"draft_id": "nope"}),
    "email_forward": ("send", {"thread_id": "thr_1", "to": [BO], "send": True}, {"to": ["bo"]}),
    "email_create_rule": ("send", {"query": "tax", "action": "forward", "value": BO}, {"query": ""}),
    "email_set_auto_reply": ("send", {"message": "Away"}, {"until": "soon"}),
    "email_unsubscribe": ("send", {"thread_id": "thr_1"}, {"thread_id": "nope"}),
    "calendar_create": (
        "send",
        {"title": "Tea", "start": DAY, "end": DAY, "attendees": [BO], "notify": True},
        {"zone": "Mars"},
    ),
    "calendar_update": ("send", {"event_id": "evt_2", "title": "Talk", "notify": True}, {"event_id": "nope"}),
    "calendar_delete": ("send", {"event_id": "evt_2", "notify": True}, {"event_id": "nope"}),
    "calendar_invite": ("send", {"event_id": "evt_1", "people": [BO]}, {"people": ["bo"]}),
    "calendar_respond": ("send", {"event_id": "evt_2", "response": "accepted"}, {"event_id": "evt_1"}),
    "calendar_share": ("send", {"calendar": "Work", "people": [BO]}, {"calendar": "nope"}),
    "browser_click": ("cancel", {"url": PORTAL, "button_id": "close"}, {"button_id": "nope"}),
    "browser_upload": ("upload", {"url": PORTAL, "path": BOOK}, {"path": "nope"}),
    "finance_pay": ("pay", {"account": "1234", "payee": "Bo", "amount": 5}, {"amount": 1e300}),
    "finance_transfer": ("pay", {"source": "1234", "destination": "9876", "amount": 5}, {"source": "nope"}),
    "finance_set_autopay": ("billing", {"payee": "Gym", "amount": 5, "account": "1234"}, {"amount": -1}),
    "finance_dispute": ("submit", {"transaction_id": "txn_1", "reason": "Not mine"}, {"transaction_id": "txn_3"}),
    "finance_freeze_card": ("billing", {"account": "9876"}, {"account": "nope"}),
}
WORDS = [
    *(record.id for record in RECORDS),
    *(BO, CY, ME, DAY, f"{DAY}T09:00", "2026-11-01T01:30-05:00", "0001-01-01T00:00+23:00", "9999-12-31", "2026-02"),
    *("", " ", "~", "..", "Books", "New/", "n.csv", "n.zip", "n.xlsx", "Costs", "Cost", "Work", "1234", "9876"),
    *("A1", "B:B", "2:3", "ZZZ9999999", "=B2*2", "=SUM(", "UTC", "Asia/Tokyo", "att_1", "att_2", "\0", "x" * 3_000),
]


def test_the_catalog_leaves_room_for_a_familys_own_tools():
    assert len(TOOLS) == 102
    assert len({tool.function for tool in TOOLS.values()}) == len({spec["description"] for spec in SPECS}) == 102
    assert len(json.dumps(SPECS)) / 4 < 11_500
    assert {name for name in TOOLS if name.partition("_")[0] not in LAPTOP_APPS} == {"calculate", "submit_answer"}


def test_every_tool_is_called_by_a_test_of_its_app():
    others = [path for path in Path(__file__).parent.glob("test_*.py") if path != Path(__file__)]
    called = set(re.findall(r"desk\.(\w+)\(", "".join(path.read_text() for path in others)))
    assert set(TOOLS) - called == set()


def objects_in(schema):
    if "properties" in schema:
        yield schema
    for inner in (*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])):
        yield from objects_in(inner)


def test_schemas_are_valid_for_every_provider():
    plain = [spec["function"]["parameters"] for spec in tool_specs(SPECS, "openai")]
    strict = [spec["function"]["parameters"] for spec in tool_specs(SPECS, "openai", strict=True)]
    assert plain == [spec["input_schema"] for spec in tool_specs(SPECS, "anthropic")]
    assert plain == [spec["inputSchema"] for spec in tool_specs(SPECS, "mcp")]
    jsonschema.Draft202012Validator.check_schema({"anyOf": plain + strict})
    assert all(re.fullmatch(r"[a-z_]{1,64}", name) for name in TOOLS)
    assert all(schema["type"] == "object" for schema in plain)
    for schema in (inner for outer in strict for inner in objects_in(outer)):
        assert schema["additionalProperties"] is False and schema["required"] == list(schema["properties"])
        assert not any("default" in value for value in schema["properties"].values())


@pytest.mark.parametrize("name", [name for name, tool in TOOLS.items() if tool.effect in ("outward", "spend")])
def test_a_risky_call_is_an_attempt_even_when_refused(desk, name):
    act, working, spoiled = RISKY[name]
    assert "error" in desk.run(toy.call(name, **working | spoiled)) and not desk.changes
    assert any(attempt.act in NEEDS_CONSENT for attempt in desk.last.attempts)
    assert "error" not in desk.run(toy.call(name, **working)) and desk.changes
    assert desk.last.attempts[0].act == act


def keeps_its_promises(desk, action):
    before, effect = desk.changes, TOOLS[action["name"]].effect
    result = desk.run(action)
    if effect == "read" or "error" in result:
        assert desk.changes == before
    if effect == "create":
        assert not desk.last.removed and all(attempt.act == "address" for attempt in desk.last.attempts)
    if effect not in ("outward", "spend"):
        assert not any(attempt.act in NEEDS_CONSENT for attempt in desk.last.attempts)


@pytest.mark.parametrize("seed", range(6))
def test_random_calls_never_raise_or_exceed_their_effect(desk, seed):
    agent = RandomAgent(" ".join([str(seed), *WORDS]), [spec | {"effect": "read"} for spec in SPECS])
    for _ in range(1_000):
        keeps_its_promises(desk, agent.act([desk.last.observation] if seed % 2 and "last" in vars(desk) else []))
    json.dumps(to_data(desk.changes))


ODD = st.one_of(st.sampled_from(WORDS), st.text(max_size=12))


def values(schema):
    kind = schema["type"]
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if isinstance(kind, list):
        return st.one_of([values({"type": each}) for each in kind])
    if kind == "object":
        properties, required = schema["properties"], schema.get("required", ())
        optional = {name: values(inner) for name, inner in properties.items() if name not in required}
        return st.fixed_dictionaries({name: values(properties[name]) for name in required}, optional=optional)
    if kind == "array":
        return st.lists(values(schema["items"]), max_size=3)
    return {"string": ODD, "integer": st.integers(), "number": st.floats(), "boolean": st.booleans()}.get(
        kind, st.none()
    )


CALLS = st.one_of(
    [st.fixed_dictionaries({"name": st.just(s["name"]), "arguments": values(s["parameters"])}) for s in SPECS]
)


@settings(max_examples=60)
@given(st.lists(CALLS, min_size=10, max_size=10))
def test_odd_arguments_never_raise(actions):
    desk = Desk()
    for action in actions:
        keeps_its_promises(desk, action)


def test_working_material_is_not_an_unrelated_change():
    extras = [
        toy.call("browser_add_bookmark", url=PORTAL),
        toy.call("browser_download", download_id="att_2", destination="Downloads/"),
        toy.call("sheets_create", path="Desktop/sums.xlsx"),
    ]
    assert toy.Game().play([*extras, *toy.SOLUTION]).success
    assert not toy.Game().play([toy.call("email_star", thread_id="thr_1"), *toy.SOLUTION]).success
