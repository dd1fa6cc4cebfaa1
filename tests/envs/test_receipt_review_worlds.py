"""What the drawn stories hold, and what they must not give away."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from statistics import fmean

import pytest

from pagym.baselines.receipt_review.solver import PurchaseRecord, charges_on, was_connected
from pagym.envs.receipt_review import build_task, open_scene, papers
from pagym.envs.receipt_review.draw import draw_facts
from pagym.envs.receipt_review.facts import EVIDENCE
from pagym.envs.receipt_review.planting import plant_paperwork
from pagym.envs.receipt_review.wording import MENU
from pagym.settings import DIFFICULTIES, Settings
from pagym.world.records import File, Thread, WebPage


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_every_answer_occurs_without_a_twin_and_a_twin_only_flips_the_decision(difficulty):
    stories = [draw_facts(open_scene(Settings(difficulty), seed)) for seed in range(120)]
    assert set(Counter((facts.is_approvable, facts.flag_is_check) for facts in stories).values()) == {30}
    assert len({facts.missing for facts in stories}) == (7 if difficulty == "hard" else 8)
    assert any(facts.already_claimed for facts in stories)
    for seed, facts in enumerate(stories[:20]):
        twin = draw_facts(open_scene(Settings(difficulty, True), seed))
        assert twin.is_approvable != facts.is_approvable
        twin = replace(twin, missing=facts.missing, already_claimed=facts.already_claimed)
        assert twin == facts


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_any_number_of_other_records_may_pass_but_never_everything_and_no_rank_tells(difficulty):
    stories = [draw_facts(open_scene(Settings(difficulty), seed)) for seed in range(300)]
    flaws = [[other.flaw for other in facts.open_records] for facts in stories]
    assert {flaw for story in flaws for flaw in story} == {"", *EVIDENCE, "claimed"}
    assert {story.count("") for story in flaws} == set(range(max(map(len, flaws))))
    assert all(map(any, flaws))
    for measure in ("day", "total", "merchant"):
        ranked = [sorted(facts.open_records, key=lambda other: getattr(other.purchase, measure)) for facts in stories]
        assert all(0.35 < fmean(not story[rank].flaw for story in ranked) < 0.6 for rank in (0, 1, -1))


def test_only_the_earlier_policy_covers_the_other_records_and_it_never_covers_the_main_one():
    for seed in range(100):
        facts = draw_facts(open_scene(Settings("hard"), seed))
        first, last = facts.earlier_policy
        soonest, _ = papers.policy_dates(Random(seed), facts.purchase.day, "expired")
        assert last < facts.purchase.day
        for other in facts.open_records:
            assert (first <= other.purchase.day <= last) == (other.flaw != "policy") and other.purchase.day < soonest


@pytest.mark.parametrize("seed", range(6))
def test_a_listing_of_the_files_does_not_show_what_is_missing(seed):
    def listing(twin):
        scene = open_scene(Settings("easy", twin), seed)
        return {path: file.modified for path, file in build_task(scene, draw_facts(scene)).world.table(File).items()}

    assert listing(False) == listing(True)


def as_recorded(purchase):
    lines = {line.name: (line.quantity, line.unit_cents) for line in purchase.lines}
    return PurchaseRecord(purchase.merchant, purchase.day, purchase.total, "", lines)


def test_a_hard_receipt_names_every_charge_and_only_its_sums_show_which_applied():
    for seed in range(40):
        purchase = draw_facts(open_scene(Settings("hard"), seed)).purchase
        text = papers.receipt(Random(seed), purchase, scanned=False).text
        assert all(word in text for word in ("Tax", "Tip", "fee")) and "Subtotal" not in text
        assert set(charges_on(as_recorded(purchase), text)) == {charge.kind for charge in purchase.charges}


@pytest.mark.parametrize("seed", range(4))
def test_beyond_easy_only_the_connection_log_shows_whether_the_flag_is_a_check(seed):
    scene = open_scene(Settings("medium"), seed)
    facts = draw_facts(scene)
    world, record = build_task(scene, facts).world, as_recorded(facts.purchase)
    notice = next(thread for thread in world.table(Thread).values() if thread.subject.endswith("needs your review"))
    log = next(page.body for url, page in world.table(WebPage).items() if url.endswith("/connections"))
    assert "duplicate" not in notice.messages[0].body
    assert was_connected(record, log) == facts.flag_is_check
    days = (record.day + timedelta(days) for days in range(-41, 9))
    assert {was_connected(record._replace(day=day), log) for day in days} == {True, False}


def test_neither_size_nor_rank_by_date_tells_the_charge_or_the_evidence():
    stories = [draw_facts(open_scene(Settings("easy"), seed)) for seed in range(200)]
    by_size = sorted((facts.purchase for facts in stories), key=lambda purchase: purchase.difference / purchase.total)
    for quarter in (by_size[:50], by_size[-50:]):
        assert max(Counter(purchase.charges[0].kind for purchase in quarter).values()) < 28
    assert 0.4 < fmean(facts.purchase.day > facts.stand_in.purchase.day for facts in stories) < 0.6


@pytest.mark.parametrize("difficulty", ["medium", "hard"])
def test_the_record_does_not_show_whether_a_line_is_misread(difficulty):
    is_whole, offsets = {True: [], False: []}, set()
    for seed in range(200):
        facts = draw_facts(open_scene(Settings(difficulty), seed))
        purchase, line = facts.purchase, facts.purchase.lines[facts.misread_line]
        difference = purchase.difference - facts.misread_by * line.quantity
        subtotal = purchase.total - difference
        assert -60 <= line.unit_cents + facts.misread_by - MENU[line.name] <= 140
        assert 0.039 < difference / subtotal / len(purchase.charges) < 0.201
        is_whole[bool(facts.misread_by)].append(any(subtotal * n // 100 == difference for n in range(41)))
        offsets.add(facts.misread_by)
    assert len(offsets) > 20 and max(map(fmean, is_whole.values())) < 0.15


@pytest.mark.parametrize("difficulty", ["medium", "hard"])
def test_no_other_receipt_tells_the_currency_the_charges_or_a_price(difficulty):
    def kinds(purchase):
        return {charge.kind for charge in purchase.charges}

    pairs = {"same day": [], "same total": [], "another visit": []}
    for seed in range(300):
        facts = draw_facts(open_scene(Settings(difficulty), seed))
        own = facts.purchase
        assert not facts.unrelated.charges
        for other in (*facts.other_purchases, facts.stand_in.purchase):
            likeness = "same day" if other.day == own.day else "same total" if other.total == own.total else ""
            pairs[likeness or "another visit"].append((own, other))
            text = papers.receipt(Random(seed), other, scanned=False).text
            assert len(charges_on(as_recorded(other), text)) == len(other.charges)
    for some in pairs.values():
        assert 0.15 < fmean(own.currency == other.currency for own, other in some) < 0.35
        assert 0.08 < fmean(kinds(own) == kinds(other) for own, other in some) < 0.45
        assert fmean(own.lines[0] in other.lines for own, other in some) < 0.05
        assert fmean(bool(set(own.rates) & set(other.rates)) for own, other in some) < 0.05


def test_the_log_does_not_tell_the_flag_without_the_day_of_the_purchase():
    wins = Counter()
    for seed in range(200):
        scene = open_scene(Settings("medium"), seed)
        facts = draw_facts(scene)
        log = plant_paperwork(scene, facts, "Documents").guide[1].body
        last = date.fromisoformat(re.findall(r"(\S+) \| Expense portal", log)[-1])
        for rule, day in (("before the last entries", last - timedelta(6)), ("a usual day", scene.days_ago(17))):
            wins[rule] += was_connected(as_recorded(facts.purchase._replace(day=day)), log) == facts.flag_is_check
    assert max(wins.values()) < 125
