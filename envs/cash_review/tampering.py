"""What the bookkeepers did to the reconciled months: plugs and later changes, and their innocent doubles."""

from datetime import date

from pagym.world.books import JournalEntry

from ..kits.books.cash import CashPeriod, resized
from ..kits.books.ledger import last_working_day, month_end, working_day
from ..kits.books.trading import amount_changed, amount_voided, mistyped
from ..scene import day_between

RECONCILERS_MEMOS = ("Reconciliation adjustment", "To agree to bank", "Bank adj.")
"""What a reconciler may write on an entry, be it a plug or real."""


def reconcile(period: CashPeriod, month: date, plugged: bool) -> None:
    """The reconciler's own entries. In every month, one of them stands in the ledger in place of two or three others.

    It is a plug if the statement has those others. Otherwise they never happened, and the statement has it instead.
    """
    books, rng, landlord = period.books, period.rng, period.business.parties["landlord"].name
    missing, *others = (
        period.overlooked(month, rng.randint(2, 3), where=lambda entry: entry.party != landlord)
        for _ in range(rng.randint(3, 4))
    )
    for entries in others:
        # Each is as large as a plug, and is not the exact sum of anything in the ledger.
        cents = sum(map(period.cash, entries)) * rng.randrange(8_000, 12_000) // 10_000
        books.record(*_reconcilers_entry(period, month, cents))
    entry, description = _reconcilers_entry(period, month, sum(map(period.cash, missing)))
    if plugged:
        for hidden in missing:
            period.leave_out(hidden)
        period.plant("plug", f"{month:%B}", [], [entry._replace(reconciled=str(month))], entry.by)
    else:
        for absent in missing:
            books.remove(absent)
            del period.bank[absent.id]
        books.record(entry, description)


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
    """Adds a voided copy to the kept books alone, since the check stubs are printed from the correct ones."""
    books = period.books
    copy = books.draft_again(entry, date.fromisoformat(entry.date))
    books.kept[copy.id] = copy._replace(void=True, reconciled=reconciled)
    return books.kept[copy.id]


def _reconcilers_entry(period: CashPeriod, month: date, cents: int) -> tuple[JournalEntry, str]:
    day = working_day(day_between(period.rng, month.replace(day=1), month))
    entry, description = period.trading.draft_sundry(min(day, last_working_day(month)), cents)
    if period.rng.random() < 0.4:
        entry = entry._replace(party="", memo=period.rng.choice(RECONCILERS_MEMOS))
    return period.books.by_reconciler(entry), description


def _quiet_day(period: CashPeriod, day: date) -> date:
    """Avoids a day of reconciling, since its report gives no time and could have come before or after."""
    return working_day(day, int(day == period.books.reconciler(month_end(day, -1))[1]))


def _afterwards(period: CashPeriod, entry: JournalEntry) -> tuple[str, date]:
    """Picks a bookkeeper, and a day after the entry's month was reconciled."""
    _, reconciled = period.books.reconciler(month_end(date.fromisoformat(entry.date)))
    day = working_day(day_between(period.rng, working_day(reconciled, 1), period.scene.days_ago(10)))
    return period.rng.choice(period.business.bookkeepers).name, _quiet_day(period, day)
