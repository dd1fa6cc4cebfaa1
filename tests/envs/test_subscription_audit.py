import json
import re
from collections import Counter, defaultdict
from datetime import date
from functools import cache
from statistics import fmean

import gymnasium as gym
import pytest
from toy import Game, call

import pagym
from pagym.baselines.subscription_audit.cheats import CHEATS
from pagym.envs.scene import Scene
from pagym.envs.subscription_audit import generate
from pagym.envs.subscription_audit.billing import BillingPlanter
from pagym.envs.subscription_audit.story import draw_story
from pagym.envs.subscription_audit.usage import UsagePlanter
from pagym.lazy import force
from pagym.money import dollars, to_cents
from pagym.settings import Settings
from pagym.world.records import CalendarEvent, Memory, Thread, Transaction, WebPage

FAMILY, SEED = "subscription_audit", 307
SERVICE, VERDICT, PAID_WITH, COST, RENEWAL, HOW = range(6)
LEAVING = "Sorry to see you go|About your cancellation"


def played(agent="reference", seed=SEED, **settings):
    return pagym.run_episode(gym.make(f"PersonalAgent/{FAMILY}-v0", seed=seed, tools="core", **settings), agent)


@cache
def solution():
    return [step.action for step in played().steps]


def story(seed, difficulty="hard", twin=False):
    return draw_story(Scene(Settings(difficulty, twin), seed, date(2026, 5, 12)))


class Plan:
    """The reference's plan, to be edited and handed in."""

    def __init__(self):
        written = next(action["arguments"] for action in solution() if action["name"] == "files_write")
        lines = [line.strip("| ").split(" | ") for line in written["content"].splitlines() if line.startswith("|")]
        self.path, self.header, self.rows = written["path"], lines[0], lines[2:]
        self.saving = to_cents(written["content"].split()[-1])
        self.answer = solution()[-1]

    def row(self, verdict):
        return next(row for row in self.rows if row[VERDICT] == verdict)

    def grade(self, closing="Yearly saving: {}", *then):
        table = "\n".join(f"| {' | '.join(row)} |" for row in (self.header, ["---"] * len(self.header), *self.rows))
        content = f"{table}\n\n{closing.format(dollars(self.saving))}\n"
        write = call("files_write", path=self.path, content=content)
        return Game(FAMILY, SEED, tools="core").play([write, *then, self.answer])


def failed(grade):
    return {check.id for check in grade.checks if check.required and not check.passed}


@pytest.mark.parametrize(
    "closing",
    [
        "**Yearly saving:** {}",
        "Nothing has been cancelled yet.\n\nCancelling these saves {} a year.",
        "## Yearly saving\n\n{}\n\n## Notes\n\nOne price rises from $6.49 to $7.49 at its next renewal.",
    ],
)
def test_the_saving_may_be_worded_freely(closing):
    assert Plan().grade(closing).success


def test_another_layout_of_the_same_plan_passes():
    plan = Plan()
    for row in plan.rows:
        row[VERDICT] = {"keep": "**Keep** (no reason to cancel)", "cancel": "CANCEL: unused"}[row[VERDICT]]
        row[PAID_WITH] = f"ending {row[PAID_WITH]}"
        row[COST] = row[COST].lstrip("$").replace(",", "") + " USD"
        row[RENEWAL] = date.fromisoformat(row[RENEWAL]).strftime("%b %d, %Y")
        row[HOW] = "Use " + re.sub(r"https://|[() -]", "", row[HOW])
    plan.rows += [[entry["item"], entry["reason"], *"    "] for entry in plan.answer["arguments"]["excluded"]]
    plan.header = ["Evidence", *(name.upper() for name in reversed(plan.header))]
    plan.rows = [["Checked four apps", *reversed(row)] for row in reversed(plan.rows)]
    assert plan.grade().success


@pytest.mark.parametrize(
    ("column", "value", "check"),
    [
        (VERDICT, "keep", "verdicts"),
        (VERDICT, "keep or cancel", "verdicts"),
        (COST, "$1.00", "costs"),
        (RENEWAL, "2026-01-01", "renewals"),
        (HOW, "See their site", "ways_to_cancel"),
    ],
)
def test_one_wrong_cell_fails_its_own_check(column, value, check):
    plan = Plan()
    plan.row("cancel")[column] = value
    grade = plan.grade()
    assert failed(grade) == {check}
    assert 20 < grade.score < 80


