"""Hasty memos on correct entries, so that a hasty memo does not mark an error."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random

from pagym.world.books import JournalEntry

from .ledger import Books

WIRE = "Wire received"


def blur(
    books: Books, rng: Random, first: date, memos: Sequence[str], share: float, fits: Callable[[JournalEntry], object]
) -> None:
    """Call it before planting errors. An entry that the audit log mentions keeps its memo."""
    logged = {event.entry for event in books.log}
    for entry in books.untouched(first, books.today):
        if fits(entry) and entry.id not in logged and rng.random() < share:
            books.record(entry._replace(memo=rng.choice(memos)))


def blur_wires(books: Books, rng: Random, first: date) -> None:
    """Of the customers' payments that went straight to the bank."""
    wired = {id for id, line in books.statements["bank"].items() if line.description.startswith("ACH CREDIT")}
    blur(books, rng, first, (WIRE,), 0.6, lambda entry: entry.id in wired)
