"""In the accounting families, nothing but the deciding fact marks what was planted."""

import pytest
from giveaways import Specimen, specimens, strongest_rules
from reviews import Handed

from pagym.envs import bank_reconciliation, cash_review, debt_reconciliation, fixed_asset_review, year_end_review
from pagym.envs.kits.books import draw_counts
from pagym.envs.scene import Scene, stream
from pagym.settings import Settings

FAMILIES = (bank_reconciliation, cash_review, year_end_review, fixed_asset_review, debt_reconciliation)
BAR = 0.6
"""The best of many rules over a few dozen records reaches about 0.5 by chance."""


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.__name__.rpartition(".")[2])
@pytest.mark.slow
def test_no_rule_on_form_or_words_picks_out_a_class_of_planted_record(family):
    worlds = [specimens(family.generate, Settings(tier), seed) for tier in ("easy", "medium") for seed in range(20)]
    rules = strongest_rules(worlds)
    assert len(rules) >= 4 and {"entries", "mail"} <= {table for table, _ in rules}
    assert not {name: rule for name, rule in rules.items() if rule.strength >= BAR}


def test_the_search_finds_a_giveaway_that_takes_two_features():
    planted = [Specimen("plug", {"month end", "no party", f"memo {n}"}) for n in range(10)]
    ordinary = [Specimen("", {feature}) for feature in ("month end", "no party") for _ in range(30)]
    (rule,) = strongest_rules([{"entries": planted + ordinary}]).values()
    assert (rule.strength, rule.features) == (1, ("month end", "no party"))


@pytest.mark.parametrize("tier", ["easy", "medium", "hard"])
def test_every_count_of_errors_from_zero_to_the_most_is_drawn(tier):
    scene, most = Scene(Settings(tier), 0, None), {"a": (1, 2, 3), "b": (1, 1, 2), "c": (0, 1, 1), "d": (2, 2, 2)}
    drawn = [draw_counts(scene, stream(seed, "plan"), most, fewest=2, one_of=("a", "b")) for seed in range(100)]
    assert all(sum(counts.values()) >= 2 and counts["a"] + counts["b"] for counts in drawn)
    for sort, limits in most.items():
        assert {counts[sort] for counts in drawn} == set(range(scene.by_difficulty(*limits) + 1))


@pytest.mark.parametrize("family", [family.__name__.rpartition(".")[2] for family in FAMILIES])
def test_an_open_item_costs_nothing_beyond_the_missing_finding(family):
    work = Handed(family)
    (template,) = [file for path, file in work.drive.items() if path.startswith("Templates/")]
    assert "Why it is open" in template.document.text
    missed = work.sheets.get("Findings", work.sheets.get("Exceptions")).pop()
    quiet = work.grade()
    work.add_sheet("Open items", [["Item", "Why it is open"], [" ".join(map(str, missed)), "I could not trace it."]])
    assert work.grade().score == quiet.score < 100
