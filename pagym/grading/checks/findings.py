"""Conditions on the results of a review: a table of findings, and figures that stand beside their labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pagym.documents import Cell, Sheet
from pagym.documents.model import cell_text, cell_value
from pagym.grading.checks.labelled import StatesFigure
from pagym.grading.checks.tables import TableReading, WantedTable, fault_in, line_text, open_sheets, reading, tally
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.text.amounts import amounts_in
from pagym.text.claims import Passage
from pagym.text.dates import without_dates
from pagym.text.sentences import without_brackets
from pagym.text.vocabulary import ASIDES, HEDGES, TOTALS, word_set
from pagym.text.words import listed, mentions, words

_FIGURE = re.compile(r"[\s($+−–-]*+(?:US\$|USD)?\s?-?\.?\d")
_RATIO = re.compile(r"(?<![\w.])(-?\d{1,9}(?:\.\d{1,20})?)(?: ?[x×])?(?: ?(?::|to) ?1(?:\.00?)?(?![\d.]))?%?")
_PLAIN_HEADER = word_set("amount value figure usd in dollars total")
_RESULT_HEADER = word_set("corrected correct adjusted reconciled true final after restated reviewed")


@dataclass(frozen=True)
class Ratio(Value, tag="ratio"):
    """Accepts a ratio written as 1.25, "1.25:1", "125%" or "at least 1.25x", with or without its working."""

    hundredths: int
    """The ratio times 100."""
    within: int = 1
    """The hundredths by which it may be out."""

    def accepts(self, given: object) -> bool:
        passage = Passage(without_brackets(text := str(given)).rpartition("=")[2])
        found = ((*m.span(), float(m[1]) * (1 if m[0].endswith("%") else 100)) for m in _RATIO.finditer(passage.text))
        hundredths = passage.settled(found)
        if hundredths is None or Passage(text).wavers:
            return False
        return abs(hundredths - self.hundredths) <= self.within + 1e-6

    def __str__(self) -> str:
        return f"{self.hundredths / 100:.2f}"


@dataclass(frozen=True)
class NoTotal(Value, tag="no_total"):
    """Accepts text with no word for a total. In a row's `match`, it keeps a subtotal from passing for that row."""

    def accepts(self, given: object) -> bool:
        return not mentions(str(given), TOTALS)


@dataclass(frozen=True)
class FindingsRight(Condition, tag="findings_right"):
    """The share of the wanted rows that the agent's table of findings lists once, with the right cells. Each line that
    matches no row cancels one right finding, from the top of the wanted rows, so put the slightest first.
    """

    table: WantedTable
    labels: tuple[str, ...] = ()
    """The rows to look at. Empty means all."""
    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return self.table.made(outcome)

    def examine(self, outcome: Outcome) -> Finding:
        _, (problem, matched, false, refs) = outcome.once(("findings", id(self.table)), lambda: self._read(outcome))
        if problem:
            return Finding(0, problem, refs)
        faults: dict[str, str] = {}
        unspent = [line_text(line) for line in reversed(false)]
        rows = [row for row in self.table.rows if not row.optional]
        for row in rows:
            if fault := fault_in(row, matched):
                faults[row.label] = fault
            elif unspent:
                faults[row.label] = f"{row.label} is cancelled by the false finding {unspent.pop()}"
        due = [row.label for row in rows if not self.labels or row.label in self.labels]
        missed = [faults[label] for label in due if label in faults]
        evidence = tally(len(due), missed, "findings stand")
        credit = 1 - len(missed) / len(due) if due else float(not false)
        return Finding(credit, evidence, refs, len(matched) / (len(matched) + len(false)) if matched else 0.0)

    def _read(self, outcome: Outcome) -> tuple[WantedTable, TableReading]:
        """Reads the table without its totals. It returns the table too, because readings are cached by its identity."""
        whole_line = "+".join(column.partition("/")[0] for column in self.table.columns)
        rows = tuple(replace(row, match={**row.match, whole_line: NoTotal()}) for row in self.table.rows)
        table = replace(self.table, rows=rows)
        return table, reading(outcome, table)


