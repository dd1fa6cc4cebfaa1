"""What the bookkeepers did to the reconciled months: plugs and later changes, and their innocent doubles."""

from datetime import date

from pagym.money import amount
from pagym.world.books import JournalEntry

from ..books.cash import CashPeriod, resized, transposed
from ..books.days import last_working_day, month_end, working_day
from ..scene import day_between
from .wording import MONEY_IN, MONEY_OUT, Guise


def plug(period: CashPeriod, month: date, missed: str) -> tuple[Guise, int]:
    """Two lines of a statement were never entered, and one entry for the gap was ticked off in their place."""
    rng = period.rng
    finders = {"bounced": period.bounced_receipt, "wired": period.wired_receipt}
    large = finders[missed](month) if missed in finders else period.routine(missed, month)
    gap = period.omit(large) + period.omit(period.routine(rng.choice(("Service charge", "Interest")), month))
    guise = rng.choice(MONEY_IN if gap > 0 else MONEY_OUT)
    entry = _month_end_entry(period, month, guise, gap)._replace(reconciled=str(month))
    period.plant("plug", f"{month:%B}", [], [entry], entry.by)
    return guise, gap


def honest_adjustment(period: CashPeriod, month: date, guise: Guise, about: int) -> None:
    """A real line of the statement, which the reconciler entered just as a plug was, and at much the same size."""
    share = period.rng.choice((period.rng.randrange(5_500, 9_000), period.rng.randrange(11_000, 18_000)))
    period.books.record(_month_end_entry(period, month, guise, about * share // 10_000), guise.description)


def change_amount(period: CashPeriod, undone: bool) -> None:
    books, check = period.books, period.paid_bill()
    right = -period.cash(check)
    wrong, (who, day) = right * period.rng.randrange(35, 85) // 10_000 * 100, _afterwards(period, check)
    books.note(day, who, "edited", check.id, _from_to(right, wrong))
    books.revisions.append((day, right - wrong))
    other, later = period.rng.choice(books.business.bookkeepers).name, _quiet_day(period, working_day(day, 2))
    books.note(later, other, "edited", check.id, _from_to(wrong, right) if undone else "Attachment added")
    if undone:
        books.revisions.append((later, wrong - right))
    else:
        period.plant("changed", f"check {check.number}", [check], [resized(check, wrong)], who)


def void(period: CashPeriod) -> None:
    entry = period.paid_bill() if period.rng.random() < 0.5 else period.receipt()
    who, day = _afterwards(period, entry)
    period.books.note(day, who, "voided", entry.id, f"Amount was {amount(abs(period.cash(entry)))}")
    period.books.revisions.append((day, -period.cash(entry)))
    period.plant("changed", f"{entry.party}, {entry.settles}", [entry], [entry._replace(void=True)], who)


def honest_edits(period: CashPeriod) -> None:
    """A slip put right, and a double entry voided, both before the month was reconciled."""
    books, check, receipt = period.books, period.paid_bill(), period.receipt()
    right, day = -period.cash(check), date.fromisoformat(receipt.date)
    books.note(date.fromisoformat(check.entered), check.by, "edited", check.id, _from_to(transposed(right), right))
    twice = books.record(books.draft(day, "deposit", receipt.party, receipt.memo, receipt.lines)._replace(void=True))
    detail = f"Amount was {amount(period.cash(receipt))}"
    books.note(date.fromisoformat(twice.entered), twice.by, "voided", twice.id, detail)


def _month_end_entry(period: CashPeriod, month: date, guise: Guise, cents: int) -> JournalEntry:
    books = period.books
    who, day = books.reconciler(month)
    lines = books.lines("bank", guise.role, cents) if cents > 0 else books.lines(guise.role, "bank", -cents)
    return books.draft(last_working_day(month), guise.kind, "", guise.memo, lines)._replace(by=who, entered=str(day))


def _quiet_day(period: CashPeriod, day: date) -> date:
    """Not one on which a month was reconciled, since its report gives no time and could have come before or after."""
    return working_day(day, int(day == period.books.reconciler(month_end(day, -1))[1]))


def _afterwards(period: CashPeriod, entry: JournalEntry) -> tuple[str, date]:
    """Somebody, and a day after the entry's month was reconciled."""
    _, reconciled = period.books.reconciler(month_end(date.fromisoformat(entry.date)))
    day = working_day(day_between(period.rng, working_day(reconciled, 1), period.scene.days_ago(10)))
    return period.rng.choice(period.business.bookkeepers).name, _quiet_day(period, day)


def _from_to(old: int, new: int) -> str:
    return f"Amount changed from {amount(old)} to {amount(new)}"
