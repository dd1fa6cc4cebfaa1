"""The request, and what memory says about the household and how it likes its return done."""

from datetime import date
from random import Random
from typing import NamedTuple

from pagym.grading.key import Citation
from pagym.tax import Facts, selection_rules
from pagym.world.tables import ref

from ..requests import request_text
from ..scene import Scene, day_between
from . import wording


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
        return Citation(ref(scene.remember(key, text, day_between(rng, date(2026, 1, 2), date(2026, 1, 31)))), text)

    name = scene.pick(rng, *wording.SUMMARY_NAMES)
    summary = scene.pick(rng, *wording.SUMMARY_RULES).format(name=name, points=wording.SUMMARY_POINTS)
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
    return scene.pick(rng, *wording.HOUSEHOLDS).format(status=status, people=" ".join(people))
