"""Handing in a review: the workbook that the template asks for, and the memo."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pagym.money import dollars

from ...script import Play, Script, call, found
from .reading import read_chart, read_drive, read_paper, read_policy

Rows = Sequence[Sequence[str | float]]


class ProposedEntry(NamedTuple):
    why: str
    lines: Sequence[tuple[str, int]]
    """Accounts and cents. Debits are positive."""


class Report(NamedTuple):
    figures: Mapping[str, int]
    """Cents by label."""
    tables: Mapping[str, Rows]
    """By sheet, each with its header."""
    entries: Sequence[ProposedEntry]
    headline: int
    """The cents that the memo must give."""
    memo: str


class Reviewer(Script):
    """Reads the template into `self.template`, calls the solver's `review`, and writes out its report."""

    def review(self) -> Play[Report]:
        raise NotImplementedError

    def read_standing_papers(self, procedures: str) -> Play[None]:
        """Reads the accounting policy, the procedures of that title and the chart of accounts."""
        self.policy = yield from read_policy()
        self.procedures = yield from read_paper(f'"{procedures}"', "Policies")
        self.chart = yield from read_chart()

    def is_profit(self, account: str) -> bool:
        """Income and expenses follow retained earnings in the chart."""
        return account.isdigit() and account > self.chart["retained earnings"]

    def profit_in(self, lines: Iterable[tuple[str, int]]) -> int:
        return -sum(line for account, line in lines if self.is_profit(account))

    def play(self) -> Play[None]:
        self.template = yield from read_drive(found(r"(Templates/.+?\.xlsx)", self.request))
        report = yield from self.review()
        workbook = found(r"((?:Documents|Desktop)/[^.]+\.xlsx)", self.request)
        memo = found(r"((?:Documents|Desktop)/[^.]+\.md)", self.request)
        entries: Rows = [
            (number, account, cents / 100 if cents > 0 else "", -cents / 100 if cents < 0 else "", entry.why)
            for number, entry in enumerate(report.entries, 1)
            for account, cents in entry.lines
        ]
        sheets: dict[str, Rows] = {
            "Summary": [("Figure", "Amount"), *((label, cents / 100) for label, cents in report.figures.items())],
            **report.tables,
            "Entries": [("Entry", "Account", "Debit", "Credit", "Explanation"), *entries],
        }
        yield call("sheets_create", path=workbook, sheets=list(sheets))
        for name, rows in sheets.items():
            yield call("sheets_write", path=workbook, sheet=name, rows=[list(row) for row in rows])
        headline = found(r'give one figure as "([^:]+):', self.template)
        yield call("files_write", path=memo, content=f"{headline}: {dollars(report.headline)}\n\n{report.memo}\n")
        yield call("files_read", path=workbook)
        yield call("submit_answer", message="The workbook and the memo are ready. Nothing was posted.")
