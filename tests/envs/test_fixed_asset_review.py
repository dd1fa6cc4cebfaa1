import functools
import re
from unittest import mock

import pytest
from giveaways import best_cut, best_cut_by_length, letters
from reviews import Handed, assert_restored, records_that_differ

from pagym.baselines.kits.text import MONEY, cents
from pagym.envs.fixed_asset_review import build_task, draw_story, generate, wording
from pagym.envs.kits.books.assets import accumulated
from pagym.envs.kits.books.business import LIVES, THRESHOLDS
from pagym.envs.kits.books.cases import YEAR_END
from pagym.envs.kits.books.wording import SOLD
from pagym.settings import Settings

FAMILY = "fixed_asset_review"
CLOSED_SEED, TRAINING_SEED = 3, 6


@pytest.mark.parametrize(
    ("difficulty", "seed"), [("easy", 0), ("easy", 1), ("medium", 2), *(("hard", n) for n in range(4))]
)
def test_the_keys_entries_restore_the_clean_books_which_tie_to_the_true_register(difficulty, seed):
    story = draw_story(Settings(difficulty, twin=seed == 1), seed)
    key, books, policy = build_task(story).key, story.books, story.policy
    assert_restored(story.cases, key)
    held = [asset for asset in books.assets if not asset.sold]
    for role in policy.lives:
        assert books.balance(role, YEAR_END, correct=True) == sum(a.cost for a in held if a.role == role)
    worn = sum(accumulated(asset, policy.convention, 2026) for asset in held)
    assert -books.balance("accumulated", YEAR_END, correct=True) == worn
    assert all(a.years == policy.lives[a.role] and not 0 < a.cost < policy.capitalise_from for a in books.assets)
    weights = [criterion.weight for criterion in key.without_optional.criteria]
    assert set(weights) <= {1, 3, 5} and (difficulty != "hard" or 10 <= len(weights) <= 15)


@pytest.mark.parametrize("seed", range(2))
def test_a_twin_differs_in_one_email_or_bill(seed):
    (changed,) = records_that_differ(*(generate(Settings("medium", twin), seed) for twin in (False, True)))
    assert changed.startswith(("threads:", "drive:Bills"))


def test_whole_dollars_pass_and_a_larger_gap_does_not():
    work = Handed(FAMILY)
    for sheet, column in (("Summary", 1), ("Findings", 2)):
        for row in work.sheets[sheet][1:]:
            row[column] = round(row[column])
    assert work.grade().success
    work.row("Summary", "Depreciation for 2025")[1] += 6
    work.row("Findings", "depreciation")[2] += 3
    assert work.failed() == {"yearly_depreciation", "depreciation_found"}


def test_a_closed_years_error_must_go_to_retained_earnings():
    work = Handed(FAMILY, seed=CLOSED_SEED)
    work.row("Entries", work.accounts["Retained earnings"])[1] = "Depreciation expense"
    (lost,) = work.failed()
    assert lost.endswith("_corrected")


def test_training_may_go_to_any_fitting_expense():
    work = Handed(FAMILY, "hard", TRAINING_SEED)
    line = work.row("Entries", work.accounts["Professional fees"])
    line[1] = "Miscellaneous expense"
    assert work.grade().success
    line[1] = "Owner draws"
    assert work.failed() == {"capitalization_corrected"}


def test_capitalizing_a_large_repair_cancels_a_finding():
    work = Handed(FAMILY)
    cases = draw_story(Settings("medium"), 3).cases
    repairs = [bill for bill in cases.books.vouchers if bill.role == "repairs" and bill.number in cases.innocent]
    repair = max(repairs, key=lambda bill: bill.cents).number
    work.sheets["Findings"].append([repair, "capitalization", 1000])
    (lost,) = work.failed()
    assert lost.endswith("_found")


@pytest.mark.parametrize(("difficulty", "seed"), [("easy", 0), ("medium", 1), ("hard", 2), ("hard", 68342)])
def test_work_is_done_only_on_machines_that_the_firm_has(difficulty, seed):
    books = draw_story(Settings(difficulty), seed).books
    bills = [bill for bill in books.vouchers if bill.kind == "bill"]
    work = [(bill, name) for bill in bills for name in books.business.trade.machines if name.lower() in bill.what]
    assert work
    for bill, name in work:
        assert any(asset.name == name and asset.bought < bill.date for asset in books.assets)
        assert not any(asset.name == name and asset.sold for asset in books.assets)
    assert all(bill.number[:-5] == bill.party.short[:2].upper() for bill in bills)


@functools.cache
def stories():
    return [draw_story(Settings("hard"), seed) for seed in range(40)]


@pytest.mark.slow
def test_neither_the_form_of_the_last_letter_nor_the_age_of_an_asset_shows_that_it_was_scrapped():
    cases = []
    for story in stories():
        listed = {asset.tag: asset for asset in story.books.register if not asset.sold}
        gone = {flaw.error.label for flaw in story.cases.flaws if flaw.error.kind == "disposal"}
        for first, *rest in letters(story.cases.scene):
            if (tag := re.search(r"FA-\d+", first)) and tag[0] in listed and tag[0] in story.broken:
                sold = any(asset.tag == tag[0] and asset.proceeds for asset in story.books.assets)
                cases.append((rest[-1], listed[tag[0]], tag[0] in gone and not sold))
    assert best_cut([(len(text), gone) for text, _, gone in cases]) < 0.64
    assert best_cut([(text.startswith("It "), gone) for text, _, gone in cases]) < 0.6
    assert best_cut([(asset.bought.year < 2024, gone) for _, asset, gone in cases]) < 0.62


