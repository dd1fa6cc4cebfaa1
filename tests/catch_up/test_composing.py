import re
import statistics
from collections import Counter
from datetime import date
from itertools import accumulate
from pathlib import Path

import pytest

import pagym
from pagym import authoring as pa
from pagym.audit.job_cheats import jobs_borne_on
from pagym.baselines.catch_up import cheats
from pagym.chore_registry import AREAS, CHORES
from pagym.env import PersonalAgentEnv
from pagym.envs.catch_up.home import Home
from pagym.envs.catch_up.households import draw_traits
from pagym.envs.catch_up.job import Job
from pagym.envs.catch_up.levels import Plan
from pagym.envs.catch_up.mechanisms import MECHANISMS
from pagym.envs.scene import Scene
from pagym.extensions import resolve
from pagym.phrasebook.parties import Changed
from pagym.settings import Settings
from pagym.task.validation import faults_in
from pagym.text.requests import own_words
from pagym.world.records import Account, Thread, Transaction

ROOT = Path(__file__).resolve().parents[2]
JOBS = dict(enumerate((1, 1, 2, 3, 5, 8, 12, 20, 35, 60, 100, 150), 1))


def task_of(seed, **settings):
    (env := PersonalAgentEnv("catch_up", seed=seed, **settings)).reset()
    return env.episode.task


def play(seed, agent="reference", **settings):
    return pagym.run_episode(PersonalAgentEnv("catch_up", seed=seed, reward="sparse", **settings), agent)


def test_each_level_has_its_number_of_jobs():
    assert pagym.max_level("catch_up") == 12
    assert {level: len(task_of(307, level=level).key.jobs) for level in JOBS} == JOBS
    assert [len(task_of(307, difficulty=name).key.jobs) for name in ("easy", "medium", "hard")] == [1, 5, 20]


def test_level_1_has_no_mechanism_and_level_2_has_one():
    for seed in range(60):
        assert [len(task_of(seed, level=level).key.jobs[0].mechanisms) for level in (1, 2)] == [0, 1]


@pytest.mark.parametrize("chore", pagym.chores())
def test_the_reference_solves_each_chore_and_stopping_scores_0(chore):
    for level, seed in ((1, 0), (2, 1), (2, pagym.splits["dev"][0]), (6, pagym.splits["test"][0])):
        grade = play(seed, level=level, chores=[chore]).grade
        assert grade.score == 100 and grade.success, [job for job in grade.jobs if not job.passed]
        assert {job.chore for job in grade.jobs} == {chore}
        assert play(seed, "noop", level=level, chores=[chore]).grade.score == 0


@pytest.mark.slow
@pytest.mark.parametrize("chore", pagym.chores())
def test_every_mechanism_of_a_chore_is_solved_in_both_forms(chore):
    kind, seen = resolve(CHORES[chore].plant), Counter()
    for seed in range(400):
        grade = play(seed, level=7, chores=[chore]).grade
        assert grade.success, (seed, [job for job in grade.jobs if not job.passed])
        seen.update((name, name in job.innocent) for job in grade.jobs for name in job.mechanisms)
        if all(seen[name, True] and seen[name, False] for name in kind.carries):
            return
    pytest.fail(f"only these occurred: {seen}")


@pytest.mark.slow
@pytest.mark.parametrize("chore", pagym.chores())
def test_each_mechanism_of_a_chore_beats_the_cheat_that_lacks_it(chore):
    lacking = {cheat.mechanism: cheat for cheat in cheats.CHEATS if cheat.name.startswith("lacks_")}
    wanted = Counter(dict.fromkeys(resolve(CHORES[chore].plant).carries, 4))
    for seed in range(400):
        key = task_of(seed, level=6, chores=[chore]).key
        for name in list(+wanted):
            if live := {job.id for job in jobs_borne_on(lacking[name], key)}:
                jobs = play(seed, lacking[name].name, level=6, chores=[chore]).grade.jobs
                assert not any(job.passed for job in jobs if job.id in live), (seed, name)
                wanted[name] -= len(live)
        if not +wanted:
            return
    pytest.fail(f"too few were live: {+wanted}")


def test_a_chore_that_needs_a_partner_gets_one():
    for seed in range(8):
        assert "partner" in draw_traits(scene := Scene(Settings(), seed, date(2026, 5, 4)), {"partner"})
        assert scene.household.spouse not in (None, *scene.household.friends)


def test_a_large_task_has_many_chores_and_a_sound_key():
    task = task_of(0, level=10)
    assert len({job.chore for job in task.key.jobs}) >= 15 and not faults_in(task)


def test_a_fifth_of_the_chores_from_every_area_are_drawn_only_by_test_seeds():
    held_out = set(pagym.chores(held_out=True))
    assert len(pagym.chores()) == 5 * len(held_out) >= 48 and all(
        held_out & {*names.split()} for names in AREAS.values()
    )

    def drawn(first):
        return {job.chore for seed in range(first, first + 25) for job in task_of(seed, level=7).key.jobs}

    assert drawn(pagym.splits["test"][0]) & held_out and not (drawn(0) | drawn(pagym.splits["dev"][0])) & held_out


