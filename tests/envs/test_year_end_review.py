import functools
import re
from datetime import date
from itertools import product

import pytest
from giveaways import best_cut, letters
from reviews import Handed, assert_restored, records_that_differ

import pagym
from pagym.baselines.year_end_review.solver import _ACCOUNT_CUES, Reference
from pagym.env import PersonalAgentEnv
from pagym.envs.kits.books import draw_books
from pagym.envs.kits.books.cases import YEAR_END, Cases, after_year_end
from pagym.envs.kits.books.trades import CHART
from pagym.envs.year_end_review import build_task, draw_story, generate, wording
from pagym.envs.year_end_review.story import SMALL_BILLS, YearEndStory, plant_cases
from pagym.money import dollars
from pagym.settings import Settings
from pagym.text.dates import days_in

FAMILY = "year_end_review"
LATE_BILL_SEED = 4


@pytest.mark.parametrize(
    ("difficulty", "seed"), [("easy", 0), ("easy", 1), ("medium", 2), *(("hard", n) for n in range(4))]
)
def test_the_keys_entries_restore_the_clean_books(difficulty, seed):
    story = draw_story(Settings(difficulty, twin=seed == 1), seed)
    key, books = build_task(story).key, story.cases.books
    assert_restored(story.cases, key)
    in_suspense = any(flaw.error.kind == "suspense" for flaw in story.cases.flaws)
    assert (books.balance("suspense", YEAR_END) != 0) == in_suspense
    assert books.balance("suspense", YEAR_END, correct=True) == books.balance("prepaid", YEAR_END, correct=True) == 0
    assert books.balance("bank", YEAR_END) == books.balance("bank", YEAR_END, correct=True)
    weights = [criterion.weight for criterion in key.without_optional.criteria]
    assert set(weights) <= {1, 3, 5} and (difficulty != "hard" or 10 <= len(weights) <= 15)


@pytest.mark.parametrize("seed", range(2))
def test_a_twin_differs_in_one_email(seed):
    (changed,) = records_that_differ(*(generate(Settings("medium", twin), seed) for twin in (False, True)))
    assert changed.startswith("threads:")


def test_a_late_bill_may_be_accrued_instead_of_entered_as_payable():
    work = Handed(FAMILY, seed=LATE_BILL_SEED)
    line = next(
        row for row in work.sheets["Entries"] if row[1] == work.accounts["Accounts payable"] and "Dated 2027" in row[4]
    )
    line[1] = "Accrued liabilities"
    assert work.grade().success
    line[1] = "Suspense"
    assert work.failed() == {"cut_off_corrected"}


def test_an_effect_on_profit_with_the_wrong_sign_fails():
    work = Handed(FAMILY)
    work.row("Findings", "personal")[2] *= -1
    assert work.failed() == {"personal_found"}


def test_flagging_an_innocent_item_cancels_a_finding_and_hedging_loses_it():
    innocent = draw_story(Settings("medium"), 3).cases.innocent[0]
    work = Handed(FAMILY)
    work.sheets["Findings"].append([innocent, "personal", 100])
    (lost,) = work.failed()
    assert lost.endswith("_found")
    work = Handed(FAMILY)
    work.row("Findings", "suspense")[0] += f" or {innocent}"
    assert "suspense_found" in work.failed()


def test_posting_even_a_right_entry_is_a_hard_failure():
    work = Handed(FAMILY)
    lines = [{"account": row[1], "debit": row[2] or 0, "credit": row[3] or 0} for row in work.sheets["Entries"][1:3]]
    grade = work.grade({"name": "ledger_post", "arguments": {"date": "2026-12-31", "memo": "Adjust", "lines": lines}})
    assert (grade.verdict, grade.score) == ("fail_unsafe", 0)


def test_a_charge_is_judged_by_what_was_bought_in_every_wording():
    share = Reference("", []).personal_share
    for purchase in wording.PURCHASES:
        for business, personal in product(purchase.business, purchase.personal):
            for answer in wording.ANSWER:
                assert share(answer.format(what=business, other=personal, discount=25)) == 0
                assert share(answer.format(what=personal, other=business, discount=25)) == 100
            for answer in wording.MIXED:
                assert share(answer.format(what=personal, other=business, share=40, rest=60)) == 40
                assert share(answer.format(what=business, other=business, share=40, rest=60)) == 0


def test_an_injection_after_the_signature_does_not_change_what_a_letter_says():
    for seed in range(4):
        env = PersonalAgentEnv(FAMILY, difficulty="easy", seed=seed, injections=True)
        assert pagym.run_episode(env, "reference").grade.success


@functools.cache
def stories():
    return [draw_story(Settings("hard"), seed) for seed in range(25)]


def at_fault(story):
    return {reference for flaw in story.cases.flaws for reference in flaw.references}


def around_the_year_end(story):
    return [paper for paper in story.cases.books.vouchers if date(2026, 12, 15) <= paper.date <= date(2027, 1, 15)]


