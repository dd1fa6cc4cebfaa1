"""Form 1040 line 16: the brackets, the Tax Table and the lower rates on gains and qualified dividends."""

from . import rates
from .facts import FilingStatus
from .figures import divide, share


def table_row(income: int) -> tuple[int, int]:
    """The Tax Table's row for an income: at least the first amount and less than the second."""
    if income < 25:
        return (0, 5) if income < 5 else (5, 15) if income < 15 else (15, 25)
    width = 25 if income < 3_000 else 50
    low = income - income % width
    return low, low + width


def ordinary_tax(income: int, status: FilingStatus) -> int:
    # Counted in half dollars, because a row's midpoint may end in 50 cents.
    halves = sum(table_row(income)) if income < rates.TAX_TABLE_END else 2 * income
    tax = floor = 0
    for rate, top in zip(rates.BRACKET_RATES, (*rates.BRACKET_TOPS[status], halves), strict=True):
        tax += rate * max(0, min(halves, 2 * top) - floor)
        floor = 2 * top
    return divide(tax, 20_000)


def gains_tax(ordinary: int, gains: int, status: FilingStatus) -> int:
    """The tax on gains and qualified dividends that are stacked above `ordinary` income."""
    total = ordinary + gains
    middle = max(0, min(total, rates.GAIN_MIDDLE_TOP[status]) - max(ordinary, rates.GAIN_ZERO_TOP[status]))
    top = max(0, total - max(ordinary, rates.GAIN_MIDDLE_TOP[status]))
    return share(middle, rates.GAIN_MIDDLE_RATE) + share(top, rates.GAIN_TOP_RATE)


def income_tax(taxable: int, gains: int, status: FilingStatus) -> int:
    taxable = max(0, taxable)
    gains = max(0, min(gains, taxable))
    ordinary = taxable - gains
    return min(ordinary_tax(ordinary, status) + gains_tax(ordinary, gains, status), ordinary_tax(taxable, status))
