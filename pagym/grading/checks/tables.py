"""Conditions on a table that the agent wrote: in a workbook, a CSV file or Markdown.

The order of rows and columns, the case of headers, title rows, extra columns and formulas make no difference. Nor
do totals, notes, open items and a table of things left out: they cost nothing, and so they can earn nothing.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from pathlib import PurePosixPath
from typing import NamedTuple

from pagym.codec import Strict
from pagym.documents import Cell, Sheet
from pagym.documents.grids import grids
from pagym.documents.model import cell_text, cell_value
from pagym.grading.checks.packet import delivery, item_credit, mistaken
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Says, Value
from pagym.money import to_cents
from pagym.text.sentences import without_brackets
from pagym.text.vocabulary import NEUTRAL, TOTALS, is_aside_title
from pagym.text.words import listed, mentions, words

TableLine = dict[str, object]
"""One row of the agent's table, by the key's column names."""

_CLOSING_WORDS = (*TOTALS, "summary", "note", "notes")
_NOTE = re.compile(
    r" (?:(?:general|closing|other|still) )?(?:notes?|nb|comments?|remarks?|caveats?|conclusion|summary"
    r"|(?:unresolved|open)(?: (?:item|question|point|issue|difference|matter)s?)?|quer(?:y|ies)|questions?|follow up"
    r"|(?:to|needs|for) (?:investigate|investigation|review|follow up)|not (?:resolved|claimed|an error|a finding)"
    r"|no (?:error|exception|finding|issue)s?(?: found)?|excluded|(?:receipt |item )?count|number of \w+)"
    r"(?: \d{1,2})? "
)
_JUST_A_TOTAL = NEUTRAL | TOTALS
_EMPTY = ("  ", " n a ", " none ", " various ", " all ")


@dataclass(frozen=True)
class Row(Strict):
    """One row that the agent's table should have."""

    label: str
    """Its name in the evidence and in `labels`."""
    match: dict[str, Value]
    """The cells that identify it, by column. A name may join several columns with "+", to look in them all."""
    cells: dict[str, Value] = field(default_factory=dict)
    """The cells that must be right once it is found, by column."""
    optional: bool = False
    """Listing it is neither required nor wrong."""


@dataclass(frozen=True)
class WantedTable(Strict):
    """A table that the agent should write, in a workbook, a CSV file or Markdown."""

    file: str
    """Its path, with or without the extension."""
    columns: tuple[str, ...]
    """The headers that were asked for. Alternatives follow the first after "/"."""
    rows: tuple[Row, ...]
    sheet: str = ""
    """Where a file has several tables with these columns, the one whose name has these words."""

    def made(self, outcome: Outcome) -> bool:
        """Whether its file was made, or a table with its columns was saved under any other name."""
        astray = (tables_in(grids(file.document), self.columns) for file in outcome.unknown_files)
        return outcome.made_file(self.file) or any(astray)


class TableReading(NamedTuple):
    """The lines of the agent's table, matched with the wanted rows."""

    problem: str
    """Why the table cannot be read, or nothing."""
    matched: dict[str, TableLine]
    """By label, for rows that appear exactly once."""
    false: list[TableLine]
    """Lines that match no row, and repeats."""
    refs: tuple[str, ...]


def reading(outcome: Outcome, table: WantedTable, with_open_rows: bool = False) -> TableReading:
    """Reads the table once for all criteria. An open row names its subject, and says "unresolved" in another cell."""
    return outcome.once((id(table), with_open_rows), lambda: _read(outcome, table, with_open_rows))


def open_sheets(outcome: Outcome, path: str, sheet: str = "") -> tuple[str, str, list[Sheet], tuple[str, ...]]:
    """Any problem, and the name, sheets and refs of the one file at a path. `sheet` picks by name, if any fits."""
    files = outcome.files_named(path)
    refs = tuple(f"files:{file.id}" for file in files)
    if len(files) != 1:
        return f"There are {len(files)} files named {path}, where one is wanted.", "", [], refs
    sheets = grids(files[0].document)
    return "", files[0].name, [each for each in sheets if sheet and words(sheet) in words(each.name)] or sheets, refs


