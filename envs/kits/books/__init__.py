"""A small firm's books from 2024 on, and what the accounting families share.

A family draws correct books, adds any business of its own with `Trading`, plants errors with `Books.misstate`, puts
it all on the laptop with `Office.open`, and states its criteria through a `Review`.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from random import Random

from ...scene import Scene
from .assets import Asset, accumulated, book_asset, draw_assets
from .business import draw_business
from .ledger import OPENING, Books, Voucher, month_end
from .loans import Loan, book_loan, draw_loans
from .office import Office
from .review import Review, Tab, one_of
from .trading import Trading, number_checks

__all__ = ["Books", "Office", "Review", "Tab", "Voucher", "draw_books", "draw_counts", "number_checks", "one_of"]


_DAYS_TO_RECONCILE = 11
_ABSENT = 0.3
"""The chance that a sort of error is left out of a world."""


def draw_books(
    scene: Scene,
    *,
    basis: str = "",
    reconciled_to: date | None = None,
    assets: Callable[[Books, Random, int], list[Asset]] = draw_assets,
    loans: Callable[[Books, Random, int], list[Loan]] = draw_loans,
) -> Books:
    """`scene.today` is in 2026 or early 2027. The basis is drawn unless it is given."""
    reconciled_to = reconciled_to or month_end(scene.days_ago(_DAYS_TO_RECONCILE), -1)
    books = Books(draw_business(scene, basis), scene.today, scene.stream("entries"), reconciled_to)
    for asset in assets(books, scene.stream("assets"), scene.by_difficulty(4, 8, 14)):
        book_asset(books, asset)
    for loan in loans(books, scene.stream("loans"), scene.by_difficulty(1, 2, 3)):
        book_loan(books, loan)
    _open(books)
    trading = Trading(books, scene.stream("trading"))
    trading.run()
    trading.settle_up()
    number_checks(books)
    return books


def _open(books: Books) -> None:
    opening = {"bank": books.business.monthly_sales * 3 // 2 + books.rng.randrange(100_000), "accumulated": 0}
    for asset in (asset for asset in books.assets if asset.bought <= OPENING):
        opening[asset.role] = opening.get(asset.role, 0) + asset.cost
        opening["accumulated"] -= accumulated(asset, books.business.policy.convention, OPENING.year)
    opening |= {loan.role: -loan.balance(OPENING) for loan in books.loans}
    lines = books.split(**opening, retained=-sum(opening.values()))
    books.record(books.draft(OPENING, "journal", "", "Opening balances", lines), "BALANCE FORWARD")


def draw_counts(
    scene: Scene, rng: Random, most: Mapping[str, tuple[int, int, int]], *, fewest: int, one_of: Sequence[str]
) -> dict[str, int]:
    """Draws how many errors of each sort a world has, from zero to its `most` on easy, medium or hard.

    There are `fewest` in all, and one at least is of a sort in `one_of`: those that a hasty review would miss.
    """
    limits = {sort: scene.by_difficulty(*each) for sort, each in most.items()}
    while True:
        counts = {sort: rng.randint(1, n) if n and rng.random() > _ABSENT else 0 for sort, n in limits.items()}
        if sum(counts.values()) >= fewest and any(counts[sort] for sort in one_of):
            return counts
