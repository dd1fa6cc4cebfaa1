"""What the bookkeepers did to the reconciled months: plugs and later changes, and their innocent doubles."""

from datetime import date

from pagym.world.books import JournalEntry

from ..books.cash import CashPeriod, resized
from ..books.days import last_working_day, month_end, working_day
from ..books.habits import amount_changed, amount_voided, mistyped
from ..scene import day_between
from .wording import RECONCILERS_MEMOS


def plug(period: CashPeriod, month: date) -> None:
    """Some lines of a statement were never entered, and one entry for the gap was ticked off in their place."""
    gap = sum(period.omit(month) for _ in range(period.rng.randint(2, 3)))
    entry, _ = _reconcilers_entry(period, month, gap, vague=period.rng.random() < 0.4)
    period.plant("plug", f"{month:%B}", [], [entry._replace(reconciled=str(month))], entry.by)


def enter_from_statements(period: CashPeriod) -> None:
    """Real lines of each statement, which the reconciler entered just as a plug is."""
    rng = period.rng
    months = [month for month in period.months for _ in range(rng.randint(2, 3))]
    vague = rng.sample(range(len(months)), round(0.4 * len(months)))
    for n, month in enumerate(months):
        # The gap that a plug fills is as large as a sale when it hides a customer's payment.
        small, large = period.trading.small_size(), period.trading.sale_size()
        cents = rng.choice((-small, -small, -small, small, large))
        period.books.record(*_reconcilers_entry(period, month, cents, vague=n in vague))


def change_amount(period: CashPeriod, undone: bool) -> None:
    books, check = period.books, period.paid_check()
    right = -period.cash(check)
    wrong, (who, day) = mistyped(period.rng, right), _afterwards(period, check)
    books.note(day, who, "edited", check.id, amount_changed(right, wrong))
    books.revisions.append((day, right - wrong))
    other, later = period.rng.choice(books.business.bookkeepers).name, _quiet_day(period, working_day(day, 2))
    books.note(later, other, "edited", check.id, amount_changed(wrong, right) if undone else "Attachment added")
    if undone:
        books.revisions.append((later, wrong - right))
    else:
        period.plant("changed", f"check {check.number}", [check], [resized(check, wrong)], who)


def void(period: CashPeriod, undone: bool) -> None:
    """A reconciled entry is voided. It is undone by being entered afresh on the same day."""
    books, entry = period.books, period.check_or_receipt()
    (who, day), month = _afterwards(period, entry), month_end(date.fromisoformat(entry.date))
    if undone:
        voided = _voided_copy(period, entry, reconciled=str(month))
        books.record(entry._replace(by=who, entered=str(day)))
    else:
        voided = entry._replace(void=True)
        books.revisions.append((day, -period.cash(entry)))
        period.plant("changed", f"{entry.party}, {entry.settles or entry.number}", [entry], [voided], who)
    books.note(day, who, "voided", voided.id, amount_voided(voided))


def void_a_double(period: CashPeriod) -> None:
    """An entry made twice, and voided before its month was reconciled."""
    twice = _voided_copy(period, period.pick("deposit", where=lambda entry: bool(entry.settles)))
    period.books.note(date.fromisoformat(twice.entered), twice.by, "voided", twice.id, amount_voided(twice))


def _voided_copy(period: CashPeriod, entry: JournalEntry, reconciled: str = "") -> JournalEntry:
    """It stays out of the correct books, from which the check stubs are printed."""
    books, day = period.books, date.fromisoformat(entry.date)
    copy = books.draft(day, entry.kind, entry.party, entry.memo, entry.lines, entry.number, entry.settles)
    books.kept[copy.id] = copy._replace(void=True, reconciled=reconciled)
    return books.kept[copy.id]


def _reconcilers_entry(period: CashPeriod, month: date, cents: int, vague: bool) -> tuple[JournalEntry, str]:
    day = working_day(day_between(period.rng, month.replace(day=1), month))
    entry, description = period.trading.draft_sundry(min(day, last_working_day(month)), cents)
    if vague:
        entry = entry._replace(party="", memo=period.rng.choice(RECONCILERS_MEMOS))
    return period.books.by_reconciler(entry), description


def _quiet_day(period: CashPeriod, day: date) -> date:
    """Not one on which a month was reconciled, since its report gives no time and could have come before or after."""
    return working_day(day, int(day == period.books.reconciler(month_end(day, -1))[1]))


def _afterwards(period: CashPeriod, entry: JournalEntry) -> tuple[str, date]:
    """Somebody, and a day after the entry's month was reconciled."""
    _, reconciled = period.books.reconciler(month_end(date.fromisoformat(entry.date)))
    day = working_day(day_between(period.rng, working_day(reconciled, 1), period.scene.days_ago(10)))
    return period.rng.choice(period.business.bookkeepers).name, _quiet_day(period, day)
