"""What a fixed-asset review is marked on."""

from pagym.grading.checks.findings import FindingsRight
from pagym.grading.key import Clue
from pagym.grading.values import Amount, Value
from pagym.money import dollars
from pagym.task import Task

from ..kits.books import Review, Tab
from ..kits.books.assets import accumulated, charge
from ..kits.books.casebook import YEAR_END, Flaw, Group, amount_or_nil
from ..kits.books.shelving import REGISTER
from . import wording
from .story import YEARS, AssetStory

FINDINGS = Tab("Findings", ("Reference/Ref/Tag", "Issue", "Book value/NBV"), wording.FINDINGS)
GROUPS = (
    Group("capitalization", "error of capitalization", 5, 5),
    Group("disposal", "unrecorded disposal", 5, 3),
    Group("depreciation", "error of depreciation", 3, 1),
    Group("register", "slip in the register", 1),
)
_PER_ASSET, _PER_TOTAL = 200, 500
"""Cents of tolerance, which cover rounding each month's charge."""


def review_task(story: AssetStory) -> Task:
    cases, books, convention = story.cases, story.books, story.policy.convention
    values = {a.tag: a.cost - accumulated(a, convention, YEAR_END.year) for a in books.assets if not a.sold}
    cost = sum(books.balance(role, YEAR_END, correct=True) for role in story.policy.lives)
    worn, gain = (-books.balance(role, YEAR_END, correct=True) for role in ("accumulated", "disposal"))
    yearly = {f"Depreciation for {year}": sum(charge(a, convention, year) for a in books.assets) for year in YEARS}
    figures = {"Asset cost": cost, "Accumulated depreciation": worn, **yearly, "Net gain on disposals": gain}
    review = Review(
        cases.office, "Fixed asset review", tuple(figures), wording.SUMMARY, (FINDINGS,), "Net book value", _PER_TOTAL
    )

    def book_value(flaw: Flaw) -> dict[str, Value]:
        return {"Book value": amount_or_nil(values.get(flaw.error.label, 0), _PER_ASSET)}

    table = review.table(FINDINGS, cases.rows(wording.KINDS, book_value))
    criteria = [
        *cases.criteria(review, table, GROUPS, _PER_ASSET),
        review.figure_criterion("cost", 3, {"Asset cost": cost}),
        review.figure_criterion(
            "accumulated", 3, {"Accumulated depreciation": Amount(worn, _PER_TOTAL, any_sign=True)}
        ),
        review.figure_criterion("yearly_depreciation", 5, yearly),
        review.figure_criterion("gain", 1, {"Net gain on disposals": gain}, gated=True),
        *review.memo_criteria(cost - worn, 3),
    ]
    return review.task(
        cases.mail.say(wording.ASK),
        FindingsRight(table),
        criteria,
        par=cases.scene.by_difficulty(90, 150, 220),
        evidence=(Clue("the register", (f"drive:{REGISTER}",)), *cases.evidence),
        decoys=cases.decoys,
        canonical=cases.canonical({label: dollars(cents) for label, cents in figures.items()}),
    )
