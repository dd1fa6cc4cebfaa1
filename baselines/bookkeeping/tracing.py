"""Following an entry to what lies behind it: its bill, the mail about it, or the lender's statement."""

import re
from datetime import date
from typing import NamedTuple

from pagym.text.dates import days_in

from ..script import Play, all_rows, found
from .reading import MONEY, cents, read_drive

YEAR_END = date(2026, 12, 31)

_SPELT = re.compile(r"\b(?:[A-Z][a-z]{2,8} \d\d?, \d{4}|\d\d? [A-Z][a-z]{2,8} \d{4})")


class Posted(NamedTuple):
    """A whole entry of the journal."""

    id: str
    date: date
    kind: str
    number: str
    party: str
    memo: str
    lines: dict[str, int]
    """Cents by account number. Debits are positive."""

    @property
    def size(self) -> int:
        return sum(line for line in self.lines.values() if line > 0)


class Split(NamedTuple):
    interest: int
    principal: int


class LenderStatement(NamedTuple):
    advanced: int
    closing: int
    payments: dict[date, Split]


def read_journal(query: str = "", start: date | str = "", end: date | str = "") -> Play[list[Posted]]:
    entries = []
    for row in (yield from all_rows("ledger_search", query=query, start=str(start), end=str(end))):
        lines = {
            line["account"].split()[0]: cents(line.get("debit")) - cents(line.get("credit")) for line in row["lines"]
        }
        about = (row.get("number", ""), row.get("party", ""), row.get("memo", ""))
        entries.append(Posted(row["id"], date.fromisoformat(row["date"]), row["type"], *about, lines))
    return entries


def read_paper(query: str, folder: str) -> Play[str]:
    """The newest document in a folder of the drive that has these words, on one line."""
    hits = yield from all_rows("drive_search", query=query, folder=folder)
    return " ".join((yield from read_drive(hits[0]["path"])).split()) if hits else ""


def read_lender_statement(loan: str, year: int) -> Play[LenderStatement]:
    text = yield from read_paper(f'"{loan} statement {year}"', "Loans")
    order = 1 if re.search(r"Interest\W+Principal", text) else -1
    rows = re.findall(rf"(\d{{4}}-\d\d-\d\d)[ |]+{MONEY}[ |]+({MONEY})[ |]+({MONEY})", text)
    payments = {date.fromisoformat(day): Split(*[cents(part) for part in parts][::order]) for day, *parts in rows}
    advanced, closing = (cents(found(rf"{label}:\s*({MONEY})", text)) for label in ("Advanced", "Closing principal"))
    return LenderStatement(advanced, closing, payments)


def spelt_days(text: str) -> list[date]:
    """The dates that a person wrote out, which leaves those of headers aside."""
    return [day for phrase in _SPELT.findall(text) for day in days_in(phrase)]


def description_in(paper: str) -> str:
    """What a bill or an invoice is for."""
    return found(r"Description\W+Amount(.*?)Total due", " ".join(paper.split()))
