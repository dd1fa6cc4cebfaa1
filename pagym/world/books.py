"""The records of the ledger and the shared drive, and the arithmetic of double entry. Debits are positive."""

from collections.abc import Iterable
from typing import NamedTuple

from pagym.documents import Document
from pagym.lazy import force
from pagym.world.records import Content
from pagym.world.tables import table

PROFIT_KINDS = ("income", "expense")


@table("ledger_accounts")
class LedgerAccount(NamedTuple):
    id: str
    """Its number."""
    name: str
    kind: str
    """asset, liability, equity, income or expense."""
    detail: str = ""
    """bank, card, receivable or payable, for the accounts that reports treat specially."""


class Posting(NamedTuple):
    account: str
    cents: int


@table("journal")
class JournalEntry(NamedTuple):
    id: str
    date: str
    kind: str
    """invoice, bill, deposit, check, payment, card or journal."""
    party: str
    memo: str
    lines: tuple[Posting, ...]
    number: str = ""
    """Of the check, invoice or bill."""
    settles: str = ""
    """The number of the invoice or bill that it pays."""
    entered: str = ""
    by: str = ""
    reconciled: str = ""
    """The closing day of the bank statement that it was ticked off against."""
    void: bool = False

    def on(self, account: str) -> int:
        """What it adds to an account."""
        return 0 if self.void else sum(cents for number, cents in self.lines if number == account)


@table("audit_log")
class AuditEvent(NamedTuple):
    id: str
    time: str
    user: str
    action: str
    """edited, voided or reconciled."""
    entry: str = ""
    detail: str = ""


@table("drive", cosmetic=("modified",))
class DriveFile(NamedTuple):
    id: str
    """The path from the top of the shared drive."""
    content: Content
    modified: str = ""
    by: str = ""

    @property
    def document(self) -> Document:
        return force(self.content)


def balances(entries: Iterable[JournalEntry], start: str = "", end: str = "9999") -> dict[str, int]:
    """The net movement of each account between two days, both included. Accounts that net to nothing are left out."""
    totals: dict[str, int] = {}
    for entry in entries:
        if start <= entry.date <= end and not entry.void:
            for account, cents in entry.lines:
                totals[account] = totals.get(account, 0) + cents
    return {account: cents for account, cents in sorted(totals.items()) if cents}
