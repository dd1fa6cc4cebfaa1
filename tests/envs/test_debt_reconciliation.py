import functools
import re
from collections import Counter

import pytest
from giveaways import best_cut, best_cut_by_length, letters
from reviews import Handed, assert_restored, records_that_differ

import pagym
from pagym.baselines.debt_reconciliation.solver import Reference
from pagym.env import PersonalAgentEnv
from pagym.envs.debt_reconciliation import build_task, draw_story, generate
from pagym.envs.debt_reconciliation.wording import AGREED, PAYMENT_MEMOS, REFUSED
from pagym.envs.kits.books.cases import YEAR_END
from pagym.envs.kits.books.loans import covenant_ratio
from pagym.settings import Settings

FAMILY = "debt_reconciliation"


@pytest.mark.parametrize(
    ("difficulty", "seed"), [("easy", 0), ("easy", 1), ("medium", 2), *(("hard", n) for n in range(4))]
)
def test_the_keys_entries_restore_the_clean_books_which_tie_to_the_lenders(difficulty, seed):
    story, tests = draw_story(Settings(difficulty), seed)
    key, books = build_task(story, tests).key, story.cases.books
    assert_restored(story.cases, key)
    assert all(-books.balance(loan.role, YEAR_END, correct=True) == loan.balance(YEAR_END) for loan in books.loans)
    assert all(abs(test.ratio * 100 - test.covenant.limit) > 1 for test in tests)
    weights = [criterion.weight for criterion in key.without_optional.criteria]
    assert set(weights) <= {1, 3, 5} and (difficulty != "hard" or 10 <= len(weights) <= 15)


@pytest.mark.parametrize("seed", range(2))
def test_a_twin_differs_in_one_lenders_answer(seed):
    (changed,) = records_that_differ(*(generate(Settings("medium", twin), seed) for twin in (False, True)))
    assert changed.startswith("threads:")


def test_covenants_may_be_written_in_other_words():
    work = Handed(FAMILY)
    for test, name in zip(draw_story(Settings("medium"), 3)[1], ("Term loan", "Equipment loan"), strict=True):
        row = work.row("Covenants", test.loan.number)
        row[:] = name, f"{row[1]}x", f"{row[2]}:1", "In compliance" if row[3] == "met" else "Not met"
    assert work.grade().success


def test_a_column_of_lenders_is_not_taken_for_their_balances():
    work = Handed(FAMILY)
    for row in work.sheets["Loans"]:
        row.insert(1, "Lender" if row[0] == "Loan" else "First Savings Bank")
    assert work.grade().success


@pytest.mark.parametrize(
    ("column", "spoil"),
    [
        (1, lambda ratio: ratio + 0.03),
        (2, lambda limit: limit + 0.05),
        (3, lambda verdict: "breached" if verdict == "met" else "met"),
        (3, lambda verdict: "met or breached"),
    ],
)
def test_a_wrong_ratio_limit_or_verdict_loses_that_covenant_alone(column, spoil):
    work = Handed(FAMILY)
    row = work.row("Covenants", draw_story(Settings("medium"), 3)[1][0].loan.number)
    row[column] = spoil(row[column])
    assert work.failed() == {"term_loan_covenant"}


def test_correcting_what_was_already_put_right_cancels_a_finding_and_an_entry():
    work = Handed(FAMILY)
    work.sheets["Findings"].append([draw_story(Settings("medium"), 3)[0].cases.innocent[0], "split", 0])
    work.sheets["Entries"] += [[99, "Interest expense", 412.5, ""], [99, "Term loan", "", 412.5]]
    assert sorted(id.rpartition("_")[2] for id in work.failed()) == ["corrected", "found"]


def test_on_hard_any_number_of_covenants_may_be_met_and_lenders_decide_some():
    met, hinging = Counter(), []
    for story, test in covenants("hard", 20):
        met[story.cases.scene.seed] += test.covenant.is_met(test.ratio)
        (signed,), asked = test.loan.covenants, limits_asked(story, test.loan)
        plain = covenant_ratio(story.cases.books, signed.kind, 2026)
        hinging.append(not signed.is_met(plain) and all(signed._replace(limit=n).is_met(plain) for n in asked))
    assert set(met.values()) == {0, 1, 2, 3} and 0.15 < sum(hinging) / len(hinging) < 0.55


@pytest.mark.slow
def test_a_botched_correction_may_follow_any_slip():
    errors = [error for story, _ in covenants("hard", 40) for error in story.cases.books.errors]
    slips = {(error.kind, len(error.wrong[0].lines)) for error in errors if len(error.wrong) == 2}
    assert slips == {("split", 2), ("split", 3), ("wrong account", 2), ("wrong account", 3), ("duplicate", 3)}


