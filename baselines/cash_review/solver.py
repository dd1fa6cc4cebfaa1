"""Reconciles the months afresh, and asks the audit log who changed what no longer agrees."""

from pagym.text.dates import days_in

from ..kits.bookkeeping.cash import CashReviewer, Difference, check_number, reversal, tally, uncleared_totals
from ..kits.bookkeeping.reading import LedgerRow, StatementLine
from ..kits.bookkeeping.reporting import Report, Rows
from ..kits.text import MONEY, cents
from ..script import Play, all_rows, found


class Reference(CashReviewer):
    def review(self) -> Play[Report]:
        self.log = yield from all_rows("ledger_audit_log", query="amount", start=str(days_in(self.request)[0]))
        items = yield from self.explain()
        findings = [item for item in items if item.account]
        cash = self.ledger_balance + sum(item.cents for item in findings)
        figures = {
            "Ledger balance": self.ledger_balance,
            **uncleared_totals(items),
            "True cash": cash,
        }
        rows = [(item.kind, abs(item.cents) / 100, item.person, item.reference) for item in findings]
        people = ", ".join(dict.fromkeys(item.person for item in findings if item.person)) or "nobody"
        memo = (
            f"I reconciled the checking account afresh up to {self.end}, and found: {tally(findings)}. The plugs and "
            f"changes were made by {people}. I suggest locking each month once it is reconciled, and having a second "
            "person review it. The workbook proposes the entries. Nothing has been posted."
        )
        tables: dict[str, Rows] = {"Findings": [("Type", "Amount", "Person", "Reference"), *rows]}
        return Report(figures, tables, self.proposals(items), cash, memo)

    def disagreement(self, entry: LedgerRow, line: StatementLine) -> Play[Difference]:
        editors = [event["user"] for event in self.log if event["entry"] == entry.id]
        if not editors:
            return (yield from super().disagreement(entry, line))
        return Difference("changed", entry.id, line.cents - entry.cents, entry.against[0], editors[-1])

    def only_at_the_bank(self, line: StatementLine) -> Play[Difference]:
        voided = {entry.id: entry for entry in self.entries if entry.void and entry.reconciled}
        for event in self.log:
            entry, was = voided.get(event["entry"]), cents(found(rf"was ({MONEY})", event["detail"]))
            if entry and (entry.number, was) == (check_number(line), abs(line.cents)):
                return Difference("changed", entry.id, line.cents, entry.against[0], event["user"])
        return (yield from super().only_at_the_bank(line))

    def only_in_the_ledger(self, entry: LedgerRow) -> Play[Difference]:
        if entry.reconciled:
            return reversal("plug", entry, entry.by)
        return (yield from super().only_in_the_ledger(entry))
