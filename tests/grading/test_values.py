import pytest

from pagym.grading.values import Amount, Blank, Day, Either, Exactly, Says
from pagym.text.amounts import amounts_in

FOUND = Says(("found", "included"), ("not found", "missing"))
MISSING = Says(("not found", "missing"), ("found", "included"))


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (
            Amount(355030),
            ["$3,550.30", "3550.3 USD", 3550.3, "$3,550.30 a year"],
            ["3550.31", "$3,550.30 or $9", "", True, "-3550.30"],
        ),
        (
            Amount(-400),
            ["(4.00)", "-$4", "$-4.00", -4, "refund -$4.00", "($4.00) back"],
            [4, "4", "(net) $4.00", float("nan"), float("inf"), "9" * 5000],
        ),
        (Amount(400), ["(net) $4.00", "Tea - $4.00"], ["refund -$4.00", "$-4.00 back"]),
        (Amount(1000, tolerance=200), [8, 12], [7.99, 12.01]),
        (Amount(400, any_sign=True), [4, "-4"], [5]),
        (
            Day("2026-03-04"),
            ["2026-03-04", "3/4/2026", "03-04-2026", "March 4th, 2026", "4 Mar 2026", "04-Mar-26", "March 4,2026"],
            ["4/3/2026", "2026-03-04 or 2026-03-05", "2026-13-45"],
        ),
        (FOUND, ["Found", "**included**"], ["not found", "found or missing", "foundation", None]),
        (MISSING, ["NOT FOUND", "missing"], ["found", "missing / found"]),
        (Says(("W-2",)), ["my w2 form"], ["W-22"]),
        (Exactly(3), ["3", 3.0], ["33"]),
        (Either((Blank(), Amount(0))), ["", None, "0.00"], ["1"]),
    ],
    ids=str,
)
def test_a_value_accepts_its_honest_spellings_and_nothing_else(value, right, wrong):
    assert [given for given in right if not value.accepts(given)] == []
    assert [given for given in wrong if value.accepts(given)] == []


def test_amounts_in_prose_are_dollars_and_not_dates_counts_or_other_currencies():
    text = "On 03.04.2026, 15 receipts: $1,200, 45.50 and 9 USD, not €12.00, 13.00 EUR or 18.00%."
    assert [cents for _, cents in amounts_in(text)] == [120000, 4550, 900]


def test_an_absurdly_long_figure_is_not_an_amount_and_does_not_raise():
    figure = "$1" + ",000" * 2_000
    assert not Amount(100).accepts(figure)
    assert all(cents < 10**20 for _, cents in amounts_in(f"Total: {figure}"))
