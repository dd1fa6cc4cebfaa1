from datetime import date

import pytest
from tax_households import children, couple, job, single

from pagym.tax import prepare, unsupported
from pagym.tax.facts import Business, Daycare, Gift, Hsa, Interest, Mortgage, Rental, Sale

WAGES = 90_025
HUGE_GAIN = Sale(acquired=date(2020, 1, 2), sold=date(2025, 5, 5), proceeds=1_200_000_00, basis=0)
UNDERPAID = (job(WAGES, federal_withheld=5_000_00),)


def test_a_plain_household_is_supported():
    assert unsupported(single(WAGES)) == []


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        (couple(30_000, 25_025, dependents=children(2)), "earned income credit"),
        (single(0, w2s=(job(35_025, medicare_wages=37_000_00),)), "saver's credit"),
        (single(150_000, sales=(HUGE_GAIN,)), "alternative minimum tax"),
        (single(WAGES, rental=Rental(rents=100, expenses={"repairs": 900_00})), "rental loss"),
        (single(WAGES, business=Business(receipts=100, expenses={"travel": 900_00})), "business loss"),
        (single(220_000, business=Business(receipts=9_000_00)), "QBI threshold"),
        (single(0, w2s=UNDERPAID), "underpayment penalty"),
        (single(WAGES, hsa=Hsa(coverage="self_only", contributions=4_301_00)), "HSA: contributions"),
        (single(WAGES, property_tax=20_000_00, gifts=(Gift(amount=600_00, cash=False),)), "Form 8283"),
        (single(WAGES, mortgages=(Mortgage(interest=40_000_00, principal=800_000_00),)), "mortgage"),
        (single(WAGES, dependents=children(1, 2012), daycare=(Daycare(child="Child 0", paid=900_00),)), "turned 13"),
        (single(WAGES, property_tax=15_751_00), "near tie: itemized"),
        (single(WAGES, interest=(Interest(interest=1_500_40),)), "near tie: the Schedule B"),
        (single(90_001), "Form 1040 line 16 jump"),
        (single(200_999, dependents=children(1)), "rounding cliff"),
    ],
)
def test_each_reason_is_found(facts, reason):
    assert reason in " ".join(unsupported(facts))


def test_last_years_tax_is_a_safe_harbor():
    assert unsupported(single(0, w2s=UNDERPAID, prior_year_tax=4_000_00)) == []


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        (single(WAGES, filing_status="widowed"), "'widowed' is not one of"),
        (single(WAGES, filing_status="married_filing_jointly"), "needs a spouse"),
        (single(WAGES, filing_status="head_of_household"), "needs a dependent"),
        (single(0, w2s=(job(WAGES, owner="spouse"),)), "not on the return"),
        (single(0, w2s=(job(WAGES, tips=-5),)), r"w2s\[0\].tips is -5"),
        (single(WAGES, property_tax=12.5), "property_tax is 12.5"),
        (single(WAGES, daycare=(Daycare(child="Nobody", paid=1),)), "'Nobody', who is not a dependent"),
        (single(0, w2s=(job(WAGES, hsa_contributions=1),)), "code W exceeds"),
        (single(WAGES, business=Business(receipts=1, expenses={"yacht": 1})), "no category 'yacht'"),
    ],
)
def test_contradictory_facts_are_refused_with_the_cause(facts, cause):
    assert unsupported(facts)[0].startswith("contradiction")
    with pytest.raises(ValueError, match=cause):
        prepare(facts)
