import csv

import pytest

from pagym.tax.forms.form_1040 import income_tax, ordinary_tax, table_row
from pagym.tax.rates import BRACKET_TOPS


def test_every_cell_of_the_irs_tax_table_is_reproduced(shared):
    with (shared / "data" / "tax-table-2025.csv").open() as table:
        rows = list(csv.DictReader(table))
    assert len(rows) == 2062
    for row in rows:
        low, high = int(row["income_min"]), int(row["income_max"])
        for income in (low, high - 1):
            assert table_row(income) == (low, high)
            assert [ordinary_tax(income, status) for status in BRACKET_TOPS] == [int(row[s]) for s in BRACKET_TOPS]


@pytest.mark.parametrize(
    ("taxable", "gains", "tax"),
    [
        (100_000, 0, 16_914),  # 1,192.50 + 4,386 + 22% of 51,525
        (48_000, 48_000, 0),
        (60_000, 20_000, 4_565 + 1_748),  # the table at 40,025, and 15% of the 11,650 above 48,350
        (600_000, 100_000, 144_547 + 5_010 + 13_320),  # 33,400 at 15% and 66,600 at 20%
        (10_000, 25_000, 0),
    ],
)
def test_gains_stack_above_ordinary_income(taxable, gains, tax):
    assert income_tax(taxable, gains, "single") == tax
