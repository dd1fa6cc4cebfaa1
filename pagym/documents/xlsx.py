"""Workbooks to XLSX bytes and back."""

import datetime as dt
import io
import math
import re
import zipfile
from typing import Any

from pagym.documents.model import (
    EXACT_INTEGERS,
    Cell,
    Formula,
    Sheet,
    Workbook,
    cell_text,
    column_index,
    whole_if_exact,
)
from pagym.limits import UNZIP_BYTES

_CREATED = dt.datetime(2026, 1, 1)
_NAME_CHARS = 31
_MOST_CELLS = 5_000_000
_ERROR_CELL = re.compile(rb'([<:]c [^<>]{0,80}?\b)t="e"')
_FILLED_CELL = re.compile(rb'[<:]c [^<>]{0,80}?\br="([A-Z]{1,3})(\d{1,7})"[^<>/]{0,80}>')


def write_workbook(workbook: Workbook) -> bytes:
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True, "use_future_functions": True}) as book:
        book.set_properties({"created": _CREATED})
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


def read_workbook(data: bytes) -> Workbook:
    """Values only: a formula gives its cached result. Raises on a file that is damaged or far too large."""
    from python_calamine import CalamineWorkbook

    if data.startswith(b"PK"):
        data = _prepared(data)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = []
    for name in book.sheet_names:
        rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        sheets.append(Sheet(name, tuple(tuple(map(_cell, row)) for row in rows)))
    return Workbook(tuple(sheets))


def _prepared(data: bytes) -> bytes:
    """The file, once its size is known to be safe, with errors such as #REF! as text: calamine reads them as empty."""
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(output, "w") as copy:
        if sum(info.file_size for info in archive.infolist()) > UNZIP_BYTES:
            raise ValueError("workbook too large")
        for name in dict.fromkeys(archive.namelist()):
            with archive.open(name) as stream:
                part = stream.read(archive.getinfo(name).file_size)
            if "worksheets/" in name:
                _require_modest_area(part)
                part = _ERROR_CELL.sub(rb'\1t="str"', part)
            copy.writestr(name, part)
    return output.getvalue()


def _require_modest_area(sheet: bytes) -> None:
    # calamine allocates the whole rectangle, so one value in a far corner would abort the process.
    cells = _FILLED_CELL.findall(sheet)
    width = max((column_index(letters.decode()) + 1 for letters in {column for column, _ in cells}), default=0)
    if width * max((int(row) for _, row in cells), default=0) > _MOST_CELLS:
        raise ValueError("sheet too large")


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return whole_if_exact(value)
    if isinstance(value, dt.datetime) and value.time() == dt.time():
        value = value.date()
    return str(value) or None
