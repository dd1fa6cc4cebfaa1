"""Reading workbooks and CSV files."""

import re
from decimal import Decimal
from statistics import multimode

from pagym.apps.files.reading import open_document
from pagym.apps.sheets.areas import cell_name, extent, parse_area, sheet_index
from pagym.apps.sheets.cells import column_meanings
from pagym.apps.toolkit.edits import find_file
from pagym.apps.toolkit.results import Offset, page_of_rows
from pagym.documents import Cell, Document, Formula, Sheet, Text, Workbook
from pagym.documents.grids import grids
from pagym.documents.model import cell_text, cell_value, column_index, duration_text, whole_if_exact
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.records import File
from pagym.world.refs import sheet_ref

_HEADER_ROWS = 20
_SAMPLE_CHARS = 5_000
_EMPTY = Sheet("Sheet1", ())
# Semicolons between cells, a date with dots, or a decimal comma between tabs or pipes.
_CONTINENTAL = re.compile(r'\d"?;|;"?-?\d|\b\d\d?\.\d\d?\.\d\d|[\t|] ?-?[\d.]+,\d\d\b')


@tool("read")
def sheets_list(laptop: Laptop, path: str, offset: Offset = 0) -> Result:
    """List a workbook's sheets and their sizes.

    Args:
        path: The file.
    """
    sheets = sheets_in(laptop, find_file(laptop, path))
    return page_of_rows(
        laptop, sheets, offset, lambda s: {"sheet": s.name, "rows": len(s.rows), "columns": extent(s).right}
    )


@tool("read")
def sheets_read(
    laptop: Laptop, path: str, sheet: str = "", range: str = "", formulas: bool = False, offset: Offset = 0
) -> Result:
    """Read cells of a workbook or CSV file.

    Args:
        path: The file.
        sheet: Default: the first.
        range: Such as A1:D20. Default: all.
        formulas: Show formulas, not values.
    """
    file = find_file(laptop, path)
    sheets = sheets_in(laptop, file, formulas)
    chosen = sheets[sheet_index(sheets, sheet)]
    used = extent(chosen)
    if (area := parse_area(range, used) if range.strip() else used) is None:
        raise ToolError("invalid_arguments", f"{range[:80]!r} is not a range. Use B2, A1:D20, A:C or 2:5.")
    rows = [
        {"row": y, "cells": [_shown(cell, formulas) for cell in cells]}
        for y, row in enumerate(chosen.rows[area.top : area.bottom], area.top + 1)
        if (cells := trimmed(row[area.left : area.right]))
    ]
    page = page_of_rows(laptop, rows, offset, dict, size=200)
    if area[:2] == (0, 0) and area.bottom >= used.bottom and area.right >= used.right and not formulas:
        _mark_shown(laptop, file, sheets, chosen.name, offset, page.get("next_offset"))
    return {"sheet": chosen.name, "first_column": cell_name(0, area.left)[:-1], **page}


def _mark_shown(laptop: Laptop, file: File, sheets: list[Sheet], name: str, offset: int, rest: int | None) -> None:
    """The file counts as shown once every part of every sheet has been."""
    fingerprint = file.document.fingerprint
    if offset and sheet_ref(fingerprint, name, offset) not in laptop.seen:
        return
    laptop.shown.append(sheet_ref(fingerprint, name, rest))
    others = (sheet_ref(fingerprint, other.name) for other in sheets if other.name != name and other.rows)
    if not rest and all(other in laptop.seen for other in others):
        laptop.shown += (fingerprint, f"files:{file.id}")


@tool("read")
def sheets_total(laptop: Laptop, path: str, column: str, sheet: str = "", rows: str = "") -> Result:
    """Add up a column of a workbook or CSV file, total rows included.

    Args:
        path: The file.
        column: Its header or letter.
        sheet: Default: the first.
        rows: Such as 2:40. Default: all.
    """
    content = _content(laptop, find_file(laptop, path))
    sheets = grids(content) or [_EMPTY]
    chosen = tidied(as_written := sheets[sheet_index(sheets, sheet)])
    x, first = _column(chosen, column)
    if (area := parse_area(rows, extent(chosen)) if rows.strip() else extent(chosen)) is None:
        raise ToolError("invalid_arguments", f"{rows[:80]!r} is not a range of rows. Use one such as 2:40.")
    top = max(first, area.top)
    for y in _overlong_rows(as_written, x, first) if isinstance(content, Text) else ():
        if top <= y < area.bottom:
            raise _unclear(f"Row {y + 1} has more cells than the table has columns, as after a comma without quotes.")
    cells = [row[x] for row in chosen.rows[top : area.bottom] if x < len(row) and cell_text(row[x])]
    total, numbers = _total(cells, bool(_CONTINENTAL.search(content.text, 0, _SAMPLE_CHARS)))
    return {"total": total, "numbers": numbers, "skipped": len(cells) - numbers}


