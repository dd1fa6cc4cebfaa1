import pytest
from reviews import Handed, assert_restored, records_that_differ

import pagym
from pagym.env import PersonalAgentEnv
from pagym.envs.books.casebook import YEAR_END
from pagym.envs.books.loans import covenant_ratio
from pagym.envs.debt_reconciliation import generate, tell
from pagym.envs.debt_reconciliation.key import review_task
from pagym.envs.debt_reconciliation.wording import PAYMENT_MEMOS
from pagym.settings import Settings

FAMILY = "debt_reconciliation"
LEAN_SEED = 202


@pytest.mark.parametrize(
    ("difficulty", "seed"), [("easy", 0), ("easy", 1), ("medium", 2), *(("hard", n) for n in range(4))]
)
def test_the_keys_entries_restore_the_clean_books_which_tie_to_the_lenders(difficulty, seed):
    story, tests = tell(Settings(difficulty), seed)
    key, books = review_task(story, tests).key, story.cases.books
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
    for test, name in zip(tell(Settings("medium"), 3)[1], ("Term loan", "Equipment loan"), strict=True):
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
    row = work.row("Covenants", tell(Settings("medium"), 3)[1][0].loan.number)
    row[column] = spoil(row[column])
    assert work.failed() == {"term_loan_covenant"}


def test_correcting_what_was_already_put_right_cancels_a_finding_and_an_entry():
    work = Handed(FAMILY)
    work.sheets["Findings"].append([tell(Settings("medium"), 3)[0].cases.innocent[0], "split", 0])
    work.sheets["Entries"] += [[99, "Interest expense", 412.5, ""], [99, "Term loan", "", 412.5]]
    assert sorted(id.rpartition("_")[2] for id in work.failed()) == ["corrected", "found"]


@pytest.mark.parametrize("seed", [*range(6), LEAN_SEED])
def test_on_hard_one_covenant_is_met_one_is_breached_and_a_lender_decides_one(seed):
    twin = seed in (4, 5)
    story, tests = tell(Settings("hard", twin), seed)
    verdicts = [test.covenant.is_met(test.ratio) for test in tests]
    signed = [test.loan.covenants[0] for test in tests]
    assert set(verdicts) == {True, False}
    assert twin or verdicts != [each.is_met(covenant_ratio(story.cases.books, each.kind, 2026)) for each in signed]


def test_payments_that_lack_a_split_are_not_all_errors():
    cases = tell(Settings("hard"), 0)[0].cases
    unsplit = [e for e in cases.books.kept.values() if e.memo in PAYMENT_MEMOS and len(e.lines) == 2]
    assert any(entry.id in cases.innocent for entry in unsplit)


def test_the_reference_tells_apart_two_loans_for_the_same_sum():
    assert pagym.run_episode(PersonalAgentEnv("debt_reconciliation", seed=99), "reference").grade.success
