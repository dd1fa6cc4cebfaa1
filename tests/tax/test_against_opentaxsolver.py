import pytest
from tax_households import single, supported_households

from pagym.tax import rates

pytest.importorskip("tenforty")
from opentaxsolver import compare


@pytest.mark.parametrize("number", [15, pytest.param(500, marks=pytest.mark.slow)])
def test_every_disagreement_with_opentaxsolver_is_explained(number):
    comparisons = [compare(facts) for facts in supported_households(number)]
    assert {index: c.unexplained for index, c in enumerate(comparisons) if c.unexplained} == {}
    assert sum(len(c.compared) for c in comparisons) > 50 * number


def test_the_comparison_catches_a_superseded_standard_deduction(monkeypatch):
    monkeypatch.setitem(rates.STANDARD_DEDUCTION, "single", 15_000)
    assert {"12e", "15", "16"} <= {d.line for d in compare(single(70_000)).unexplained}
