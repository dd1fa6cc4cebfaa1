import dataclasses

import pytest
import toy

from pagym.grading.checks.tables import Row, RowsRight, WantedTable
from pagym.grading.key import Criterion, Key
from pagym.grading.values import Amount, Says

TABLE = WantedTable(
    "Out/sheet",
    ("vendor/merchant", "amount"),
    (
        Row("tea", {"vendor": Says(("Tea Room",))}, {"amount": Amount(450)}),
        Row("jam", {"vendor": Says(("Jam Jar",))}, {"amount": Amount(300)}),
        Row("gum", {"vendor": Says(("Gum",))}, optional=True),
    ),
)


def written(content, path):
    key = Key("weighted", RowsRight(TABLE), (Criterion("rows", "", RowsRight(TABLE), 1),), 5)
    game = toy.game_of(dataclasses.replace(toy.generate(None, 0), key=key))
    game.files_write(path=path, content=content)
    return game


def credit(content, path="Out/sheet.csv"):
    return written(content, path).info["process"]["completion"]


@pytest.mark.parametrize(
    "content",
    [
        "vendor,amount\nTea Room,4.50\nJam Jar,3",
        "My costs\n\nAMOUNT (USD);Note;Merchant\n$3.00;;jam jar\n4.5;x;The Tea Room\n7.50;;Total",
        "# Costs\n\n| Vendor | Amount |\n|---|--:|\n| **Tea Room** | $4.50 |\n| Jam Jar | $3 |\n"
        "| Gum | 1 |\n\nThanks, Ada",
        "vendor,amount\nDrinks\nTea Room,4.50\n\nFood\nJam Jar,3\n\nSummary\nReceipts,2",
        "vendor,amount\nTea Room,4.50\nJam Jar,3\n\nLeft out\nPie Shop,2",
        "vendor,amount\nTea Room,4.50\nJam Jar,3\n\nNot claimed\nvendor,amount\nPie Shop,2",
        "vendor,amount\nTea Room,4.50\nJam Jar,3\n2 receipts,Total\nNumber of receipts,2\nNote,Both are attached",
        "| vendor | amount |\n|---|---|\n| Tea Room | 4.50 |\n| Jam Jar | 3 |\n\nLeft out:\n"
        "| vendor | amount |\n|---|---|\n| Pie Shop | 2 |",
    ],
)
def test_layout_makes_no_difference(content):
    assert credit(content) == credit(content, "out/Sheet.md") == 1


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Tea Room,4.51\nJam Jar,3", 1 / 2),
        ("Tea Room,4.50\nJam Jar,3\nPie Shop,2", 2 / 3),
        ("Tea Room,4.50\nTea Room,5\nJam Jar,3", 1 / 4),
        ("Tea Room or Jam Jar,3", 0),
        ("Tea Room total,4.50\nJam Jar total,3\nPie Shop total,2", 0),
        ("Tea Room,4.50\nJam Jar,3\nPie Shop,total 2", 2 / 3),
        ("Drinks\nTea Room,4.50\n\nFood\nJam Jar,3\nPie Shop,2", 2 / 3),
        ("Tea Room,4.50\nNote: Jam Jar,3", 1 / 2),
        ("Tea Room,4.50\n\nNot claimed\nvendor,amount\nJam Jar,3", 1 / 2),
        ("", 0),
    ],
)
def test_wrong_false_and_hedged_rows_cost(rows, expected):
    assert credit(f"vendor,amount\n{rows}") == pytest.approx(expected)


def test_evidence_that_quotes_half_a_character_can_still_be_encoded():
    game = written(r'[{"vendor": "Tea Room", "amount": 4.5}, {"vendor": "\ud800", "amount": 1}]', "Out/sheet.json")
    assert b"not wanted" in game.env.grade().checks[0].evidence.encode()
