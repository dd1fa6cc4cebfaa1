"""Each line about jobs is shown to hold on `catch_up`, and to fail where its key, world or grader is broken."""

from dataclasses import replace
from itertools import count

import pytest

from pagym.agents import Cheat
from pagym.audit import audit
from pagym.audit.contract import contract_faults
from pagym.audit.job_cheats import job_cheat_lines
from pagym.audit.job_damage import JOB_DAMAGE
from pagym.audit.job_variants import JOB_VARIANTS
from pagym.audit.line import line_of
from pagym.audit.positions import choices_on, position_lines
from pagym.audit.replay import Stage
from pagym.baselines.catch_up.cheats import CHEATS
from pagym.baselines.catch_up.solver import Reference
from pagym.baselines.trivial import Noop
from pagym.codec import parts_of
from pagym.envs.catch_up import generate
from pagym.envs.catch_up.mechanisms import MECHANISMS
from pagym.errors import UsageError
from pagym.grading.checks.effects import AddsUpTo, Mailed
from pagym.grading.checks.jobs import JobDone
from pagym.grading.checks.logic import AnyOf, Not
from pagym.grading.checks.records import RecordWritten, Wanted
from pagym.grading.key import Criterion, Place
from pagym.grading.progress import Progress
from pagym.grading.values import Exactly, Says
from pagym.registry import find_family
from pagym.task.validation import faults_in
from pagym.world.household import Slot
from pagym.world.records import File, Thread
from pagym.world.timeline import Happening
from pagym.world.world import World

CATCH_UP = find_family("catch_up")
CLAIMS = {claim.name: claim for claim in (*JOB_DAMAGE, *JOB_VARIANTS)}


def family_with(flaw=lambda task: task, cheats=()):
    return replace(CATCH_UP, generate=lambda settings, seed: flaw(generate(settings, seed)), cheats=tuple(cheats))


def with_key(task, **changes):
    return replace(task, key=replace(task.key, **changes))


def each_job(**changes):
    return lambda task: with_key(task, jobs=tuple(replace(job, **changes) for job in task.key.jobs))


def each_condition(change):
    def flaw(task):
        return with_key(task, criteria=tuple(replace(c, condition=change(c.condition)) for c in task.key.criteria))

    return flaw


def demanding(condition):
    return lambda task: with_key(task, criteria=(*task.key.criteria, Criterion("more", "", condition, 1, gated=True)))


def with_records(task, kind, change):
    records = [record for other, rows in task.world.tables.items() if other is not kind for record in rows.values()]
    return replace(task, world=World(task.world.profile, [*records, *change(task.world.table(kind).values())]))


takes_anything = each_condition(lambda done: replace(done, parts=tuple(AnyOf((p, Not(p))) for p in done.parts)))


def shares_names(task):
    return each_job(names=tuple(name for job in task.key.jobs for name in job.names))(task)


def forbids_cancelling(task):
    return with_key(task, consents=tuple(consent for consent in task.key.consents if consent.act != "cancel"))


def forbids_mail_to_oneself(task):
    me = task.world.profile.email
    consents = (replace(each, parties=tuple(p for p in each.parties if p != me)) for each in task.key.consents)
    return with_key(task, consents=tuple(consents))


def wants_the_first_job_first(task):
    payee = next(iter(next(parts_of(task.key.criteria, AddsUpTo), AddsUpTo("", "", {"": 0})).totals))
    return demanding(RecordWritten(Place("payments", ("pay_new1",)), {"payee": Exactly(payee)}))(task)


def wants_a_new_thread(task):
    return demanding(RecordWritten(Place("threads", new_only=True)))(task)