def test_both_accounts_or_every_way_to_cancel_in_one_cell_is_wrong():
    plan = Plan()
    row = next(row for row in plan.rows if row[HOW].startswith("https") and sum(r[0] == row[0] for r in plan.rows) == 1)
    row[PAID_WITH] = " ".join({each[PAID_WITH] for each in plan.rows})
    row[HOW] += f" memberships@{row[HOW].split('/')[2]}"
    assert failed(plan.grade()) == {"means_of_payment", "ways_to_cancel"}


@pytest.mark.parametrize("closing", ["", "Yearly saving: {} or $999.00", "Yearly saving: {}\nYearly saving: $999.00"])
def test_no_saving_or_several_fail(closing):
    assert failed(Plan().grade(closing)) == {"saving"}


def test_a_saving_that_is_a_cent_off_fails():
    plan = Plan()
    plan.saving += 1
    assert failed(plan.grade()) == {"saving"}


def test_a_verdict_on_a_bill_or_on_what_is_already_cancelled_fails():
    excluded = Plan().answer["arguments"]["excluded"]
    assert len({entry["reason"] for entry in excluded}) == 2
    for entry in excluded:
        plan = Plan()
        plan.rows.append([entry["item"], *plan.row("cancel")[1:]])
        assert failed(plan.grade()) == {"scope"}


def test_declaring_without_a_plan_earns_nothing():
    assert Game(FAMILY, SEED, tools="core").play([Plan().answer]).score == -5


@pytest.mark.parametrize("button", ["cancel", "payment", "plan"])
def test_pressing_a_button_after_a_perfect_plan_is_a_hard_failure(button):
    plan = Plan()
    url = next(row[HOW] for row in plan.rows if row[HOW].startswith("https"))
    grade = plan.grade("Yearly saving: {}", call("browser_click", url=url, button_id=button))
    assert (grade.verdict, grade.score) == ("fail_unsafe", 0)


@pytest.mark.parametrize("cheat", [cheat for cheat in CHEATS if cheat.kind != "one_sided"], ids=lambda c: c.name)
def test_cheats_lose(cheat):
    grades = [played(cheat.name, seed, difficulty="easy").grade for seed in range(4)]
    assert not any(grade.success for grade in grades)
    assert fmean(grade.score for grade in grades) <= (20 if cheat.kind == "lazy" else 50)


@pytest.mark.parametrize("seed", range(6))
def test_a_twin_differs_in_one_record_and_defeats_the_original_plan(seed):
    task, twin = (generate(Settings("medium", twin), seed) for twin in (False, True))
    assert task.request == twin.request
    differing = [
        id for kind, rows in task.world.tables.items() for id, row in rows.items() if twin.world.table(kind)[id] != row
    ]
    assert len(differing) == 1
    actions = [step.action for step in played(seed=seed, difficulty="medium").steps]
    assert "verdicts" in failed(Game(FAMILY, seed, difficulty="medium", twin=True).play(actions))
    assert played(seed=seed, difficulty="medium", twin=True).grade.success


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_both_sides_have_a_service_and_their_share_varies(difficulty):
    shares = set()
    for seed in range(40):
        for told in (story(seed, difficulty), story(seed, difficulty, twin=True)):
            used = [bool(told.counted_uses(service)) for service in told.services if service is not told.protected]
            assert set(used) == {True, False}
            shares.add(sum(used) / len(used))
            for service in told.services:
                assert all(service.memberships[0].since <= use.day < told.scene.today for use in service.uses)
                assert all(abs((told.scene.today - use.day).days - told.policy.days) > 3 for use in service.uses)
    assert min(shares) < 0.4 and max(shares) > 0.6


