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
from pagym.documents.readers import LOCKED, CannotRead
from pagym.limits import UNZIP_BYTES

MOST_CELLS = 5_000_000
NOT_CALCULATED = "[not calculated"

_CREATED = dt.datetime(2026, 1, 1)
_NAME_CHARS = 31
_FORMULA = re.compile(rb"[<:]f[\s/>]")
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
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
    """Values only: a formula gives its cached result, or says that it has none. Raises if it cannot be read."""
    from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetTypeEnum

    if data.startswith(b"PK"):
        data = _prepared(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise CannotRead(LOCKED) from None
    sheets = []
    for name in (sheet.name for sheet in book.sheets_metadata if sheet.typ != SheetTypeEnum.ChartSheet):
        rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(
            skip_empty_area=False, preserve_errors=True
        )
        cells = (tuple(each.value if isinstance(each, CellError) else _cell(each) for each in row) for row in rows)
        sheets.append(Sheet(name, tuple(cells)))
    return Workbook(tuple(sheets))


def not_calculated(formula: str) -> str:
    """What stands in a cell whose formula was saved without its result."""
    return f"{NOT_CALCULATED}: {formula}]" if formula.strip("=") else f"{NOT_CALCULATED}]"


def too_large() -> CannotRead:
    return CannotRead(f"A sheet in it spans more than {MOST_CELLS:,} cells, which is too many to open.")


def require_modest_size(package: zipfile.ZipFile) -> None:
    if (size := sum(info.file_size for info in package.infolist())) > UNZIP_BYTES:
        raise CannotRead(f"It unpacks to {size:,} bytes; the limit is {UNZIP_BYTES:,}.")


def _prepared(data: bytes) -> bytes:
    """The file, once its size is known to be safe, with text in the formulas' cells that calamine reads as empty."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        require_modest_size(archive)
        parts = {}
        for name in archive.namelist():
            with archive.open(name) as stream:
                parts[name] = stream.read(archive.getinfo(name).file_size)
    is_ours = f">{_CREATED.isoformat()}Z<".encode() in parts.get("docProps/core.xml", b"")
    # A library that computes nothing stores 0 for every formula, and asks the next program to compute them all.
    zero_is_blank = b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"")
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as copy:
        for name, part in parts.items():
            if "worksheets/" in name and name.endswith(".xml"):
                _require_modest_area(part)
                if not is_ours and _FORMULA.search(part):
                    part = _with_xlsx_results(part, zero_is_blank)
            elif name == "content.xml" and b":formula=" in part:
                part = _with_ods_results(part)
            copy.writestr(name, part)
    return output.getvalue()


def _with_xlsx_results(part: bytes, zero_is_blank: bool) -> bytes:
    from lxml import etree

    from pagym.documents.markup import parse_xml

    sheet = parse_xml(part)
    for formula in sheet.findall(".//{*}c/{*}f"):
        cell = formula.getparent()
        value = cell.find("{*}v")
        result = "" if value is None else value.text or ""
        is_empty_text = cell.get("t") == "str" and value is not None
        if (not result and not is_empty_text and cell.find("{*}is") is None) or (result == "0" and zero_is_blank):
            value = etree.SubElement(cell, cell.tag[:-1] + "v") if value is None else value
            value.text = not_calculated(f"={formula.text or ''}")
            cell.set("t", "str")
    return bytes(etree.tostring(sheet))


def _with_ods_results(part: bytes) -> bytes:
    from lxml import etree

    from pagym.documents.markup import parse_xml

    content = parse_xml(part)
    for cell in content.iterfind(f".//*[@{_ODS_TABLE}formula]"):
        if not any(cell.get(f"{_ODS_OFFICE}{kind}value") for kind in ("", "string-", "date-", "time-", "boolean-")):
            # An error is stored only as the text that is shown, and an empty result as an empty paragraph.
            shown = "".join(text for line in cell.iterchildren("{*}p") for text in line.itertext())
            formula = cell.get(f"{_ODS_TABLE}formula").removeprefix("of:")
            cell.set(f"{_ODS_OFFICE}value-type", "string")
            cell.set(f"{_ODS_OFFICE}string-value", not_calculated(formula) if cell.find("{*}p") is None else shown)
    return bytes(etree.tostring(content))


def _require_modest_area(sheet: bytes) -> None:
    # calamine allocates the whole rectangle, so one value in a far corner would abort the process.
    cells = _FILLED_CELL.findall(sheet)
    width = max((column_index(letters.decode()) + 1 for letters in {column for column, _ in cells}), default=0)
    if width * max((int(row) for _, row in cells), default=0) > MOST_CELLS:
        raise too_large()


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return whole_if_exact(value)
    if isinstance(value, dt.datetime) and value.time() == dt.time():
        value = value.date()
    return str(value) or None
