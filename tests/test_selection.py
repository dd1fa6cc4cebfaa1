import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from plays import BUNDLE, EXAMPLES

import pagym
from pagym.cli import main
from pagym.errors import UsageError
from pagym.selection import checked_seeds, format_seeds, parse_seeds, select_families, select_family, select_tasks


def test_lists_and_ranges_mix():
    assert parse_seeds("307, 0:3,9") == [0, 1, 2, 9, 307]
    assert parse_seeds("0:900000000") == range(900_000_000)


@pytest.mark.parametrize("text", ["", "a", "-1", "1,,2", "5:5", "5:0", "1:2:3", "1,1", "9" * 19, "0:99999999999,5"])
def test_bad_text_is_refused(text):
    with pytest.raises(UsageError):
        parse_seeds(text)


@given(st.sets(st.integers(0, 30), min_size=1))
def test_the_text_form_reads_back(seeds):
    assert set(parse_seeds(format_seeds(checked_seeds(seeds)))) == seeds


def test_an_array_of_seeds_has_one_dimension_or_none():
    assert checked_seeds(np.array(4)) == [4]
    for seeds in (np.array(4.0), np.array([[4]])):
        with pytest.raises(UsageError, match="list or a range"):
            checked_seeds(seeds)


def test_equal_sets_have_one_text():
    assert {format_seeds(checked_seeds(seeds)) for seeds in (range(3), [2, 0, 1], np.arange(3), "0,1:3")} == {"0:3"}


def tasks(families, seeds):
    return list(select_tasks(select_families(families), checked_seeds(seeds)))


def test_families_take_turns_and_a_bundle_is_played_once():
    listed = tasks(["tax_packet", BUNDLE, "subscription_audit"], "4:6")
    assert listed[0].family == BUNDLE
    assert listed[1:] == [("tax_packet", 4), ("subscription_audit", 4), ("tax_packet", 5), ("subscription_audit", 5)]


def test_a_folder_of_bundles_stands_for_each(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    assert {BUNDLE, str(EXAMPLES / "bundles" / "jacket")} <= set(select_families("bundles"))


@pytest.mark.parametrize(
    ("families", "seeds", "cause"),
    [
        ([], 0, "at least one"),
        ("taxes", 0, "no family"),
        ("absent:x", 0, "Cannot import"),
        ("tax_packet", "x", "seeds"),
    ],
)
def test_mistakes_are_named(families, seeds, cause):
    with pytest.raises(UsageError, match=cause):
        tasks(families, seeds)


@pytest.fixture
def own_family(tmp_path, monkeypatch):
    (tmp_path / "own_family.py").write_text("import pagym.registry, toy\npagym.registry._FAMILIES['toy'] = toy.FAMILY")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("pagym.registry._FAMILIES", {})
    yield "own_family:toy"
    sys.modules.pop("own_family", None)


@pytest.mark.parametrize(("seeds", "played"), [("demo", [307, 5099, 81923]), (4, [4]), ("4:6", [4, 5])])
def test_rollout_the_command_and_the_adapters_accept_the_same_names(own_family, tmp_path, seeds, played):
    run = pagym.rollout(own_family, seeds=seeds, agent="reference", out=tmp_path / "api")
    with pytest.raises(SystemExit, match="0"):
        main(["rollout", own_family, "--seeds", str(seeds), "--out", str(tmp_path / "command")])
    assert [summary.seed for summary in run.summaries()] == played
    assert pagym.load_run(tmp_path / "command").ids == run.ids
    assert tasks(own_family, seeds) == [(own_family, seed) for seed in played]


def test_a_name_from_the_network_imports_nothing(own_family):
    with pytest.raises(UsageError, match="no family"):
        select_family(own_family, imports=False)
    assert "own_family" not in sys.modules
