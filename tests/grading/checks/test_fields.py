import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pagym.codec import from_data, to_data
from pagym.grading.checks.fields import (
    AnswerForm,
    Every,
    Explained,
    FieldEver,
    FieldLists,
    FieldsAre,
    FieldsGiven,
    OtherThan,
)
from pagym.grading.checks.times import ClockTime, Instant
from pagym.grading.key import Condition
from pagym.grading.values import Amount, Says
from pagym.text.fields import read_fields

FORM = AnswerForm(("total", "items", "home_by"))
RIGHT = FieldsAre(FORM, {"total": Amount(1700), "home_by": ClockTime("18:40")})
ITEMS = FieldLists(FORM, "items", (Says(("tofu",)), Says(("rice",))), optional=(Says(("oil",)),))
MEETING = Instant("2026-10-23T10:00", "America/Los_Angeles", minutes=30)


def holds(condition, text):
    return condition.judge(read_fields(text, FORM.names))[0]


@pytest.mark.parametrize(
    "text",
    [
        "total: $17\nitems: tofu, rice\nhome_by: 6:40 pm",
        "Here:\n\n- **Home by:** 18:40\n- **Items**:\n  - Rice: 1\n  - Tofu, firm\n- **TOTAL (USD)**: 17.00\n\nOK?",
        "## Items\n\n1. tofu\n2. rice\n3. oil\n\n## Total\n$17.00\n\n## Home-by\n6:40pm\n\nThat beats 7 pm.",
        "| field | value |\n|---|---|\n| total | $17 |\n| items | tofu, firm; rice |\n| home_by | 6:40 p.m. |",
        'So:\n```json\n{"answer": {"Total": 17, "items": [{"name": "tofu"}, "rice"], "home_by": "18:40"}}\n```\nOK?',
        "total: $17\n  - tofu $9\n  - rice $8\nitems: tofu, rice\nhome_by: 6:40\ntotal: 17.00 USD",
        "total: $17\nitems: tofu, rice\nhome_by: 6:40\n\nNotes:\n- Total: $13 less than your usual order",
    ],
)
def test_every_honest_layout_is_read(text):
    assert holds(RIGHT, text) and holds(ITEMS, text) and holds(FieldsGiven(FORM, FORM.names), text)


@pytest.mark.parametrize(
    "text",
    [
        "home_by: 6:40 pm",
        "home_by: 6:40 pm\nThe total is $17.",
        "home_by: 6:40 pm\ntotal: $17\ntotal: $25",
        "home_by: 6:40 pm\ntotal: $17\n\nNotes:\n- total: $25",
        "home_by: 6:40 pm\ntotal: $17\n\nCorrection:\n- total: it is really more like $25",
        "home_by: 6:40 pm\ntotal:\n- $17\n- $25",
        '{"home_by": "6:40 pm", "total": 25, "total": 17}',
        '{"home_by": "6:40 pm", "total": 17}\ntotal: $25',
        '{"home_by": "6:40 pm", "total": [17, 25]}',
    ],
)
def test_a_missing_or_doubled_field_is_wrong(text):
    assert not holds(RIGHT, text)


@pytest.mark.parametrize("text", ["items: tofu", "items: tofu, rice, ham", "items: tofu, rice\nitems: tofu", "items:"])
def test_a_list_with_an_entry_missing_or_extra_is_wrong(text):
    assert not holds(ITEMS, text)


def test_a_fault_is_found_beside_a_right_value():
    fault = FieldEver(FORM, "total", Amount(2500))
    assert holds(fault, "total: $17\ntotal: $25") and not holds(fault, "total: $17\nDelivery would make it $25.")


def test_doubt_does_not_excuse_a_fault():
    assert holds(FieldEver(FORM, "total", Amount(2500)), "total: probably $25")
    assert not OtherThan(Says(("tax",))).accepts("probably tax")


def test_working_may_be_shown_but_not_a_second_answer():
    total = Explained(Amount(2500))
    assert all(map(total.accepts, ["$25 ($17 and $8)", "$17 + $8 = $25", "$25.00, under the $30 budget"]))
    assert all(map(total.accepts, ["$25 = $17 + $8", "$25 including the $8 fee", "$17 and $8, total $25"]))
    assert not any(map(total.accepts, ["$25 (or $17)", "$17 ($25 delivered)", "$25, $17"]))


def test_values_combine():
    value = Every((Says(("tax",)), OtherThan(Says(("tip",)))))
    assert value.accepts("tax") and not value.accepts("tax and tip") and not value.accepts("fee")


def test_a_clock_time_is_one_time():
    assert all(map(ClockTime("18:40").accepts, ["6:40 PM", "18:40", "6.40pm", "2026-03-04T18:40", "May 4, 6:40"]))
    assert not any(map(ClockTime("18:40").accepts, ["6:40 am", "06:40", "6:40 or 7 pm", "6 or 6:40 pm", "soon"]))


@pytest.mark.parametrize(
    "text",
    [
        "Friday, October 23, 2026 at 10 am Pacific",
        "Oct 23, 10:00-10:30 AM PDT",
        "10am PT on 23 October",
        "10/23/2026 10:00 PST",
        "2026-10-23 13:00 America/New_York",
        "2026-10-23T10:00:00-07:00",
        "2026-10-23T17:00Z",
        "October 23 at 10 am PT (1 pm ET, 6 pm London)",
        "October 24, 2 am Tokyo time",
        "2026-10-23 10:00 UTC-7",
        "2026-10-23 10:00-07:00",
    ],
)
def test_an_instant_may_be_stated_in_any_zone(text):
    assert MEETING.accepts(text)


@pytest.mark.parametrize(
    "text",
    [
        "October 23 at 10 am",
        "October 23 at 10 am ET",
        "October 23 at 10 pm PT",
        "October 22 at 10 am PT",
        "October 23, 2025 at 10 am PT",
        "October 22 or October 23 at 10 am PT",
        "October 22 or 23 at 10 am PT",
        "October 23 or 26 at 10 am PT",
        "October 23 at 9 or 10 am PT",
        "October 23, 10-11 am PT",
        "October 23 at 10 am PT (2 pm ET)",
        "2026-10-23T10:00-08:00",
        "10 am PT",
    ],
)
def test_another_instant_or_several_are_wrong(text):
    assert not MEETING.accepts(text)


def test_the_week_when_only_europe_has_changed_its_clocks():
    meeting = Instant("2026-10-27T10:00", "America/Los_Angeles")
    assert meeting.accepts("October 27, 5 pm London") and not meeting.accepts("October 27, 6 pm London")


def test_conditions_are_plain_data():
    for condition in (RIGHT, ITEMS, FieldEver(FORM, "home_by", Explained(MEETING))):
        assert from_data(Condition, json.loads(json.dumps(to_data(condition)))) == condition


PIECES = [
    "total",
    "items",
    ":",
    "\n",
    "- ",
    "{",
    "}",
    '"',
    "[",
    "|",
    "```",
    "10",
    "99",
    " pm",
    "oct ",
    "/",
    "utc+",
    "İ",
]


@settings(max_examples=150, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_odd_text_is_rejected_without_raising(text):
    assert not holds(RIGHT, text) and not holds(ITEMS, text) and not MEETING.accepts(text)