def test_payments_that_lack_a_split_are_not_all_errors():
    cases = draw_story(Settings("hard"), 0)[0].cases
    unsplit = [e for e in cases.books.kept.values() if e.memo in PAYMENT_MEMOS and len(e.lines) == 2]
    assert any(entry.id in cases.innocent for entry in unsplit)


def test_the_reference_tells_apart_two_loans_for_the_same_sum():
    assert pagym.run_episode(PersonalAgentEnv("debt_reconciliation", seed=99), "reference").grade.success


def limits_asked(story, loan):
    requests = [first for first, *rest in letters(story.cases.scene) if rest and loan.number in first]
    return [int(found[1] + found[2]) for text in requests if (found := re.search(r" (\d+)\.(\d\d)\b", text))]


@functools.cache
def covenants(difficulty, seeds):
    told = (draw_story(Settings(difficulty), seed) for seed in range(seeds))
    return [(story, test) for story, tests in told for test in tests]


@pytest.mark.parametrize(("difficulty", "seeds"), [("easy", 50), ("hard", 20)])
def test_the_limits_do_not_show_what_a_lender_answered(difficulty, seeds):
    cases = []
    for story, test in covenants(difficulty, seeds):
        (signed,) = test.loan.covenants
        plain = covenant_ratio(story.cases.books, signed.kind, 2026)
        cases.append((signed.is_met(plain), test.covenant != signed))
    assert best_cut(cases) < 0.66


def test_the_limit_in_force_is_no_rounder_than_the_others_that_were_asked_for():
    cases = [
        (limit % 10 == 0 or limit % 25 == 0, limit == test.covenant.limit)
        for story, test in covenants("hard", 20)
        for limit in limits_asked(story, test.loan)
        if test.covenant != test.loan.covenants[0]
    ]
    assert best_cut(cases) < 0.62


@pytest.mark.slow
def test_any_number_of_lenders_may_allow_the_add_back():
    allowed = {}
    for story, test in covenants("hard", 40):
        plain = covenant_ratio(story.cases.books, test.covenant.kind, 2026)
        allowed[story.cases.scene.seed] = allowed.get(story.cases.scene.seed, 0) + (test.ratio != plain)
    assert set(allowed.values()) == {0, 1, 2, 3}


def test_a_cost_does_not_show_how_much_of_it_may_be_added_back():
    shares = set()
    for story, _ in covenants("hard", 20):
        for request, *rest in letters(story.cases.scene):
            if rest and "$" in request:
                cost, cap = (int(re.search(r"\$([\d,]+)", t)[1].replace(",", "")) for t in (request, rest[-1]))
                shares.add(10 * cap // cost)
    assert shares >= set(range(6, 14))


def test_a_refusal_opens_as_a_consent_does_and_is_no_longer():
    assert [text.split()[0] for text in AGREED] == [text.split()[0] for text in REFUSED]
    assert best_cut_by_length(AGREED, REFUSED) < 0.6
    for text in (*AGREED, *REFUSED):
        assert Reference("", []).is_granted(text.format(when="from 2026 on", change="")) == (text in AGREED)


def test_a_cover_after_draws_is_met_about_as_often_as_it_is_breached():
    tests = [test for _, test in covenants("hard", 20) if test.covenant.kind == "coverage_after_draws"]
    assert all(test.ratio > 1.1 for test in tests)
    assert 0.25 <= sum(test.covenant.is_met(test.ratio) for test in tests) / len(tests) <= 0.75


def test_neither_the_gaps_between_limits_nor_the_lenders_answer_gives_the_verdict():
    gaps, agree = [], []
    for story, test in covenants("easy", 50):
        (signed,), met = test.loan.covenants, test.covenant.is_met(test.ratio)
        gaps.append((min(abs(limit - signed.limit) for limit in limits_asked(story, test.loan)), met))
        agree.append((test.covenant != signed) == met)
    assert best_cut(gaps) < 0.66 and sum(agree) / len(agree) < 0.72


def test_a_misbooked_debit_by_a_lender_may_be_a_fee_or_insurance():
    roles = {
        role
        for story, _ in covenants("hard", 20)
        for error in story.cases.books.errors
        for role in ("bank_fees", "insurance")
        if error.right and error.right[0].on(story.cases.books.number(role))
    }
    assert roles == {"bank_fees", "insurance"}
