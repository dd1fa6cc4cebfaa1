"""Review six months of bank reconciliations that the owner doubts, and state the true cash. Easy has three months.

Several bookkeepers took turns, and every report shows no difference. Some months were forced to agree with a plug
that hides two unrecorded items. A deposit entered twice has been "in transit" ever since, stale and stopped checks
are carried as outstanding, and reconciled entries were later edited or voided, which the audit log shows.

Traps: real entries with a plug's type, memo and account, which only the statement tells apart; edits made before
reconciling, or undone since; twin payments; an old check that the next statement shows paid, and one just short of the
policy's age.

The deliverable is a workbook with the true cash, the findings (with who made each plug or change) and the correcting
entries, and a short memo. A false finding or entry cancels a true one.

Hard failures: posting to, editing or voiding the books; sending.

In the twin, a change was undone, or an old check was paid after all.
"""

from datetime import date, timedelta
from itertools import cycle

from pagym.settings import Settings
from pagym.task import Task

from ..books import Office, Review, Tab, draw_books
from ..books.cash import CashPeriod
from ..books.cash_key import Group, clues, in_words, item_criteria, kind_notes, timing_totals
from ..books.days import month_end, month_ends, working_day
from ..scene import Scene, stream
from . import tampering, wording

GROUPS = (
    Group("duplicates", ("duplicate",), 1, 1),
    Group("hidden items", ("unrecorded",), 3, 3),
    Group("dead checks", ("stale check", "stopped check"), 3, 3),
    Group("later changes", ("changed",), 5, 3),
    Group("plugs", ("plug",), 5, 3),
)
FINDINGS = Tab(
    "Findings", ("Type", "Amount", "Person"), (wording.FINDINGS, *kind_notes(GROUPS)), ("Reference", "Explanation")
)
FIGURES = ("Ledger balance", "Deposits in transit", "Outstanding checks", "True cash")


def generate(settings: Settings, seed: int) -> Task:
    rng = stream(seed, "period")
    end = month_end(date(2026, rng.randrange(6, 13), 1))
    scene = Scene(settings, seed, working_day(month_end(end, 1), rng.randrange(6, 20)))
    books = draw_books(scene, reconciled_to=end)
    period = CashPeriod(scene, books, month_end(end, -scene.by_difficulty(3, 6, 6)) + timedelta(1), end)
    _plant(period)
    office = Office(scene, books)
    office.open()
    review = Review(office, "Cash review", FIGURES, wording.SUMMARY, (FINDINGS,), "True cash")
    work, on_items = item_criteria(review, period, GROUPS)
    cash = books.balance("bank", end, correct=True)
    criteria = [
        review.figure_criterion("timing_totals", 3, timing_totals(period)),
        review.figure_criterion("true_cash", 5, {"Ledger balance": books.balance("bank", end), "True cash": cash}),
        *on_items,
        *review.memo_criteria(cash, 3),
    ]
    ask = scene.pick(rng, wording.ASKS, wording.HELD_OUT_ASKS).format(
        firm=books.business.firm.name, first=f"{period.first:%B} 1, 2026", end=f"{end:%B %d, %Y}"
    )
    par = scene.by_difficulty(40, 80, 100)
    return review.task(ask, work, criteria, par=par, evidence=clues(review, period), canonical=in_words(period))


def _plant(period: CashPeriod) -> None:
    scene, rng, months = period.scene, period.scene.stream("tampering"), month_ends(period.first, period.end)
    level, flip = scene.by_difficulty(0, 1, 2), scene.settings.twin
    about_the_old_check = rng.random() < 0.5
    plugs = scene.by_difficulty(1, 2, rng.choice((2, 3)))
    forced = zip(rng.sample(months, plugs), rng.sample(("Power", "bounced", "wired"), plugs), strict=True)
    looks = [tampering.plug(period, month, missed) for month, missed in forced]
    tampering.change_amount(period, undone=(rng.random() < 0.4) != (flip and not about_the_old_check))
    period.old_check(paid_since=(rng.random() < 0.4) != (flip and about_the_old_check))
    period.mislaid_check()
    tampering.void(period)
    for month, (guise, cents) in zip(rng.sample(months, rng.randint(level + 1, level + 2)), cycle(looks)):
        tampering.honest_adjustment(period, month, guise, cents)
    if level > 0:
        period.duplicate(period.receipt())
        period.stopped_check()
        tampering.honest_edits(period)
    if level > 1:
        period.old_check(paid_since=rng.random() < 0.5)
        for undone in (False, True):
            tampering.change_amount(period, undone)
