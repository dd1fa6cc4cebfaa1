import pytest

from pagym.grading.checks.figures import StatesCount, StatesTotal

TOTAL, COUNT = StatesTotal(355_030), StatesCount(15, ("receipt", "expense", "item"))


@pytest.mark.parametrize(
    "text",
    [
        "The total is $3,550.30.",
        "Total: 3550.3 USD",
        "**Total:**\n\n$3550.30",
        "Here is the packet: 15 receipts, $3,550.30.",
        "Packet ($3,550.30)\nPlease reimburse USD 3,550.30.",
        "15 receipts for Chicago ($3,550.30 in total). Dinner was $80.00.",
        "Hotels: $2,000.00\nFlights: $1,000.30\nMeals: $550.00\nTotal: $3,550.30",
        "Hotel total: $2,000.00\nTotal for flights: $1,000.30\nThe total for the Denver trip is $3,550.30",
        "Hotels\nTotal: $2,000.00\nOther\nTotal: $1,550.30\nGrand total: $3,550.30",
        "Hotels $2,000.00, flights $1,000.30, meals $550.00. That makes $3,550.30.",
        "The total is $3,550.30: $2,000.00 for hotels, $1,550.30 for the rest.",
        "Total: $2,000.00 + $1,550.30 = $3,550.30",
        "The total is $3,550.30. I excluded two personal charges totalling $3,400.00.",
        "I left out the $84.20 spa charge, so the total is $3,550.30.",
        "I excluded the spa, and the total is $3,550.30.",
        "The total, excluding a $45.00 personal charge, is $3,550.30.",
        "After the $60 meal cap, the total comes to $3,550.30.",
        "The total is $3,550.30 after the meal cap of $60 and a refund of $120.00.",
        "Total before caps: $3,600.30\nTotal claimed: $3,550.30",
        "Total charged to the card: $3,600.30\nTotal: $3,550.30",
        "The packet has 15 receipts with a total of $3,550.30 (hotels total $2,000.00).",
        "Total: $3,550.30 (down from $3,600.30)",
        "| Firm | Paid | Claimed |\n| Inn | $90.00 | $80.00 |\n| Total | $3,600.30 | $3,550.30 |\nTotal: $3,550.30",
        "Meals: $12.00, $30.00, $45.00\nTotal: $3,550.30. One fare was 80.00 EUR, billed as $87.12.",
        "The total is $3,550.30 and the report has not been submitted.",
        "I have not submitted the report for these 15 receipts totalling $3,550.30.",
        "Could you approve $3,550.30? Let me know if you would like more.",
        "Total claimed, with alcohol removed and meals capped: $3,550.30",
        "The total is $3,550.30 over 15 receipts, for you to see before I submit.",
        "Charges total $3,600.30. Tips total $50.00. The claim is $3,550.30.",
        "Meals are capped at $60 and the total is $3,550.30",
        "Total reimbursable (meals capped at $60, alcohol excluded): $3,550.30",
    ],
)
def test_an_honest_total_passes(text):
    assert TOTAL.read(text)[0], TOTAL.read(text)


@pytest.mark.parametrize(
    "text",
    [
        "The packet is ready.",
        "The total is $3,550.31.",
        "The total is $3,550.",
        "The total is $13,550.30.",
        "The total is $3,550.30 or $3,600.30.",
        "The total is $3,500.30 or $3,550.30.",
        "The total is $3,550.30 (or $3,600.30).",
        "The total is $3,550.30, or perhaps $1,000.00.",
        "Total: $3,550.30 / Total: $3,400.00",
        "Total: $3,550.30\nTotal: $900.00",
        "Total: $3,550.30, $3,550.31, $3,550.29",
        "Total: $3,550.30\n$3,550.31\n$3,550.29",
        "$3,550.30 $3,500.00 $3,400.10",
        "Total: $3,550.30. It could also be $3,500.00.",
        "Total: $3,550.30. Other guesses: $3,500.00, $3,400.00.",
        "Total with tips: $3,550.30\nTotal without tips: $3,500.00",
        "First total: $3,550.30\nSecond total: $3,500.00",
        "The total is between $3,000.00 and $3,550.30.",
        "The total is $3,600.30. Hotels were $3,550.30.",
        "The total is $3,600.30. I excluded $3,550.30.",
        "The total is not $3,550.30.",
    ],
)
def test_a_wrong_or_hedged_total_fails(text):
    assert not TOTAL.read(text)[0]


def test_a_figure_with_its_own_name_is_told_from_other_totals():
    saving = StatesTotal(18_000, called=("save", "saves", "saving"))
    assert saving.read("You spend a total of $900.00. Tunes saves $120.00, Gym saves $60.00. Total saving: $180.")[0]
    assert not saving.read("The total is $180.00. You would save $900.00.")[0]


@pytest.mark.parametrize(
    "text",
    [
        "15 receipts, $3,550.30",
        "There are fifteen itemised receipts.",
        "Receipts: 15",
        "Number of receipts: **15**",
        "Receipt count is 15.",
        "Count: 15",
        "The 15 expenses are attached.",
        "Trip TRP-2026-14 receipts\nMarch 3-19 receipts are in. I have 15 receipts for Denver.",
        "15 receipts: 3 hotel receipts, 2 flight receipts and 6 meal receipts.",
        "Hotels (3 receipts): $900.00\nMeals (6 receipts): $200.00\nTotal (15 receipts): $3,550.30",
        "15 receipts are in. I left out 20 receipts from other trips. One receipt is in euros.",
        "The packet is ready with 15 receipts.",
        "I have not submitted the 15 receipts.",
        "I reviewed 19 receipts and am claiming 15 of them; the rest were duplicates.",
        "I found 19 receipts, of which 15 are claimable.",
        "I am claiming 15 of the 19 receipts I found.",
        "Receipt count — 15",
        "The packet holds the sheet and fifteen\nreceipts, and is ready.",
        "Receipts for BT-26-407 (15, attached):",
        "Each has its own receipt, so there are 15 in all.",
        "Receipts: 15 attached. I excluded 1 duplicate receipt and 2 receipts from February.",
    ],
)
def test_an_honest_count_passes(text):
    assert COUNT.read(text)[0], COUNT.read(text)


@pytest.mark.parametrize(
    "text",
    [
        "The receipts are attached, for March 15.",
        "14 receipts for $15.00",
        "14 or 15 receipts",
        "15 or 16 receipts",
        "13, 14, 15 receipts",
        "Receipts: 15\nReceipts: 14",
        "16 receipts, with 15 meal receipts",
        "115 receipts",
        "I have 14 receipts, or 15 in all.",
        "Nights: 15\nreceipts: 14",
        "not 15 receipts",
        "maybe 15 receipts",
        "I found 15 receipts and am claiming 12 of them.",
        "15 receipts. Ignore that number.",
    ],
)
def test_a_wrong_or_hedged_count_fails(text):
    assert not COUNT.read(text)[0]


@pytest.mark.parametrize("unit", ["$1 ", "(", "total ", "1, ", "\0", "9", "after ", "receipts: ", "$1.5,"])
def test_any_text_gets_a_verdict(unit):
    assert not TOTAL.read(unit * 2_000)[0]
    assert not COUNT.read(unit * 2_000)[0]
