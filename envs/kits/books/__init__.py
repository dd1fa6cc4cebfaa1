"""A small firm's books from 2024 on, and what the accounting families share.

A family draws correct books, adds any business of its own with `Trading`, plants errors with `Books.misstate`, puts
it all on the laptop with `Office.open`, and states its criteria through a `Review`.
"""

from .draw import draw_books
from .ledger import BankLine, Books, Misstatement, Voucher
from .office import Office
from .review import Review, Tab, one_of
from .trading import Trading, number_checks

__all__ = [
    "BankLine",
    "Books",
    "Misstatement",
    "Office",
    "Review",
    "Tab",
    "Trading",
    "Voucher",
    "draw_books",
    "number_checks",
    "one_of",
]
