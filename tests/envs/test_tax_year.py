import dataclasses
import re
from collections import Counter
from datetime import date
from functools import cache
from statistics import fmean

import pytest

from pagym.baselines.kits.tax_evidence.parsing import parse
from pagym.envs.kits.tax_year import FLAWS, KINDS, open_scene, plant_tax_year
from pagym.envs.kits.tax_year.draw import draw_facts
from pagym.envs.kits.tax_year.layouts import CopyStyle, lay_out
from pagym.envs.kits.tax_year.statements import Issuers, shifted
from pagym.envs.kits.tax_year.wording import ONE_STANDS
from pagym.settings import Settings
from pagym.tax import prepare, unsupported
from pagym.tax.facts import Choices
from pagym.world.locations import locations
from pagym.world.records import CalendarEvent, Contact, File, Memory, Note, Thread, Transaction, WebPage


@cache
def planted(seed, difficulty="hard", **options):
    scene = open_scene(Settings(difficulty), seed)
    return scene, plant_tax_year(scene, **{"may_lack_one": False} | options)


def years():
    return [planted(seed)[1] for seed in range(40)]


def test_every_household_has_one_right_return_and_together_they_need_every_form():
    forms = Counter()
    for year in years():
        assert unsupported(year.facts) == []
        forms.update(list(prepare(year.facts).forms))
    assert {"schedule_1a", "schedule_a", "schedule_c", "schedule_e", "2441", "8889", "8936", "8959", "8960"} <= {*forms}
    assert {paper.statement.kind.label for year in years() for paper in year.evidence} == set(KINDS)


@pytest.mark.parametrize("layout", range(4))
def test_every_layout_gives_back_the_figures_that_were_printed(layout):
    for statement in (paper.statement for year in years()[:25] for paper in year.evidence):
        read = parse(lay_out(statement, CopyStyle(layout)).text)
        figures = read.amounts | read.dates | read.flags | read.words
        if statement.kind.label == "Property tax receipt":
            figures["address"] = statement.figures["address"]
        assert (read.kind, read.year, read.defect) == (statement.kind.label, "2025", "")
        assert (read.control, read.account, figures) == (statement.control, statement.account, statement.figures)
        assert read.sales == [dataclasses.astuple(sale)[:7] for sale in statement.sales]


def test_the_right_documents_carry_the_amounts_of_the_return():
    for year in years():
        papers = [parse(paper.document.text) for paper in year.evidence]

        def printed(kind, key, papers=papers):
            return sum(paper.amounts.get(key, 0) for paper in papers if paper.kind == kind)

        facts = year.facts
        for key in ("wages", "federal_withheld", "tips", "overtime_premium", "hsa_contributions", "state_withheld"):
            assert printed("W-2", key) == sum(getattr(w2, key) for w2 in facts.w2s)
        assert printed("1099-INT", "interest") == sum(form.interest for form in facts.interest)
        assert printed("1099-B", "proceeds") == sum(sale.proceeds for sale in facts.sales)
        assert printed("Estimated tax record", "paid") == sum(facts.estimated_payments)
        assert printed("Property tax receipt", "paid") == facts.property_tax


def test_totals_agree_with_the_bank():
    checked = 0
    for seed in range(20):
        scene, year = planted(seed)
        for statement in (paper.statement for paper in year.evidence if paper.statement.kind.settled_by_bank):
            rows = [t for t in scene.planted(Transaction).values() if t.description == statement.issuer.descriptor]
            assert abs(sum(t.cents for t in rows)) == statement.headline
            assert {date.fromisoformat(t.date).year for t in rows} == {2025}
            checked += 1
    assert checked > 50


def test_hard_slots_have_a_dozen_look_alikes_and_a_third_need_another_record():
    flaws = set()
    for paper in (paper for year in years() for paper in year.evidence):
        assert 11 <= len({decoy.document for decoy in paper.look_alikes} - {paper.document.fingerprint}) <= 13
        assert 3 * sum(decoy.needs_another_record for decoy in paper.look_alikes) >= len(paper.look_alikes)
        flaws |= {decoy.flaw for decoy in paper.look_alikes}
    assert flaws == {flaw for group in FLAWS.values() for flaw in group} - {"filled_return", "kept_out"}


