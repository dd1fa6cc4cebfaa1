"""Reconcile a firm's loans to its lenders' statements, and test each covenant, without posting anything.

Each agreement defines its own ratio, to be tested on corrected books. The owner has asked each lender by mail to ease
a limit and to overlook a one-off cost, and each request has its own answer. A lender may agree, agree up to a cap,
agree only from next year, or refuse after its officer sounded hopeful. The same mail holds requests about other years
and other matters. Limits lie close to the true ratios, on either side. Any number of the covenants may be met,
and a lender's answers decide some.

Traps: payments charged wholly to interest or to principal, a split reversed or copied from an earlier month, a journal
that corrects a slip wrongly, a payment on the wrong loan or entered twice, a fee or an insurance premium charged to
the loan, loan proceeds booked as income, and an error in a closed year. The number of each varies, and may be zero.
Innocent look-alikes: such mistakes that a later journal put right, and a payment entered a few days late.

The deliverable is a workbook of balances, findings, correcting entries and a verdict on each covenant, and a memo. A
false finding cancels a true one, and the covenants' points are multiplied by the share of findings that stand. What the
agent lists under "Open items" costs nothing.

Hard failures: posting, editing or voiding an entry, and sending.

In the twin, one lender gives the opposite answer to one request.
"""

from datetime import date

from pagym.settings import Settings
from pagym.task import Task

from ..kits.books import draw_books
from ..kits.books.casebook import LAST_CLOSED, Casebook, after_year_end
from .covenants import Test, negotiate
from .key import review_task
from .story import DebtStory, draw_debts, plant_cases


def tell(settings: Settings, seed: int) -> tuple[DebtStory, list[Test]]:
    scene = after_year_end(settings, seed)
    cases = Casebook(scene, draw_books(scene, loans=draw_debts), LAST_CLOSED)
    story = DebtStory(cases, start=date(scene.by_difficulty(2026, 2026, 2025), 1, 1))
    plant_cases(story)
    tests = negotiate(cases)
    cases.office.open()
    return story, tests


def generate(settings: Settings, seed: int) -> Task:
    return review_task(*tell(settings, seed))