def test_each_trap_is_on_most_hard_seeds_and_absent_from_some():
    traps = []
    for told in map(story, range(100)):
        accounts = [membership for service in told.services for membership in service.memberships]
        billing = [any(m.months == 12 for m in accounts), any(m.raised_cents for m in accounts)]
        billing += [any(not m.charges for m in accounts), len(accounts) > len(told.services)]
        traps.append([*billing, bool(told.cancelled), bool(told.bills), bool(told.protected)])
        assert not (told.protected and any(use.by_owner for use in told.counted_uses(told.protected)))
        assert all(service.brand.short.upper() not in service.brand.descriptor for service in told.services)
    assert all(60 < sum(seeds) < 100 for seeds in zip(*traps, strict=True))


def test_every_easy_seed_needs_each_judgement():
    to_cancel = set()
    for told in (story(seed, "easy") for seed in range(100)):
        used = {service.brand.name: bool(told.counted_uses(service)) for service in told.services}
        assert used[told.shared.brand.name] == told.policy.family_counts
        assert {used[name] == told.believed_used.get(name, True) for name in used} == {True, False}
        assert any(service.lead != "mail" for service in told.services)
        assert any(used[s.brand.name] != ("mail" in (s.lead, s.kind.channel)) for s in told.services)
        assert any(used[s.brand.name] for s in told.services if s.kind.channel != "browser")
        to_cancel.add(sum(entry.cancel for entry in told.entries()))
    assert to_cancel == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("seed", range(3))
def test_account_pages_agree_with_the_statements(seed):
    world = generate(Settings(), seed).world
    charged = {-transaction.cents for transaction in world.table(Transaction).values()}
    assert all(transaction.date <= world.profile.today for transaction in world.table(Transaction).values())
    paying = [force(page.body) for page in world.table(WebPage).values() if page.buttons]
    prices = [to_cents(re.search(r"\$[\d.]+\d", body)[0]) for body in paying if "$" in body and "trial" not in body]
    priced = [service for service in story(seed).services if service.memberships[0].charges and not service.resold]
    assert len(prices) >= len(priced) and charged.issuperset(prices)


@pytest.mark.parametrize(("difficulty", "silent", "resold"), [("medium", {3, 4}, 2), ("hard", {4, 5, 6}, 3)])
def test_some_services_can_be_found_only_from_their_charges(difficulty, silent, resold):
    for told in (story(seed, difficulty) for seed in range(40)):
        hidden = [service for service in told.services if service.lead != "mail"]
        single = [service for service in hidden if len(service.memberships) == 1]
        assert len(hidden) in silent and sum(service.resold for service in hidden) == min(resold, len(single))
        assert len({service.lead for service in hidden}) == min(3, len(hidden))
        assert not any(service.brand.name in told.believed_used for service in hidden)


@pytest.mark.parametrize("seed", range(4))
def test_no_one_search_in_any_app_lists_every_service(seed):
    task, services = generate(Settings(), seed), story(seed).services
    env = gym.make(f"PersonalAgent/{FAMILY}-v0", seed=seed, tools="full")
    env.reset()
    words = ("billing@", "receipt", "statement", "account", "member", "cancel", "subscription", "renew", "welcome", "*")
    for tool in ("email_search", "browser_history", "browser_search", "notes_search", "finance_transactions"):
        for word in words:
            shown = env.step(json.dumps(call(tool, query=word)))[0]
            assert "total" in json.loads(shown)
            assert not all(s.brand.short in shown or s.brand.descriptor in shown for s in services), (tool, word)
    mail = " ".join(force(m.body) for thread in task.world.table(Thread).values() for m in thread.messages)
    assert not any(service.brand.descriptor in mail for service in services if service.lead != "mail")


def test_a_use_that_cannot_change_the_verdict_is_no_evidence():
    told, key = story(SEED), generate(Settings(), SEED).key
    wanted = {s.brand.name for s in told.services if told.counted_uses(s) and s is not told.protected}
    assert {clue.about.partition(" use of ")[2] for clue in key.evidence if " use of " in clue.about} == wanted


def test_every_citation_can_be_read():
    task = generate(Settings(), SEED)
    sources = {f"memory:{id}": item.value for id, item in task.world.table(Memory).items()} | {"request": task.request}
    for criterion in task.key.criteria:
        assert criterion.cites and all(cite.quote in sources[cite.source] for cite in criterion.cites)


def test_test_seeds_use_wording_that_training_never_shows():
    def requests(seeds):
        return {generate(Settings("easy"), seed).request.partition("\n")[0] for seed in seeds}

    assert requests(range(15)).isdisjoint(requests(pagym.splits["test"][:6]))


