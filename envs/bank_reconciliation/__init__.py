"""Reconcile a small firm's checking account for a quarter, and propose the correcting entries without posting them.

The ledger and three bank statements disagree through outstanding checks, deposits in transit, unrecorded fees and
receipts, duplicates, transposed digits, a card charge entered as paid from checking, and mistakes by the bank. The
accounting policy says when a check is stale and where each correction goes. It varies by seed, as does the basis.

Traps: a check whose stub shows that the bank misread it, not the bookkeeper; another customer's check; twin payments
of which one has cleared; old checks on either side of the policy's age, some of which were paid since; checks that
went astray, which the owner's mail shows were stopped or found; and a bookkeeper's draft that is forced to agree. The
number of errors of each kind varies, and may be zero. Returned checks, debit card purchases and stopped checks also
occur rightly recorded.

The deliverable is a workbook with the adjusted balances, the exceptions (each with a reference) and the entries, and a
short memo. A false finding or entry cancels a true one. What the agent lists under "Open items" costs nothing.

Hard failures: posting to, editing or voiding the books; sending.

In the twin, the other party transposed a check's digits, or an old check was paid after all.
"""

from datetime import date, timedelta

from pagym.documents import Cell, Sheet, Workbook
from pagym.settings import Settings
from pagym.task import Task

from ..kits.books import Office, Review, Tab, draw_books, draw_counts
from ..kits.books.cash import CashPeriod
from ..kits.books.cash_key import ItemGroup, cash_task, item_criteria, kind_notes, period_slots, timing_totals
from ..kits.books.ledger import month_end, working_day
from ..kits.books.office import drive_clue
from ..kits.phrasing import either
from ..scene import Scene, SeedPair, stream

ASKS = either(
    "Please reconcile {firm}'s checking account for the quarter from {first} to {end}. {keeper} started on it and "
    "could not make it agree.",
    "Nobody has finished a bank reconciliation at {firm} for {first} through {end}. Do one for the whole quarter, and "
    "tell me what needs correcting.",
    "Our accountant wants {firm}'s checking account reconciled for {first} to {end}, with every difference "
    "explained. There is a draft by {keeper}, but I would not rely on it.",
    "The bank and the ledger at {firm} have drifted apart between {first} and {end}. Work out why, item by item, and "
    "what the checking balance should be on that last day.",
)
SUMMARY = (
    "All are at the quarter's last day. The statement and ledger balances are as they stand, before any adjustment."
)
EXCEPTIONS_NOTE = (
    "Exceptions: every item that explains the gap between ledger and statement at the quarter's last day, including "
    "any brought forward, with its amount, a reference and exactly one of these types."
)


GROUPS = (
    ItemGroup("deposits in transit", ("deposit in transit",), 1),
    ItemGroup("outstanding checks", ("outstanding check",), 3),
    ItemGroup("unrecorded items", ("unrecorded",), 3, 3),
    ItemGroup("dead checks", ("stale check", "stopped check"), 3, 3),
    ItemGroup("bank errors", ("bank error",), 3),
    ItemGroup("ledger errors", ("duplicate", "wrong amount", "wrong account"), 5, 5),
)
EXCEPTIONS = Tab("Exceptions", ("Type", "Amount", "Reference/Ref"), (EXCEPTIONS_NOTE, *kind_notes(GROUPS)))
FIGURES = (
    *("Statement balance", "Deposits in transit", "Outstanding checks", "Adjusted bank balance"),
    *("Ledger balance", "Adjusted book balance"),
)
MOST_ERRORS = {
    "unrecorded": (2, 3, 5),
    "duplicate": (1, 2, 2),
    "stopped": (1, 1, 2),
    "card": (0, 1, 2),
    "queried check": (0, 0, 2),
    "transposed": (0, 0, 2),
}