def line_text(line: TableLine) -> str:
    return " | ".join(str(cell) for cell in line.values() if cell)


def tally(due: int, faults: list[str], what: str) -> str:
    """Evidence such as "3 of 4 verdicts are right.", with the first faults."""
    return f"{due - len(faults)} of {due} {what}." + (f" {listed(faults, most=3)}." if faults else "")


def open_table(
    outcome: Outcome, path: str, columns: tuple[str, ...], sheet: str = ""
) -> tuple[str, list[TableLine], tuple[str, ...]]:
    """Any problem, the lines of the tables with these columns in the one file at a path, and the refs."""
    problem, file_name, sheets, refs = open_sheets(outcome, path, sheet)
    if not (found := tables_in(sheets, columns)):
        headers = ", ".join(column.partition("/")[0] for column in columns)
        problem = problem or f"{file_name} has no table with the columns {headers}."
    return problem, [line for lines in found for line in lines], refs


def _read(outcome: Outcome, table: WantedTable, with_open_rows: bool) -> TableReading:
    problem, lines, refs = open_table(outcome, table.file, table.columns, table.sheet)
    if problem:
        return TableReading(problem, matched={}, false=[], refs=refs)
    matched: dict[str, TableLine] = {}
    false: list[TableLine] = []
    identifying = {name for row in table.rows for joined in row.match for name in joined.split("+")}
    keys = {name for row in table.rows for name in row.match if "+" not in name} or identifying
    repeated = set()
    for line in (line for line in lines if not _is_note(line, keys, with_open_rows)):
        rows = _rows_for(table, line)
        # A total is never counted wrong, so it must not count as right: else any guess could be labelled a total.
        if _is_summary(line, identifying) and not any(mentions(str(row.match), TOTALS) for row in rows):
            continue
        # Rows that share their identifying cells, such as twin payments, take a line each. A line that fits
        # rows with different ones names several candidates, and is wrong.
        if rows and all(row.match == rows[0].match for row in rows):
            free = [row for row in rows if row.label not in matched]
            if free:
                matched[max(free, key=lambda row: not fault_in(row, {row.label: line})).label] = line
                continue
            repeated.add(rows[0].label)
        false.append(line)
    return TableReading("", {label: line for label, line in matched.items() if label not in repeated}, false, refs)


def _rows_for(table: WantedTable, line: TableLine) -> list[Row]:
    return [row for row in table.rows if all(v.accepts(_cell(line, name)) for name, v in row.match.items())]


def tables_in(sheets: list[Sheet], columns: tuple[str, ...]) -> list[list[TableLine]]:
    """The lines of each table with these columns, but for further ones under a title such as "Not claimed"."""
    found = [(sheet.name, lines) for sheet in sheets if (lines := lines_of(sheet, columns)) is not None]
    return [lines for name, lines in found if not is_aside_title(name)] or [lines for _, lines in found[:1]]


def lines_of(sheet: Sheet, columns: tuple[str, ...]) -> list[TableLine] | None:
    """The rows under each header that has all these columns, or None when the sheet has no such header."""
    lines: list[TableLine] | None = None
    positions: dict[str, int] = {}
    after_gap = is_left_out = False
    grouped: bool | None = None  # whether the table opens with a heading, in which case later ones do not end it
    for row in sheet.rows:
        filled = sum(bool(cell_text(cell).strip()) for cell in row)
        if filled >= len(columns) and (header := _header(row, columns)):
            positions, lines, grouped = {} if is_left_out else header, lines or [], None
        elif filled == 1 and len(columns) > 1:
            grouped = grouped is not False
            title = " ".join(map(cell_text, row))
            is_left_out = bool(lines) and is_aside_title(title) and (after_gap or len(title.split()) < 5)
            if is_left_out or (after_gap and (not grouped or mentions(title, _CLOSING_WORDS))):
                positions = {}  # the title of whatever follows the table
        elif lines is not None and positions and filled >= min(2, len(columns)):
            grouped = bool(grouped)
            lines.append({name: cell_value(row[n]) if n < len(row) else None for name, n in positions.items()})
        after_gap = not filled
    return lines


