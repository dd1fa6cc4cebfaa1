import pytest
from plays import BUNDLE, EXAMPLES

from pagym import UsageError, splits
from pagym.wrappers.chores import chores, conclude, family_names, make_env


def test_families_take_turns_and_a_bundle_is_played_once():
    listed = list(chores(["tax_packet", BUNDLE, "subscription_audit"], "4:6"))
    assert listed[0].family == BUNDLE
    assert listed[1:] == [("tax_packet", 4), ("subscription_audit", 4), ("tax_packet", 5), ("subscription_audit", 5)]


def test_a_split_is_named():
    assert [chore.seed for chore in chores("tax_packet", "dev")] == list(splits["dev"])


def test_a_folder_of_bundles_stands_for_each(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    assert {BUNDLE, str(EXAMPLES / "bundles" / "jacket")} <= set(family_names("bundles"))


def test_a_module_is_imported_before_its_family_is_found(tmp_path, monkeypatch):
    (tmp_path / "own_family.py").write_text("import pagym.registry, toy\npagym.registry._FAMILIES['own'] = toy.FAMILY")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("pagym.registry._FAMILIES", {})
    env = make_env("own_family:own", {})
    env.reset(seed=0)
    assert conclude(env) == {"reward": 0, "score": 0, "is_success": False, "verdict": "fail", "end_reason": "stopped"}


@pytest.mark.parametrize(
    ("families", "seeds", "cause"),
    [([], 0, "at least one"), ("taxes", 0, "no family"), ("absent:x", 0, "Cannot load"), ("tax_packet", "x", "seeds")],
)
def test_mistakes_are_named(families, seeds, cause):
    with pytest.raises(UsageError, match=cause):
        list(chores(families, seeds))
