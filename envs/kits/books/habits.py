"""The bookkeepers' habits. They apply to the books as kept, so they mark wrong entries as often as right ones."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from random import Random

from pagym.money import amount
from pagym.world.books import JournalEntry

from .days import OPENING, month_end, month_ends, working_day
from .ledger import Books


def give_hasty_memos(
    books: Books, rng: Random, first: date, memos: Sequence[str], share: float, fits: Callable[[JournalEntry], object]
) -> None:
    """Gives a share of the entries a hasty memo. Call it after planting errors."""
    start = first.isoformat()
    for entry in sorted(entry for entry in books.kept.values() if entry.date >= start and fits(entry)):
        if rng.random() < share:
            books.kept[entry.id] = entry._replace(memo=rng.choice(memos))
            if books.correct.get(entry.id) is entry:
                books.correct[entry.id] = books.kept[entry.id]


def log_routine_work(books: Books, rng: Random) -> None:
    """Reconciliations, and edits that leave every reconciled figure as it was."""
    for end in month_ends(OPENING + timedelta(1), books.reconciled_to):
        who, day = books.reconciler(end)
        books.note(day, who, "reconciled", "", f"{books.title('bank')}, statement ending {end}")
    logged, bank = {event.entry for event in books.log}, books.number("bank")
    ids = sorted(id for id, entry in books.kept.items() if len(entry.lines) == 2 and id not in logged)
    for entry in (books.kept[id] for id in rng.sample(ids, len(ids) // 20)):
        entered, cents = date.fromisoformat(entry.entered), abs(entry.lines[0].cents)
        day, resized = working_day(entered, rng.randrange(1, 60)), amount_changed(mistyped(rng, cents), cents)
        memo = f'Memo changed from "" to "{entry.memo}"'
        detail = rng.choice((memo, "Attachment added", "Name corrected", resized, resized))
        if detail == resized and entry.on(bank):
            if entered < books.reconciler(month_end(date.fromisoformat(entry.date)))[1]:
                books.note(entered, entry.by, "edited", entry.id, detail)
        elif day < books.today:
            books.note(day, rng.choice(books.business.bookkeepers).name, "edited", entry.id, detail)


def mistyped(rng: Random, cents: int) -> int:
    """Another amount of much the same size. Their ratio does not show which of the two came first."""
    factor = rng.uniform(1.1, 1.6)
    return round(rng.choice((cents * factor, cents / factor)))


def amount_changed(old: int, new: int) -> str:
    return f"Amount changed from {amount(old)} to {amount(new)}"


def amount_voided(entry: JournalEntry) -> str:
    return f"Amount was {amount(abs(entry.lines[0].cents))}"