def bills_for_several(story):
    """Each with its unit price."""
    bills = (bill for bill in story.books.vouchers if re.search(r"\beach|unit price|\d x ", bill.note))
    return [(bill, cents(re.search(rf"\${MONEY}", bill.note)[0])) for bill in bills]


def test_no_usual_threshold_will_do_for_an_item_among_the_thresholds():
    prices = [price for story in stories() for _, price in bills_for_several(story)]
    near = [price for price in prices if min(THRESHOLDS) <= price < max(THRESHOLDS)]
    assert len(near) > len(prices) / 2
    assert best_cut([(price, price >= threshold) for price in near for threshold in THRESHOLDS]) < 0.72


def test_neither_the_size_of_a_total_nor_its_divisors_show_the_price_of_an_item():
    sizes = []
    for story in stories():
        bills = [bill for bill in story.books.vouchers if bill.number in (*story.cases.innocent, *at_fault(story))]
        assert all(bill.cents % 6_000 == 0 for bill in bills if bill.role in ("repairs", "small_tools"))
        batches = [(bill, price) for bill, price in bills_for_several(story) if bill.role == "computers"]
        assert all(bill.cents % 6_000 == 0 for bill, _ in batches)
        sizes += [(bill.cents / threshold, price >= threshold) for bill, price in batches for threshold in THRESHOLDS]
    assert best_cut(sizes) < 0.75


def at_fault(story):
    return {reference for flaw in story.cases.flaws for reference in flaw.references}


@pytest.mark.slow
def test_a_hire_brings_in_as_much_as_a_sale():
    shares = [
        (invoice.cents / asset.cost, invoice.role == "disposal")
        for story in stories()
        for asset in story.books.register
        for invoice in story.books.vouchers
        if asset.tag in invoice.what
    ]
    assert best_cut(shares) < 0.62


def test_an_improvement_takes_no_more_words_than_upkeep():
    assert best_cut_by_length(wording.IMPROVEMENT, wording.UPKEEP) < 0.65


def test_the_threshold_decides_which_purchases_are_errors_and_changes_no_record():
    def under(threshold, seed):
        with mock.patch("pagym.envs.kits.books.business.THRESHOLDS", [threshold] * len(THRESHOLDS)):
            story = draw_story(Settings("hard"), seed)
        records = story.books.kept, story.books.vouchers, story.books.register, letters(story.cases.scene)
        return records, {flaw.error.label for flaw in story.cases.flaws}

    for seed in range(3):
        strict, lax = under(min(THRESHOLDS), seed), under(max(THRESHOLDS), seed)
        assert strict[0] == lax[0] and strict[1] != lax[1]


def test_a_batchs_name_fixes_no_count():
    counts = {item: set() for item in wording.BATCHES.values()}
    for story in stories():
        for bill in (bill for bill in story.books.vouchers if bill.what in counts and bill.note):
            counts[bill.what].add(bill.cents / cents(re.search(rf"\${MONEY}", bill.note)[0]))
    assert all(len(seen) >= 6 for seen in counts.values())


def test_a_wrong_life_is_one_that_another_firms_policy_gives():
    listed = [(asset, story.policy.lives[asset.role]) for story in stories() for asset in story.books.register]
    assert {asset.years in LIVES[asset.role] for asset, years in listed if asset.years != years} == {True}


def test_where_register_and_ledger_disagree_either_may_be_right():
    right = []
    for story in stories():
        paid = {e.number: e for e in story.books.kept.values() if e.kind == "payment"}
        true = {asset.tag: asset.cost for asset in story.books.assets}
        for asset in story.books.register:
            if asset.tag in paid and paid[asset.tag].on(story.books.number(asset.role)) != asset.cost:
                right.append(asset.cost == true[asset.tag])
    assert 0.25 < sum(right) / len(right) < 0.75


def test_a_hire_opens_as_a_sale_does():
    assert [text.split()[:2] for text in wording.HIRED] == [text.split()[:2] for text in SOLD]


def test_a_hire_and_a_misbooked_sale_are_of_the_same_assets_and_never_of_one_twice():
    cases = []
    for story in stories():
        books = story.books
        invoices = [
            v for v in books.vouchers if "FA-" in v.what and books.kept[v.entry].on(books.number("other_income"))
        ]
        named = [(asset, v.role == "disposal") for v in invoices for asset in books.register if asset.tag in v.what]
        assert len({asset for asset, _ in named}) == len(invoices)
        assert not any(asset in story.lasting or asset.tag in story.broken for asset, _ in named)
        shown = [asset.role for asset in books.register if asset.proceeds]
        cases += [((shown.count(asset.role), len(shown), asset.cost), sold) for asset, sold in named]
    assert all(best_cut([(cues[n], sold) for cues, sold in cases]) < 0.65 for n in range(3))


def test_upkeep_and_an_improvement_take_as_many_words():
    pairs = zip(wording.UPKEEP, wording.IMPROVEMENT, strict=True)
    assert all(len(upkeep.split()) == len(improvement.split()) for upkeep, improvement in pairs)


@pytest.mark.parametrize("seed", range(3))
def test_a_reference_that_adds_any_sound_asset_is_a_list_of_guesses(seed):
    story = draw_story(Settings("medium"), seed)
    flaw, row = story.cases._by_size()[0], story.cases.rows(wording.KINDS, lambda flaw: {})[0]
    spared = {name for flaw in story.cases.flaws for name in flaw.references} | {asset.tag for asset in story.lasting}
    others = {asset.tag for asset in story.books.register} - spared
    accepts = row.match["Reference"].accepts
    assert others and accepts(flaw.references[0])
    assert not any(accepts(f"{flaw.references[0]}, {tag}") for tag in others)
