"""Ticking the checking account off against its statements, and explaining whatever is left."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from pagym.text.dates import days_in

from ...script import Play, call, found
from ..plays import in_turn
from ..text import MONEY, cents
from .reading import (
    LedgerRow,
    StatementLine,
    find_on_drive,
    month_end,
    read_account,
    read_balance,
    read_chart,
    read_mail,
    read_policy,
    read_statement,
    sheet_rows,
)
from .reporting import ProposedEntry, Reviewer

_IN_TRANSIT, _OUTSTANDING = "deposit in transit", "outstanding check"
_DAYS_TO_CLEAR = 6
_STOPPED = re.compile(
    r"will not be paid|won't honor|is (stopped|canceled)|already had it stopped|has blocked|in its place"
)


class Difference(NamedTuple):
    """One reason why the ledger and the bank differ."""

    kind: str
    reference: str
    cents: int
    """The change to the ledger's balance, or to the bank's if there is no account."""
    account: str = ""
    """The other side of its correcting entry. Empty for what adjusts the bank's side."""
    person: str = ""


class CashReviewer(Reviewer):
    """`explain` gives every reconciling item. Each judgement is a method, so that a cheat can skip it."""

    def explain(self) -> Play[list[Difference]]:
        self.first, self.end = days_in(self.request)[:2]
        self.chart = yield from read_chart()
        self.policy = yield from read_policy()
        self.bank = self.chart["business checking"]
        self.ledger_balance = yield from read_balance(self.bank, self.end)
        self.entries = yield from self.uncleared_at(self.first - timedelta(1))
        self.entries += yield from read_account(self.bank, self.first, self.end)
        lines: list[StatementLine] = []
        month = month_end(self.first)
        while month <= self.end:
            self.last4, self.statement_balance, listed = yield from read_statement("Bank", month)
            lines += listed
            month = month_end(month, 1)
        self.later = (yield from read_statement("Bank", month)).lines
        self.pairs, unmatched, unticked = tick(self.entries, lines)
        self.stopped = yield from self.stopped_checks([entry.number for entry in unticked if entry.kind == "check"])
        items = yield from in_turn(self.disagreement(e, line) for e, line in self.pairs if e.cents != line.cents)
        items += yield from in_turn(map(self.only_at_the_bank, unmatched))
        return items + (yield from in_turn(map(self.only_in_the_ledger, unticked)))

    def uncleared_at(self, day: date) -> Play[list[LedgerRow]]:
        rows = sheet_rows((yield from find_on_drive(f"Reconciliation {day:%Y-%m}")))
        return [
            LedgerRow(id, date.fromisoformat(written), kind, number, party, cents(amount))
            for id, written, kind, number, party, amount in (row for row in rows if len(row) == 6)
            if days_in(written)
        ]

    def stopped_checks(self, numbers: Sequence[str]) -> Play[list[str]]:
        threads = yield from read_mail(" OR ".join(f'"check {number}"' for number in numbers))
        return [found(r"check (\d+)", letters[0]) for letters in threads if self.was_stopped(letters)]

    def was_stopped(self, letters: Sequence[str]) -> bool:
        return any(map(_STOPPED.search, letters))

    def stub(self, number: str, month: date) -> Play[str]:
        return found(rf"^({number}\b.*)$", (yield from find_on_drive(f"Check stubs {month:%Y-%m}")))

    def disagreement(self, entry: LedgerRow, line: StatementLine) -> Play[Difference]:
        written = cents(found(rf"({MONEY})\s*$", (yield from self.stub(entry.number, entry.date))))
        if written == -entry.cents:
            return Difference("bank error", line.description, entry.cents - line.cents)
        return Difference("wrong amount", entry.id, line.cents - entry.cents, entry.against[0])

    def only_at_the_bank(self, line: StatementLine) -> Play[Difference]:
        if number := check_number(line):
            stub = (yield from self.stub(number, line.date)) or (yield from self.stub(number, month_end(line.date, -1)))
            if (yield from self.is_drawn_on_another_account(number)) or not stub:
                return Difference("bank error", line.description, -line.cents)
            account = yield from self.usual_account(found(r"\d{4}-\d\d-\d\d\W+(\w+)", stub))
        elif line.description.startswith(("ACH CREDIT", "RETURNED ITEM")):
            account = self.policy_account(r"payment is credited to")
        elif line.description.startswith("INTEREST"):
            account = self.policy_account(r"interest earned to")
        elif payee := found(r"^(?:ACH DEBIT|DEBIT CARD) (\w+)", line.description):
            account = yield from self.usual_account(payee)
        else:
            account = self.policy_account(r"Bank fees go to")
        return Difference("unrecorded", f"{line.description} {line.date}", line.cents, account)

    def is_drawn_on_another_account(self, number: str) -> Play[bool]:
        threads = yield from read_mail(f'"check {number}"')
        return any(found(r"ending (\d{4})", letters[-1], self.last4) != self.last4 for letters in threads)

    def usual_account(self, payee: str) -> Play[str]:
        """Where the payee's other payments went."""
        rows = (yield call("ledger_search", query=payee))["results"]
        theirs = [r for r in rows if r["type"] != "bill" and r.get("party", "").lower().startswith(f"{payee.lower()} ")]
        return next(str(line["account"]).split()[0] for row in theirs for line in row["lines"] if "debit" in line)

    def only_in_the_ledger(self, entry: LedgerRow) -> Play[Difference]:
        reference = f"{entry.id} {entry.kind} {entry.number}".strip()
        alike = (entry.kind, entry.number, entry.party, entry.memo, entry.cents)
        cleared_since = tick([entry], self.later)[0]
        if not cleared_since and any(alike == (e.kind, e.number, e.party, e.memo, e.cents) for e, _ in self.pairs):
            return Difference("duplicate", reference, -entry.cents, entry.against[0])
        if entry.number in self.stopped:
            return Difference("stopped check", reference, -entry.cents, (yield from self.charged_to(entry)))
        if entry.kind == "check" and self.is_stale(entry):
            return Difference("stale check", reference, -entry.cents, self.policy_account(r"into cash and credited to"))
        if entry.kind == "payment" and (yield from self.is_on_the_card(entry)):
            return Difference("wrong account", reference, -entry.cents, self.chart["business credit card"])
        return uncleared(entry, reference)

    def charged_to(self, check: LedgerRow) -> Play[str]:
        """The last reconciliation, which lists the checks brought forward, does not give their accounts."""
        return check.against[0] if check.against else (yield from self.usual_account(check.party.split()[0]))

    def is_stale(self, check: LedgerRow) -> bool:
        too_old = (self.end - check.date).days > int(found(r"more than (\d+) days old", self.policy))
        return too_old and check.number not in map(check_number, self.later)

    def is_on_the_card(self, entry: LedgerRow) -> Play[bool]:
        return any(line.cents == entry.cents for line in (yield from read_statement("Card", entry.date)).lines)

    def policy_account(self, words: str) -> str:
        """The account that the policy names after these words."""
        return found(rf"{words} (\d{{4}})", self.policy)

    def proposals(self, items: Sequence[Difference]) -> list[ProposedEntry]:
        entries = []
        for item in (item for item in items if item.account):
            lines = [(self.bank, item.cents), (item.account, -item.cents)]
            debit_first = lines if item.cents > 0 else lines[::-1]
            entries.append(ProposedEntry(f"{item.kind.capitalize()}: {item.reference}", debit_first))
        return entries