def _header(row: tuple[Cell, ...], columns: tuple[str, ...]) -> dict[str, int] | None:
    cells = [words(cell_text(cell)) for cell in row]
    positions: dict[str, int] = {}
    # Exact headers are placed first, so that "Amount" does not take "Amount claimed" from its own column.
    for exact in (True, False):
        for column in columns:
            name, spellings = column.partition("/")[0], [words(spelling) for spelling in column.split("/")]
            # Spellings are tried in order, so "Lender balance" is not read from a column of lenders beside it.
            for spelling, (n, cell) in product(spellings, enumerate(cells)):
                fits = cell == spelling if exact else len(cell) < 48 and spelling in cell
                if fits and name not in positions and n not in positions.values():
                    positions[name] = n
        if not positions:
            return None
    return positions if len(positions) == len(columns) else None


def _cell(line: TableLine, name: str) -> object:
    if "+" in name:
        return " ; ".join(str(line[part] or "") for part in name.split("+"))
    return line[name]


def _is_note(line: TableLine, identifying: set[str], with_open_rows: bool) -> bool:
    """Whether a line asserts nothing: a cell calls it a note or an open item, or it has no subject and no amount.

    The key plays no part in this, so a line cannot count when it is right and pass for a note when it is wrong.
    """
    cells = {name: str("" if cell is None else cell) for name, cell in line.items()}
    if any(_says_note(cells[name][:200]) for name in (identifying if with_open_rows else cells)):
        return True
    return all(words(cells[name]) in _EMPTY for name in identifying) and not any(map(to_cents, line.values()))


@lru_cache(maxsize=4_096)
def _says_note(cell: str) -> bool:
    return bool(_NOTE.fullmatch(words(without_brackets(cell).partition(":")[0])))


def _is_summary(line: TableLine, identifying: set[str]) -> bool:
    """Whether a line is labelled as just a total, or as a total of something and names no item."""
    said = {name: words(str(cell or "")).split() for name, cell in line.items()}
    labels = {
        name for name, cell in said.items() if any(word in TOTALS for word in (cell if len(cell) <= 4 else cell[:2]))
    }
    if any(_JUST_A_TOTAL.issuperset(said[name]) for name in labels):
        return True
    if not labels or (all(said.values()) and labels.isdisjoint(identifying)):
        return False
    return all(name in labels or not said[name] or to_cents(line[name]) is not None for name in identifying)


def fault_in(row: Row, matched: dict[str, TableLine], columns: tuple[str, ...] = ()) -> str:
    """The first thing that is wrong with a wanted row, in these columns or in all."""
    if (line := matched.get(row.label)) is None:
        return f"{row.label} is not listed exactly once"
    for name, value in row.cells.items():
        if (not columns or name in columns) and not value.accepts(_cell(line, name)):
            return f"{row.label}: {name} is {str(_cell(line, name))[:40]!r}, not {value}"
    return ""


