from dataclasses import replace
from datetime import date

import pytest
from tax_households import children, couple, single

from pagym.tax import prepare
from pagym.tax.facts import CleanVehicle, Daycare

CAR = CleanVehicle(
    acquired=date(2025, 9, 30), placed_in_service=date(2025, 11, 3), price=55_000_00, prior_year_magi=160_000_00
)


@pytest.mark.parametrize(
    ("wages", "changes", "credit"),
    [
        (150_000, {}, 7500),
        (150_001, {}, 0),
        (190_000, {"prior_year_magi": 150_000_00}, 7500),
        (120_000, {"acquired": date(2025, 10, 1)}, 0),
        (120_000, {"placed_in_service": date(2026, 1, 5)}, 0),
        (120_000, {"price": 55_000_01}, 0),
        (120_000, {"price": 80_000_00, "van_suv_or_pickup": True}, 7500),
        (120_000, {"price": 80_000_01, "van_suv_or_pickup": True}, 0),
        (120_000, {"meets_battery_test": False}, 3750),
        (50_750, {}, 3965),  # all of the tax on 35,000
        (75_000, {"new": False, "price": 12_000_00}, 3600),
        (75_000, {"new": False, "price": 25_000_00}, 4000),
        (75_000, {"new": False, "price": 25_000_01}, 0),
        (75_001, {"new": False, "price": 12_000_00}, 0),
    ],
)
def test_credit_follows_the_date_price_and_income_rules(wages, changes, credit):
    vehicle = replace(CAR, **changes)
    result = prepare(single(wages, clean_vehicle=vehicle))
    assert result.amount("schedule_3", "6f" if vehicle.new else "6m") == result.amount("1040", "20") == credit
    assert ("8936" in result.forms) == (credit > 0)


def test_care_then_vehicle_use_up_the_tax_and_the_child_credit_is_refunded():
    daycare = (Daycare(child="Child 0", paid=8_000_00),)
    result = prepare(couple(60_000, 40_000, dependents=children(2), daycare=daycare, clean_vehicle=CAR))
    assert result.amount("1040", "16") == 7746
    assert result.forms["schedule_3"] == {"2": 1200, "6f": 6546, "7": 6546, "8": 7746}
    assert (result.amount("1040", "19"), result.amount("1040", "28")) == (0, 3400)