def test_a_household_gets_only_the_chores_of_its_shape_unless_they_are_named():
    shapes = set()
    for seed in range(40):
        shapes.add(traits := Home(Settings(exact_level=7), seed).traits)
        assert {resolve(CHORES[job.chore].plant).needs for job in task_of(seed, level=7).key.jobs} <= {"", *traits}
        assert "children" in Home(Settings(exact_level=1, chores=("pay_allowance",)), seed).traits
    assert len(shapes) > 20


@pytest.mark.parametrize(("level", "seeds"), [(3, 20), (8, 5), (12, 1)])
def test_pay_covers_the_spending_and_no_account_is_overdrawn(level, seeds):
    for seed in range(seeds):
        world = task_of(seed, level=level).world
        lines = sorted(world.table(Transaction).values(), key=lambda line: line.date)
        assert {"Income", "Housing"} <= {line.category for line in lines}
        for account in (each for each in world.table(Account).values() if each.kind in ("checking", "savings")):
            own = (line.cents for line in lines if line.account == account.id)
            assert min(accumulate(own, initial=account.opening_cents)) >= 0, (seed, account.name)


@pytest.mark.parametrize("mechanism", ["amendment", "late_reply"])
def test_the_figure_that_holds_is_written_at_every_rank_alike(mechanism):
    ranks = Counter()
    for seed in range(900):
        home = Home(Settings(exact_level=8), seed // 30)
        job = Job(home, str(seed), Plan("any", None, {mechanism: mechanism == "amendment" and seed % 2 == 0}))
        job.figure(["the fee"], [111_11, 222_22, 333_33], job.firm("Legal"), "Fee", lambda v: Changed("the fee", v))
        mails = sorted((m.sent, m.body) for thread in home.scene.planted(Thread).values() for m in thread.messages)
        written = list(dict.fromkeys(re.findall(r"\$(\d+)", str(mails))))
        if len(written) == 3:
            ranks[written.index("111")] += 1
    assert len(ranks) == 3 and max(ranks.values()) < 0.4 * ranks.total(), ranks


def test_every_mechanism_has_its_cheat_and_a_chore():
    assert set(cheats.MECHANISMS) == set(MECHANISMS) == {m for e in CHORES.values() for m in resolve(e.plant).carries}


def test_a_request_is_a_short_pointer_or_a_line_for_each_job():
    kinds = Counter()
    for task in (task_of(seed, level=4) for seed in range(24)):
        words, is_listed = own_words(task.request), task.key.jobs[0].listed
        assert len(words.splitlines()) == 3 if is_listed else len(words.split()) < 60
        kinds[is_listed] += 1
    assert len(kinds) == 2


def test_the_tools_do_not_tell_which_way_a_job_goes():
    for seed in range(40):
        assert task_of(seed, level=2).core_tools == task_of(seed, level=2, twin=True).core_tools


def test_hints_change_the_request_alone():
    plain, hinted = (task_of(3, level=2, hints=hints) for hints in (False, True))
    assert hinted.request.startswith(plain.request) and plain.world.hash == hinted.world.hash
    assert hinted.request.endswith(MECHANISMS[plain.key.jobs[0].mechanisms[0]].hint)


def test_the_order_of_the_chores_does_not_matter():
    assert len({task_of(1, level=4, chores=["pay_bill", "find_time"][::way]).world.hash for way in (1, -1)}) == 1


@pytest.mark.parametrize(
    ("family", "settings", "message"),
    [
        ("catch_up", {"chores": ["mow"]}, "no chore 'mow'"),
        ("catch_up", {"chores": "pay_bill"}, "Use a list"),
        ("catch_up", {"chores": []}, "at least one"),
        ("catch_up", {"hints": 1}, "hints=1"),
        ("permission", {"chores": ["pay_bill"]}, "not made of chores"),
        ("permission", {"hints": True}, "not made of chores"),
    ],
)
def test_a_wrong_argument_says_why(family, settings, message):
    with pytest.raises(pagym.UsageError, match=message):
        PersonalAgentEnv(family, **settings)


def test_the_median_chore_is_at_most_150_lines():
    def lines(name):
        return sum(
            (ROOT / side / f"catch_up/chores/{name}.py").read_text().count("\n") for side in ("envs", "baselines")
        )

    assert statistics.median(map(lines, pagym.chores())) <= 150


def test_an_outside_chore_is_drawn_only_when_it_is_named(bulk_pickup):
    assert "town.bulk_pickup" in pagym.chores(held_out=False)
    assert "town.bulk_pickup" not in {job.chore for job in task_of(41, level=9).key.jobs}
    grade = play(1, level=6, chores=["town.bulk_pickup", "pay_bill"]).grade
    assert grade.success and {job.chore for job in grade.jobs} == {"town.bulk_pickup", "pay_bill"}


def test_a_faulty_chore_says_what_is_wrong(bulk_pickup):
    with pytest.raises(pagym.UsageError, match="cannot name a chore"):
        pagym.register_chore("pay_bill", bulk_pickup.plant, bulk_pickup.solve)
    with pytest.raises(pagym.UsageError, match="Put @chore"):
        pagym.register_chore("town.other", print, bulk_pickup.solve)
    with pytest.raises(pagym.UsageError, match="no mechanism 'luck'"):
        pa.chore(tools="", carries="luck")
    pagym.register_chore("town.other", pa.chore(tools="", carries="gap")(bulk_pickup.plant.plant), bulk_pickup.solve)
    with pytest.raises(pagym.UsageError, match="carries gap, but never calls its wish"):
        task_of(0, level=2, chores=["town.other"])