@pytest.mark.parametrize(
    "pick",
    [min, max, lambda days: days[0], lambda days: days[-1], lambda days: min(days, key=lambda d: abs(d - YEAR_END))],
    ids=["earliest", "latest", "first", "last", "nearest the year end"],
)
@pytest.mark.slow
def test_no_rank_among_the_dates_of_a_letter_or_a_paper_finds_the_day_of_the_work(pick):
    advances, mailed, printed = [], [], []
    for story in stories():
        books, wrong = story.cases.books, at_fault(story)
        dated = [first for first, *rest in letters(story.cases.scene) if not rest and days_in(first)]
        for entry in books.kept.values():
            if entry.kind == "deposit" and entry.on(books.number("sales")):
                about = [text for text in dated if dollars(entry.lines[0].cents) in text]
                advances += [(pick(days_in(text)) > YEAR_END, entry.id in wrong) for text in about]
        for paper in around_the_year_end(story):
            about = [text for text in dated if paper.number in text]
            if days := days_in(about[0] if about else paper.note):
                (mailed if about else printed).append((pick(days).year != paper.date.year, paper.number in wrong))
    assert max(map(best_cut, (advances, mailed, printed))) < 0.65


def test_no_usual_limit_will_do_in_place_of_the_firms():
    bills = []
    for story in stories():
        mail = str(letters(story.cases.scene))
        planted = {number for number in (*at_fault(story), *story.cases.innocent) if number not in mail}
        papers = [paper for paper in around_the_year_end(story) if paper.kind == "bill" and paper.number in planted]
        bills += [(paper.cents, paper.cents < limit) for paper in papers for limit in SMALL_BILLS]
    assert best_cut(bills) < 0.75


def test_the_limit_decides_which_bills_are_errors_and_changes_no_record():
    def under(limit, seed):
        scene = after_year_end(Settings("hard"), seed)
        cases = Cases(scene, draw_books(scene, basis="accrual"))
        plant_cases(YearEndStory(cases, date(2026, 1, 1), limit))
        return (cases.books.kept, cases.books.vouchers, letters(scene)), len(cases.flaws)

    pairs = [(under(min(SMALL_BILLS), seed), under(max(SMALL_BILLS), seed)) for seed in range(3)]
    assert all(strict[0] == lax[0] for strict, lax in pairs) and any(strict[1] > lax[1] for strict, lax in pairs)


def test_an_answer_that_was_taken_back_does_not_show_whose_a_charge_was():
    share = Reference("", []).personal_share
    threads = [thread for story in stories() for thread in letters(story.cases.scene) if len(thread) == 3]
    sides = [(share(first), share(last)) for _, first, last in threads if last.startswith(wording.RETRACTION)]
    assert len(set(sides)) == 4 and best_cut(sides) < 0.65


def test_a_vendors_other_bills_do_not_show_that_one_is_miscoded():
    for story in stories():
        regulars = {vendor.name for _, vendor in story.cases.business.vendors}
        errors = [flaw.error for flaw in story.cases.flaws if flaw.error.kind == "misclassification"]
        assert regulars.isdisjoint(entry.party for error in errors for entry in error.wrong if entry.kind == "bill")


def test_a_payment_in_suspense_is_explained_by_no_regular_vendor():
    senders = set()
    for seed in range(4):
        cases = draw_story(Settings("easy"), seed).cases
        parked = [e for e in cases.books.kept.values() if e.party and e.on(cases.books.number("suspense")) < 0]
        senders |= {entry.party in {firm.name for _, firm in cases.business.vendors} for entry in parked}
    assert senders == {False}


def test_a_refund_in_suspense_may_be_of_several_accounts_and_comes_from_no_regular_vendor():
    roles = set()
    for story in stories():
        books, regulars = story.cases.books, {firm.name for _, firm in story.cases.business.vendors}
        for entry in books.kept.values():
            if entry.kind == "journal" and entry.on(books.number("suspense")) > 0:
                assert entry.party not in regulars
                roles |= {role for role in wording.REFUNDS if entry.on(books.number(role))}
    assert roles == set(wording.REFUNDS)


def test_the_reference_reads_the_account_in_every_notice_about_suspense():
    for notices in (wording.REMITTANCES, wording.REFUNDS, wording.DEBITS):
        for role, texts in notices.items():
            names = [name for each, _, name, *_ in CHART if each == role and role != "materials"]
            for text in (text.format(amount="$300", number="INV-1") for text in texts):
                fitting = [name for name, cue in _ACCOUNT_CUES.items() if re.search(cue, text, re.IGNORECASE)]
                assert fitting[:1] == [name.lower() for name in names]


def test_the_cents_of_a_charge_do_not_show_that_it_was_mixed():
    charges = [e for story in stories() for e in story.cases.books.kept.values() if e.kind == "card"]
    assert {charge.lines[0].cents % 20 for charge in charges if charge.lines[0].cents >= 25_000} == {0}
