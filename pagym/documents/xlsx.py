"""Workbooks to XLSX bytes."""

import datetime as dt
import io
import math
import re
from typing import Any

from pagym.documents.model import (
    EXACT_INTEGERS,
    Cell,
    Formula,
    Workbook,
    cell_text,
)

CREATED = dt.datetime(2026, 1, 1)
_NAME_CHARS = 31


def write_workbook(workbook: Workbook) -> bytes:
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True, "use_future_functions": True}) as book:
        book.set_properties({"created": CREATED})
        taken: set[str] = set()
        for name, rows in workbook.sheets:
            sheet = book.add_worksheet(_legal_name(name, taken))
            widths: dict[int, int] = {}
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    _write(sheet, y, x, cell)
                    if len(row) > 1:
                        widths[x] = max(widths.get(x, 8), len(cell_text(cell)))
            for x, width in widths.items():
                sheet.set_column(x, x, min(width + 2, 60))
    return output.getvalue()


def _legal_name(name: str, taken: set[str]) -> str:
    """Excel allows 31 characters, none of []:*?/\\, and no two names that differ only in case."""
    stem = legal = re.sub(r"[\[\]:*?/\\\x00-\x1f]", "_", name)[:_NAME_CHARS].strip("'") or "Sheet"
    copy = 1
    while legal.lower() in taken:
        copy += 1
        legal = f"{stem[: _NAME_CHARS - 8]} ({copy})"
    taken.add(legal.lower())
    return legal


def _write(sheet: Any, y: int, x: int, cell: Cell) -> None:
    text = cell_text(cell)
    if isinstance(cell, Formula):
        # 6 and 6.0 are the same cell, and a stored run turns one into the other.
        value = float(cell.value) if isinstance(cell.value, int | float) else text
        sheet.write_formula(y, x, cell.source, None, value)
    elif _is_exact_number(cell):
        sheet.write_number(y, x, cell)
    elif text.startswith("<r>") and text.endswith("</r>"):
        # xlsxwriter takes such a string for its own markup and writes it unescaped.
        sheet.write_rich_string(y, x, text[0], text[1], text[2:])
    elif text:
        sheet.write_string(y, x, text)


def _is_exact_number(cell: Cell) -> bool:
    if isinstance(cell, float):
        return math.isfinite(cell)
    return isinstance(cell, int) and not isinstance(cell, bool) and abs(cell) < EXACT_INTEGERS
