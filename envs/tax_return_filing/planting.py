"""Plants the tax year under the household's own rules, the year's rate sheets, and the user's instructions."""

from dataclasses import replace
from datetime import date
from functools import cache
from random import Random
from typing import NamedTuple

from pagym.documents import Block, Heading, Page, Paragraph
from pagym.grading.key import Citation, LookAlike
from pagym.settings import Settings
from pagym.tax import Facts, prepare, rate_sheets, selection_rules, unsupported
from pagym.tax.facts import Choices

from ..hiding import DECORATIONS
from ..kits.criteria import remember_rule
from ..kits.tax_year import TaxYear, open_scene, plant_tax_year
from ..kits.tax_year.wording import FOLDERS
from ..requests import request_text
from ..scene import Scene, day_between, moment, stream
from . import wording


def open_tax_year(settings: Settings, seed: int) -> tuple[Scene, TaxYear]:
    """Plants the tax year under the household's own rules, with one deciding fact changed for a twin."""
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
    """Reverses each rule in turn, keeping the cases where that moves a figure to another line or changes the tax."""
    rules, forms = facts.choices, prepare(facts).required()
    reversed_rules = (
        replace(rules, rent_is_qbi=not rules.rent_is_qbi),
        replace(rules, list_every_sale=not rules.list_every_sale),
    )
    others = [replace(facts, choices=choices) for choices in reversed_rules]
    return [other for other in others if prepare(other).required() != forms and not unsupported(other)]


class Rates(NamedTuple):
    current: Citation
    outdated: tuple[LookAlike, ...]


def plant_rate_sheets(scene: Scene) -> Rates:
    """Plants the year's rates and worksheets as a PDF, and beyond easy an edition from before the law changed."""
    rng = scene.stream("return/rates")
    # Either edition may have the note, so the longer is not always the current one.
    noted = rng.random() < 0.5
    current, early = _edition(early=False, noted=noted), _edition(early=True, noted=not noted)
    outdated = scene.by_difficulty([], [early], [early])
    for edition in rng.sample([current, *outdated], 1 + len(outdated)):
        path = f"{rng.choice(FOLDERS)}/{rng.choice(wording.RATES_STEMS)}{rng.choice(DECORATIONS)}.pdf"
        scene.file(path, edition, moment(rng, day_between(rng, date(2026, 1, 2), scene.days_ago(1))))
    reason = "it is from before the law of July 2025"
    return Rates(
        Citation(current.fingerprint, wording.CURRENT_EDITION),
        tuple(LookAlike(edition.fingerprint, "superseded", reason, True) for edition in outdated),
    )


@cache
def _edition(*, early: bool, noted: bool) -> Page:
    def in_force(line: str) -> str:
        return next((rule for start, rule in wording.EARLY_RULES.items() if early and line.startswith(start)), line)

    edition = wording.EARLY_EDITION if early else wording.CURRENT_EDITION
    blocks: list[Block] = [Heading(wording.RATES_TITLE), Paragraph(edition)]
    for heading, text in rate_sheets().items():
        blocks += [Heading(heading), *(Paragraph(in_force(line.strip())) for line in text.splitlines())]
    if noted:
        blocks.append(Paragraph(wording.RATES_NOTE))
    return Page(tuple(blocks))


class Instructions(NamedTuple):
    sources: Citation
    form_rules: Citation
    household: Citation
    summary: Citation
    summary_path: str
    """Without its extension."""


def write_request(scene: Scene) -> str:
    words = scene.pick(scene.stream("return/request"), *wording.REQUESTS)
    return request_text(scene, words.format(save=wording.SAVE, balance=wording.BALANCE), finish=wording.FINISH)


def plant_instructions(scene: Scene, facts: Facts) -> Instructions:
    rng = scene.stream("return/instructions")

    def remember(key: str, text: str) -> Citation:
        return remember_rule(scene, key, text, day_between(rng, date(2026, 1, 2), date(2026, 1, 31)))

    name = scene.pick(rng, *wording.SUMMARY_NAMES)
    summary = wording.SUMMARY_RULES.say(scene, rng, name=name, points=wording.SUMMARY_POINTS)
    return Instructions(
        remember("tax.return.sources", wording.SOURCES),
        remember("tax.return.forms", " ".join(selection_rules(facts.choices))),
        remember("tax.household", _household(scene, rng, facts)),
        remember("tax.return.summary", summary),
        f"{wording.FOLDER}/{name}",
    )


def _household(scene: Scene, rng: Random, facts: Facts) -> str:
    line = scene.pick(rng, *wording.PEOPLE)
    roles = [("Taxpayer", facts.taxpayer), ("Spouse", facts.spouse), *(("Child", c) for c in facts.dependents)]
    people = [line.format(role=role, name=person.name, born=person.born) for role, person in roles if person]
    people.append(wording.CHILDREN if facts.dependents else wording.NO_CHILDREN)
    status = wording.STATUSES[facts.filing_status][0]
    return wording.HOUSEHOLDS.say(scene, rng, status=status, people=" ".join(people))
