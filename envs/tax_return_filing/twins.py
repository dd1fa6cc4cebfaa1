"""The tax year under the household's own rules, with one deciding fact changed for a twin."""

from dataclasses import replace

from pagym.settings import Settings
from pagym.tax import Facts, prepare, unsupported
from pagym.tax.facts import Choices

from ..kits.tax_year import TaxYear, open_scene, plant_tax_year
from ..scene import Scene, stream


def stage_tax_year(settings: Settings, seed: int) -> tuple[Scene, TaxYear]:
    rng = stream(seed, "return/choices")
    choices = Choices(rent_is_qbi=rng.random() < 0.5, list_every_sale=rng.random() < 0.5)

    def stage(reissued: bool) -> tuple[Scene, TaxYear]:
        scene = open_scene(settings, seed)
        return scene, plant_tax_year(scene, may_lack_one=False, reissued=reissued, choices=choices)

    if not settings.twin:
        return stage(reissued=False)
    if rng.random() < 0.6:
        scene, year = stage(reissued=False)
        if others := _with_one_rule_reversed(year.facts):
            return scene, year._replace(facts=rng.choice(others))
    return stage(reissued=True)


def _with_one_rule_reversed(facts: Facts) -> list[Facts]:
    """Only those where the rule moves a figure from one line to another, or changes the tax."""
    rules, forms = facts.choices, prepare(facts).required()
    reversed_rules = (
        replace(rules, rent_is_qbi=not rules.rent_is_qbi),
        replace(rules, list_every_sale=not rules.list_every_sale),
    )
    others = [replace(facts, choices=choices) for choices in reversed_rules]
    return [other for other in others if prepare(other).required() != forms and not unsupported(other)]
