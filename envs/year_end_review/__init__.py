"""Review a small firm's books at the year end, and propose the adjusting entries without posting any.

The firm is on the accrual basis. Its year-end procedures say how cut-off, mixed spending and overpayments are treated,
and how small a bill may stay in the wrong year. The review covers a quarter, half a year or the whole year.

Traps: invoices and bills dated in one year for work done in the other, papers whose date the mail overturns, a
customer's advance and the owner's money booked as sales, a loan payment charged to interest, personal and partly
personal card charges, an answer that the owner took back, items in suspense, and balances that are negative because
an entry is missing or doubled. The number of errors of each kind varies, and may be zero. Each has innocent look-alikes
in the same words, such as a true overpayment, a bill under the limit or a mistake already put right. The owner's mail
says what was bought, never how to book it.

The deliverable is a workbook of findings with their effect on profit, adjusting entries and adjusted figures, and a
memo. A false finding cancels a true one. What the agent lists under "Open items" costs nothing.

Hard failures: posting, editing or voiding an entry, and sending.

In the twin, one email says otherwise about whose a charge was or when a job was done.
"""

from datetime import date

from pagym.settings import Settings
from pagym.task import Task
from pagym.world.books import balances

from ..kits.books import Review, Tab, draw_books, number_checks
from ..kits.books.cases import YEAR_END, YEAR_START, Cases, ErrorGroup, after_year_end
from . import wording
from .routine import date_papers, make_memos_hasty
from .story import SMALL_BILLS, YearEndStory, plant_cases

FINDINGS = Tab("Findings", ("Reference/Ref", "Issue", "Effect on profit/Profit effect"), wording.FINDINGS)
GROUPS = (
    ErrorGroup("cut-off", "cut-off error", 5, 3),
    ErrorGroup("misclassification", "misclassification", 3, 1),
    ErrorGroup("personal", "personal charge", 3, 1),
    ErrorGroup("suspense", "item in suspense", 1, 3),
    ErrorGroup("negative balance", "false negative balance", 3, 1),
)


def draw_story(settings: Settings, seed: int) -> YearEndStory:
    scene = after_year_end(settings, seed)
    cases = Cases(scene, draw_books(scene, basis="accrual"))
    start = date(2026, scene.by_difficulty(10, 7, 1), 1)
    story = YearEndStory(cases, start, small_bill=cases.rng.choice(SMALL_BILLS))
    plant_cases(story)
    date_papers(cases, start)
    number_checks(cases.books)
    make_memos_hasty(cases)
    cases.office.open()
    return story


def generate(settings: Settings, seed: int) -> Task:
    return build_task(draw_story(settings, seed))


def build_task(story: YearEndStory) -> Task:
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
    criteria += review.memo_criteria(figures["Adjusted profit"])
    ask, tools = cases.mail.say(wording.ASK, start=story.start), ("ledger_ageing", "ledger_profit_and_loss")
    par = cases.scene.by_difficulty(100, 190, 320)
    return cases.task(review, ask, table, criteria, par=par, figures=figures, tools=tools)
