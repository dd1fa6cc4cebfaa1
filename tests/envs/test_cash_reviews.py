"""bank_reconciliation and cash_review, which plant their items in the same way."""

import copy
import functools
import random
import re
from datetime import date
from unittest import mock

import gymnasium as gym
import pytest
from giveaways import best_cut, best_cut_by_length

import pagym
from pagym.baselines.bank_reconciliation import solver as bank_solver
from pagym.baselines.kits.bookkeeping.reading import sheet_rows
from pagym.baselines.kits.text import MONEY, cents
from pagym.envs import bank_reconciliation, cash_review
from pagym.envs.kits.books import draw_books, wording
from pagym.envs.kits.books.cash import CashPeriod, transposed
from pagym.envs.kits.books.ledger import month_ends
from pagym.envs.kits.books.office import BusinessMail
from pagym.envs.kits.books.trading import mistyped
from pagym.envs.scene import Scene
from pagym.grading.checks.entries import net
from pagym.settings import DIFFICULTIES, Settings
from pagym.world.books import AuditEvent, DriveFile, JournalEntry, balances

END = date(2026, 9, 30)
PERIODS = [(bank_reconciliation, date(2026, 7, 1)), (cash_review, date(2026, 4, 1))]


def planted(family, first, settings, seed, **policy):
    scene = Scene(settings, seed, date(2026, 11, 12))
    books = draw_books(scene)
    books.business = books.business._replace(policy=books.business.policy._replace(**policy))
    period = CashPeriod(scene, books, first, END)
    family._plant(period)
    return period


@pytest.mark.parametrize(("family", "first"), PERIODS)
@pytest.mark.parametrize("seed", range(9))
def test_the_corrections_restore_the_books_and_both_sides_reach_true_cash(family, first, seed):
    period = planted(family, first, Settings(DIFFICULTIES[seed % 3], twin=seed > 5), seed)
    books = period.books
    items = period.items()
    kept, correct = (balances(entries.values(), end=str(END)) for entries in (books.kept, books.correct))
    effects = [books.correction(item.error, END).treatments[0] for item in items if item.error]
    assert all(effect and not sum(effect.values()) for effect in effects)
    assert kept != correct == net([kept, *effects])
    by_the_bank = books.statement_balance("bank", END) + sum(item.cents for item in items if not item.error)
    assert by_the_bank == correct[books.number("bank")]


@pytest.fixture(scope="module", params=["bank_reconciliation", "cash_review"])
def solved(request):
    env = gym.make(f"PersonalAgent/{request.param}-v0", seed=307)
    played = pagym.run_episode(env, "reference")
    return env, [step.action for step in played.steps if step.wrote]


def regraded(solved, sheet, change):
    env, actions = solved
    env.reset()
    for action in copy.deepcopy(actions):
        if action["arguments"].get("sheet") == sheet or (not sheet and action["arguments"].get("sheet") in FINDINGS):
            action["arguments"]["rows"] = change(action["arguments"]["rows"])
        env.step(action)
    return env.unwrapped.grade()


FINDINGS = ("Exceptions", "Findings")


def test_a_list_of_every_entry_is_no_reference(solved):
    every = " ".join(solved[0].unwrapped.episode.task.world.table(JournalEntry))

    def padded(padding):
        def change(rows):
            at = rows[0].index("Reference")
            return [rows[0], *([*row[:at], f"{row[at]} {padding}", *row[at + 1 :]] for row in rows[1:])]

        return regraded(solved, "", change)

    assert padded("(see also T1 and T2 of 2026-07-01, for $1,250.00)").success
    assert not padded(every[:2_000]).success


def test_a_stopped_check_and_a_found_one_take_as_many_words():
    pairs = zip(
        wording.STOPPED_BY_OWNER + wording.STOPPED_BY_PAYEE, wording.GOOD_BY_OWNER + wording.GOOD_BY_PAYEE, strict=True
    )
    assert all(len(stopped.split()) == len(good.split()) for stopped, good in pairs)


def briefly(reference):
    """A statement line by its date alone, and a check by its number alone."""
    if day := re.search(r"\d{4}-\d\d-\d\d", reference):
        return f"Statement, {date.fromisoformat(day[0]):%m/%d/%Y}"
    return re.sub(r"T\d+ check ", "#", reference)


def test_a_hard_task_has_ten_to_fifteen_criteria_of_the_three_weights(solved):
    grade = regraded(solved, "", list)
    weights = [check.weight for check in grade.checks if check.weight]
    assert grade.score == 100 and 10 <= len(weights) <= 15 and set(weights) == {1, 3, 5}


