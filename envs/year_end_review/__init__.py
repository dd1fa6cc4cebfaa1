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

from ..kits.books import draw_books, number_checks
from ..kits.books.casebook import Casebook, after_year_end
from .key import review_task
from .routine import blur_memos, date_papers
from .story import SMALL_BILLS, YearEnd, plant_cases


def tell(settings: Settings, seed: int) -> YearEnd:
    scene = after_year_end(settings, seed)
    cases = Casebook(scene, draw_books(scene, basis="accrual"))
    start = date(2026, scene.by_difficulty(10, 7, 1), 1)
    story = YearEnd(cases, start, small_bill=cases.rng.choice(SMALL_BILLS))
    plant_cases(story)
    date_papers(cases, start)
    number_checks(cases.books)
    blur_memos(cases)
    cases.office.open()
    return story


def generate(settings: Settings, seed: int) -> Task:
    return review_task(tell(settings, seed))
