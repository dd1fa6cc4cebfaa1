"""Reconciles the quarter from both sides."""

from ..kits.bookkeeping.cash import TIMING, CashReviewer, tally, total
from ..kits.bookkeeping.reporting import Report, Rows
from ..script import Play


class Reference(CashReviewer):
    def review(self) -> Play[Report]:
        items = yield from self.explain()
        ours, theirs = [item for item in items if item.account], [item for item in items if not item.account]
        by_the_books = self.ledger_balance + sum(item.cents for item in ours)
        figures = {
            "Statement balance": self.statement_balance / 100,
            "Deposits in transit": total(items, TIMING[0]),
            "Outstanding checks": total(items, TIMING[1]),
            "Adjusted bank balance": (self.statement_balance + sum(item.cents for item in theirs)) / 100,
            "Ledger balance": self.ledger_balance / 100,
            "Adjusted book balance": by_the_books / 100,
        }
        rows = [(item.kind, abs(item.cents) / 100, item.reference) for item in items]
        memo = (
            f"I matched the ledger to the statements up to {self.end}. Our books need correcting for: {tally(ours)}. "
            f"These need no entry from us: {tally(theirs)}. The workbook lists each item and proposes the entries. "
            "Nothing has been posted."
        )
        tables: dict[str, Rows] = {"Exceptions": [("Type", "Amount", "Reference"), *rows]}
        return Report(figures, tables, self.proposals(items), by_the_books, memo)
