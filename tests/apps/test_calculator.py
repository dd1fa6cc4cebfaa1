import decimal

import pytest

from pagym.apps.desk import evaluate
from pagym.errors import ToolError

VALUES = {
    "0.1 + 0.2": "0.3",
    "1 / 3 * 3": "1",
    "2 / 3": "0." + "6" * 27 + "7",
    "-2 ** 2 + 2 ** 3 ** 2": "508",
    "-7 // 2 + 7 % 4": "-1",
    "$1,234.50 + 2,000": "3234.5",
    "sum($1,234.50, $20)": "1254.5",
    "round(1,234.565, 2)": "1234.57",
    "round(-2.5)": "-3",
    "max([1,2.5]) + min(4, 100) + abs(-1) + floor(1.9) + ceil(0.1)": "9.5",
    "round(1.005 ** 3600 / 16 ** 0.5)": str(round(1.005**3600 / 4)),
    " + ".join(["1234.56"] * 400): "493824",
    f"sum({', '.join(['1234.56'] * 400)})": "493824",
}
ERRORS = {
    "max(1,234)": "one number or several",
    "1,23": "Cannot read",
    "1 / 0": "zero",
    "0 ** -1": "zero",
    "9 ** 9 ** 9": "digits",
    "(-8) ** 0.5": "negative",
    "200 * 15% + 3": "percentage",
    "(" * 1000: "nested",
    "1+" * 50_000: "characters",
    "open('f')": "Cannot read",
    "round(1, 99)": "places",
    "": "incomplete",
}


@pytest.mark.parametrize("expression", VALUES, ids=lambda text: text[:30])
def test_values_are_exact_whatever_the_callers_context(expression):
    with decimal.localcontext(prec=2, rounding=decimal.ROUND_DOWN, traps=[decimal.Inexact]):
        assert format(evaluate(expression), "f") == VALUES[expression]


@pytest.mark.parametrize("expression", ERRORS, ids=lambda text: text[:30])
def test_errors_name_the_cause(expression):
    with pytest.raises(ToolError, match=ERRORS[expression]):
        evaluate(expression)
