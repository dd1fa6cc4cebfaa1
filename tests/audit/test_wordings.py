"""The line about memorised wordings, on families whose dev does and does not share training's."""

import re
from dataclasses import replace
from random import Random

import pytest
import toy

from pagym.audit import audit
from pagym.audit.branches import branches_of, reversed_demand
from pagym.audit.wordings import LEAST_AUDIT, NAME, wording_line
from pagym.envs.kits.errands.errand import open_scene
from pagym.grading.checks.records import RecordWritten
from pagym.grading.key import Citation, Clue, Criterion, JobKey, Key, Place
from pagym.grading.values import Says
from pagym.phrasebook.book import split_of
from pagym.registry import Family, FixedTask, find_family
from pagym.settings import Settings
from pagym.world.records import Note
from pagym.world.world import World

ERRANDS = ("permission", "clarification", "recovery", "proactivity")
TASK = toy.generate(Settings(), 0)
WORDINGS = {
    # Both sides have the same words, so only their pairs tell them apart.
    "train": ("Keep it, never sell it.", "Sell it, never keep it."),
    "dev": ("That stays with us.", "Find a buyer."),
    "test": ("Hold on to this one.", "Off with the thing."),
}
SHARED = WORDINGS | {"dev": WORDINGS["train"]}


def task_with(text, key):
    return replace(TASK, world=World(TASK.world.profile, [Note("note_1", "Piano", text, "2026-01-05T08:00")]), key=key)


def errand(wordings, place="evidence"):
    def generate(settings, seed):
        sells = (Random(seed).random() < 0.5) != settings.twin
        text = wordings[split_of(seed)][sells]
        done = RecordWritten(Place("answers"), {"message": Says(("sold" if sells else "kept",))})
        # Only one side cites the request, which is nothing that an agent could see.
        cites = [Citation("request", "check your work")] * sells + [Citation("notes:note_1", text)] * (place == "cited")
        clues = (Clue("the wish", ("notes:note_1",)),) if place == "evidence" else ()
        task = task_with(
            text, Key("blend", done, (Criterion("c", "", done, 1, cites=tuple(cites)),), 5, evidence=clues)
        )
        return replace(task, request=text) if place == "request" else task

    return Family("piano", generate, toy.Reference)


def with_jobs(wordings, test_only=0, moot=0):
    """One job says its branch in the split's wordings. The others say nothing."""

    def generate(settings, seed):
        live, split = Random(seed).random() < 0.5, split_of(seed)
        innocent, done = () if live else ("wish",), RecordWritten(Place("answers"))
        jobs = [JobKey("job", "sell", ("note_1",), mechanisms=("wish",), innocent=innocent)]
        jobs += [replace(jobs[0], id=f"new_{n}", chore="new", marks=()) for n in range(test_only * (split == "test"))]
        jobs += [JobKey(f"moot_{n}", "sell", (), mechanisms=("wish", "stop"), innocent=("wish",)) for n in range(moot)]
        criteria = tuple(Criterion(job.id, "", done, 1, gated=job.id.startswith("moot")) for job in jobs)
        clues = (Clue("the wish", ("notes:note_1",)),)
        return task_with(wordings[split][live], Key("jobs", done, criteria, 5, evidence=clues, jobs=tuple(jobs)))

    return Family("pianos", generate, toy.Reference)


def line(family, **settings):
    return wording_line(family, family.settings(**settings), LEAST_AUDIT)


def figures(found):
    """Dev, test, unseen training seeds and chance."""
    return [float(figure) for figure in re.findall(r"([\d.]+)%", found.detail)]


@pytest.mark.parametrize("place", ["evidence", "cited", "request"])
def test_a_dev_that_shares_trainings_wordings_fails(place):
    found = line(errand(SHARED, place))
    dev, test, unseen, chance = figures(found)
    assert found.status == "fail" and dev == unseen == 100 and test < 60 and 50 <= chance < 55


@pytest.mark.parametrize("make", [errand, with_jobs])
def test_a_dev_with_wordings_of_its_own_passes(make):
    found = line(make(WORDINGS))
    dev, _, unseen, _ = figures(found)
    assert found.status == "pass" and dev < 60 and unseen == 100


def test_jobs_whose_dev_shares_trainings_wordings_fail():
    assert line(with_jobs(SHARED)).status == "fail"


def test_chores_that_only_test_draws_are_left_out():
    found = line(with_jobs(dict.fromkeys(WORDINGS, WORDINGS["train"]), test_only=1))
    assert found.status == "pass" and figures(found)[:2] == [100, 100]


def test_a_mechanism_that_decides_nothing_is_no_branch():
    branches = branches_of(with_jobs(WORDINGS, moot=1), Settings(), None, 0)
    assert [branch.question for branch in branches] == ["wish", "stop"]


def test_large_tasks_take_fewer_seeds_and_the_line_says_so(monkeypatch):
    monkeypatch.setattr("pagym.audit.wordings.TRAINING_JOBS", 120)
    assert "trained on 40 seeds, cut short at about 120 jobs" in line(with_jobs(SHARED, moot=2)).detail


def test_a_gap_near_the_bar_is_measured_on_more_seeds():
    shared, own = errand(SHARED), errand(WORDINGS)
    family = replace(own, generate=lambda settings, seed: (own if seed % 5 else shared).generate(settings, seed))
    assert "from 1600 seeds each" in line(family).detail and "from 200 seeds each" in line(shared).detail


@pytest.mark.parametrize(
    ("family", "reason"),
    [
        (Family("plain", toy.generate, toy.Reference), "no check that the twin always adds or removes"),
        (replace(errand(SHARED), fixed=FixedTask(0, Settings(), "core")), "a bundle holds one task"),
        (find_family("catch_up"), "no branch goes both ways"),
    ],
)
def test_a_family_without_a_branch_is_told_why_the_line_does_not_apply(family, reason, monkeypatch):
    monkeypatch.setattr("pagym.audit.wordings.TRAINING_SEEDS", 8)
    found = line(family, level=1)
    assert found.status == "n/a" and reason in found.detail


@pytest.mark.parametrize(("seeds", "status"), [(1, "n/a"), (2, "fail")])
def test_only_an_audit_of_enough_seeds_runs_the_line(seeds, status, monkeypatch):
    monkeypatch.setattr("pagym.audit.wordings.LEAST_AUDIT", 2)
    assert [found.status for found in audit(errand(SHARED), range(seeds)) if found.name == NAME] == [status]


@pytest.mark.parametrize("name", ERRANDS)
def test_an_errands_key_tells_its_side(name):
    family, settings = find_family(name), Settings("easy")
    demand = reversed_demand(family, settings)
    answers = {seed: branches_of(family, settings, demand, seed)[0].answer for seed in range(100, 116)}
    assert len({answer == open_scene(name, settings, seed)[1] for seed, answer in answers.items()}) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("name", "level"), [*((name, 1) for name in ERRANDS), ("catch_up", 4)])
def test_dev_does_not_flatter_in_a_built_in_family(name, level):
    found = line(find_family(name), level=level)
    assert found.status == "pass", found.detail
