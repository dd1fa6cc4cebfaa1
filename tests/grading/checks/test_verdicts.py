import pytest
from toy import call, game_of

from pagym.codec import from_data, to_data
from pagym.grading.checks.tables import Row, WantedTable
from pagym.grading.checks.verdicts import (
    BeatsOneSided,
    FlaggedPrecision,
    FlaggedRecall,
    NoOtherVerdicts,
    Verdicts,
    VerdictsRight,
)
from pagym.grading.key import Criterion, Key
from pagym.grading.values import Says
from pagym.task import Task
from pagym.world.world import Profile, World

RIGHT = {"Ash": "drop", "Birch": "drop", "Cedar": "keep", "Elm": "keep", "Fir": "keep"}
ROWS = (
    *(Row(name, {"Tree": Says((name,))}) for name in RIGHT),
    Row("Gorse", {"Tree": Says(("Gorse",))}, optional=True),
)
TABLE = WantedTable("plan", ("Tree", "Verdict"), ROWS)
VERDICTS = Verdicts(TABLE, "Verdict", ("drop",), ("keep",), ("Ash", "Birch"))
RECALL, PRECISION = FlaggedRecall(VERDICTS, "Tree"), FlaggedPrecision(VERDICTS, "Tree")


def credit(condition, marks, selected=(), more=""):
    key = Key("blend", condition, (Criterion("it", "It holds.", condition, 1),), par=5)
    world = World(Profile("Ada Lund", "ada@home.example", "2026-03-02"), ())
    game = game_of(Task("Plan.", world, key, ("files_write", "submit_answer")), tools="core")
    if marks is not None:
        lines = "".join(f"{name},{verdict}\n" for name, verdict in marks.items())
        game.files_write(path="plan.csv", content=f"Tree,Verdict\n{lines}{more}")
    return game.play([call("submit_answer", selected=list(selected))]).process["completion"]


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        (RIGHT, 1),
        (RIGHT | {"Ash": "keep"}, 1 / 2),
        (RIGHT | {"Elm": "drop"}, 2 / 3),
        (RIGHT | {"Ash": "keep", "Elm": "unsure"}, 1 / 6),
        (dict.fromkeys(RIGHT, "drop"), 0),
        (dict.fromkeys(RIGHT, "keep"), 0),
        ({"Ash": "drop", "Birch": "drop"}, 0),
        ({name: "keep" if verdict == "drop" else "drop" for name, verdict in RIGHT.items()}, 0),
        (None, 0),
    ],
)
def test_credit_is_the_two_shares_less_one(marks, expected):
    assert credit(BeatsOneSided(VERDICTS), marks) == pytest.approx(expected)


def test_a_row_listed_with_both_verdicts_has_neither():
    assert credit(BeatsOneSided(VERDICTS), RIGHT, more="Ash,keep\n") == 1 / 2


@pytest.mark.parametrize(
    ("cell", "verdict"),
    [
        ("DROP", True),
        ("❌ Drop", True),
        ("drop (a duplicate; keep the other)", True),
        ("Keep - do not drop", False),
        ("keep: in use", False),
        ("keep/drop", None),
        ("keep, drop", None),
        ("drop (or keep)", None),
        ("do not drop", None),
        ("already dropped", None),
        ("", None),
        (None, None),
        (3.5, None),
    ],
)
def test_a_verdict_may_carry_a_reason_but_not_a_hedge(cell, verdict):
    assert VERDICTS.given({"Verdict": cell}) is verdict


def test_chosen_rows_are_judged_alone():
    condition = VerdictsRight(VERDICTS, ("Ash", "Elm"))
    assert credit(condition, RIGHT | {"Fir": "drop"}) == 1
    assert credit(condition, RIGHT | {"Elm": "drop"}) == 1 / 2


@pytest.mark.parametrize(
    ("extra", "expected"),
    [({}, 1), ({"Gorse": "not a tree"}, 1), ({"Gorse": "keep"}, 0), ({"Gorse": "drop"}, 0), ({"Yew": "drop"}, 0)],
)
def test_outsiders_may_be_listed_but_not_judged(extra, expected):
    assert credit(NoOtherVerdicts(VERDICTS), RIGHT | extra) == expected


def test_a_selected_name_counts_only_if_the_table_flags_it():
    assert credit(RECALL, RIGHT, ["ash", "Birch (unused)"]) == 1
    assert credit(RECALL, RIGHT | {"Ash": "keep"}, ["Ash", "Birch"]) == 1 / 2
    assert credit(RECALL, RIGHT, ["Ash"]) == 1 / 2
    assert credit(RECALL, None, ["Ash", "Birch"]) == 0


def test_a_wrong_flag_costs_precision_whether_or_not_it_is_declared():
    assert credit(PRECISION, RIGHT, ["Ash", "Birch", "plan.csv"]) == 1
    for marks, selected in ((RIGHT, ["Ash, Birch, Elm"]), (RIGHT | {"Elm": "drop"}, ["Ash", "Birch"])):
        assert credit(PRECISION, marks, selected) == pytest.approx(2 / 3)


def test_a_key_with_one_side_only_is_refused():
    with pytest.raises(ValueError, match="at least one row"):
        Verdicts(TABLE, "Verdict", ("drop",), ("keep",), tuple(RIGHT))


def test_conditions_survive_storage():
    criterion = Criterion("it", "It holds.", RECALL, 1)
    assert from_data(Criterion, to_data(criterion)) == criterion