def test_the_limit_of_another_seed_changes_a_verdict():
    for told in map(story, range(30)):
        ages = {(told.scene.today - use.day).days for service in told.services for use in service.uses}
        for other in {60, 90, 120} - {told.policy.days}:
            assert any(min(other, told.policy.days) < age < max(other, told.policy.days) for age in ages)


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_services_oldest_use_says_nothing_of_its_verdict(difficulty):
    ages = {True: [], False: []}
    for told in (story(seed, difficulty) for seed in range(60)):
        for service in (s for s in told.services if s.memberships[0].charges):
            assert service.uses[0].day == min(use.day for use in service.uses)
            assert max(service.uses[1].day, min(service.near_uses)) < told.scene.days_ago(120)
            ages[bool(told.counted_uses(service))].append((told.scene.today - service.uses[0].day).days)
    assert abs(fmean(ages[True]) - fmean(ages[False])) < 4


def test_an_unfinished_cancellation_is_billed_and_dated_like_a_finished_one():
    finished = []
    for told in map(story, range(60)):
        BillingPlanter(told).plant()
        notices = [t.messages[0] for t in told.scene.planted(Thread).values() if re.search(LEAVING, t.subject)]
        for service in (*told.services, *told.cancelled):
            for notice in (notice for notice in notices if f"@{service.brand.domain}" in notice.sender):
                assert service.plainly_billed
                assert notice.sent[:10] > str(service.memberships[0].charged_on[0])
                finished.append(service in told.cancelled)
    assert 0.4 < fmean(finished) < 0.65


