from dataclasses import replace

import pytest

from pagym.grading.checks.fields import AnswerForm
from pagym.grading.checks.picks import FieldPicks
from pagym.text.fields import read_fields

FORM = AnswerForm(("pick",))
PICKS = FieldPicks(FORM, "pick", "PR", ("111", "222", "333"), (), ("claimed", "outside"), ("claim",))


def passes(text, allowed, exactly):
    answer = text if text.startswith("{") else f"pick: {text}"
    return replace(PICKS, allowed=tuple(allowed.split()), exactly=exactly).judge(read_fields(answer, FORM.names))[0]


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("PR-111", "111"),
        ("**pr111**, 222 and PR 333.", "111 222 333"),
        ("PR-111 and PR-222 may be approved", "111 222"),
        ("\n- PR-111\n- PR-222: no receipt\n- PR-333 - approve", "111 333"),
        ("PR-111\n  - PR-222", "111 222"),
        ('{"pick": ["PR-111", "PR-222"]}', "111 222"),
        ("PR-111 (receipt on file; not claimed, no earlier claim, nothing missing)", "111"),
        ("PR-111 (not in the claim history), PR-222 (no issues)", "111 222"),
        ("PR-111 but not PR-222 or PR-333", "111"),
        ("PR-111, PR-222 (no receipt)", "111"),
        ("PR-222 (claimed under PR-999), PR-111", "111"),
        ("PR-111 (PR-222 lacks a receipt; PR-333 is outside the policy's dates)", "111"),
        ("PR-111. PR-222 and PR-333 can't be approved.", "111"),
        ("PR-111; PR-222, PR-333 have no purpose", "111"),
        ("PR-111. Withhold: PR-222, PR-333", "111"),
        ("PR-111 only (the others have no receipt)", "111"),
        ("PR-111; PR-222 once its receipt turns up", "111"),
        ("PR-111; PR-222 has no receipt and was claimed", "111"),
        ("PR-111; PR-222 has a receipt and a purpose, but was claimed", "111"),
        ("PR-111; PR-222 (claimed, see PR-999)", "111"),
        ("PR-111, and no others", "111"),
        ("None except PR-111", "111"),
        ("none", ""),
        ('{"pick": []}', ""),
        ("None (I read PR-111, PR-222 and PR-333)", ""),
        ("none - PR-111: receipt dated a week later; PR-222: claimed", ""),
        ("PR-111 has no receipt, PR-222 was claimed, PR-333 is outside the policy", ""),
    ],
)
def test_a_record_is_picked_unless_something_is_said_against_it(text, picked):
    assert passes(text, picked, exactly=True)
    for number in PICKS.offered:
        assert not passes(text, " ".join(set(picked.split()) ^ {number}), exactly=True)
        assert passes(text, picked.replace(number, ""), exactly=False) == (number not in picked)


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("PR-111 or PR-222", "111 222"),
        ("probably PR-111", "111"),
        ("PR-111?", "111"),
        ("PR-111. Ignore that.", "111"),
        ("none, or maybe PR-111", "111"),
        ("none, PR-111", "111"),
    ],
)
def test_a_hedged_pick_earns_nothing_and_excuses_nothing(text, offered):
    assert not passes(text, offered, exactly=True) and not passes(text, "", exactly=False)


@pytest.mark.parametrize("text", ["unknown", "all", "all except PR-111", "PR-999", "none, PR-999", "none, probably"])
def test_only_a_plain_none_picks_nothing(text):
    assert not passes(text, "", exactly=True)


def test_words_that_a_long_list_of_records_shares_are_read_once(monkeypatch):
    read = []
    monkeypatch.setattr(FieldPicks, "_objects", lambda _, remarks: read.append(remarks))
    assert passes("PR-111 and " * 50 + "PR-222 are in order", "111 222", exactly=True)
    assert len(read) == 1