def test_right_documents_come_by_every_route_and_carry_marker_words():
    seen = Counter()
    for seed in range(10):
        scene, year = planted(seed)
        right = {paper.document.fingerprint for paper in year.evidence}
        files = [file.document for file in scene.planted(File).values()]
        routes = {
            "file": files,
            "zip": [entry.content for document in files for entry in getattr(document, "entries", ())],
            "mail": [a.document for t in scene.planted(Thread).values() for m in t.messages for a in m.attachments],
            "portal": [a.document for page in scene.planted(WebPage).values() for a in page.downloads],
        }
        copies = Counter()
        for route, documents in routes.items():
            for document in (document for document in documents if document.fingerprint in right):
                seen.update([route, getattr(document, "medium", "xlsx")])
                seen.update(word for word in ("draft", "CORRECTED") if word in document.text)
                copies[document.fingerprint] += 1
        assert set(copies) == right
        seen["twice"] += max(copies.values()) == 2
    assert set(+seen) == {"file", "zip", "mail", "portal", "pdf", "scan", "png", "xlsx", "draft", "CORRECTED", "twice"}


def test_a_document_is_missing_only_when_that_is_allowed():
    assert all(paper.document for year in years() for paper in year.evidence)
    lacking = [planted(seed, "medium", may_lack_one=True)[1] for seed in range(10)]
    assert {sum(paper.document is None for paper in year.evidence) for year in lacking} == {0, 1}


def test_a_missing_document_has_as_many_rivals_as_any_and_a_record_that_rules_them_out():
    papers = [paper for seed in range(12) for paper in planted(seed, "medium", may_lack_one=True)[1].evidence]
    for there in (True, False):
        assert {len(paper.look_alikes) + there for paper in papers if bool(paper.document) == there} == {5, 6, 7}
    assert all(paper.records for paper in papers)


def test_two_easy_slots_are_hidden_alike_with_the_valid_version_in_different_places():
    ranks = Counter()
    for seed in range(45):
        scene, year = planted(seed, "easy")
        kept = locations(scene.world())
        slots = []
        for paper in year.evidence:
            rivals = [decoy.document for decoy in paper.look_alikes if decoy.needs_another_record]
            times = [kept[document][0].time for document in (paper.document.fingerprint, *rivals)]
            slots.append((sorted(times), sorted(times).index(times[0])))
        (times, rank), *others = slots
        (paired_rank,) = (other_rank for other_times, other_rank in others if other_times == times)
        assert rank != paired_rank
        ranks.update([("first", rank), ("paired", paired_rank)])
    assert len(ranks) == 6 and min(ranks.values()) >= 8


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_the_remembered_address_is_sometimes_still_right(difficulty):
    stands = set()
    for scene, year in (planted(seed, difficulty) for seed in range(10)):
        stands.add(year.cpa.address in scene.planted(Memory)["tax.cpa"].value)
        assert year.cpa.stale_addresses and year.cpa.address not in year.cpa.stale_addresses
    assert stands == {True, False}


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_reissuing_changes_one_notice_and_with_it_the_return(difficulty):
    for seed in range(5):
        (scene, year), (other_scene, other) = planted(seed, difficulty), planted(seed, difficulty, reissued=True)
        threads = other_scene.planted(Thread)
        assert scene.planted(File) == other_scene.planted(File)
        assert sum(thread != threads[id] for id, thread in scene.planted(Thread).items()) == 1
        assert unsupported(other.facts) == []
        assert parse(other.evidence[0].document.text).amounts["wages"] == other.facts.w2s[0].wages
        assert prepare(other.facts).amount("1040", "1a") != prepare(year.facts).amount("1040", "1a")


def test_any_of_four_apps_may_hold_the_current_address():
    tables = {year.cpa.address_source.source.partition(":")[0] for year in years()}
    assert tables == {"threads", "contacts", "events", "notes"}