def _unclear(doubt: str) -> ToolError:
    return ToolError("unreadable", f"{doubt} Use sheets_read and calculate.")


def _overlong_rows(sheet: Sheet, x: int, first: int) -> list[int]:
    """The rows of a CSV file whose cells may have slipped to the right."""
    wordy = (row for row in sheet.rows[:_HEADER_ROWS] if not re.search(r"\d", "".join(map(cell_text, row))))
    header = sheet.rows[first - 1] if first else max(wordy, key=len, default=())
    # Some banks end every row but the header with a delimiter.
    usual = min(multimode(len(row) for row in sheet.rows[first:] if len(row) > x), default=0)
    width = len(header) if len(header) > x else usual
    return [y for y, row in enumerate(sheet.rows) if any(row[width:]) or (any(row) and len(row) > max(width, usual))]


def _column(sheet: Sheet, name: str) -> tuple[int, int]:
    """The column, and the first row below its header."""
    wanted = name.strip().casefold()
    is_letter = wanted.isascii() and wanted.isalpha() and len(wanted) < 4
    is_letter = is_letter and column_index(wanted.upper()) < extent(sheet).right
    # A lone letter is also common as data, so it names the column first.
    for y, row in enumerate(() if is_letter and len(wanted) == 1 else sheet.rows[:_HEADER_ROWS]):
        for x, cell in enumerate(row):
            if wanted and cell_text(cell).strip().casefold() == wanted:
                return x, y + 1
    if is_letter:
        return column_index(wanted.upper()), 0
    raise ToolError("not_found", f"There is no column {name[:80]!r}. Use a letter, or a header from sheets_read.")


def _total(cells: list[Cell], is_continental: bool) -> tuple[str, int]:
    """The sum, and how many cells are in it. One that left out an unclear amount would look right and be wrong."""
    # An exported CSV file has an apostrophe before "-$4.00".
    typed = [str(c).removeprefix("'") if isinstance(c, str) else c for c in cells if not isinstance(c, Formula)]
    # A computed number has no currency of its own, so it does not clash with the column's.
    computed = [cell.value for cell in cells if isinstance(cell, Formula)]
    meanings = column_meanings(typed, is_continental) + column_meanings(computed)
    if unclear := next((meaning for meaning in meanings if meaning.kind == "unclear amount"), None):
        raise _unclear(unclear.doubt)
    numbers = [meaning.value for meaning in meanings if meaning.kind in ("amount", "code")]
    if not (times := [meaning.value for meaning in meanings if meaning.kind == "time"]):
        return f"{sum(numbers, Decimal()):f}", len(numbers)
    if any(numbers):
        raise _unclear("The column holds both times and plain numbers.")
    return duration_text(float(sum(times) * 86_400)), len(times) + len(numbers)


def sheets_in(laptop: Laptop, file: File, formulas: bool = False) -> list[Sheet]:
    return [tidied(sheet) for sheet in grids(_content(laptop, file, formulas))] or [_EMPTY]


def _content(laptop: Laptop, file: File, formulas: bool = False) -> Document:
    content = open_document(laptop, file.document)
    if formulas and isinstance(file.document, Workbook):
        content = file.document  # parsing the bytes gives values only
    is_csv = isinstance(content, Text) and file.id.lower().endswith((".csv", ".tsv"))
    if not is_csv and not isinstance(content, Workbook):
        raise ToolError("invalid_path", f"{file.id} is not a workbook or a CSV file. Use files_read.")
    if isinstance(content, Text) and content.text.lstrip("\ufeff").lstrip().startswith(("[", "{")):
        return Text(f"sep=,\n{content.text}")  # or it would be taken for JSON
    return content


def trimmed(row: tuple[Cell, ...]) -> tuple[Cell, ...]:
    end = len(row)
    while end and row[end - 1] in (None, ""):
        end -= 1
    return row[:end]


def tidied(sheet: Sheet) -> Sheet:
    """The sheet without the empty cells at its right and bottom edges."""
    rows = list(map(trimmed, sheet.rows))
    while rows and not rows[-1]:
        rows.pop()
    return Sheet(sheet.name, tuple(rows))


def _shown(cell: Cell, formulas: bool) -> Cell:
    value = cell.source if formulas and isinstance(cell, Formula) else cell_value(cell)
    if isinstance(value, float):
        return whole_if_exact(value)
    return None if value == "" else value
