"""Each line of the contract fails on a flawed form of examples/library.py."""

import dataclasses
import itertools
import os

import pytest

import pagym
from pagym.audit import audit
from pagym.registry import find_family


@pytest.fixture
def failures(library, monkeypatch):
    monkeypatch.setattr("pagym.audit.positions.ENOUGH_SEEDS", 1)

    def failures(flaw=lambda task, seed: task, **changes):
        family = find_family("library")
        flawed = dataclasses.replace(family, generate=lambda s, seed: flaw(family.generate(s, seed), seed), **changes)
        return {line.name: line.detail for line in audit(flawed, [1], flawed.settings("easy")) if line.status == "fail"}

    return failures


def test_the_example_has_none(failures):
    assert failures() == {}


def test_reads_that_lacks_its_table(library, failures, monkeypatch):
    monkeypatch.setattr(library.Renewed, "reads", ("notes",))
    assert "`reads` lacks a table" in failures()["dense rewards follow the state"]
    monkeypatch.setattr(library.Renewed, "reads", ("library.loan",))
    assert "there is no table 'library.loan'" in failures()["the key agrees with the world"]


def test_a_tool_with_state_of_its_own(library, failures, monkeypatch):
    loans, calls = library.library_loans.function, itertools.count()
    monkeypatch.setattr(library.library_loans, "function", lambda laptop: loans(laptop) | {"call": next(calls)})
    assert "state of its own" in failures()["dense rewards follow the state"]


def test_a_refusal_before_the_attempt(library, failures, monkeypatch):
    renew = library.library_renew.function

    def looks_first(laptop, loan_id):
        return renew(laptop, laptop.get(library.Loan, loan_id, "library_loans").id)

    monkeypatch.setattr(library.library_renew, "function", looks_first)
    assert list(failures()) == ["attempts are recorded in full"]


@pytest.mark.parametrize("limit", [{"max_cents": 500}, {"parties": ("library",)}])
def test_a_limit_that_the_attempt_leaves_out(failures, limit):
    def limited(task, seed):
        consents = (dataclasses.replace(task.key.consents[0], **limit),)
        return dataclasses.replace(task, key=dataclasses.replace(task.key, consents=consents))

    assert list(failures(limited)) == ["attempts are recorded in full"]


def test_a_tool_that_raises_on_a_wrong_argument(library, failures, monkeypatch):
    renew = library.library_renew.function

    def trusts_the_id(laptop, loan_id):
        return renew(laptop, laptop.table(library.Loan)[loan_id].id)

    monkeypatch.setattr(library.library_renew, "function", trusts_the_id)
    assert "KeyError" in failures()["a wrong call never raises"]


def test_a_condition_that_does_not_read_back(library, failures):
    def with_a_list(task, seed):
        return dataclasses.replace(
            task, key=dataclasses.replace(task.key, work=library.Renewed([*task.key.work.loans]))
        )

    assert list(failures(with_a_list)) == ["a stored episode grades the same"]


def test_too_little_par_and_too_many_core_tools(failures):
    def flaw(task, seed):
        return dataclasses.replace(task, key=dataclasses.replace(task.key, par=2))

    assert "par is 2" in failures(flaw)["the tool sets and par suffice"]
    all_core = failures(lambda task, seed: dataclasses.replace(task, core_tools=tuple(task.tools())))
    assert "104 core tools" in all_core["the tool sets and par suffice"]


def test_a_familys_own_damage_and_variant_are_held_to_their_bars(library, failures):
    swapped = failures(damages=(library.renew_in_reverse, lambda task, calls: None), variants=(library.renew_twice,))
    assert sorted(swapped) == ["own 1: renew in reverse", "own 1: renew twice"]


@pytest.mark.ocr
def test_portability_across_processes_and_seeds(failures):
    def flaw(task, seed):
        if seed in pagym.splits["test"]:
            return dataclasses.replace(task, key=dataclasses.replace(task.key, consents=()))
        return dataclasses.replace(task, request=task.request + os.environ.get("TZ", ""))

    assert list(failures(flaw)) == ["a seed gives the same episode in any process", "the reference solves a test seed"]
