from dataclasses import replace
from datetime import date

import pytest
from tax_households import single

from pagym.tax import prepare, stock
from pagym.tax.facts import Choices, EsppPurchase, RsuVesting, Sale

PURCHASE = EsppPurchase(
    granted=date(2023, 3, 1),
    purchased=date(2023, 8, 31),
    grant_value=40_00,
    purchase_value=36_00,
    price_paid=30_60,
    price_at_grant=34_00,
)
RSU = Sale(
    shares=50,
    acquired=date(2025, 2, 14),
    sold=date(2025, 6, 2),
    proceeds=6_500_00,
    basis=0,
    plan=RsuVesting(value_per_share=120_00),
)


def espp(price, sold=date(2025, 6, 2), **changes):
    plan = replace(PURCHASE, **changes)
    return Sale(shares=100, acquired=plan.purchased, sold=sold, proceeds=price * 100_00, basis=3_060_00, plan=plan)


@pytest.mark.parametrize(
    ("sale", "income", "gain"),
    [
        pytest.param(espp(55), 600, 1840, id="qualifying: the discount at grant"),
        pytest.param(espp(33), 240, 0, id="qualifying: a gain under the discount"),
        pytest.param(espp(25), 0, -560, id="qualifying: a loss"),
        pytest.param(espp(55, price_at_grant=None), 940, 1500, id="box 8 blank"),
        pytest.param(espp(55, date(2025, 3, 1)), 540, 1900, id="exactly two years after grant is too soon"),
        pytest.param(espp(55, date(2025, 3, 2)), 600, 1840, id="a day later qualifies"),
        pytest.param(espp(55, purchased=date(2024, 6, 2)), 540, 1900, id="exactly a year after purchase is too soon"),
        pytest.param(espp(25, date(2025, 2, 3)), 540, -1100, id="disqualifying: income even on a loss"),
    ],
)
def test_espp_sale_splits_into_pay_and_gain(sale, income, gain):
    result = prepare(single(90_000, sales=(sale,)))
    assert result.amount("8949", f"{stock.box(sale)}_e") == 3060
    assert result.amount("8949", f"{stock.box(sale)}_g") == -income
    assert result.amount("1040", "7a") == gain
    assert "schedule_1" not in result.forms


def test_espp_income_missing_from_the_w2_goes_on_schedule_1():
    result = prepare(single(90_000, sales=(espp(55, income_in_w2=False),)))
    assert result.amount("schedule_1", "8k") == 600
    assert result.amount("1040", "11a") == 90_000 + 5500 - 3060


def test_reported_rsu_basis_is_corrected_in_column_g():
    assert prepare(single(90_000, sales=(RSU,))).forms["8949"] == {"A_d": 6500, "A_g": -6000, "A_h": 500}


def test_unreported_rsu_basis_goes_straight_in_column_e():
    result = prepare(single(90_000, sales=(replace(RSU, basis_reported=False),)))
    assert result.forms["8949"] == {"B_d": 6500, "B_e": 6000, "B_h": 500}


@pytest.mark.parametrize(
    ("acquired", "sold", "box"),
    [
        (date(2024, 5, 5), date(2025, 5, 5), "A"),
        (date(2024, 5, 5), date(2025, 5, 6), "D"),
        (date(2024, 2, 29), date(2025, 2, 28), "A"),
        (date(2024, 2, 29), date(2025, 3, 1), "D"),
    ],
)
def test_long_term_means_more_than_a_year(acquired, sold, box):
    assert stock.box(replace(RSU, acquired=acquired, sold=sold)) == box


def test_only_sales_with_a_right_reported_basis_may_skip_form_8949():
    plain, choices = replace(RSU, plan=None, basis=6_000_00), Choices(list_every_sale=False)
    assert "8949" in prepare(single(90_000, sales=(plain,))).forms
    assert "8949" in prepare(single(90_000, sales=(RSU,), choices=choices)).forms
    skipped = prepare(single(90_000, sales=(plain,), choices=choices))
    assert set(skipped.forms) == {"1040", "schedule_d"}
    assert skipped.amount("schedule_d", "1a_h") == 500