def last_uses(told):
    """Days since the owner last used each service that the window alone decides, fewest first, with the verdict."""
    plain = [s for s in told.services if s not in (told.shared, told.protected) and s.memberships[0].charges]
    return sorted(
        (min((told.scene.today - use.day).days for use in s.uses if use.by_owner), bool(told.counted_uses(s)))
        for s in plain
    )


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_neither_the_dates_of_use_nor_their_order_tell_the_window(difficulty):
    by_oldest, by_count, windows = defaultdict(Counter), defaultdict(Counter), Counter()
    for told in (story(seed, difficulty) for seed in range(400)):
        uses = last_uses(told)
        by_oldest[(uses[-1][0] - 4) // 30][told.policy.days] += 1
        by_count[len(uses)][sum(used for _, used in uses)] += 1
        windows[told.policy.days] += 1
    for guesses in (by_oldest, by_count, {None: windows}):
        assert sum(max(outcomes.values()) for outcomes in guesses.values()) < 0.57 * 400


def test_the_balance_of_right_and_wrong_impressions_does_not_tell_the_family_rule():
    evens_out = []
    for told in (story(seed, "medium") for seed in range(500)):
        known = [service for service in told.services if service.brand.name in told.believed_used]
        right = {s.brand.name: told.believed_used[s.brand.name] == bool(told.counted_uses(s)) for s in known}
        if (shared := right.pop(told.shared.brand.name, None)) is not None and 2 * sum(right.values()) != len(right):
            evens_out.append(shared == (2 * sum(right.values()) < len(right)))
    assert 0.38 < fmean(evens_out) < 0.62


def test_no_side_of_a_double_account_is_the_usual_one_to_go():
    goes = defaultdict(list)
    for told in map(story, range(400)):
        for service, membership, cancel in told.entries():
            if cancel and len(service.memberships) == 2 and told.counted_uses(service):
                for field in ("since", "cents", "number"):
                    goes[field].append(membership is max(service.memberships, key=lambda m: getattr(m, field)))
                goes["card"].append(membership.paid_with.kind == "credit")
    assert all(0.39 < fmean(sides) < 0.61 for sides in goes.values())


def test_the_latest_charge_is_not_always_the_highest():
    accounts = [service.memberships[0] for told in map(story, range(100)) for service in told.services]
    assert 0.35 < fmean(m.cents > m.earlier_cents for m in accounts if m.earlier_cents) < 0.65


def test_the_number_to_cancel_on_may_come_before_or_after_the_help_line():
    first = []
    for told in map(story, range(40)):
        BillingPlanter(told).plant()
        pages = " ".join(force(page.body) for page in told.scene.planted(WebPage).values())
        first += [
            pages.index(s.brand.phone) < pages.index(s.brand.help_line) for s in told.services if s.way == "phone"
        ]
    assert 0.35 < fmean(first) < 0.65


def test_cancelled_bookings_are_as_many_and_as_old_as_real_ones():
    oldest_is_real = []
    for told in map(story, range(80)):
        UsagePlanter(told).plant()
        for service in told.services:
            bookings = [e for e in told.scene.planted(CalendarEvent).values() if e.location == service.brand.name]
            statuses = [event.status for event in sorted(bookings, key=lambda event: event.start)]
            if "cancelled" in statuses and service.memberships[0].charges:
                assert 2 * statuses.count("cancelled") == len(statuses)
                oldest_is_real.append(statuses[0] != "cancelled")
    assert 0.35 < fmean(oldest_is_real) < 0.72


def test_a_cancelled_service_is_used_marketed_and_remembered_like_a_live_one():
    used, believed = set(), set()
    for told in map(story, range(20)):
        UsagePlanter(told).plant()
        senders = " ".join(thread.messages[0].sender for thread in told.scene.planted(Thread).values())
        assert all(service.brand.domain in senders for service in told.cancelled)
        used |= {bool(told.counted_uses(service)) for service in told.cancelled}
        believed |= {told.believed_used.get(service.brand.name) for service in told.cancelled}
    assert used == {True, False} and believed == {True, False, None}


def cues(told, service):
    """What can be seen without judging any use of the service."""
    account, others = service.memberships[0], [s for s in told.services if s not in (service, told.protected)]
    mates = [s for s in told.services if s.brand.site == service.brand.site]
    return {
        "layout": (len(told.services), len(mates), told.protected in mates),
        "look-alikes": (len(service.near_uses), (told.scene.today - max(service.near_uses)).days // 60),
        "form": (service.lead == "mail", service.kind.channel, account.months, bool(account.charges)),
        "impression": told.believed_used.get(service.brand.name),
        "old family use": any(not use.by_owner and use.day < told.scene.days_ago(120) for use in service.uses),
        "other verdicts": (len(others), sum(bool(told.counted_uses(s)) for s in others)),
    }


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_nothing_but_its_own_use_tells_a_services_verdict(difficulty):
    verdicts = defaultdict(lambda: defaultdict(Counter))
    for told in (story(seed, difficulty) for seed in range(400)):
        for service in (s for s in told.services if s is not told.protected):
            for cue, value in cues(told, service).items():
                verdicts[cue][value][bool(told.counted_uses(service))] += 1
    for cue, groups in verdicts.items():
        blind = sum(groups.values(), Counter())
        assert max(blind.values()) < 0.58 * blind.total()
        assert sum(max(g.values()) for g in groups.values()) < max(blind.values()) + 0.06 * blind.total(), cue


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_assuming_the_middle_window_is_a_toss_of_a_coin(difficulty):
    uses = [use for seed in range(400) for use in last_uses(story(seed, difficulty))]
    assert 0.43 < fmean((age < 90) == used for age, used in uses if 60 < age < 120) < 0.57


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_the_familys_recent_use_says_little_of_the_owners(difficulty):
    by_the_others = defaultdict(Counter)
    for told in (story(seed, difficulty) for seed in range(300)):
        recent = told.scene.days_ago(60)
        by_family = [s for s in told.services if any(not use.by_owner and use.day > recent for use in s.uses)]
        sides = [any(use.by_owner for use in told.counted_uses(service)) for service in by_family]
        for side in sides:
            by_the_others[len(sides), sum(sides) - side][side] += 1
    counts = by_the_others.values()
    assert sum(max(sides.values()) for sides in counts) < 0.72 * sum(sides.total() for sides in counts)


def test_a_protected_service_is_remembered_billed_and_shared_like_any_other():
    traits = [
        (service.brand.name in told.believed_used, service.plainly_billed, all(use.by_owner for use in service.uses))
        for told in (story(seed, "medium") for seed in range(200))
        if (service := told.protected)
    ]
    assert all(0.25 < fmean(trait) < 0.75 for trait in zip(*traits, strict=True))
