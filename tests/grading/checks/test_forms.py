import json
import random
from dataclasses import replace
from datetime import date
from itertools import pairwise
from statistics import mean

import pytest
from tax_households import job, single, supported_households

from pagym.codec import from_data, to_data
from pagym.documents import Text
from pagym.grading.checks.forms import ReturnPrepared
from pagym.grading.key import Condition
from pagym.tax import CATALOG, prepare
from pagym.tax.facts import CarLoan
from pagym.tax.marking import ExpectedReturn, mark_return, printed
from pagym.world.forms import FilledForm
from pagym.world.records import File

PLAIN = single(70_030)
HOUSEHOLDS = [PLAIN, *supported_households(25)]


def saved(forms, status="single", folder="Return"):
    return [
        File(f"{folder}/{id}.pdf", printed(FilledForm(id, tuple(lines.items()), status), "Ada"))
        for id, lines in forms.items()
    ]


def credit(facts, forms, *more):
    return mark_return(ExpectedReturn.of(facts, "Return"), [*saved(forms, facts.filing_status), *more]).credit


def with_lines(**changes):
    return {"1040": prepare(PLAIN).forms["1040"] | {line[1:]: amount for line, amount in changes.items()}}


def inputs_of(facts):
    return {
        form: {id: n for id, n in lines.items() if CATALOG[form].by_id[id].kind == "input"}
        for form, lines in prepare(facts).forms.items()
    }


def test_a_return_is_right_with_or_without_its_working_lines():
    for facts in HOUSEHOLDS:
        assert credit(facts, prepare(facts).forms) == credit(facts, prepare(facts).required()) == 1


@pytest.mark.parametrize(("off", "right"), [(2, True), (-2, True), (3, False), (-3, False)])
def test_a_line_may_be_two_dollars_off(off, right):
    assert (credit(PLAIN, with_lines(_1a=70_030 + off)) == 1) is right


def test_one_wrong_input_carried_through_beats_inputs_without_arithmetic():
    for facts in HOUSEHOLDS:
        if facts.w2s:
            job, *others = facts.w2s
            misread = replace(facts, w2s=(replace(job, wages=job.wages * 9 // 10), *others))
            assert 1 > credit(facts, prepare(misread).forms) > credit(facts, inputs_of(facts)) > 0


def test_carrying_a_mistake_through_beats_stopping_at_it():
    slip = prepare(single(71_030, w2s=(replace(PLAIN.w2s[0], wages=71_030_00),))).forms["1040"]
    untouched = {line: n for line, n in slip.items() if prepare(PLAIN).forms["1040"][line] == n}
    assert credit(PLAIN, {"1040": slip}) > 1.5 * credit(PLAIN, {"1040": untouched})


def test_invented_figures_earn_nothing_however_well_they_add_up():
    assert credit(PLAIN, prepare(single(64_010)).forms) == 0
    for facts, other in pairwise(HOUSEHOLDS):
        assert credit(facts, prepare(other).forms) < 0.02


@pytest.mark.parametrize("filler", [1, 3, 100])
def test_a_token_figure_on_every_worked_line_adds_next_to_nothing(filler):
    gains = []
    for facts in HOUSEHOLDS:
        inputs = inputs_of(facts)
        padded = {
            form: dict.fromkeys(lines, filler) | inputs[form] for form, lines in prepare(facts).required().items()
        }
        gains.append(credit(facts, padded) - credit(facts, inputs))
    assert mean(gains) < 0.03


def test_blank_forms_earn_nothing():
    assert credit(PLAIN, {"1040": {}}) == credit(PLAIN, {form: {} for form in CATALOG}) == 0


@pytest.mark.parametrize(
    "forms",
    [
        with_lines(_2b=40),
        with_lines(_37=500),
        with_lines(_35a=5),
        with_lines(_16=0),
        with_lines() | {"schedule_b": {}},
        with_lines() | {"schedule_a": {"5a": 900}},
    ],
)
def test_a_stray_figure_a_gap_or_a_needless_form_costs_but_is_not_ruin(forms):
    assert 0.4 < credit(PLAIN, forms) < 1


def test_a_deduction_that_is_phased_out_may_be_shown_or_skipped():
    loan = CarLoan(interest=1_500_00, originated=date(2025, 3, 1))
    facts = single(0, w2s=(job(140_000, tips=4_000_00),), car_loan=loan)
    shown = prepare(facts).required()
    skipped = {line: n for line, n in shown["schedule_1a"].items() if line not in ("23", "24")}
    assert "23" in shown["schedule_1a"] and "30" not in skipped
    assert credit(facts, shown) == credit(facts, shown | {"schedule_1a": skipped}) == 1
    assert credit(facts, shown | {"schedule_1a": skipped | {"23": 900}}) < 1


def test_saving_every_form_is_a_bad_bet_even_on_a_complex_return():
    for facts in HOUSEHOLDS:
        assert credit(facts, {form: {} for form in CATALOG} | prepare(facts).forms) < 0.25


def test_the_filing_status_counts():
    expected = ExpectedReturn.of(PLAIN, "Return")
    assert all(0 < mark_return(expected, saved(with_lines(), s)).credit < 1 for s in ("", "head_of_household"))


def test_two_versions_of_a_form_are_not_right_and_a_second_copy_costs():
    assert credit(PLAIN, with_lines(), *saved(with_lines(_16=1), folder="Return/old")) == 0
    assert 0 < credit(PLAIN, with_lines(), *saved(with_lines(), folder="Return/old")) < 1
    assert credit(PLAIN, with_lines(), *saved(with_lines(_16=1), folder="Desktop")) == 1


def test_typed_text_is_not_a_saved_form():
    typed = File("Return/1040.pdf", Text(saved(with_lines())[0].document.text))
    assert credit(PLAIN, {}, typed) == 0


def test_any_figures_at_all_can_be_marked():
    rng = random.Random(0)
    for facts in HOUSEHOLDS:
        for scale in (5, 10**5, 10**9 - 1):
            forms = {
                form: {line.id: rng.randint(-scale, scale) for line in CATALOG[form].lines}
                for form in prepare(facts).forms
            }
            assert 0 <= credit(facts, forms) < 0.05


def test_the_expected_return_survives_json_and_marks_without_its_facts():
    for facts in HOUSEHOLDS:
        condition = ReturnPrepared(ExpectedReturn.of(facts, "Return"))
        data = json.loads(json.dumps(to_data(condition)))
        assert from_data(Condition, data) == condition
        bare = ExpectedReturn("Return", data["expected"]["filing_status"], data["expected"]["forms"])
        assert mark_return(bare, saved(condition.expected.forms, facts.filing_status)).credit == 1
