import pytest

from pagym.documents import Formula, Sheet, Workbook
from pagym.grading.checks.entries import Correction, EntriesRight, WantedEntries
from pagym.grading.checks.findings import FigureRight, FindingsRight, Ratio, StatesBalance
from pagym.grading.checks.tables import Row, WantedTable
from pagym.grading.outcome import Outcome
from pagym.grading.values import Amount, Says
from pagym.world.records import File
from pagym.world.state import Change


def credit(condition, *rows):
    file = File("r.xlsx", Workbook((Sheet("Any", rows),)))
    return condition.examine(Outcome(None, (), {"files": {file.id: Change(None, file)}}, None)).credit


TABLE = WantedTable(
    "r.xlsx",
    ("Type", "Amount"),
    tuple(Row(kind, {"Amount": Amount(c)}, {"Type": Says((kind,))}) for kind, c in (("fee", 1200), ("plug", 5000))),
)
FEE, PLUG = ("fee", 12), ("Plug", "$50.00")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([PLUG, FEE], 1),
        ([FEE, ("Total fees", 12), PLUG], 1),
        ([FEE], 0.5),
        ([FEE, ("Unresolved", 7), ("Open item 2", "please check"), ("plug", None, "no amount yet")], 0.5),
        ([FEE, PLUG, ("Note", "All other items agree.")], 1),
        ([FEE, ("Unresolved: plug", 50)], 0.5),
        ([FEE, ("maybe plug", 50)], 0.5),
        ([FEE, ("fee", 50)], 0.5),
        ([FEE, PLUG, ("fee", 7)], 0.5),
        ([FEE, PLUG, ("fee", 7), ("plug", 8)], 0),
        ([("fee total", n) for n in range(99)], 0),
    ],
)
def test_a_false_finding_cancels_a_true_one(lines, expected):
    assert credit(FindingsRight(TABLE), ("TYPE", "Amount"), *lines) == expected


WANTED = WantedEntries(
    "r.xlsx",
    {"1000": "Checking", "6000": "Fees", "6100": "Rent", "6900": "Sundry"},
    (
        Correction("fee", ({"6000": 1200, "1000": -1200}, {"6900": 1200, "1000": -1200})),
        Correction("rent", ({"6100": 9000, "1000": -9000},), within=2),
    ),
)
BOOK_FEE = [(1, "Fees", 12, None), (None, 1000, None, 12)]
BOOK_RENT = [("AJE 2", "6100 - Rent", "$90.00", None), ("AJE 2", "checking", None, Formula("=C4", 90.0))]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([*BOOK_FEE, *BOOK_RENT, (None, "Total", 102, 102)], 1),
        ([(1, "Sundry", 12, None), (1, "Rent", 90, None), (1, "Checking", None, 102)], 1),
        ([*BOOK_FEE, (2, 6100, 90.02, None), (2, 1000, None, 90.02)], 1),
        ([(1, 1000, 10, None), (1, 6100, None, 10), (2, 6100, 100, None), (2, 1000, None, 100)], 0.5),
        ([*BOOK_FEE, (2, "Sundry", 90, None), (2, 1000, None, 90)], 0.5),
        ([*BOOK_FEE, (2, 6100, None, 90), (2, 1000, 90, None)], 0.5),
        ([*BOOK_FEE, (2, "6100 or 6900", 90, None), (2, 1000, None, 90)], 0.5),
        ([*BOOK_FEE, *BOOK_RENT, (3, "Sundry", 12, None), (3, 1000, None, 12)], 0.5),
        ([(1, "Fees", 12, None), (1, 1000, None, 90), (2, "Rent", 90, None), (2, 1000, None, 12)], 0),
    ],
)
def test_entries_must_balance_and_hit_the_right_accounts_however_they_are_cut(lines, expected):
    assert credit(EntriesRight(WANTED), ("Entry", "Account", "Debit", "Credit"), *lines) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([("True cash", 100.04)], 1),
        ([("$100.00", "2026-06-30", "TRUE CASH at June 30")], 1),
        ([("True cash", Formula("=B9", 100.0)), ("Ledger less true cash", 7)], 1),
        ([("2026 true cash", 100)], 1),
        ([("$120.00 true cash", 100)], 0),
        ([("True cash", 100.06)], 0),
        ([("True cash", 100, 120)], 0),
        ([("True cash", "$100.00 or $120.00")], 0),
        ([("True cash",)], 0),
        ([("True cash", 100, "2 items, see the next sheet")], 1),
        ([("Line", "Figure", "Amount", "Notes"), (3, "True cash", 100, "$20.00 under the ledger")], 1),
        ([("Figure", "Per books", "Difference", "Corrected"), ("True cash", 120, -20, 100)], 1),
        ([("Figure", "Per books", "Corrected"), ("True cash", 100, 120)], 0),
        ([("Figure", "Amount", "Or maybe"), ("True cash", 100, 120)], 0),
        ([("Figure", "First", "Second"), ("True cash", 100, 120)], 0),
    ],
)
def test_a_labelled_figure_is_one_amount_within_its_tolerance(rows, expected):
    assert credit(FigureRight("r.xlsx", "True cash", Amount(10_000, 5)), *rows) == expected


def test_ratios_and_dated_balances_are_read_as_people_write_them():
    assert [Ratio(125).accepts(given) for given in (1.2549, "1.25x", "1.26:1", 1.27, "1.25 or 1.4")] == [1, 1, 1, 0, 0]
    assert all(map(Ratio(260).accepts, ("2.60x minimum", "≥ 2.6", "not less than 2.60 to 1", "130 / 50 = 2.60")))
    assert not any(map(Ratio(260).accepts, ("not 2.60x", "maybe 2.60", "2.60 (or 2.40)", "2.60-2.80")))
    memo = StatesBalance(10_000, ("true cash",), "memo")
    assert memo.read("True cash at 30 June 2026 is $100.00, against $140.00 in the ledger.")[0]
    assert not memo.read("True cash at 6/30/2026: $140.00")[0]
    assert memo.read("**True cash:** $100.00. The ledger overstates true cash by $40.00.")[0]
    assert not memo.read("True cash: $100.00 or $140.00")[0]
    assert not memo.read("True cash: $100.00\nTrue cash: $140.00")[0]
