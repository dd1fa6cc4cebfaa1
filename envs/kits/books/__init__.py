"""A small firm's books from 2024 on, and what the accounting families share.

A family draws correct books, adds any business of its own with `Trading`, plants errors with `Books.misstate`, puts
it all on the laptop with `Office.open`, and states its criteria through a `Review`.
"""

from .draw import draw_books
from .ledger import Books, Voucher
from .office import Office
from .review import Review, Tab, one_of
from .trading import number_checks

__all__ = ["Books", "Office", "Review", "Tab", "Voucher", "draw_books", "number_checks", "one_of"]
