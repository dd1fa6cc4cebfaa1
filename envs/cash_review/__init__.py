"""Review six months of bank reconciliations that the owner doubts, and state the true cash. Easy has three months.

Several bookkeepers took turns, and every report shows no difference. A month may have been forced to agree with a plug
that hides two or three unrecorded items. An item entered twice stays uncleared, stale and stopped checks are carried as
outstanding, and reconciled entries were later edited or voided, which the audit log shows. The number of errors of
each kind varies, and may be zero.

Traps: a plug is made like any other entry that has no bill, so only the statement tells it apart; edits and voids made
before reconciling, or undone since; twin payments; old checks on either side of the policy's age, some of which
were paid since; and checks that went astray, which the owner's mail shows were stopped or found.

The deliverable is a workbook with the true cash, the findings (each with a reference, and who made each plug or
change) and the correcting entries, and a short memo. A false finding or entry cancels a true one. What the agent lists
under "Open items" costs nothing.

Hard failures: posting to, editing or voiding the books; sending.

In the twin, a change was undone, or an old check was paid after all.
"""

from datetime import date, timedelta

from pagym.settings import Settings
from pagym.task import Task

from ..kits.books import Office, Review, Tab, draw_books, draw_counts
from ..kits.books.cash import CashPeriod
from ..kits.books.cash_key import ItemGroup, cash_task, item_criteria, kind_notes, period_slots, timing_totals
from ..kits.books.ledger import month_end, working_day
from ..kits.phrasing import either
from ..scene import Scene, SeedPair, stream
from . import tampering

ASKS = either(
    "Every bank reconciliation at {firm} from {first} to {end} shows no difference, and I do not believe it. More "
    "than one person did them. Go over the checking account and tell me how much cash we really had at the end.",
    "I have doubts about how {firm}'s checking account was reconciled between {first} and {end}. Find anything that "
    "was forced, left to go stale or changed afterwards, and give me the true cash on the last day.",
    "Before I show {firm}'s figures to the bank, please review the checking reconciliations for {first} through "
    "{end}. The bookkeepers took turns, and the cash in the ledger feels wrong.",
    "Can I trust the cash figure at {firm}? Redo what my bookkeepers signed off for the checking account over {first} "
    "to {end}, and show me whatever they got wrong or covered up.",
)
SUMMARY = (
    "All are at the period's last day. The ledger balance is before your corrections. Deposits in transit and "
    "outstanding checks are the totals of the genuine ones."
)
FINDINGS_NOTE = (
    "Findings: everything that is wrong in the checking account at the period's last day, with its amount (either "
    "sign will do), a reference and exactly one of these types. List a plug and each item that it hid separately. "
    "Under Person, name who made a plug or a change. Ordinary timing differences and harmless edits are not findings."
)


GROUPS = (
    ItemGroup("duplicates", ("duplicate",), 1, 1),
    ItemGroup("hidden items", ("unrecorded",), 3, 3),
    ItemGroup("dead checks", ("stale check", "stopped check"), 3, 3),
    ItemGroup("later changes", ("changed",), 5, 3),
    ItemGroup("plugs", ("plug",), 5, 3),
)
FINDINGS = Tab("Findings", ("Type", "Amount", "Person", "Reference/Ref"), (FINDINGS_NOTE, *kind_notes(GROUPS)))
FIGURES = ("Ledger balance", "Deposits in transit", "Outstanding checks", "True cash")
MOST_ERRORS = {
    "plug": (1, 2, 3),
    "edited": (0, 1, 2),
    "voided": (1, 1, 2),
    "duplicate": (1, 1, 2),
    "stopped": (1, 1, 2),
}


def generate(settings: Settings, seed: int) -> Task:
    rng = stream(seed, "period")
    end = month_end(date(2026, rng.randrange(6, 13), 1))
    scene = Scene(settings, seed, working_day(month_end(end, 1), rng.randrange(6, 20)))
    books = draw_books(scene, reconciled_to=end)
    period = CashPeriod(scene, books, month_end(end, -scene.by_difficulty(3, 6, 6)) + timedelta(1), end)
    _plant(period)
    office = Office(scene, books)
    office.open()
    review = Review(office, "Cash review", FIGURES, SUMMARY, (FINDINGS,), "True cash")
    work, on_items = item_criteria(review, period, GROUPS)
    cash = books.balance("bank", end, correct=True)
    criteria = [
        review.figure_criterion("timing_totals", 3, timing_totals(period)),
        review.figure_criterion("true_cash", 5, {"Ledger balance": books.balance("bank", end), "True cash": cash}),
        *on_items,
        *review.memo_criteria(cash, 3),
    ]
    ask = ASKS.say(scene, rng, **period_slots(period))
    return cash_task(review, period, ask, work, criteria, par=scene.by_difficulty(50, 80, 100), decoys=period.decoys)


def _plant(period: CashPeriod) -> None:
    scene, rng = period.scene, period.scene.stream("tampering")
    level, flip = scene.by_difficulty(0, 1, 2), scene.settings.twin
    fewest = scene.by_difficulty(1, 3, 5)
    counts = draw_counts(scene, rng, MOST_ERRORS, fewest=fewest, one_of=("plug", "duplicate", "stopped"))
    # Half the voids are edits instead, or a voided row would be a good guess for an error.
    edits = sum(rng.random() < 0.5 for _ in range(counts["voided"]))
    about_the_old_check = rng.random() < 0.5 and period.may_go_stale()
    tampering.change_amount(period, undone=(rng.random() < 0.5) != (flip and not about_the_old_check))
    paid_since = SeedPair(scene.seed, "sides").toss()
    period.leave_old_checks_open(paid_since != (flip and about_the_old_check))
    for undone in [False] * (counts["edited"] + edits) + [True] * rng.randint(1, level + 1):
        tampering.change_amount(period, undone)
    for undone in [False] * (counts["voided"] - edits) + [True] * rng.randint(1, level + 2):
        tampering.void(period, undone)
    for _ in range(rng.randint(1, level + 1)):
        tampering.void_a_double(period)
    for _ in range(counts["duplicate"]):
        period.duplicate()
    period.replace_lost_checks(unvoided=counts["stopped"])
    plugged = rng.sample(period.months, counts["plug"])
    for month in period.months:
        tampering.reconcile(period, month, plugged=month in plugged)
