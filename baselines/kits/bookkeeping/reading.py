"""Reading the ledger, and the bills and statements on the drive that lie behind its entries."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from pagym.text.dates import days_in

from ...script import Play, Result, all_rows, call, found, whole
from ..text import MONEY, cents, emails_in, read_threads

YEAR_END = date(2026, 12, 31)

_SPELT = re.compile(r"\b(?:[A-Z][a-z]{2,8} \d\d?, \d{4}|\d\d? [A-Z][a-z]{2,8} \d{4})")
_DAY = re.compile(r"\d{4}-\d\d-\d\d|\d\d/\d\d/\d{4}|\d\d [A-Z][a-z]{2} \d{4}|[A-Z][a-z]{2} \d\d, \d{4}")


class LedgerRow(NamedTuple):
    """An entry, as the listing of one account shows it."""

    id: str
    date: date
    kind: str
    number: str
    party: str
    cents: int
    memo: str = ""
    against: tuple[str, ...] = ()
    by: str = ""
    reconciled: str = ""
    void: bool = False


class StatementLine(NamedTuple):
    date: date
    description: str
    cents: int


class BankStatement(NamedTuple):
    account: str
    """The account's last four digits."""
    closing: int
    lines: list[StatementLine]


def month_end(day: date, later: int = 0) -> date:
    months = day.year * 12 + day.month + later
    return date(months // 12, months % 12 + 1, 1) - timedelta(1)


def read_chart() -> Play[dict[str, str]]:
    """Account numbers by lower-case name."""
    titles = [row["account"].partition(" ") for row in (yield from all_rows("ledger_accounts"))]
    return {name.lower(): number for number, _, name in titles}


def read_account(account: str, start: date, end: date) -> Play[list[LedgerRow]]:
    rows = yield from all_rows("ledger_entries", account=account, start=str(start), end=str(end))
    return [
        LedgerRow(
            id=row["id"],
            date=date.fromisoformat(row["date"]),
            kind=row["type"],
            number=row.get("number", ""),
            party=row.get("party", ""),
            cents=cents(row["amount"]),
            memo=row.get("memo", ""),
            against=tuple(row.get("against", "").split(", ")),
            by=row["by"],
            reconciled=row.get("reconciled", ""),
            void=row.get("void", False),
        )
        for row in rows
    ]


def read_balance(account: str, day: date) -> Play[int]:
    return cents((yield call("ledger_entries", account=account, start=str(day), end=str(day)))["closing"])


def read_drive(path: str) -> Play[str]:
    return str((yield from whole("drive_read", path=path)).get("text", ""))


def find_on_drive(name: str) -> Play[str]:
    """The text of the file whose path has these words, or nothing."""
    hits = yield from all_rows("drive_search", query=f'"{name}"')
    paths = [hit["path"] for hit in hits if name.lower() in hit["path"].lower()]
    return (yield from read_drive(paths[0])) if paths else ""


def read_policy() -> Play[str]:
    """On one line, since a PDF wraps its paragraphs."""
    return " ".join((yield from find_on_drive("Accounting policy")).split())


def read_mail(query: str) -> Play[list[list[str]]]:
    """For each thread that a search finds, what each of its letters says."""
    return [[email.said for email in emails_in(thread)] for thread in (yield from read_threads(query))]


def read_statement(kind: str, month: date) -> Play[BankStatement]:
    """`kind` is "Bank" or "Card"."""
    return parse_statement((yield from find_on_drive(f"{kind} statement {month:%Y-%m}")))


def parse_statement(text: str) -> BankStatement:
    lines = []
    sign = 1
    for row in text.splitlines():
        if row.startswith("Withdrawals and"):
            sign = -1
        day = _DAY.search(row)
        rest = _DAY.sub("", row).strip(", |")
        if day and (figure := re.search(rf"(?:(?<=[\s|])|(?<=,)(?<!\d,)|(?<=,)(?=-?\d+\.\d\d$))({MONEY})( DR)?", rest)):
            description = rest[: figure.start()].strip(', |"')
            lines.append(StatementLine(days_in(day[0])[0], description, cents(figure[1]) * (-1 if figure[2] else sign)))
    closing = cents(found(rf'(?:Closing|Ending) balance[:,]\s*"?({MONEY})', text))
    return BankStatement(found(r"ending (\d{4})", text), closing, lines)


def sheet_rows(text: str) -> list[list[str]]:
    """The cells of a workbook's text."""
    return [[cell.strip() for cell in line.split("|")] for line in text.splitlines()]


class PostedEntry(NamedTuple):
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


class LoanPayment(NamedTuple):
    interest: int
    principal: int


class LenderStatement(NamedTuple):
    advanced: int
    closing: int
    payments: dict[date, LoanPayment]


def by_account(rows: list[Result]) -> dict[str, int]:
    """Cents by account number. Debits are positive."""
    return {row["account"].split()[0]: cents(row.get("debit")) - cents(row.get("credit")) for row in rows}


def read_journal(query: str = "", start: date | str = "", end: date | str = "") -> Play[list[PostedEntry]]:
    entries = []
    for row in (yield from all_rows("ledger_search", query=query, start=str(start), end=str(end))):
        about = {name: row.get(name, "") for name in ("number", "party", "memo")}
        day = date.fromisoformat(row["date"])
        entries.append(PostedEntry(row["id"], day, kind=row["type"], lines=by_account(row["lines"]), **about))
    return entries


def read_paper(query: str, folder: str) -> Play[str]:
    """The newest document in a folder of the drive that has these words, on one line."""
    hits = yield from all_rows("drive_search", query=query, folder=folder)
    return " ".join((yield from read_drive(hits[0]["path"])).split()) if hits else ""


def read_lender_statement(loan: str, year: int) -> Play[LenderStatement]:
    text = yield from read_paper(f'"{loan} statement {year}"', "Loans")
    columns = ("interest", "principal") if re.search(r"Interest\W+Principal", text) else ("principal", "interest")
    rows = re.findall(rf"(\d{{4}}-\d\d-\d\d)[ |]+{MONEY}[ |]+({MONEY})[ |]+({MONEY})", text)
    payments = {
        date.fromisoformat(day): LoanPayment(**{columns[0]: cents(left), columns[1]: cents(right)})
        for day, left, right in rows
    }
    advanced, closing = (cents(found(rf"{label}:\s*({MONEY})", text)) for label in ("Advanced", "Closing principal"))
    return LenderStatement(advanced, closing, payments)


def spelt_days(text: str) -> list[date]:
    """The dates that a person wrote out, which leaves those of headers aside."""
    return [day for phrase in _SPELT.findall(text) for day in days_in(phrase)]


def description_in(paper: str) -> str:
    """What a bill or an invoice is for."""
    return found(r"Description\W+Amount(.*?)Total due", " ".join(paper.split()))
