"""Making, editing and exporting workbooks."""

import re

from pagym.apps.files.reading import open_document
from pagym.apps.sheets.areas import cell_name, extent, parse_area, sheet_index
from pagym.apps.sheets.calculation import recalculated
from pagym.apps.sheets.cells import CELL_CHARS, ERROR_VALUES, KeptText
from pagym.apps.sheets.contents import formulas_in
from pagym.apps.sheets.formulas import RANGE_CELLS
from pagym.apps.sheets.reading import sheets_in, tidied
from pagym.apps.toolkit.edits import find_file, note_destruction, rewrite, store_csv, store_new
from pagym.apps.toolkit.results import filled
from pagym.documents import Cell, Formula, Raw, Sheet, Workbook
from pagym.documents.model import cell_text, whole_if_exact
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import clean_path
from pagym.world.records import File

_MOST_SHEETS = 50
_MOST_ROWS = 10_000
_MOST_COLUMNS = 200
_ECHOED = 40
_WARNINGS = 5
_SHEET_NAME = re.compile(r"(?!')[^\[\]:*?/\\\x00-\x1f\ufffe\uffff]{1,31}(?<!')")
# A leading zero marks a code, and a longer run of digits would lose some as a number.
_NUMERAL = re.compile(r"-?(?:0|[1-9][0-9]{0,12})(?:\.[0-9]{1,10})?")


@tool("create", files="typed", idempotent=True)
def sheets_create(laptop: Laptop, path: str, sheets: list[str] | None = None) -> Result:
    """Make an empty workbook.

    Args:
        path: A new .xlsx path.
        sheets: Names of its sheets.
    """
    if not (path := clean_path(path)).lower().endswith(".xlsx"):
        raise ToolError("invalid_path", "A workbook's path must end in .xlsx.")
    made: list[Sheet] = []
    for name in sheets or ["Sheet1"]:
        made.append(_new_sheet(made, name))
    store_new(laptop, path, Workbook(tuple(made)), overwrite=None)
    return {"path": path, "sheets": [sheet.name for sheet in made]}


@tool("change", idempotent=True, destructive=False)
def sheets_add_sheet(laptop: Laptop, path: str, sheet: str) -> Result:
    """Add a sheet to a workbook.

    Args:
        path: The workbook.
        sheet: Its name.
    """
    file, sheets = _for_editing(laptop, path)
    sheets.append(_new_sheet(sheets, sheet))
    return {**_save(laptop, file, tuple(sheets)), "sheets": [each.name for each in sheets]}


@tool("change", idempotent=True)
def sheets_delete_sheet(laptop: Laptop, path: str, sheet: str) -> Result:
    """Delete a sheet that no formula refers to.

    Args:
        path: The workbook.
        sheet: Its name.
    """
    file, sheets = _for_editing(laptop, path)
    index = sheet_index(sheets, sheet)
    if len(sheets) == 1 or not sheet.strip():
        raise ToolError("refused", "Name a sheet, and leave at least one. files_delete removes the whole workbook.")
    del sheets[index]
    return {**_save(laptop, file, recalculated(sheets).sheets), "sheets": [each.name for each in sheets]}


