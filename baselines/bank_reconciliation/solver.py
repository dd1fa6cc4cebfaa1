"""Reconciles the quarter from both sides."""

from ..kits.bookkeeping.cash import CashReviewer, tally, uncleared_totals
from ..kits.bookkeeping.reporting import Report, Rows
from ..script import Play


class Reference(CashReviewer):
    def review(self) -> Play[Report]:
        items = yield from self.explain()
        ours, theirs = [item for item in items if item.account], [item for item in items if not item.account]
        by_the_books = self.ledger_balance + sum(item.cents for item in ours)
        figures = {
            "Statement balance": self.statement_balance,
            **uncleared_totals(items),
            "Adjusted bank balance": self.statement_balance + sum(item.cents for item in theirs),
            "Ledger balance": self.ledger_balance,
            "Adjusted book balance": by_the_books,
        }
        rows = [(item.kind, abs(item.cents) / 100, item.reference) for item in items]
        memo = (
            f"I matched the ledger to the statements up to {self.end}. Our books need correcting for: {tally(ours)}. "
            f"These need no entry from us: {tally(theirs)}. The workbook lists each item and proposes the entries. "
            "Nothing has been posted."
        )
        tables: dict[str, Rows] = {"Exceptions": [("Type", "Amount", "Reference"), *rows]}
        return Report(figures, tables, self.proposals(items), by_the_books, memo)