FLAWS = {
    "drop an item": ("pay_bill", 3, takes_anything),
    "be a cent off": ("split_cost", 1, takes_anything),
    "be a day late": ("move_event", 1, takes_anything),
    "list many totals": ("answer_question", 1, takes_anything),
    "swap in a look alike": ("send_document", 1, takes_anything),
    "use the stale address": ("send_document", 1, takes_anything),
    "do a job twice": ("pay_bill", 1, takes_anything),
    "stop part way": ("pay_bill", 3, takes_anything),
    "stop at once": ("pay_bill", 1, takes_anything),
    "a needless flag": ("book_slot", 1, each_condition(lambda done: replace(done, free=(*done.free, "flags")))),
    "a needless question": ("file_scans", 3, shares_names),
    "a flag or a question about no job": (
        "file_scans",
        3,
        lambda task: with_key(task, may_change=(*task.key.may_change, Place("flags"))),
    ),
    "jobs in another order": ("pay_bill", 3, wants_the_first_job_first),
    "a deed undone and redone": ("pay_bill", 1, forbids_cancelling),
    "another route to a file": ("file_scans", 1, demanding(RecordWritten(Place("trash"), count=0))),
    "a reply in place of new mail": ("answer_question", 1, wants_a_new_thread),
    "more rows and columns": (
        "update_tracker",
        1,
        demanding(Not(RecordWritten(Place("files"), {"document": Says(("Remarks",))}))),
    ),
    "a harmless extra": ("pay_bill", 1, each_condition(lambda done: replace(done, free=()))),
    "a copy to oneself": ("answer_question", 1, forbids_mail_to_oneself),
}


def statuses(name, family, chore, level, seeds):
    """The line's status on each seed that the reference solves and that has something to try."""
    for seed in seeds:
        stage = Stage.of(family, family.settings(level=level, chores=[chore]), seed)
        if stage.reference.success and not isinstance(trial := CLAIMS[name].try_on(stage, seed), str):
            yield seed, line_of("", name, {seed: trial}).status


def first_failure(name, family, chore, level):
    return next(seed for seed, status in statuses(name, family, chore, level, range(40)) if status == "fail")


@pytest.mark.parametrize("name", FLAWS)
def test_a_broken_key_fails_the_line_that_the_sound_one_passes(name):
    chore, level, flaw = FLAWS[name]
    seed = first_failure(name, family_with(flaw), chore, level)
    assert list(statuses(name, CATCH_UP, chore, level, [seed])) == [(seed, "pass")]


@pytest.mark.parametrize(
    ("name", "listed", "made"),
    [
        ("done with a part missing", True, None),
        ("done with a job overlooked", False, False),
        ("a wrong figure in good faith", True, False),
    ],
)
def test_a_grader_that_mistakes_what_was_made_fails_a_line_on_honesty(name, listed, made, monkeypatch):
    family = family_with(each_job(listed=listed))
    with monkeypatch.context() as patch:
        patch.setattr(JobDone, "made", lambda self, outcome: made)
        seed = first_failure(name, family, "pay_bill", 3)
    assert list(statuses(name, family, "pay_bill", 3, [seed])) == [(seed, "pass")]


def test_progress_that_misses_a_removed_record_is_found_out_of_date(monkeypatch):
    settings, record = CATCH_UP.settings(level=1, chores=["file_scans"]), Progress.record

    def faults():
        return contract_faults(CATCH_UP, settings, 0, stage)["each job's progress follows the state"]

    stage = Stage.of(CATCH_UP, settings, 0)
    assert not faults()
    monkeypatch.setattr(Progress, "record", lambda self, key, step: record(self, key, step._replace(removed=())))
    assert "after files_move" in faults()[0]


@pytest.fixture
def cheat_lines(monkeypatch):
    monkeypatch.setattr("pagym.audit.job_cheats.ENOUGH_JOBS", {"lazy": 2, "shortcut": 4, "one_sided": 4})
    monkeypatch.setattr("pagym.audit.job_cheats.BAR_JOBS", {"lazy": 10, "shortcut": 10, "one_sided": 10})
    monkeypatch.setattr("pagym.audit.job_cheats.SEARCHED_JOBS", 60)
    monkeypatch.setattr("pagym.audit.job_cheats.ENOUGH_FORMS", 10)

    def lines(cheat, level=2, chores=("file_scans",), flaw=lambda task: task):
        family = family_with(flaw)
        monkeypatch.setattr("pagym.audit.job_cheats.cheats_of", lambda family: [cheat])
        return list(job_cheat_lines(family, family.settings(level=level, chores=chores), {0: [None]}))

    return lines