@tool("change")
def sheets_write(
    laptop: Laptop, path: str, rows: list[list[str | float | None]], sheet: str = "", start: str = "A1"
) -> Result:
    """Write cells of a workbook and recalculate it.

    Args:
        path: The workbook.
        rows: Values or formulas such as "=SUM(B2:B9)". null clears; a leading ' keeps text as text.
        sheet: Default: the first.
        start: The top left cell.
    """
    file, sheets = _for_editing(laptop, path)
    index = sheet_index(sheets, sheet)
    name, grid = sheets[index].name, [list(row) for row in sheets[index].rows]
    if (area := parse_area(start, extent(sheets[index]))) is None:
        raise ToolError("invalid_arguments", f"start must be a cell such as B2, not {start[:80]!r}.")
    bottom, right = area.top + len(rows), area.left + max(map(len, rows), default=0)
    if bottom > _MOST_ROWS or right > _MOST_COLUMNS:
        raise ToolError("limit", f"Write within the first {_MOST_ROWS:,} rows and {_MOST_COLUMNS} columns.")
    grid += [[] for _ in range(bottom - len(grid))]
    written = set()
    for y, row in enumerate(rows, area.top):
        grid[y] += [None] * (area.left + len(row) - len(grid[y]))
        grid[y][area.left : area.left + len(row)] = map(_typed, row)
        written |= {(name, y, area.left + x) for x in range(len(row))}
    sheets[index] = tidied(Sheet(name, tuple(map(tuple, grid))))
    if sum(used.bottom * used.right for used in map(extent, sheets)) > RANGE_CELLS:
        raise ToolError("limit", f"A workbook's sheets may span {RANGE_CELLS:,} cells in all. Write nearer to A1.")
    computed, notes = recalculated(sheets)
    formulas = list(formulas_in(computed))
    values = [(cell_name(*at[1:]), cell.value) for at, cell in formulas if at in written]
    errors = [f"{at[0]}!{cell_name(*at[1:])} {cell.value}" for at, cell in formulas if cell.value in ERROR_VALUES]
    extras = filled(
        computed={at: value[:100] if isinstance(value, str) else value for at, value in values[:_ECHOED]},
        formula_errors=errors[:_ECHOED],
        warnings=notes[:_WARNINGS],
        more="Use sheets_read for the rest." if values[_ECHOED:] or errors[_ECHOED:] else "",
    )
    return {**_save(laptop, file, computed), "sheet": name, "cells_written": len(written), **extras}


@tool("create", idempotent=True)
def sheets_export_csv(laptop: Laptop, path: str, destination: str, sheet: str = "") -> Result:
    """Save a sheet's values as a new CSV file.

    Args:
        path: The workbook.
        destination: A .csv path.
        sheet: Default: the first.
    """
    sheets = sheets_in(laptop, find_file(laptop, path))
    chosen = sheets[sheet_index(sheets, sheet)]
    # One very long row above very many short ones would make the padding quadratic.
    used = extent(chosen)
    width = used.right if used.bottom * used.right <= RANGE_CELLS else 0
    rows = ([*map(cell_text, row), *[""] * (width - len(row))] for row in chosen.rows)
    return {"path": store_csv(laptop, destination, rows), "rows": len(chosen.rows)}


def _typed(value: str | float | None) -> Cell:
    """The cell for a typed value. An amount or a date keeps its text, as a spreadsheet keeps its format."""
    if isinstance(value, str):
        if len(value) > CELL_CHARS:
            raise ToolError("limit", f"A cell holds at most {CELL_CHARS:,} characters.")
        if value.startswith("=") and len(value) > 1:
            return Formula(value, None)
        if value.startswith("'"):
            return KeptText(value[1:]) or None
        if not _NUMERAL.fullmatch(value):
            return value or None
    return None if value is None else whole_if_exact(float(value))


def _new_sheet(sheets: list[Sheet], name: str) -> Sheet:
    if not _SHEET_NAME.fullmatch(name := name.strip()):
        raise ToolError("invalid_arguments", "A sheet's name has 1 to 31 characters, none of []:*?/\\, and no outer '.")
    if any(sheet.name.casefold() == name.casefold() for sheet in sheets):
        raise ToolError("exists", f"There is already a sheet named {name}. Choose another name.")
    if len(sheets) >= _MOST_SHEETS:
        raise ToolError("limit", f"A workbook may have {_MOST_SHEETS} sheets.")
    return Sheet(name, ())


def _for_editing(laptop: Laptop, path: str) -> tuple[File, list[Sheet]]:
    file = find_file(laptop, path)
    note_destruction(laptop, file)
    # Not through its bytes where that can be helped, since they are read back without their formulas.
    content = file.document if isinstance(file.document, Workbook) else open_document(laptop, file.document)
    if not isinstance(content, Workbook):
        raise ToolError("invalid_path", f"{file.id} is not a workbook. Use sheets_create, or files_write for CSV.")
    return file, list(content.sheets)


def _save(laptop: Laptop, file: File, sheets: tuple[Sheet, ...]) -> Result:
    rewrite(laptop, file, Workbook(sheets))
    if isinstance(file.document, Raw):
        return {"path": file.id, "note": "Its earlier formulas are now plain values, and its formatting is gone."}
    return {"path": file.id}
