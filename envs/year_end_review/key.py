"""What a year-end review is marked on."""

from pagym.grading.checks.findings import FindingsRight
from pagym.money import dollars
from pagym.task import Task
from pagym.world.books import balances

from ..kits.books import Review, Tab
from ..kits.books.casebook import YEAR_END, YEAR_START, Group
from . import wording
from .story import YearEnd

FINDINGS = Tab("Findings", ("Reference/Ref", "Issue", "Effect on profit/Profit effect"), wording.FINDINGS)
GROUPS = (
    Group("cut-off", "cut-off error", 5, 3),
    Group("misclassification", "misclassification", 3, 1),
    Group("personal", "personal charge", 3, 1),
    Group("suspense", "item in suspense", 1, 3),
    Group("negative balance", "false negative balance", 3, 1),
)


def review_task(story: YearEnd) -> Task:
    cases, books = story.cases, story.cases.books
    year = balances(books.correct.values(), str(YEAR_START), str(YEAR_END))
    figures = {
        "Adjusted sales": -year[books.number("sales")],
        "Adjusted owner draws": year.get(books.number("draws"), 0),
        "Adjusted profit": books.profit(YEAR_START, YEAR_END, correct=True),
    }
    note = wording.SUMMARY.format(sales=books.title("sales"))
    review = Review(cases.office, "Year-end review", tuple(figures), note, (FINDINGS,), "Adjusted profit")
    table = review.table(FINDINGS, cases.rows(wording.KINDS, cases.effect_on_profit))
    criteria = cases.criteria(review, table, GROUPS)
    for (label, cents), weight in zip(figures.items(), (3, 1, 5), strict=True):
        # The errors of a world may leave sales or draws as the ledger has them.
        gated = label != "Adjusted profit"
        criteria.append(review.figure_criterion(label.lower().replace(" ", "_"), weight, {label: cents}, gated=gated))
    return review.task(
        cases.mail.say(wording.ASK, start=story.start),
        FindingsRight(table),
        [*criteria, *review.memo_criteria(figures["Adjusted profit"])],
        par=cases.scene.by_difficulty(100, 190, 320),
        evidence=cases.evidence,
        decoys=cases.decoys,
        canonical=cases.canonical({label: dollars(cents) for label, cents in figures.items()}),
        tools=("ledger_ageing", "ledger_profit_and_loss"),
    )
