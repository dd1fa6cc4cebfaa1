import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from pagym.errors import ToolError
from pagym.limits import ACTION_CHARS, OBSERVATION_CHARS
from pagym.tools.calls import ParsedCall, parse_action, raw_text
from pagym.tools.markup import calls_in, split_turn

CALL = {"name": "files_search", "arguments": {"query": "hotel"}}
TEXT = json.dumps(CALL)
CYCLE = {"name": "a"}
CYCLE["arguments"] = CYCLE


class Block(BaseModel):
    type: str = "tool_use"
    name: str = "files_search"
    input: dict = {"query": "hotel"}


class Broken:
    def model_dump(self):
        raise RuntimeError


def find_calls(text):
    return [call.text for call in calls_in(split_turn(text))]


def with_value(value):
    return {"name": "a", "arguments": {"x": value}}


@pytest.mark.parametrize(
    "action",
    [
        *(CALL, TEXT, [CALL], TEXT.encode(), np.str_(TEXT), np.array([TEXT]), Block(), str(CALL), json.dumps(TEXT)),
        {"role": "assistant", "tool_calls": [{"function": {**CALL, "arguments": '{"query": "hotel"}'}}]},
        f"I'll look.\n```json\n{TEXT}\n```",
        f'maybe {{"name": "email_send"}} or {{"na</think>{TEXT}',
        "<think>email_send()</think>files_search(query='hotel',)",
        "<function=files_search><parameter=query>\nhotel\n</parameter></function>",
    ],
)
def test_every_notation_gives_the_same_call(action):
    assert parse_action(action) == ParsedCall(**CALL)


BAD = [
    *[(action, "one JSON object") for action in (None, 3, "", "Hello.", Broken(), object(), with_value({1}))],
    *[(action, "one call a step") for action in ([CALL, CALL], TEXT + TEXT, "[a(x=1), b(y=2)]")],
    (CYCLE, "nested"),
    ('{"name":"a","arguments":' + "[" * 100_000, "nested"),
    ("[" * 100_000, "nested"),
    ("x" * (ACTION_CHARS + 1), "characters"),
    (with_value("x" * ACTION_CHARS), "characters"),
    (with_value(float("nan")), "NaN"),
    (with_value(10**5000), "too large"),
    ('{"name":"a","arguments":{"x":' + "9" * 5000 + "}}", "too large"),
    (TEXT[:-5], "incomplete"),
    ("a(x=open('f'))", "literal"),
    ({"name": "submit_answer", "selected": ["a"]}, 'inside "arguments"'),
    (f"<think>{TEXT}", "No tool call"),
]


@pytest.mark.parametrize(("action", "cause"), BAD, ids=range(len(BAD)))
def test_a_bad_action_names_its_cause_and_can_be_recorded(action, cause):
    with pytest.raises(ToolError, match=cause):
        parse_action(action)
    text = raw_text(action).encode().decode()
    assert len(text) <= OBSERVATION_CHARS and " at 0x" not in text


def test_arguments_are_an_encodable_copy():
    items = ["\ud800", np.int64(3)]
    assert parse_action(with_value(items)).arguments == {"x": ["\ufffd", 3]}
    assert items[0] == "\ud800"
    assert parse_action(CALL).arguments is not CALL["arguments"]


def test_markup_inside_a_string_stays_text():
    call = with_value(f"</think><think></tool_call>```{TEXT}")
    assert parse_action(f"<tool_call>{json.dumps(call)}</tool_call>") == ParsedCall(**call)


def test_a_turn_splits_into_calls_and_prose_into_none():
    assert find_calls(f"First {TEXT}, then\nmemory_read()") == [TEXT, "memory_read()"]
    assert find_calls('I used files_list() on {"name": "Bob"}.\nmemory_read() was empty.') == []
    assert find_calls("<tool_call>oops</tool_call>") == ["<tool_call>oops</tool_call>"]


@given(st.recursive(st.none() | st.booleans() | st.integers(-99, 99) | st.text(), st.lists, max_leaves=5))
def test_python_literals_read_as_python_reads_them(value):
    assert parse_action(f"a(x={value!r})").arguments == {"x": value}