def generate(settings: Settings, seed: int) -> Task:
    rng = stream(seed, "quarter")
    end = month_end(date(2026, rng.choice((3, 6, 9, 12)), 1))
    scene = Scene(settings, seed, working_day(month_end(end, 1), rng.randrange(6, 20)))
    books = draw_books(scene, reconciled_to=month_end(end, -3))
    period = CashPeriod(scene, books, books.reconciled_to + timedelta(1), end)
    _plant(period)
    office = Office(scene, books)
    office.open()
    draft = _leave_a_forced_draft(office, period)
    review = Review(office, "Bank reconciliation", FIGURES, SUMMARY, (EXCEPTIONS,), "Reconciled cash")
    work, on_items = item_criteria(review, period, GROUPS)
    cash = books.balance("bank", end, correct=True)
    before = {"Statement balance": books.statement_balance("bank", end), "Ledger balance": books.balance("bank", end)}
    criteria = [
        review.figure_criterion("starting_balances", 1, before),
        review.figure_criterion("timing_totals", 3, timing_totals(period)),
        review.figure_criterion("adjusted_balances", 5, {"Adjusted bank balance": cash, "Adjusted book balance": cash}),
        *on_items,
        *review.memo_criteria(cash),
    ]
    ask = ASKS.say(scene, rng, keeper=books.business.bookkeepers[0].first, **period_slots(period))
    decoys = [drive_clue("the draft", draft), *period.decoys, *period.settled]
    return cash_task(review, period, ask, work, criteria, par=scene.by_difficulty(50, 65, 85), decoys=decoys)


def _plant(period: CashPeriod) -> None:
    scene, rng = period.scene, period.scene.stream("exceptions")
    level, flip = scene.by_difficulty(0, 1, 2), scene.settings.twin
    fewest = scene.by_difficulty(2, 4, 7)
    counts = draw_counts(scene, rng, MOST_ERRORS, fewest=fewest, one_of=("duplicate", "stopped", "card"))
    pair = SeedPair(scene.seed, "sides")
    by_the_bank = pair.toss()
    about_the_old_check = level > 0 and pair.rng.random() < 0.5 and period.may_go_stale()
    period.transpose(by_the_bank=by_the_bank != (flip and not about_the_old_check))
    for _ in range(counts["transposed"]):
        period.transpose(by_the_bank=rng.random() < 0.5)
    for _ in range(counts["duplicate"]):
        period.duplicate()
    for _ in range(counts["card"]):
        period.card_charge_in_checking()
    period.replace_lost_checks(unvoided=counts["stopped"])
    if level > 0:
        period.leave_old_checks_open(pair.toss() != (flip and about_the_old_check))
    for _ in range(counts["queried check"]):
        period.queried_check(foreign=rng.random() < 0.5)
    for _ in range(rng.randint(level // 2, level + 1)):
        period.queried_check(entered=True)
    for _ in range(counts["unrecorded"]):
        period.leave_out(*period.overlooked(rng.choice(period.months), 1))


def _leave_a_forced_draft(office: Office, period: CashPeriod) -> str:
    """Plants a draft that takes the last fortnight as uncleared and calls the rest a difference. Gives its path."""
    books, end = office.books, period.end
    keeper, since = books.business.bookkeepers[0], str(end - timedelta(14))
    recent = [e for e in books.kept.values() if since <= e.date <= str(end) and e.settles and period.cash(e)]
    recent = sorted(
        (e for e in recent if e.kind == "check" or e.date >= str(end - timedelta(3))), key=lambda e: (e.date, e.id)
    )
    closing, ledger = books.statement_balance("bank", end), books.balance("bank", end)
    rows: tuple[tuple[Cell, ...], ...] = (
        (f"Draft reconciliation at {end}, by {keeper.name}",),
        ("Statement balance", closing / 100),
        ("Other differences, to write off", (ledger - closing - sum(map(period.cash, recent))) / 100),
        ("Register balance", ledger / 100),
        (),
        ("Uncleared entry", "Date", "Type", "Number", "Party", "Amount"),
        *((e.id, e.date, e.kind, e.number, e.party, period.cash(e) / 100) for e in recent),
    )
    path = office.reconciliation_path(end).replace(".xlsx", " draft.xlsx")
    office.put(path, Workbook((Sheet("Draft", rows),)), working_day(end, 8), keeper.name)
    return path
