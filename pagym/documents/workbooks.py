"""Reading the workbooks of Excel and OpenDocument."""

import datetime as dt
import io
import re
import struct
import zipfile

import olefile
from lxml import etree
from python_calamine import CalamineWorkbook, CellError, CellErrorType, PasswordError, SheetTypeEnum, SheetVisibleEnum

from pagym.documents.model import (
    Cell,
    Sheet,
    Workbook,
    column_index,
    duration_text,
    whole_if_exact,
)
from pagym.documents.packages import packed, require_modest_size, unpacked
from pagym.documents.readers import LOCKED, CannotRead, parse_xml
from pagym.documents.xlsx import CREATED
from pagym.money import CURRENCY_SIGNS, read_amount

MOST_CELLS = 5_000_000
NOT_CALCULATED = "[not calculated"

_FORMULA = re.compile(rb"[<:]f[\s/>]")
_XLS_FORMULA = 6
_XLS_EMPTY_TEXT, _XLS_PENDING = b"\3\0\0\0\0\0\xff\xff", b"\2\0\x2b\0\0\0\xff\xff"
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
# calamine leaves those that are negative, or of a day or more, as they are stored.
_ODS_DURATION = re.compile(r"^(-?)PT(\d+)H(\d\d)M([\d.]+)S$")
_FILLED_CELL = re.compile(rb'[<:]c [^<>]{0,80}?\br="([A-Z]{1,3})(\d{1,7})"[^<>/]{0,80}>(?!\s*</)')
_FORMAT_TEXT = re.compile(rf'\[\$([^]-]*)[^]]*\]|"([^"]*)"|[_*].|([{CURRENCY_SIGNS}])')


