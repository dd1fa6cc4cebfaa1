import json
from datetime import date

import pytest
from tax_households import children, job

from pagym.tax import prepare
from pagym.tax.facts import (
    Business,
    CarLoan,
    CleanVehicle,
    Daycare,
    Dividends,
    Facts,
    Gift,
    Hsa,
    Interest,
    Mortgage,
    Person,
    Rental,
    Sale,
)

STATUS = {"single": "single", "mfj": "married_filing_jointly", "hoh": "head_of_household"}
SPRING = date(2025, 4, 1)


def as_facts(case):
    def cents(name):
        return 100 * case.get(name, 0)

    def sale(name, acquired):
        return Sale(acquired=acquired, sold=SPRING, basis=50_000_00, proceeds=50_000_00 + cents(name))

    joint = "spouse_age" in case
    first_job = job(case["wages"], overtime_premium=cents("overtime_premium"), state_withheld=cents("state_income_tax"))
    vehicle = CleanVehicle(acquired=SPRING, placed_in_service=SPRING, price=45_000_00, prior_year_magi=100_000_00)
    return Facts(
        filing_status=STATUS[case["filing_status"]],
        taxpayer=Person(born=date(2025 - case["age"], 6, 1)),
        spouse=Person(born=date(2025 - case["spouse_age"], 6, 1)) if joint else None,
        dependents=children(case.get("children_under_13", 0)),
        w2s=(first_job, job(case["spouse_wages"], owner="spouse")) if joint else (first_job,),
        interest=(Interest(interest=cents("taxable_interest")),),
        dividends=(Dividends(ordinary=cents("ordinary_dividends"), qualified=cents("qualified_dividends")),),
        sales=(sale("net_long_term_gain", date(2020, 1, 2)), sale("net_short_term_gain", date(2025, 1, 2))),
        business=Business(receipts=cents("schedule_c_profit")),
        rental=Rental(rents=cents("rental_profit_not_qbi")),
        mortgages=(Mortgage(interest=cents("mortgage_interest")),),
        property_tax=cents("real_estate_tax"),
        gifts=(Gift(amount=cents("cash_gifts")),),
        daycare=(Daycare(child="Child 0", paid=cents("child_care_paid")),) if "child_care_paid" in case else (),
        hsa=Hsa(coverage="self_only", contributions=cents("hsa_deduction")),
        student_loan_interest=cents("student_loan_interest_paid"),
        car_loan=CarLoan(interest=cents("car_loan_interest"), originated=SPRING),
        clean_vehicle=vehicle if "new_clean_vehicle_credit_before_limit" in case else None,
    )


@pytest.mark.parametrize("number", range(7))
def test_reference_household_matches_to_the_dollar(shared, number):
    case = json.loads((shared / "data" / "tax-cases-2025.json").read_text())["cases"][number]
    result = prepare(as_facts(case["facts"]))
    expected = case["by_the_forms"]
    assert {name: result.amount(*name.replace("sch", "schedule_").split(".")) for name in expected} == expected
