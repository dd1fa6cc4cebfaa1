from decimal import Decimal

import pytest

from pagym.money import read_amount, to_cents

CREDITS = ["+1234.50", "+ $1,234.50", "$+1234.5", "1234.50+", "USD\u00a01,234.50", "1\u202f234.50", "1'234.50 USD"]
DEBITS = [
    *("- $1,234.50", "$ -1234.50", "1234.50-", "$1,234.50 -", "1234.50- USD", "-USD 1234.50", "\u200e-1234.50"),
    *("(1,234.50)", "$(1,234.50)", "($ 1,234.50)", "( 1234.50 )", "(1234.50) usd", "(-1234.50)"),
    *(f"{dash}1234.50" for dash in "−‐‑‒–—－"),
]


@pytest.mark.parametrize(("forms", "cents"), [(CREDITS, 123450), (DEBITS, -123450), (["-.50", "($.5)"], -50)])
def test_every_way_of_writing_a_sign_gives_the_same_cents(forms, cents):
    assert {form: to_cents(form) for form in forms} == dict.fromkeys(forms, cents)


@pytest.mark.parametrize("text", ["+-5", "(5", "5)", "-5-", "5-6", "4,50", "1 234", "$", "€5 USD", "1.2.3", "5 CR DR"])
def test_what_is_not_one_amount_is_not_read(text):
    assert read_amount(text) is None


def test_another_currency_or_a_side_is_read_but_is_not_dollars():
    assert read_amount("−€ 5.10") == read_amount("5.10- EUR") == (Decimal("-5.10"), "EUR", False)
    assert read_amount("$5 CAD").currency == "CAD"
    assert read_amount("40.00 Cr").is_sided and read_amount("DR $40").is_sided
    assert [to_cents(text) for text in ("€5", "$5 CAD", "40.00 CR")] == [None] * 3