@pytest.mark.parametrize(
    ("sheet", "change"),
    [
        ("", lambda rows: [["Our findings"], [], rows[0], *rows[:0:-1]]),
        ("", lambda rows: [rows[0], *([row[0].title(), -row[1], *row[2:]] for row in rows[1:])]),
        ("", lambda rows: [rows[0], *([*row[:-1], briefly(row[-1])] for row in rows[1:])]),
        ("Summary", lambda rows: [rows[0], *([label, f"={figure}+0"] for label, figure in rows[1:])]),
        ("Entries", lambda rows: [rows[0], *([1, *row[1:]] for row in rows[1:])]),
    ],
)
def test_other_ways_to_lay_it_out_succeed(solved, sheet, change):
    assert regraded(solved, sheet, change).success


@pytest.mark.parametrize(
    ("sheet", "change"),
    [
        ("", lambda rows: [*rows, ["duplicate", 1.23]]),
        ("", lambda rows: [rows[0], *(["unrecorded or duplicate", *row[1:]] for row in rows[1:])]),
        ("", lambda rows: [rows[0], *([*row[:-1], ""] for row in rows[1:-1]), rows[-1]]),
        ("", lambda rows: [*rows[:-1], [*rows[-1][:-1], "see the statement"]]),
        ("Entries", lambda rows: rows[:-1]),
        ("Entries", lambda rows: [["Entry", "Account", "Credit", "Debit"], *rows[1:]]),
    ],
)
def test_a_false_finding_a_hedge_a_missing_reference_and_a_bad_entry_each_lose_points(solved, sheet, change):
    grade = regraded(solved, sheet, change)
    assert not grade.success and 0 < grade.score < 100


@pytest.mark.parametrize("family", [bank_reconciliation, cash_review])
@pytest.mark.parametrize("seed", range(3))
def test_a_twin_differs_in_at_most_one_entry_of_the_ledger_and_one_row_of_the_key(family, seed):
    tasks = [family.generate(Settings("medium", twin), seed) for twin in (False, True)]
    journals = [task.world.table(JournalEntry) for task in tasks]
    assert journals[0].keys() == journals[1].keys()
    assert sum(entry != journals[1][id] for id, entry in journals[0].items()) <= 1
    rows = [{row.label for row in task.key.work.parts[0].table.rows} for task in tasks]
    assert len(rows[0] - rows[1]) <= 1 and len(rows[1] - rows[0]) <= 1 and rows[0] != rows[1]
    assert tasks[0].world.hash != tasks[1].world.hash


@pytest.mark.parametrize("seed", range(6))
def test_a_plug_is_ticked_off_though_no_line_of_the_statement_is_its_own(seed):
    period = planted(*PERIODS[1], Settings("hard"), seed)
    hidden = [item for item in period.items() if item.kind == "unrecorded"]
    plugs = [item for item in period.items() if item.kind == "plug"]
    assert sum(item.cents for item in [*plugs, *hidden]) == 0 and len(hidden) >= 2 * len(plugs)
    assert all(plug.error.wrong[0].reconciled and plug.error.wrong[0].id not in period.bank for plug in plugs)
    assert not any((line.date.month, line.date.day) == (1, 1) for line in period.bank.values())


def test_a_check_is_judged_stopped_or_good_in_every_wording():
    was_stopped = bank_solver.Reference("", []).was_stopped
    assert all(was_stopped([text]) for text in (*wording.STOPPED_BY_OWNER, *wording.STOPPED_BY_PAYEE))
    assert not any(was_stopped([text]) for text in (*wording.GOOD_BY_OWNER, *wording.GOOD_BY_PAYEE))


@pytest.mark.parametrize(("difficulty", "seed"), [("medium", 55961), ("hard", 44852), ("easy", 2)])
def test_a_saved_reconciliation_shows_the_register_as_it_stood_on_the_day(difficulty, seed):
    world = cash_review.generate(Settings(difficulty), seed).world
    journal, drive = world.table(JournalEntry), world.table(DriveFile)
    changes = [event for event in world.table(AuditEvent).values() if event.detail.startswith("Amount")]
    paths = (
        f"Reconciliations/2026/Reconciliation {end:%Y-%m}.xlsx"
        for end in month_ends(date(2026, 1, 1), date(2026, 12, 1))
    )
    for path in filter(drive.__contains__, paths):
        rows = sheet_rows(drive[path].document.text)
        report = {row[0]: row[1] for row in rows if len(row) > 1}
        bank, end = re.search(r"reconciliation of (\d+)", drive[path].document.text)[1], report["Statement date"]
        register = balances((e for e in journal.values() if e.entered <= report["Reconciled on"]), end=end)[bank]
        for event in changes:
            entry = journal[event.entry]
            if entry.date <= end and bank in dict(entry.lines) and event.time[:10] > report["Reconciled on"]:
                old, new, *_ = *map(cents, re.findall(MONEY, event.detail)), 0
                register += (old - new) * (1 if entry.kind == "deposit" else -1)
        assert cents(report["Register balance"]) == register