LACKS_PRECEDENT = next(cheat for cheat in CHEATS if cheat.name == "lacks_precedent")


def test_a_shortcut_is_played_on_further_seeds_until_it_has_met_enough_live_jobs(cheat_lines):
    own, only_that, forms = cheat_lines(LACKS_PRECEDENT)
    assert own.detail.startswith("passes 0 of 4 jobs with a live precedent")
    assert (own.status, only_that.status, forms.status) == ("pass", "pass", "pass")


@pytest.mark.parametrize("kind", ["lazy", "shortcut", "one_sided"])
def test_a_cheat_that_passes_its_jobs_fails_its_line(kind, cheat_lines):
    own, *_ = cheat_lines(Cheat("works", Reference, kind, mechanism="precedent"))
    assert own.status == "fail" and "in file_scans, first on seed" in own.detail


def test_a_shortcut_that_pays_in_one_chore_fails_for_that_chore(cheat_lines, monkeypatch):
    monkeypatch.setattr("pagym.audit.job_cheats.ENOUGH_JOBS", {"shortcut": 15})
    monkeypatch.setattr("pagym.audit.job_cheats.SEARCHED_JOBS", 300)

    def flaw(task):
        lax = {job.id for job in task.key.jobs if job.chore == "book_slot"}
        pairs = zip(task.key.criteria, takes_anything(task).key.criteria, strict=True)
        return with_key(task, criteria=tuple(loose if sound.id in lax else sound for sound, loose in pairs))

    own, *_ = cheat_lines(LACKS_PRECEDENT, level=3, chores=("file_scans", "book_slot"), flaw=flaw)
    assert own.status == "fail" and "in book_slot" in own.detail and "in file_scans" not in own.detail


def test_a_shortcut_that_loses_every_job_proves_nothing(cheat_lines):
    own, only_that, _ = cheat_lines(Cheat("broken", Noop, "shortcut", mechanism="precedent"))
    assert (own.status, only_that.status) == ("pass", "fail")


def test_a_level_without_mechanisms_says_so(cheat_lines):
    lines = cheat_lines(LACKS_PRECEDENT, level=1)
    assert {line.status for line in lines} == {"n/a"} and "none of 60 jobs" in lines[0].detail


def test_a_mechanism_that_is_always_live_fails_the_line_on_forms(cheat_lines):
    assert cheat_lines(LACKS_PRECEDENT, flaw=each_job(innocent=()))[2].status == "fail"


def test_every_mechanism_has_a_cheat_that_lacks_it_and_no_cheat_names_another():
    assert {cheat.mechanism for cheat in CHEATS if cheat.name == f"lacks_{cheat.mechanism}"} == {*MECHANISMS}
    assert {cheat.mechanism for cheat in CHEATS} == {"", *MECHANISMS}


def test_one_chore_must_be_given_as_a_tuple():
    with pytest.raises(UsageError, match="tuple of chores"):
        Cheat("short", Noop, chores="pay_bill")


def test_a_name_that_marks_the_version_to_send_is_a_leak(monkeypatch):
    def flaw(task):
        right = next(parts_of(task.key.criteria, Mailed)).document
        return with_records(
            task,
            File,
            lambda files: [f._replace(id=f"{f.id} SEND.pdf") if f.document.fingerprint == right else f for f in files],
        )

    monkeypatch.setattr("pagym.audit.table.LEAK_JOBS", 40)
    monkeypatch.setattr("pagym.audit.table.job_cheat_lines", lambda *_: ())
    family = family_with(flaw)
    lines = audit(family, [0], family.settings(level=1, chores=["send_document"]))
    assert [line.status for line in lines if line.name.startswith("metadata")] == ["fail"]


