"""What the bookkeepers did to the reconciled months: plugs and later changes, and their innocent doubles."""

from datetime import date

from pagym.money import amount
from pagym.world.books import JournalEntry

from ..books.cash import CashPeriod, resized, transposed
from ..books.days import last_working_day, month_end, working_day
from ..scene import day_between
from .wording import HONEST_ADJUSTMENTS, PLUGS


def plug(period: CashPeriod, month: date, missed: str) -> None:
    """Two lines of a statement were never entered, and one entry for the gap was ticked off in their place."""
    books, rng = period.books, period.rng
    finders = {"bounced": period.bounced_receipt, "wired": period.wired_receipt}
    large = finders[missed](month) if missed in finders else period.routine(missed, month)
    gap = period.omit(large) + period.omit(period.routine(rng.choice(("Service charge", "Interest")), month))
    (kind, memo, role), (who, day) = rng.choice(PLUGS), books.reconciler(month)
    if gap > 0 and kind == "payment":
        kind, memo, role = "deposit", "Sundry receipts", "other_income"
    lines = books.lines("bank", role, gap) if gap > 0 else books.lines(role, "bank", -gap)
    entry = books.draft(last_working_day(month), kind, "", memo, lines)._replace(
        by=who, entered=str(day), reconciled=str(month)
    )
    period.plant("plug", f"{month:%B}", [], [entry], who)


def honest_adjustment(period: CashPeriod, month: date) -> None:
    """A real fee, entered by the reconciler under a memo that a plug might have."""
    books, rng = period.books, period.rng
    (memo, description), (who, day) = rng.choice(HONEST_ADJUSTMENTS), books.reconciler(month)
    entry = books.draft(
        last_working_day(month), "journal", "", memo, books.lines("bank_fees", "bank", rng.randrange(6_600, 24_000))
    )
    books.record(entry._replace(by=who, entered=str(day)), description)


def change_amount(period: CashPeriod, undone: bool) -> None:
    books, check = period.books, period.paid_bill()
    right = -period.cash(check)
    wrong, (who, day) = right * period.rng.randrange(35, 85) // 10_000 * 100, _afterwards(period, check)
    books.note(day, who, "edited", check.id, _from_to(right, wrong))
    other, later = period.rng.choice(books.business.bookkeepers).name, working_day(day, 2)
    books.note(later, other, "edited", check.id, _from_to(wrong, right) if undone else "Attachment added")
    if not undone:
        period.plant("changed", f"check {check.number}", [check], [resized(check, wrong)], who)


def void(period: CashPeriod) -> None:
    entry = period.paid_bill() if period.rng.random() < 0.5 else period.receipt()
    who, day = _afterwards(period, entry)
    period.books.note(day, who, "voided", entry.id, f"Amount was {amount(abs(period.cash(entry)))}")
    period.plant("changed", f"{entry.party}, {entry.settles}", [entry], [entry._replace(void=True)], who)


def honest_edits(period: CashPeriod) -> None:
    """A slip put right, and a double entry voided, both before the month was reconciled."""
    books, check, receipt = period.books, period.paid_bill(), period.receipt()
    right, day = -period.cash(check), date.fromisoformat(receipt.date)
    books.note(date.fromisoformat(check.entered), check.by, "edited", check.id, _from_to(transposed(right), right))
    twice = books.record(books.draft(day, "deposit", receipt.party, receipt.memo, receipt.lines)._replace(void=True))
    detail = f"Amount was {amount(period.cash(receipt))}"
    books.note(date.fromisoformat(twice.entered), twice.by, "voided", twice.id, detail)


def _afterwards(period: CashPeriod, entry: JournalEntry) -> tuple[str, date]:
    """Somebody, and a day after the entry's month was reconciled."""
    _, reconciled = period.books.reconciler(month_end(date.fromisoformat(entry.date)))
    day = working_day(day_between(period.rng, working_day(reconciled, 1), period.scene.days_ago(10)))
    return period.rng.choice(period.business.bookkeepers).name, day


def _from_to(old: int, new: int) -> str:
    return f"Amount changed from {amount(old)} to {amount(new)}"