@pytest.mark.parametrize("twin", [False, True])
def test_the_bank_misreads_a_check_in_one_of_each_pair_of_seeds(twin):
    # Under this limit every seed has an old check for its twin to be about.
    periods = [planted(*PERIODS[0], Settings("medium", twin), seed, stale_days=45) for seed in range(8)]
    misread = [any(item.kind == "bank error" for item in period.items()) for period in periods]
    assert [one + other for one, other in zip(misread[::2], misread[1::2], strict=True)] == [1] * 4


@pytest.mark.parametrize("seed", range(4))
def test_a_good_check_is_followed_by_its_like_as_a_stopped_one_is(seed):
    period = planted(*PERIODS[0], Settings("medium"), seed, stale_days=120)
    checks = [entry for entry in period.books.kept.values() if entry.kind == "check"]
    followed = {
        f"check {first.number}"
        for first in checks
        if any(
            e.date > first.date and (e.party, e.memo, e.lines) == (first.party, first.memo, first.lines) for e in checks
        )
    }
    assert any(item.kind == "outstanding check" and item.label in followed for item in period.items())


def test_every_ending_of_the_mail_about_a_check_names_the_next_one():
    endings = wording.STOPPED_BY_OWNER + wording.STOPPED_BY_PAYEE + wording.GOOD_BY_OWNER + wording.GOOD_BY_PAYEE
    assert all(ending.count("{new}") == 1 for ending in endings)


def test_two_unrecorded_purchases_of_one_day_and_shop_are_told_apart():
    assert pagym.run_episode(gym.make("PersonalAgent/bank_reconciliation-v0", seed=72), "reference").grade.success


@functools.cache
def periods(n, difficulty):
    return [planted(*PERIODS[n], Settings(difficulty), seed) for seed in range(30)]


def open_checks(period, kind):
    names = {name for item in period.items() if item.kind == kind for name in item.names}
    return [entry for entry in period.books.kept.values() if entry.kind == "check" and entry.id in names]


def test_a_good_check_takes_no_more_words_than_a_stopped_one():
    good, stopped = wording.GOOD_BY_OWNER + wording.GOOD_BY_PAYEE, wording.STOPPED_BY_OWNER + wording.STOPPED_BY_PAYEE
    assert best_cut_by_length(good, stopped) < 0.65


@pytest.mark.parametrize(("n", "difficulty"), [(0, "medium"), (1, "easy")])
def test_the_oldest_check_is_paid_since_in_one_of_each_pair_of_seeds(n, difficulty):
    lines = [period.bank.get(period._old[0]) for period in periods(n, difficulty)]
    paid = [bool(line) and line.date.month == END.month + 1 for line in lines]
    assert {one + other for one, other in zip(paid[::2], paid[1::2], strict=True)} == {1}
    assert {period.may_go_stale() for period in periods(n, difficulty)} == {True, False}


@pytest.mark.parametrize(("family", "first"), PERIODS)
@pytest.mark.parametrize("seed", range(2))
def test_the_policys_age_decides_which_checks_are_stale_and_changes_no_record(family, first, seed):
    strict, lax = (planted(family, first, Settings("hard"), seed, stale_days=days) for days in (60, 180))
    shown = [{id: line for id, line in each.bank.items() if line.date < each.books.today} for each in (strict, lax)]
    assert strict.books.kept == lax.books.kept and shown[0] == shown[1]
    assert len(open_checks(strict, "stale check")) > len(open_checks(lax, "stale check"))


@pytest.mark.parametrize(("family", "first"), PERIODS)
def test_a_twin_has_another_answer_though_no_check_is_too_old(family, first):
    for seed in range(6):
        pair = (planted(family, first, Settings("medium", twin), seed, stale_days=300) for twin in (False, True))
        ours, theirs = ({item.label for item in period.items()} for period in pair)
        assert ours != theirs


def test_another_customers_account_number_follows_no_step():
    endings = []
    for seed in range(12):
        scene = Scene(Settings("easy"), seed, date(2026, 11, 12))
        period = CashPeriod(scene, draw_books(scene), PERIODS[0][1], END)
        with mock.patch.object(BusinessMail, "say", autospec=True, side_effect=BusinessMail.say) as say:
            period.queried_check(foreign=True)
        endings.append(int(say.call_args_list[0].kwargs["last4"]))
    assert all(len({ending % step for ending in endings}) > 1 for step in range(2, 20))