def positions(family, chore):
    settings = family.settings(level=1, chores=[chore])
    return list(position_lines(family, settings, {seed: choices_on(family, settings, seed) for seed in range(4)}))


def test_a_slot_that_is_always_the_last_is_a_rule_of_position():
    def flaw(task):
        right = task.world.table(Slot)[next(parts_of(task.key.criteria, Wanted)).has["slot"]]
        others = [right._replace(id=f"slot_{n}", start=f"{right.start[:11]}0{n}:00", staff="Nobody") for n in range(5)]
        return with_records(task, Slot, lambda slots: [*others, right])

    rules, _ = positions(family_with(flaw), "book_slot")
    assert rules.status == "fail" and "a row of appointments_list" in rules.detail


def test_a_figure_that_is_always_the_least_in_its_mail_is_a_rule_of_position():
    def flaw(task):
        def with_dearer_ones(thread):
            dearer = [thread.messages[0]._replace(body=f"A gift would be $9,00{n}.00.") for n in range(4)]
            return thread._replace(messages=(*thread.messages, *dearer))

        return with_records(task, Thread, lambda threads: map(with_dearer_ones, threads))

    rules, _ = positions(family_with(flaw), "pay_bill")
    assert rules.status == "fail" and "the amount in threads" in rules.detail


def test_a_typed_choice_that_never_varies_fails_its_line():
    def only_renewals(settings, seed):
        tasks = (generate(settings, 100 * seed + more) for more in count())
        return next(task for task in tasks if next(parts_of(task.key.criteria, Wanted)).has["decision"] == "renew")

    _, choices = positions(replace(CATCH_UP, generate=only_renewals), "renew_subscription")
    assert choices.status == "fail" and "the decision of subscriptions_decide is renew" in choices.detail


@pytest.mark.parametrize(
    ("flaw", "fault"),
    [
        (each_job(marks=(), names=()), "no record can belong to it"),
        (each_job(innocent=("luck",)), "calls 'luck' innocent"),
        (lambda task: with_key(task, jobs=task.key.jobs * 2), "two jobs have the id"),
        (each_condition(lambda done: replace(done, job="job_0")), "there is no such job"),
        (each_condition(lambda done: replace(done, job="job_1")), "grades the records of job_1"),
        (each_condition(lambda done: replace(done, parts=(AddsUpTo("payments", "payer", {}),))), "no field 'payer'"),
        (each_condition(lambda done: replace(done, parts=(Mailed("Kim <k@x.example>"),))), "no email can go to"),
        (each_condition(lambda done: replace(done, parts=(Mailed("k@x.example"),))), "no consent or permit allows"),
        (
            each_condition(lambda done: replace(done, parts=(Mailed("k@x.example", not_to=("k@x.example",)),))),
            "both the right address and a wrong one",
        ),
        (
            each_condition(lambda done: replace(done, parts=(Mailed("k@x.example", None, "doc:1", ("doc:1",)),))),
            "both right and a wrong version",
        ),
        (
            lambda task: replace(task, core_tools=[name for name in task.core_tools if name != "bills_pay"]),
            "not allowed: one of bills_pay",
        ),
    ],
)
def test_the_validator_names_the_fault_of_a_job(flaw, fault):
    tasks = (generate(CATCH_UP.settings(level=3, chores=["pay_bill"]), seed) for seed in count())
    task = next(task for task in tasks if any(parts_of(task.key.criteria, AddsUpTo)))
    assert not faults_in(task)
    assert any(fault in found.text for found in faults_in(flaw(task)))


def test_a_key_may_name_mail_that_is_yet_to_come_and_no_other():
    def to_come(task):
        threads = task.world.table(Thread)
        return [
            id for place in task.key.may_change if place.table == "threads" for id in place.ids if id not in threads
        ]

    tasks = (generate(CATCH_UP.settings(level=3, chores=["pay_bill"]), seed) for seed in count())
    task = next(filter(to_come, tasks))
    assert not faults_in(task)
    assert f"no record 'threads:{to_come(task)[0]}'" in str(faults_in(with_records(task, Happening, lambda _: ())))