@dataclass(frozen=True)
class FigureRight(Condition, tag="figure_right"):
    """Passes if a row of the file has this label and a figure, and `value` accepts every figure beside the label.

    Where the headers tell the columns apart, only the one for the amount is read: not "Per books", "Line" or "Notes".
    """

    file: str
    """The path of a workbook, CSV or Markdown file, with or without the extension."""
    label: str
    """The words that name the figure. Other words, such as a date, may share their cell."""
    value: Value
    sheet: str = ""
    """Where the file has a sheet with these words in its name, only that one is read."""
    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return outcome.made_file(self.file)

    def examine(self, outcome: Outcome) -> Finding:
        problem, file_name, sheets, refs = open_sheets(outcome, self.file, self.sheet)
        label = words(self.label)
        rows = [(_fit(row, label), header, row) for sheet in sheets for header, row in _under_headers(sheet)]
        best = max((fit for fit, _, _ in rows), default=0)
        figures = [cell for fit, header, row in rows if fit and fit == best for cell in _figures(row, header, label)]
        if not figures:
            return Finding(0, problem or f"{file_name} gives no figure for {self.label}.", refs)
        if not all(map(self.value.accepts, figures)):
            return Finding(0, f"{self.label} is {listed(map(str, figures))}, not {self.value}.", refs)
        return Finding(1, f"{self.label} is {self.value}.", refs)


def _fit(row: tuple[Cell, ...], label: str) -> int:
    """3 if a cell is the label, 2 if the first cell with text has it, 1 if a note mentions it, or else 0."""
    cells = [words(text) for cell in row if not isinstance(cell, int | float) and (text := cell_text(cell))]
    if not any(label in cell for cell in cells):
        return 0
    return 3 if label in cells else 2 if label in cells[0] else 1


def _under_headers(sheet: Sheet) -> Iterator[tuple[list[int], tuple[Cell, ...]]]:
    """Each row, with the ranks of the columns in the header above it."""
    header: list[int] = []
    for row in sheet.rows:
        cells = [cell_text(cell).strip() for cell in row]
        if not any(cells):
            header = []
        elif not header and sum(map(bool, cells)) > 1 and not any(map(_is_figure, cells)):
            header = [_column_rank(cell) for cell in cells]
        yield header, row


def _column_rank(header: str) -> int:
    """0 for the amount or an alternative to it, 1 for a corrected amount, 3 for what explains it, or else 2."""
    said = {word for word in words(without_dates(header[:200])).split() if word.isalpha()}
    if said <= _PLAIN_HEADER or not said.isdisjoint(HEDGES):
        return 0
    if not said.isdisjoint(_RESULT_HEADER):
        return 1
    return 2 if said.isdisjoint(ASIDES) and not mentions(header, ("books", "ledger", "line", "notes")) else 3


def _figures(row: tuple[Cell, ...], header: list[int], label: str) -> list[object]:
    # A label may open with a year or an account number.
    texts = {n: text for n, cell in enumerate(row) if label not in words(text := cell_text(cell)) or amounts_in(text)}
    columns = [n for n, text in texts.items() if _is_figure(text)] or [n for n in texts if amounts_in(texts[n])]
    ranks = {n: header[n] if n < len(header) else 0 for n in columns}
    best = min(ranks.values(), default=0)
    return [cell_value(row[n]) for n in columns if ranks[n] == best]


def _is_figure(text: str) -> bool:
    """Whether a cell opens with a figure, and is not a date or a note such as "2 items, see the next sheet"."""
    text = text[:200]
    if not _FIGURE.match(text) or not _FIGURE.match(without_dates(text)):
        return False
    return bool(amounts_in(text)) or not re.search(r"[^\W\d_]{3}", text)


@dataclass(frozen=True)
class StatesBalance(StatesFigure, tag="states_balance"):
    """Passes if the prose gives this figure under one of its names. It is `states_figure` under another tag."""
