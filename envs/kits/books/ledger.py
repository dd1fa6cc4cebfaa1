"""The books twice over, as they should be and as they were kept, and their calendar.

An error is a difference between the two sets of books.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from pagym.grading.checks.entries import Correction, Effect, net
from pagym.world.books import AuditEvent, JournalEntry, Posting, balances

from ...household import Firm
from ..phrasing import clock
from .business import SmallBusiness

OPENING = date(2023, 12, 31)
"""The day of the opening balances."""

_HOLIDAYS = ((1, 1), (7, 4), (12, 25))


def month_end(day: date, later: int = 0) -> date:
    year, month = divmod(day.year * 12 + day.month + later, 12)
    return date(year, month + 1, 1) - timedelta(1)


def month_ends(first: date, last: date) -> list[date]:
    """Lists the end of every month from that of `first` to that of `last`."""
    return [month_end(first, n) for n in range((last.year - first.year) * 12 + last.month - first.month + 1)]


def working_day(day: date, later: int = 0) -> date:
    """The first weekday, other than a holiday, that is at least `later` days on."""
    day += timedelta(later)
    while day.weekday() > 4 or (day.month, day.day) in _HOLIDAYS:
        day += timedelta(1)
    return day


def last_working_day(end: date) -> date:
    """Gives that day, or the Friday before it if it is in a weekend."""
    return end - timedelta(max(0, end.weekday() - 4))


if TYPE_CHECKING:
    from .assets import Asset
    from .loans import Loan


class BankLine(NamedTuple):
    """A line of a bank or card statement. Money that leaves the firm is negative."""

    date: date
    description: str
    cents: int


class Voucher(NamedTuple):
    """The paper behind an entry: an invoice that the firm sent, or a bill that it got."""

    kind: str
    number: str
    party: Firm
    date: date
    what: str
    cents: int
    role: str
    """The role of the account that the voucher belongs in."""
    entry: str = ""
    """The entry that records it. On the cash basis there is none but the payment."""
    payment: str = ""
    note: str = ""
    """A note at the foot of the page."""


class Misstatement(NamedTuple):
    label: str
    kind: str
    right: tuple[JournalEntry, ...]
    wrong: tuple[JournalEntry, ...]
    """What stands in the books in place of `right`."""


@dataclass
class Books:
    business: SmallBusiness
    today: date
    rng: Random
    reconciled_to: date
    """The last month end whose bank statement was reconciled."""
    correct: dict[str, JournalEntry] = field(default_factory=dict)
    kept: dict[str, JournalEntry] = field(default_factory=dict)
    """What the ledger app shows."""
    statements: dict[str, dict[str, BankLine]] = field(default_factory=lambda: {"bank": {}, "card": {}})
    """For "bank" and "card", the line that each correct entry causes, by the entry's id. Some lie after today."""
    vouchers: list[Voucher] = field(default_factory=list)
    assets: "list[Asset]" = field(default_factory=list)
    register: "list[Asset]" = field(default_factory=list)
    """The assets as the register on the drive shows them."""
    loans: "list[Loan]" = field(default_factory=list)
    log: list[AuditEvent] = field(default_factory=list)
    revisions: list[tuple[date, int]] = field(default_factory=list)
    """The day of each change to an entry already reconciled, and what it added to the checking account."""
    errors: list[Misstatement] = field(default_factory=list)
    _ids: set[str] = field(default_factory=set)

    def number(self, role: str) -> str:
        return self.business.chart[role].id

    def title(self, role: str) -> str:
        return f"{self.number(role)} {self.business.chart[role].name}"

    def lines(self, debit: str, credit: str, cents: int) -> tuple[Posting, ...]:
        return Posting(self.number(debit), cents), Posting(self.number(credit), -cents)

    def split(self, **cents_by_role: int) -> tuple[Posting, ...]:
        return tuple(Posting(self.number(role), cents) for role, cents in cents_by_role.items() if cents)

    def draft(
        self,
        day: date,
        kind: str,
        party: str,
        memo: str,
        lines: tuple[Posting, ...],
        number: str = "",
        settles: str = "",
    ) -> JournalEntry:
        """An entry that is in neither set of books yet. Its id is random, and so says nothing of how it came about."""
        draw, staff = self.rng.random, self.business.bookkeepers
        while (id := f"T{10_000 + int(draw() * 90_000)}") in self._ids:
            pass
        self._ids.add(id)
        entered, by = min(working_day(day, int(draw() * 4)), self.today), staff[int(draw() * len(staff))]
        return JournalEntry(
            id, day.isoformat(), kind, party, memo, lines, number, settles, entered.isoformat(), by.name
        )

    def draft_again(self, entry: JournalEntry, day: date) -> JournalEntry:
        """Drafts the same entry for another day, under an id of its own."""
        return self.draft(day, entry.kind, entry.party, entry.memo, entry.lines, entry.number, entry.settles)

    def remove(self, entry: JournalEntry) -> None:
        del self.correct[entry.id], self.kept[entry.id]

    def record(self, entry: JournalEntry, description: str = "", clears: date | None = None) -> JournalEntry:
        """Puts a correct entry in the books. With a description, it shows on the bank or card statement too."""
        self.correct[entry.id] = self.kept[entry.id] = entry
        for role in ("bank", "card") if description else ():
            if cents := entry.on(self.number(role)):
                self.statements[role][entry.id] = BankLine(clears or date.fromisoformat(entry.date), description, cents)
        return entry

    def misstate(
        self, label: str, kind: str, right: Sequence[JournalEntry] = (), wrong: Sequence[JournalEntry] = ()
    ) -> Misstatement:
        """Plants an error: `wrong` stands in the books where the correct entries `right` should.

        With no `wrong` it is an omission, and with no `right` an invention. A wrong entry may keep a right one's id.
        """
        for entry in right:
            if self.kept.pop(entry.id, None) != entry:
                raise ValueError(f"{label}: the entry {entry.id} is not a correct one that is still in the books")
        self.kept.update((entry.id, entry) for entry in wrong)
        self.errors.append(Misstatement(label, kind, tuple(right), tuple(wrong)))
        return self.errors[-1]

    def untouched(self, first: date, last: date, *kinds: str) -> list[JournalEntry]:
        """The correct entries of a period that no error involves yet, by date."""
        start, end = first.isoformat(), last.isoformat()
        inside = [e for e in self.correct.values() if start <= e.date <= end and (not kinds or e.kind in kinds)]
        return sorted((entry for entry in inside if self.kept.get(entry.id) is entry), key=lambda e: (e.date, e.id))

    def effect(self, error: Misstatement, as_of: date, closed: date | None = None) -> Effect:
        """The correcting entry at a date. What belongs to profit up to `closed` goes to retained earnings."""
        effect = gap(error.right, error.wrong, as_of)
        if closed:
            profit = self.business.profit_accounts
            old = {a: cents for a, cents in gap(error.right, error.wrong, closed).items() if a in profit}
            effect = net([effect, _reversed(old), {self.number("retained"): sum(old.values())}])
        return effect

    def correction(
        self, error: Misstatement, as_of: date, *swaps: tuple[str, str], closed: date | None = None, within: int = 0
    ) -> Correction:
        """Gives the key's correction of an error. Each swap (role, other role) is a second defensible treatment."""
        effect = self.effect(error, as_of, closed)
        others = [
            net({self.number(to) if account == self.number(role) else account: c} for account, c in effect.items())
            for role, to in swaps
            if self.number(role) in effect
        ]
        return Correction(error.label, (effect, *others), within)

    def balance(self, role: str, as_of: date, *, correct: bool = False) -> int:
        entries = self.correct if correct else self.kept
        return balances(entries.values(), end=as_of.isoformat()).get(self.number(role), 0)

    def profit(self, first: date, last: date, *, correct: bool = False) -> int:
        totals = balances((self.correct if correct else self.kept).values(), first.isoformat(), last.isoformat())
        return -sum(totals.get(account, 0) for account in self.business.profit_accounts)

    def statement_balance(self, role: str, as_of: date) -> int:
        return sum(line.cents for line in self.statements[role].values() if line.date <= as_of)

    def reconciler(self, end: date) -> tuple[str, date]:
        """Who reconciled a month, and on which day."""
        staff, turn = self.business.bookkeepers, end.year * 12 + end.month + int(self.business.last4["bank"])
        return staff[turn // 2 % len(staff)].name, working_day(end, 3 + turn * 7 % 5)

    def by_reconciler(self, entry: JournalEntry) -> JournalEntry:
        """The entry as made by whoever reconciled its month, on that day."""
        who, day = self.reconciler(month_end(date.fromisoformat(entry.date)))
        return entry._replace(by=who, entered=day.isoformat())

    def ticked(self) -> Iterable[JournalEntry]:
        """The kept entries, each marked with the statement that it was reconciled to."""
        bank, account = self.statements["bank"], self.number("bank")
        for entry in self.kept.values():
            line = bank.get(entry.id)
            due = line and line.date <= self.reconciled_to and any(n == account for n, _ in entry.lines)
            yield entry._replace(reconciled=month_end(line.date).isoformat()) if line and due else entry

    def note(self, day: date, user: str, action: str, entry: str, detail: str) -> None:
        """Adds to the audit log."""
        minute = self.rng.randrange(8 * 60, 18 * 60)
        time = f"{min(day, self.today - timedelta(1))}T{clock(minute)}"
        self.log.append(AuditEvent(f"log_{time}_{entry or detail[-10:]}", time, user, action, entry, detail))


def gap(right: Iterable[JournalEntry], wrong: Iterable[JournalEntry], as_of: date = date.max) -> Effect:
    """Gives the entry that turns the wrong entries into the right ones at a date."""
    return net([balances(right, end=as_of.isoformat()), _reversed(balances(wrong, end=as_of.isoformat()))])


def _reversed(effect: Effect) -> Effect:
    return {account: -cents for account, cents in effect.items()}
