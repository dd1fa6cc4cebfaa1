"""The year's rates and worksheets as a PDF, and an edition from before the law changed."""

from datetime import date
from functools import cache
from typing import NamedTuple

from pagym.documents import Block, Heading, Page, Paragraph
from pagym.grading.key import Citation, LookAlike
from pagym.tax import rate_sheets

from ..hiding import DECORATIONS
from ..kits.tax_year.wording import FOLDERS
from ..scene import Scene, day_between, moment
from . import wording


class Rates(NamedTuple):
    current: Citation
    outdated: tuple[LookAlike, ...]


def plant_rate_sheets(scene: Scene) -> Rates:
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
