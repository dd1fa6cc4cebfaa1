import re
import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest
from tax_households import children, couple, job, single, supported_households

from pagym.tax import CATALOG, follow_through, prepare, rate_sheets, rates, selection_rules
from pagym.tax.facts import Business, CarLoan, Choices, Dividends, Hsa, Interest, Person, Rental
from pagym.tax.sheet import form_name

RENTAL = Rental(rents=18_000_00, expenses={"taxes": 3_000_49, "depreciation": 6_000_50})


@pytest.mark.parametrize(
    ("facts", "extra"),
    [
        (single(70_000), set()),
        (single(70_000, interest=(Interest(interest=1_500_00),), dividends=(Dividends(ordinary=900_00),)), set()),
        (single(70_000, interest=(Interest(interest=1_501_00),)), {"schedule_b"}),
        (single(70_000, dividends=(Dividends(ordinary=0, capital_gain_distributions=900_00),)), set()),
        (single(70_000, property_tax=15_750_00), set()),
        (single(70_000, property_tax=15_751_00), {"schedule_a"}),
        (single(110_000, student_loan_interest=900_00), set()),
        (single(70_000, rental=RENTAL), {"schedule_1", "schedule_e"}),
        (single(70_000, rental=RENTAL, choices=Choices(rent_is_qbi=True)), {"schedule_1", "schedule_e", "8995"}),
        (single(70_000, business=Business(receipts=400_00)), {"schedule_1", "schedule_c", "8995"}),
        (single(70_000, car_loan=CarLoan(interest=900_00, originated=date(2024, 12, 31))), set()),
        (single(250_000, dependents=children(1)), {"schedule_2", "8959"}),
        (couple(210_000, 10_000), {"8959"}),
    ],
)
def test_exactly_the_forms_that_apply_are_filed(facts, extra):
    assert set(prepare(facts).forms) == {"1040", *extra}


def test_each_rental_line_is_rounded_before_it_is_added():
    assert prepare(single(70_000, rental=RENTAL)).required()["schedule_e"] == {
        "3": 18_000,
        "16": 3000,
        "18": 6001,
        "20": 9001,
        "21": 8999,
        "26": 8999,
    }


def test_excess_social_security_is_counted_for_each_person():
    assert prepare(couple(120_000, 100_000)).amount("schedule_3", "11") == 0
    assert prepare(single(0, w2s=(job(120_000), job(100_000)))).amount("schedule_3", "11") == 2722  # 6.2% of 43,900


def test_payroll_money_uses_up_the_hsa_limit_and_is_not_deducted_again():
    facts = single(
        0,
        taxpayer=Person(born=date(1970, 12, 31)),
        w2s=(job(70_000, hsa_contributions=2_000_00),),
        hsa=Hsa(coverage="self_only", contributions=5_000_00),
    )
    assert prepare(facts).required()["8889"] == {"2": 3000, "9": 2000, "12": 3300, "13": 3000}


def test_three_children_may_use_payroll_tax_in_place_of_the_earnings_limit():
    result = prepare(couple(2_000, 2_000, dependents=children(3)))
    assert (result.amount("schedule_8812", "20"), result.amount("1040", "28")) == (225, 306)  # 7.65% of 4,000


def test_a_right_return_follows_from_its_required_lines_alone():
    for facts in supported_households(40):
        result = prepare(facts)
        retraced = follow_through(facts, result.required())
        assert {form: {k: v for k, v in lines.items() if v} for form, lines in retraced.items()} == result.forms


def test_one_wrong_input_spoils_only_its_own_line_when_retraced():
    truth, mistaken = (
        single(70_000, rental=RENTAL),
        prepare(replace(single(70_000, rental=RENTAL), w2s=(replace(job(70_000), wages=75_000_00),))).required(),
    )
    retraced = follow_through(truth, mistaken)
    assert [(f, k) for f, lines in mistaken.items() for k, v in lines.items() if retraced[f][k] != v] == [
        ("1040", "1a")
    ]


def test_every_line_that_a_label_or_worksheet_cites_is_listed():
    ids = {form_name(form_id): form_id for form_id in CATALOG}
    cited = re.compile(r"(?:((?:Form|Schedule) [\w-]+) )?[Ll]ine ([A-E]?\d*[a-z_]*)\b")
    for form in CATALOG.values():
        assert len(form.by_id) == len(form.lines)
        for line in form.lines:
            for name, line_id in cited.findall(line.label.replace("(its line 11)", "").replace("this line", "")):
                assert line_id in CATALOG[ids[name] if name else form.id].by_id, line.label
    for name, line_id in cited.findall("\n".join(rate_sheets().values())):
        assert not name or line_id in CATALOG[ids[name]].by_id


def test_every_dollar_figure_that_the_forms_use_can_be_read():
    text = " ".join([*rate_sheets().values(), *(line.label for form in CATALOG.values() for line in form.lines)])
    screening = ("AMT_", "EIC_", "SAVERS_", "PENALTY_", "MORTGAGE_", "NONCASH_", "YEAR")
    for name, value in vars(rates).items():
        if name.isupper() and "RATE" not in name and not name.startswith(screening):
            for amount in value.values() if isinstance(value, dict) else [value]:
                for figure in amount if isinstance(amount, tuple) else [amount]:
                    assert isinstance(figure, date) or f"{figure:,}" in text, name


def test_selection_rules_state_the_households_choices():
    assert "does not count as qualified" in " ".join(selection_rules(Choices()))
    other = " ".join(selection_rules(Choices(rent_is_qbi=True, list_every_sale=False)))
    assert "counts as qualified" in other
    assert "only if its basis" in other


def test_the_package_needs_no_heavy_library():
    script = "import sys, pagym.tax; print([m for m in ('pydantic', 'tenforty', 'pagym.world') if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