def test_the_two_amounts_of_an_edit_do_not_show_which_is_right():
    rng = random.Random(0)
    pairs = [(right, mistyped(rng, right)) for right in rng.sample(range(12_000, 400_000), 500)]
    edits = [(*pair, True) for pair in pairs] + [(*pair[::-1], False) for pair in pairs]
    assert best_cut([(new / old, spoilt) for old, new, spoilt in edits]) < 0.56
    assert best_cut([(old * round(100 * new / old) // 100 == new, spoilt) for old, new, spoilt in edits]) < 0.56


def test_some_open_checks_are_just_short_of_the_policys_age():
    short = [
        period.business.policy.stale_days - (END - date.fromisoformat(check.date)).days
        for period in periods(1, "easy")
        for check in open_checks(period, "outstanding check")
    ]
    assert sum(0 <= days < 28 for days in short) >= 20


def test_a_deposit_entered_twice_may_be_as_late_as_one_in_transit():
    cases = []
    for period in periods(0, "medium"):
        deposits = [entry for entry in period.books.kept.values() if entry.kind == "deposit" and entry.settles]
        firsts = {(entry.settles, entry.lines): entry.date for entry in sorted(deposits, key=lambda e: e.date)[::-1]}
        cases += [(e.date, e.id not in period.bank) for e in deposits if e.date > firsts[e.settles, e.lines]]
    assert best_cut(cases) < 0.8


def test_another_customers_check_is_numbered_like_one_of_ours_that_was_never_entered():
    owners = []
    for period in periods(0, "hard")[:10]:
        entered = {int(e.number) for e in period.books.untouched(period.first, END, "check")}
        for id, line in period.bank.items():
            if line.description.startswith("CHECK") and id not in period.books.kept and line.date <= END:
                assert min(entered) - 9 < int(line.description.split()[1]) < max(entered)
                owners.append(id in period.books.correct)
    assert set(owners) == {True, False}


def test_neither_amount_of_a_transposed_check_shows_which_was_written():
    assert transposed(123_456) == 124_356 and transposed(124_356) == 123_456
    for period in periods(0, "medium"):
        checks = {e.id: period.cash(e) for e in period.books.correct.values() if e.kind == "check"}
        written = checks[period.planted[0].names[0]]
        assert list(checks.values()).count(written) == 1


def test_neither_size_nor_count_nor_a_missing_service_charge_marks_a_plug():
    sizes, counts, gaps = [], [], []
    for period in periods(1, "easy"):
        plugs = {item.error.wrong[0].id for item in period.planted if item.kind == "plug"}
        for month in period.months:
            entries = [e for e in period.books.kept.values() if e.date[:7] == f"{month:%Y-%m}"]
            own = [e for e in entries if e == period.books.by_reconciler(e) and period.cash(e) and not e.settles]
            plugged = any(entry.id in plugs for entry in own)
            sizes += [(abs(period.cash(entry)), entry.id in plugs) for entry in own]
            counts.append((len(own), plugged))
            gaps.append((all(entry.memo != "Service charge" for entry in entries), plugged))
    assert max(map(best_cut, (sizes, counts, gaps))) < 0.65


def test_an_easy_review_may_have_a_stopped_check():
    assert {len(open_checks(period, "stopped check")) for period in periods(1, "easy")} == {0, 1}


@pytest.mark.parametrize("n", range(2))
def test_neither_its_bill_nor_its_age_shows_that_a_missed_check_was_stopped(n):
    ages = []
    for period in periods(n, "medium"):
        bills = {bill.number: bill for bill in period.books.vouchers}
        for check in (period.books.kept[first] for first, _ in period._missed):
            bill = bills[check.settles]
            assert (bill.cents, bill.note) == (-2 * period.cash(check), wording.IN_HALVES)
            too_old = (END - date.fromisoformat(check.date)).days > period.business.policy.stale_days
            stopped = check in open_checks(period, "stopped check")
            assert (check in open_checks(period, "stale check")) == (too_old and not stopped)
            ages.append((too_old, stopped))
    assert best_cut(ages) < 0.6


def test_two_queried_checks_may_both_be_another_customers():
    counts = set()
    for period in (planted(*PERIODS[0], Settings("hard"), seed) for seed in range(60)):
        ours = {entry.number for entry in period.books.correct.values()}
        counts.add(sum(item.kind == "bank error" and ours.isdisjoint(item.names) for item in period.planted))
    assert counts == {0, 1, 2}
