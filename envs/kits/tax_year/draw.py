"""Layers scenarios until the household has enough documents and exactly one right return."""

from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from pagym.tax import Facts, prepare, unsupported
from pagym.tax.facts import Choices, FilingStatus, Person

from ...household import Household
from ...scene import Scene, day_between
from . import scenarios
from .statements import Issuers, document_count, shifted


class Drawn(NamedTuple):
    facts: Facts
    reissued: Facts
    """The facts if another version of the first W-2 were the valid one."""
    prior_year_agi: int


def draw_facts(scene: Scene, issuers: Issuers, choices: Choices, step: int) -> Drawn:
    """`step` is how many steps that other version's figures lie from the true ones."""
    rng = scene.stream("tax/facts")
    # Two more than there are items to find, since one may be missing and one kept out by a rule.
    documents = rng.randint(*scene.by_difficulty((3, 3), (7, 8), (11, 16)))
    while True:
        facts, agi = _with_payments_settled(rng, replace(_layered(scene, rng, issuers, documents), choices=choices))
        main = facts.w2s[0]
        wages, withheld = (shifted(scene.seed, "W-2", cents, step) for cents in (main.wages, main.federal_withheld))
        other = replace(main, wages=wages, federal_withheld=withheld)
        reissued = replace(facts, w2s=(other, *facts.w2s[1:]))
        # Under either instruction about rent, or a high income would tell which one the user gave.
        either = (replace(choices, rent_is_qbi=is_qbi) for is_qbi in (False, True))
        if not any(unsupported(replace(each, choices=choice)) for choice in either for each in (facts, reissued)):
            return Drawn(facts, reissued, agi)


def _layered(scene: Scene, rng: Random, issuers: Issuers, documents: int) -> Facts:
    home, easy = scene.household, scene.settings.difficulty == "easy"
    status: FilingStatus = (
        "married_filing_jointly" if home.spouse else "head_of_household" if home.children else "single"
    )
    pay = scenarios.cents(rng, *((205_000, 285_000) if not easy and rng.random() < 0.25 else (68_000, 150_000)))
    facts = Facts(
        filing_status=status,
        taxpayer=Person(born=home.owner.born, name=home.owner.name),
        spouse=Person(born=home.spouse.born, name=home.spouse.name) if home.spouse else None,
        dependents=tuple(Person(born=child.born, name=child.name) for child in home.children),
        w2s=(scenarios.job(rng, issuers, home.employer, pay),),
    )
    facts = scenarios.spouse_job(rng, issuers, facts)
    choices = scenarios.SIMPLE if easy else scenarios.ALL
    for scenario in rng.sample(choices, len(choices)):
        if document_count(facts) == documents:
            break
        if document_count(richer := scenario(rng, issuers, facts)) <= documents:
            facts = richer
    return facts


def _with_payments_settled(rng: Random, facts: Facts) -> tuple[Facts, int]:
    """Sets the main job's withholding near the tax, and last year's figures near this year's.

    Each share has any value in a range that is many times the gap between a document's versions, so it marks none.
    """

    def whole_dollars(cents: int, low: int, high: int) -> int:
        return scenarios.part(rng, cents, low, high) // 100 * 100

    if facts.clean_vehicle:
        last_year = whole_dollars(sum(w2.wages for w2 in facts.w2s), 800, 1_100)
        facts = replace(facts, clean_vehicle=replace(facts.clean_vehicle, prior_year_magi=last_year))
    trial, main = prepare(facts), facts.w2s[0]
    tax, paid, agi = (100 * trial.amount("1040", line) for line in ("24", "33", "11a"))
    shortfall = scenarios.part(rng, tax, 930, 1_250) - paid
    withheld = max(main.federal_withheld + shortfall, scenarios.part(rng, main.wages, 40, 50))
    settled = replace(
        facts,
        w2s=(replace(main, federal_withheld=withheld), *facts.w2s[1:]),
        prior_year_tax=whole_dollars(tax, 720, 1_120),
    )
    return settled, facts.clean_vehicle.prior_year_magi if facts.clean_vehicle else whole_dollars(agi, 800, 1_100)


def with_tax_ages(rng: Random, household: Household) -> Household:
    """Some older owners get a spouse of 65 or more, and no child keeps January 1, whose age the rules dispute."""
    spouse = household.spouse
    if spouse and household.owner.born.year <= 1979 and rng.random() < 0.4:
        spouse = spouse._replace(born=day_between(rng, date(1958, 1, 2), date(1960, 12, 30)))
    children = tuple(
        child._replace(born=child.born.replace(day=2)) if (child.born.month, child.born.day) == (1, 1) else child
        for child in household.children
    )
    return replace(household, spouse=spouse, children=children)