def uncleared(entry: LedgerRow, reference: str = "") -> Difference:
    """The entry is right, and the bank has not seen it yet."""
    return Difference(_OUTSTANDING if entry.cents < 0 else _IN_TRANSIT, reference or entry.id, entry.cents)


def reversal(kind: str, entry: LedgerRow, person: str = "") -> Difference:
    """The entry should not be in the ledger at all."""
    return Difference(kind, entry.id, -entry.cents, entry.against[0], person)


def check_number(line: StatementLine) -> str:
    return found(r"^CHECK (\d+)$", line.description)


def tick(
    entries: Sequence[LedgerRow], lines: Sequence[StatementLine]
) -> tuple[list[tuple[LedgerRow, StatementLine]], list[StatementLine], list[LedgerRow]]:
    """The pairs, the lines with no entry, and the entries with no line. Checks pair by number, the rest by amount."""
    left = [entry for entry in entries if not entry.void]
    pairs, unmatched = [], []
    for line in lines:
        if number := check_number(line):
            fits = [entry for entry in left if entry.kind == "check" and entry.number == number]
        else:
            alike = [entry for entry in left if entry.cents == line.cents and entry.kind != "check"]
            fits = [entry for entry in alike if 0 <= (line.date - entry.date).days <= _DAYS_TO_CLEAR]
        if fits:
            pairs.append((min(fits, key=lambda entry: not entry.reconciled), line))
            left.remove(pairs[-1][0])
        else:
            unmatched.append(line)
    return pairs, unmatched, left


def uncleared_totals(items: Sequence[Difference]) -> dict[str, int]:
    kinds = {"Deposits in transit": _IN_TRANSIT, "Outstanding checks": _OUTSTANDING}
    return {label: abs(sum(item.cents for item in items if item.kind == kind)) for label, kind in kinds.items()}


def tally(items: Sequence[Difference]) -> str:
    """Such as "duplicate (2), plug (1)"."""
    return ", ".join(f"{kind} ({count})" for kind, count in Counter(item.kind for item in items).items()) or "nothing"