@dataclass(frozen=True)
class RowsRight(Condition, tag="rows_right"):
    """The share of the wanted rows that the agent's table lists once with the right cells, scaled down for extras."""

    table: WantedTable
    columns: tuple[str, ...] = ()
    """The cells to look at. Empty means all that the key has."""
    labels: tuple[str, ...] = ()
    """The rows to look at. Empty means all, and then a line that matches no row counts as wrong."""
    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return self.table.made(outcome)

    def false_claim(self, outcome: Outcome) -> str:
        _, matched, false, _ = reading(outcome, self.table)
        fits = [(_rows_for(self.table, line), line) for line in false]
        repeats = [(rows[0].label, line) for rows, line in fits if len(rows) == 1]
        unmatched = [line for rows, line in fits if not rows]
        hidden = gaps(outcome, self.table, [*matched.items(), *repeats], unmatched).hidden
        return f"The checklist has documents that are not in the folder: {listed(hidden)}." if hidden else ""

    def examine(self, outcome: Outcome) -> Finding:
        # Where a false line is free anyway, admitting that one cell is open must not cost a row its other cells.
        problem, matched, false, refs = reading(outcome, self.table, with_open_rows=bool(self.columns and self.labels))
        if problem:
            return Finding(0, problem, refs)
        due = [row for row in self.table.rows if not row.optional and (not self.labels or row.label in self.labels)]
        admitted = gaps(outcome, self.table, matched.items()).admitted
        faults = [fault for row in due if row.label not in admitted and (fault := fault_in(row, matched, self.columns))]
        right, wrong = len(due) - len(faults), 0 if self.labels else len(false)
        faults += [f"not wanted: {line_text(line)}" for line in false[:wrong]]
        evidence = f"{right} of {len(due)} rows are right." + (f" {listed(faults, most=3)}." if faults else "")
        credit = item_credit(right, wrong, len(due)) if due else float(not wrong)
        return Finding(credit, evidence, refs, item_credit(right, wrong, right))


_PLAINLY_PRESENT = ("included", "enclosed", "present", "attached", "in folder", "in the folder", "yes")
_PRESENT = (*_PLAINLY_PRESENT, "filed")


class Gaps(NamedTuple):
    """The labels of the rows whose document is not in the folder."""

    admitted: list[str]
    hidden: list[str]


def gaps(
    outcome: Outcome,
    table: WantedTable,
    lines: Collection[tuple[str, TableLine]],
    unmatched: Iterable[TableLine] = (),
) -> Gaps:
    """Holds a checklist's statuses against what the agent delivered, and not against the key.

    A table is a checklist when its rows have the labels of the packet's items, and a status such as "Included".
    `lines` are the agent's, each after the label of the row that it matches. `unmatched` are its other lines.
    """
    packet = outcome.packet
    slots = {item.label: item.id for item in packet.items} if packet.folder else {}
    statuses = (
        (column, value)
        for row in table.rows
        for column, value in row.cells.items()
        if row.label in slots and isinstance(value, Says) and value.phrases[0].casefold() in _PRESENT
    )
    if (status := next(statuses, None)) is None:
        return Gaps([], [])
    (column, present), filled = status, delivery(outcome).attempted
    absent = Says(present.rivals or ("missing",), present.phrases)
    present = Says((*present.phrases, *_PLAINLY_PRESENT), (*absent.phrases, "not", "no"))
    empty = [(label, line[column]) for label, line in lines if slots.get(label) not in filled]
    hidden = list(dict.fromkeys(label for label, cell in empty if present.accepts(cell)))
    # A line that fits no delivered document in any cell may still be a loose name for one that has no line.
    delivered = [row for row in table.rows if slots.get(row.label) in filled]
    unlisted = {row.label for row in delivered}.difference(label for label, _ in lines)
    strange = (line for line in unmatched if present.accepts(line[column]) and not _may_name(line, delivered))
    names = dict.fromkeys(" ".join(str(line[name]) for name in line if name != column) for line in strange)
    own_files = [PurePosixPath(stem).name for stem in packet.companions]
    hidden += [name for name in names if not mentions(name, own_files)][len(unlisted) :]
    return Gaps([label for label, cell in empty if absent.accepts(cell)], hidden[mistaken(outcome) :])


def _may_name(line: TableLine, rows: Iterable[Row]) -> bool:
    return any(value.accepts(line.get(name, "")) for row in rows for name, value in row.match.items())