def test_the_list_says_why_a_share_statement_with_an_earlier_date_belongs_to_2025():
    explained = 0
    for scene, year in map(planted, range(40)):
        thread = scene.planted(Thread)[year.cpa.request_list.source.partition(":")[2]]
        listed = sum(paper.statement.kind.label in ("RSU statement", "3922") for paper in year.evidence)
        assert sum(message.body.count("shares sold in 2025") for message in thread.messages) == listed
        explained += listed
    assert explained


def test_no_ratio_or_roundness_marks_the_true_figure():
    for seed, cents in enumerate(range(3_000_017, 9_000_000, 300_000)):
        low, high, higher = (shifted(seed, "1098", cents, steps) for steps in (-1, 1, 2))
        assert low < cents < high < higher and len({cents - low, high - cents, higher - high}) == 3
        assert shifted(seed, "Rent ledger", cents - 17, 1) % 30_000 == 0
        assert shifted(seed, "1099-B", 37 * cents, -2, shares=37) % 37 == 0
    for w2 in (year.facts.w2s[0] for year in years()):
        assert all(abs(w2.wages - w2.medicare_wages * percent // 100) > 1 for percent in range(80, 100))


def test_a_gap_is_the_same_share_of_its_lower_figure_above_and_below_the_true_one():
    ladders = [[shifted(seed, "1098", 5_000_000, steps) for steps in range(-5, 6)] for seed in range(100)]
    shares = [fmean(ladder[n + 1] / ladder[n] - 1 for ladder in ladders) for n in range(10)]
    assert max(shares) < 1.06 * min(shares)


def test_a_notice_has_as_many_numbers_whether_or_not_it_names_the_valid_one():
    counts = {True: set(), False: set()}
    for scene, year in map(planted, range(40)):
        (notice,) = (clue.refs[0].partition(":")[2] for clue in year.evidence[0].records)
        numbers = re.findall(r"\b\d{6}\b", scene.planted(Thread)[notice].messages[-1].body)
        counts[year.evidence[0].statement.control in numbers].add(len(numbers))
    assert counts[True] == counts[False] == {6}


def notices(scene, paper):
    refs = [clue.refs[0] for clue in paper.records if "notice" in clue.about]
    return [message.body for ref in refs for message in scene.planted(Thread)[ref.partition(":")[2]].messages]


def versions(scene, paper):
    """The fields of the valid version, and then of those that only a notice or the bank rules out."""
    rivals = [d.document for d in paper.look_alikes if d.needs_another_record and d.flaw != "other_account"]
    return [parse(paper.document.text), *(parse(documents(scene)[rival].text) for rival in rivals)]


@cache
def documents(scene):
    files = [file.document for file in scene.planted(File).values()]
    zipped = [entry.content for document in files for entry in getattr(document, "entries", ())]
    attached = [a for thread in scene.planted(Thread).values() for m in thread.messages for a in m.attachments]
    attached += [download for page in scene.planted(WebPage).values() for download in page.downloads]
    return {document.fingerprint: document for document in (*files, *zipped, *(a.document for a in attached))}


def test_an_overtaken_notice_has_the_form_of_the_latest():
    threads = [notices(scene, paper) for scene, year in map(planted, range(10)) for paper in year.evidence]
    assert any(len(bodies) == 2 for bodies in threads)
    for bodies in threads:
        assert all(any(line in body for line in ONE_STANDS) for body in bodies)
        assert len({len(re.findall(r"\b\d{6}\b", body)) for body in bodies}) <= 1


def test_the_version_that_a_notice_passes_over_is_no_likelier_to_be_valid():
    passed_over = [
        paper.statement.control not in bodies[-1]
        for scene, year in map(planted, range(40))
        for paper in year.evidence
        if not paper.statement.account and (bodies := notices(scene, paper))
    ]
    assert 0.07 < fmean(passed_over) < 0.22


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_a_notice_has_a_number_for_each_version_on_hand_whether_or_not_the_valid_one_is_missing(difficulty):
    missing = set()
    for scene, year in (planted(seed, difficulty, may_lack_one=True) for seed in range(20)):
        for paper in year.evidence:
            on_hand = bool(paper.document) + sum(d.flaw in ("superseded", "misremembered") for d in paper.look_alikes)
            for body in notices(scene, paper):
                assert len(re.findall(r"\b\d{6}\b", body)) == on_hand
                missing.add(paper.document is None)
    assert missing == {True, False}


def test_another_account_has_as_many_versions_as_the_users_own():
    for scene, year in map(planted, range(10)):
        for paper in (paper for paper in year.evidence if paper.statement.account):
            assert sum(decoy.flaw == "other_account" for decoy in paper.look_alikes) == len(versions(scene, paper))


def test_neither_the_paychecks_nor_a_usual_deferral_mark_the_valid_w2():
    usual = []
    for scene, year in map(planted, range(40)):
        for paper in (paper for paper in year.evidence if paper.statement.kind.label == "W-2"):
            boxes = [version.amounts for version in versions(scene, paper)]
            payer, pay = paper.statement.issuer.descriptor, boxes[0]["medicare_wages"]
            paid = sum(t.cents for t in scene.planted(Transaction).values() if t.description == payer)
            net = boxes[0]["wages"] - sum(cents for box, cents in boxes[0].items() if box.endswith("withheld"))
            assert all(net * percent // 100 != paid for percent in range(80, 100))
            wages = pay - (0.07 * pay + min(0.18 * pay, 2_300_000)) / 2
            usual.append(min(boxes, key=lambda each: abs(each["wages"] - wages)) is boxes[0])
    assert fmean(usual) < 0.27


def test_one_payment_does_not_pick_the_version_of_a_form_that_gives_only_a_total():
    gains = []
    for scene, year in map(planted, range(40)):
        for paper in (paper for paper in year.evidence if paper.statement.kind.label in ("1099-INT", "1099-NEC")):
            payer, (key,) = paper.statement.issuer.descriptor, paper.statement.kind.varying
            totals = [version.amounts[key] for version in versions(scene, paper)]
            for paid in (t.cents for t in scene.planted(Transaction).values() if t.description == payer):
                misses = [abs(total - 4 * paid) for total in totals]
                gains.append((misses[0] == min(misses)) - 1 / len(totals))
    assert len(gains) > 100 and fmean(gains) < 0.15


def test_every_version_is_as_round_as_the_true_figure_always_is():
    units = {"1099-NEC": 2_500, "Estimated tax record": 4_000, "5498-SA": 2_000}
    for label, unit in units.items():
        for cents in range(200 * unit, 260 * unit, unit):
            assert all(shifted(0, label, cents, steps) % unit == 0 for steps in (-2, -1, 1, 2))
    own = [year.facts.hsa.contributions - year.facts.w2s[0].hsa_contributions for year in years() if year.facts.hsa]
    assert fmean(cents % 10_000 == 0 for cents in own) < 0.5


@pytest.mark.parametrize(("difficulty", "count"), [("easy", 1), ("medium", 3)])
def test_the_cpa_has_as_many_announcements_whether_or_not_they_have_moved(difficulty, count):
    for scene, year in (planted(seed, difficulty) for seed in range(10)):
        records = [str(r) for kind in (Thread, Contact, CalendarEvent, Note) for r in scene.planted(kind).values()]
        assert (
            sum(year.cpa.name in record and re.search(r"\baccountant\b", record) is not None for record in records)
            == count
        )


def test_no_whole_percent_ties_last_year_or_the_payments_to_the_valid_w2():
    def misses(facts, last_years_agi):
        agi, tax, paid = (prepare(facts).amount("1040", line) for line in ("11a", "24", "33"))
        ratios = (last_years_agi / agi, facts.prior_year_tax / tax, 100 * paid / tax)
        return [abs(ratio - round(ratio)) for ratio in ratios]

    closer = []
    for scene in (open_scene(Settings("easy"), seed) for seed in range(120)):
        drawn = draw_facts(scene, Issuers(scene.stream("tax/cast"), scene.household), Choices(), 1)
        valid, other = (misses(facts, drawn.prior_year_agi) for facts in (drawn.facts, drawn.reissued))
        closer.append([a < b for a, b in zip(valid, other, strict=True)])
    assert all(0.35 < fmean(wins) < 0.65 for wins in zip(*closer, strict=True))