def read_workbook(data: bytes) -> Workbook:
    """Values only: a formula gives its cached result, or says that it has none. Raises if it cannot be read."""
    data = _prepared(data) if data.startswith(b"PK") else _with_xls_results(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise CannotRead(LOCKED) from None
    sheets = []
    # Hidden sheets go last, since the tools take the first when none is named.
    for sheet in sorted(book.sheets_metadata, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible):
        if sheet.typ != SheetTypeEnum.ChartSheet:
            cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
            rows = cells.to_python(skip_empty_area=False, preserve_errors=True)
            name = sheet.name if sheet.visible == SheetVisibleEnum.Visible else f"{sheet.name} (hidden)"
            sheets.append(Sheet(name, tuple(tuple(map(_cell, row)) for row in rows)))
    return Workbook(tuple(sheets))


def not_calculated(formula: str) -> str:
    """What stands in a cell whose formula was saved without its result."""
    return f"{NOT_CALCULATED}: {formula}]" if formula.strip("=") else f"{NOT_CALCULATED}]"


def too_large() -> CannotRead:
    return CannotRead(f"A sheet in it spans more than {MOST_CELLS:,} cells, which is too many to open.")


def _prepared(data: bytes) -> bytes:
    """The file, once its size is known to be safe, with text where calamine would lose a formula or a currency."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        require_modest_size(archive)
        parts = unpacked(archive)
    is_ours = f">{CREATED.isoformat()}Z<".encode() in parts.get("docProps/core.xml", b"")
    # A library that computes nothing stores 0 for every formula, and asks the next program to compute them all.
    zero_is_blank = b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"")
    currencies = _currency_styles(parts["xl/styles.xml"]) if "xl/styles.xml" in parts else {}
    for name, part in parts.items():
        if "worksheets/" in name and name.endswith(".xml"):
            _require_modest_area(part)
            if not is_ours and _FORMULA.search(part):
                part = _with_xlsx_results(part, zero_is_blank)
            parts[name] = _with_xlsx_currencies(part, currencies) if currencies else part
        elif name == "content.xml" and (b":formula=" in part or b":currency=" in part):
            parts[name] = _with_ods_results(part)
    return packed(parts)


def _with_xlsx_results(part: bytes, zero_is_blank: bool) -> bytes:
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


def _currency_styles(part: bytes) -> dict[str, str]:
    """The mark of each style that shows a currency other than dollars, by the style's number."""
    if b"formatCode" not in part:
        return {}
    styles = parse_xml(part)
    marks = {
        code.get("numFmtId"): mark
        for code in styles.iterfind("{*}numFmts/{*}numFmt")
        for texts in _FORMAT_TEXT.findall(code.get("formatCode", ""))
        if _is_foreign(mark := "".join(texts).strip())
    }
    formats = (style.get("numFmtId") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(number): marks[id] for number, id in enumerate(formats) if id in marks}


def _is_foreign(mark: str) -> bool:
    return (written := read_amount(f"1 {mark}")) is not None and not written.is_dollars


def _in_currency(number: str, mark: str) -> str:
    # Two places or six, since three would read as thousands.
    return f"{float(number):.6f}".removesuffix("0000") + f" {mark}"


def _with_xlsx_currencies(part: bytes, currencies: dict[str, str]) -> bytes:
    sheet = parse_xml(part)
    for value in sheet.iterfind(".//{*}c/{*}v"):
        cell = value.getparent()
        if value.text and cell.get("t", "n") == "n" and (mark := currencies.get(cell.get("s", "0"))):
            value.text = _in_currency(value.text, mark)
            cell.set("t", "str")
    return bytes(etree.tostring(sheet))


def _with_ods_results(part: bytes) -> bytes:
    content = parse_xml(part)
    for cell in content.iterfind(f".//*[@{_ODS_OFFICE}currency][@{_ODS_OFFICE}value]"):
        if _is_foreign(mark := cell.get(f"{_ODS_OFFICE}currency")):
            cell.set(f"{_ODS_OFFICE}value-type", "string")
            cell.set(f"{_ODS_OFFICE}string-value", _in_currency(cell.attrib.pop(f"{_ODS_OFFICE}value"), mark))
    for cell in content.iterfind(f".//*[@{_ODS_TABLE}formula]"):
        if not any(cell.get(f"{_ODS_OFFICE}{kind}value") for kind in ("", "string-", "date-", "time-", "boolean-")):
            # An error is stored only as the text that is shown, and an empty result as an empty paragraph.
            shown = "".join(text for line in cell.iterchildren("{*}p") for text in line.itertext())
            formula = cell.get(f"{_ODS_TABLE}formula").removeprefix("of:")
            cell.set(f"{_ODS_OFFICE}value-type", "string")
            cell.set(f"{_ODS_OFFICE}string-value", not_calculated(formula) if cell.find("{*}p") is None else shown)
    return bytes(etree.tostring(content))


def _with_xls_results(data: bytes) -> bytes:
    """A library that computes nothing stores empty text for every formula. This gives each the error for "pending"."""
    with olefile.OleFileIO(output := io.BytesIO(data), write_mode=True) as container:
        name = "Workbook" if container.exists("Workbook") else "Book"
        records = bytearray(container.openstream(name).read())
        results, at = [], 0
        while at + 4 <= len(records):
            kind, size = struct.unpack_from("<HH", records, at)
            if kind == _XLS_FORMULA:
                results.append(slice(at + 10, at + 18))
            at += 4 + size
        if not results or any(records[result] != _XLS_EMPTY_TEXT for result in results):
            return data
        for result in results:
            records[result] = _XLS_PENDING
        container.write_stream(name, bytes(records))
        return output.getvalue()


def _require_modest_area(sheet: bytes) -> None:
    # calamine allocates the whole rectangle, so one value in a far corner would abort the process.
    cells = _FILLED_CELL.findall(sheet)
    width = max((column_index(letters.decode()) + 1 for letters in {column for column, _ in cells}), default=0)
    if width * max((int(row) for _, row in cells), default=0) > MOST_CELLS:
        raise too_large()


def _cell(value: object) -> Cell:
    if isinstance(value, CellError):
        return not_calculated("") if value.type == CellErrorType.GettingData else value.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return whole_if_exact(value)
    if isinstance(value, dt.timedelta):
        return duration_text(value.total_seconds())
    if isinstance(value, str):
        value = _ODS_DURATION.sub(r"\1\2:\3:\4", value)
    if isinstance(value, dt.datetime) and value.time() == dt.time():
        value = value.date()
    return str(value) or None
