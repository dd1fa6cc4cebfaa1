"""Conditions on the results of a review: a table of findings, and figures that stand beside their labels."""

import re
from dataclasses import dataclass, replace

from pagym.documents import Formula
from pagym.documents.grids import grids
from pagym.documents.model import cell_text
from pagym.grading.checks.labelled import StatesFigure
from pagym.grading.checks.tables import Reading, WantedTable, _wrong_cells, reading
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.text.amounts import amounts_in
from pagym.text.words import listed, mentions, words

TOTAL_WORDS = ("total", "totals", "subtotal", "sum")

_FIGURE = re.compile(r"[\s($+−–-]*(?:US\$|USD)?\s?-?\.?\d")
_RATIO = re.compile(r"(-?\d{1,9}(?:\.\d{1,20})?) ?(?:x|×|times|(?::|to) ?1(?:\.0{1,2})?)?", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b\.?"
_DATE = re.compile(
    rf"\b(?:\d{{4}}-\d\d-\d\d|\d\d?/\d\d?(?:/\d{{2,4}})?"
    rf"|(?:(?<![.,$])\d\d?(?:st|nd|rd|th)? {_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?\b)(?:,? \d{{4}})?)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Ratio(Value, tag="ratio"):
    """A multiple in hundredths, written as 1.25, "1.25x" or "1.25:1"."""

    hundredths: int
    within: int = 1

    def accepts(self, given: object) -> bool:
        match = _RATIO.fullmatch(str(given).strip())
        return match is not None and abs(float(match[1]) * 100 - self.hundredths) <= self.within + 1e-6

    def __str__(self) -> str:
        return f"{self.hundredths / 100:.2f}"


@dataclass(frozen=True)
class NoTotal(Value, tag="no_total"):
    """Keeps a subtotal from passing for its only item, and a guess from hiding as a subtotal."""

    def accepts(self, given: object) -> bool:
        return not mentions(str(given), TOTAL_WORDS)


@dataclass(frozen=True)
class FindingsRight(Condition, tag="findings_right"):
    """The share of the findings that are listed once, rightly, and not cancelled.

    Each line that matches no row cancels one right finding, from the top of the key's rows: put the slightest first.
    """

    table: WantedTable
    labels: tuple[str, ...] = ()
    """The rows to look at. Empty means all."""
    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return outcome.made_file(self.table.file)

    def examine(self, outcome: Outcome) -> Finding:
        _, (problem, matched, false, refs) = outcome.once(("findings", id(self.table)), lambda: self._read(outcome))
        if problem:
            return Finding(0, problem, refs)
        faults: dict[str, str] = {}
        unspent = [" | ".join(str(cell) for cell in line.values() if cell) for line in reversed(false)]
        rows = [row for row in self.table.rows if not row.optional]
        for row in rows:
            if row.label not in matched:
                faults[row.label] = f"{row.label} is not listed exactly once"
            elif wrong := _wrong_cells(row, matched[row.label], ()):
                faults[row.label] = wrong[0]
            elif unspent:
                faults[row.label] = f"{row.label} is cancelled by the false finding {unspent.pop()}"
        due = [row.label for row in rows if not self.labels or row.label in self.labels]
        missed = [faults[label] for label in due if label in faults]
        evidence = f"{len(due) - len(missed)} of {len(due)} findings stand." + f" {listed(missed, 3)}." * bool(missed)
        credit = 1 - len(missed) / len(due) if due else float(not false)
        return Finding(credit, evidence, refs, len(matched) / (len(matched) + len(false)) if matched else 0.0)

    def _read(self, outcome: Outcome) -> tuple[WantedTable, Reading]:
        """The table comes back too, because readings are cached by its identity."""
        whole_line = "+".join(column.partition("/")[0] for column in self.table.columns)
        rows = tuple(replace(row, match={**row.match, whole_line: NoTotal()}) for row in self.table.rows)
        table = replace(self.table, rows=rows)
        return table, reading(outcome, table)


@dataclass(frozen=True)
class FigureRight(Condition, tag="figure_right"):
    """Some row of the file has this label and a figure, and every figure beside the label is right."""

    file: str
    label: str
    """Other words, such as a date, may share its cell."""
    value: Value
    sheet: str = ""
    """Where the file has a sheet with these words in its name, only that one is read."""
    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return outcome.made_file(self.file)

    def examine(self, outcome: Outcome) -> Finding:
        files = outcome.files_named(self.file)
        refs = tuple(f"files:{file.id}" for file in files)
        if len(files) != 1:
            return Finding(0, f"There are {len(files)} files named {self.file}, where one is wanted.", refs)
        sheets, label = grids(files[0].document), words(self.label)
        sheets = [sheet for sheet in sheets if self.sheet and words(self.sheet) in words(sheet.name)] or sheets
        rows = [row for sheet in sheets for row in sheet.rows if any(label in words(cell_text(c)) for c in row)]
        rows = [row for row in rows if any(words(cell_text(cell)) == label for cell in row)] or rows
        figures = [
            cell.value if isinstance(cell, Formula) else cell
            for row in rows
            for cell in row
            if _FIGURE.match(text := cell_text(cell)[:200])
            and not _DATE.match(text)
            # A label may open with a year or an account number.
            and (label not in words(text) or amounts_in(text))
        ]
        if not figures:
            return Finding(0, f"{files[0].name} gives no figure for {self.label}.", refs)
        if not all(map(self.value.accepts, figures)):
            return Finding(0, f"{self.label} is {listed(map(str, figures))}, not {self.value}.", refs)
        return Finding(1, f"{self.label} is {self.value}.", refs)


@dataclass(frozen=True)
class StatesBalance(StatesFigure, tag="states_balance"):
    """A named figure in prose, where a date may stand between the name and the amount.

    Once it is given as "name: amount", sentences such as "the ledger overstates it by ..." are not rival figures.
    """

    def read(self, text: str) -> tuple[bool, str]:
        text = _DATE.sub("", text.replace("*", ""))
        labelled = rf"{re.escape(self.names[0])}[^:$\n.]{{0,12}}: ?(?:US|USD ?)?\$?\d(?:[^.;(\n]|\.\d){{0,60}}"
        return super().read("\n".join(re.findall(labelled, text, re.IGNORECASE)) or text)
