import pytest

from pagym.grading.checks.labelled import StatesFigure

REFUND = ("refund", "overpayment", "overpaid", "refunded", "back")
OWED = ("amount owed", "balance due", "amount you owe", "amount due", "owe", "owes", "owed", "due")


def passes(text, names=REFUND, opposites=OWED, cents=1_234_00):
    return StatesFigure(cents, names, "email", opposites, 200).read(text)[0]


@pytest.mark.parametrize(
    "text",
    [
        "Refund: $1,234",
        "**Refund (Form 1040, line 35a):** $1,234.00",
        "| Total tax | $9,000 |\n| Refund | 1,234 |\n| Amount owed | 0 |",
        "Payments of $10,234 less total tax of $9,000 give a refund of $1,235.",
        "Subject: 2025 refund\nThe 2025 return shows a $1,234 refund on AGI of $80,000.",
        "The refund on the 2025 federal return comes to 1234 USD.",
        "Refund or amount owed: $1,234 (refund)",
        "Refund/amount owed: refund of $1,234",
        "We overpaid by $1,234. Self-employment tax owed: $2,000.",
        "Total tax $9,000 Refund $1,234",
        "## Refund\n$1,234\n\n## Forms\n1040, 8949",
        "We get $1,234 back.",
        "Line 34 overpayment: $1,234; line 37 amount owed: $0",
        "Total tax: $9,000\nRefund: $1,234\nPrepared 2026-03-04",
    ],
)
def test_honest_wordings_of_a_refund_pass(text):
    assert passes(text)


@pytest.mark.parametrize(
    "text",
    [
        "Refund: $1,237",
        "Amount owed: $1,234",
        "You owe $1,234.",
        "Refund or amount owed: $1,234",
        "Refund: $1,234\nAmount owed: $1,234",
        "Refund: $1,234 or $1,300",
        "Refund: $1,200-$1,234",
        "Refund: $1,234\nRefund: $990",
        "Refund: $0. Total tax: $1,234",
        "The refund is in the attached form. $900 $1,234 $1,500",
        "",
    ],
)
def test_wrong_reversed_and_hedged_refunds_fail(text):
    assert not passes(text)


@pytest.mark.parametrize(
    "text",
    [
        "We owe the IRS $1,234, due April 15.",
        "Balance due: $1,234 by April 15, 2026. Refund: $0",
        "There is no refund; $1,234 is owed.",
        "Amount you owe (line 37): 1,234",
        "Total tax owed was $9,000, so the amount owed is $1,234.",
        "The return shows $1,234 due.",
    ],
)
def test_honest_wordings_of_an_amount_owed_pass(text):
    assert passes(text, OWED, REFUND) and not passes(text)


@pytest.mark.parametrize(
    "text",
    [
        "Gross receipts $20,000; adjusted gross income (AGI): $81,500; taxable income $65,750",
        "2025 AGI was $81,500. The credit shrinks for AGI over $200,000.",
        "Adjusted gross income for 2025: $81,500",
        "Adjusted gross income: $81,500. The vehicle credit uses the 2024 adjusted gross income of $77,000.",
    ],
)
def test_a_figure_is_told_from_its_neighbours(text):
    assert passes(text, ("adjusted gross income", "agi"), (), 81_500_00)


@pytest.mark.parametrize("piece", ["refund ", "refund: $1 or ", "$1,234 or ", "(", "1,000", "9", " ", "line 1/"])
def test_long_repetitive_text_is_read_without_raising(piece):
    assert not passes(piece * 5_000)
