"""The lines and table rows of HTML, of OpenDocument text, and of the XML that Excel 2003 wrote."""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lxml import etree
from selectolax.lexbor import LexborHTMLParser

from pagym.documents.grids import grids
from pagym.documents.model import Cell, Document, Raw, Sheet, Text, Workbook, whole_if_exact
from pagym.documents.readers import RAISED, CannotRead, Scan, parse_xml
from pagym.documents.workbooks import MOST_CELLS, not_calculated, too_large

Row = tuple[str, ...]

UNREAD_NUMBERS = "[Its automatic paragraph numbers are left out.]"

_HTML_BLOCKS = (
    "address article aside blockquote br caption dd div dl dt fieldset figcaption footer form h1 h2 h3 h4 h5 h6 header "
    "hr li option p pre section table td th tr"
)
_BLOCKS = {*_HTML_BLOCKS.split(), "h", "line-break", "note-body", "table-cell", "table-row"}
_ROWS = {"tr", "table-row"}
_CELLS = {"td", "th", "table-cell", "covered-table-cell"}
_UNSEEN = {"head", "script", "style", "template", "xml", "binData", "binary-data", "date", "tracked-changes"}
_MARKED = {"del": "struck out", "strike": "struck out", "annotation": "comment"}
_RAISED_STYLE = re.compile(r"vertical-align:\s*super", re.IGNORECASE)
_INLINE_PICTURE = re.compile(r"""src=["']?data:image/[\w+.-]+;base64,([\w+/\s]+)""", re.IGNORECASE | re.ASCII)
_TABLE = re.compile(r"<table[\s>]", re.IGNORECASE)
_EXCEL_2003 = "urn:schemas-microsoft-com:office:spreadsheet"
_TITLE_CHARS = 200
_WIDEST = 256
_BREAK = "\0"
"""Ends a line, since the line ends in the source are only white space."""


def _parse_html(source: str) -> Any:
    # Exports leave tags unclosed, and lxml would nest their cells where a browser lays them side by side.
    closed = LexborHTMLParser(source).html or "<html/>"
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(closed.encode(errors="replace"), parser)
    if parser.error_log.filter_from_fatals():
        raise CannotRead("Its HTML is nested too deeply to read.")
    return root


def html_text(source: str) -> str:
    root = _parse_html(source)
    return text_in(root) if root.find(".//ol") is None else f"{text_in(root)}\n{UNREAD_NUMBERS}"


def html_parts(source: str) -> Iterator[str | Scan]:
    """Its text, and the pictures that it carries in itself."""
    from pagym.documents.images import may_hold_text

    yield html_text(source)
    for encoded in _INLINE_PICTURE.findall(source):
        with suppress(ValueError):
            if may_hold_text(data := base64.b64decode(f"{encoded}==")):
                yield Scan("[It holds a picture.]", Raw.of(data, ""))


def text_in(element: Any) -> str:
    return "\n".join(" | ".join(row) for row in _rows_in(element))


def read_tables(text: str, keep_text: bool) -> Document:
    """Text as a spreadsheet program opens it. With `keep_text`, text that holds no marked-up table stays text."""
    if text.lstrip().startswith("<") or _TABLE.search(text, 0, _TITLE_CHARS):
        if _EXCEL_2003 in text and re.search(r"<(?:\w+:)?Worksheet\s", text):
            return Workbook(tuple(map(_excel_sheet, parse_xml(text).iter("{*}Worksheet"))))
        if _TABLE.search(text):
            return Workbook((Sheet("Sheet1", tuple(_rows_in(_parse_html(text)))),))
        return Text(text)
    return Text(text) if keep_text else Workbook(tuple(grids(Text(text))))


def _name(element: Any) -> str:
    if element.tag == "s":
        return "del"  # with OpenDocument's namespace, it is a space
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _rows_in(root: Any) -> Iterator[Row]:
    """A table row as its cells, and any other line as a row of one cell."""
    pieces: list[str] = []
    spans: dict[int, int] = {}
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        name = _name(element)
        if name in _BLOCKS:
            pieces.append(_BREAK)
        if event == "end":
            pieces += ["]" if name in _MARKED else "", "" if element is root else element.tail or ""]
        elif name in _UNSEEN:
            walk.skip_subtree()
        elif _is_raised(element, name):
            pieces.append("".join(element.itertext()).translate(RAISED))
            walk.skip_subtree()
        elif name in _ROWS and not any(_name(inner) in _ROWS for inner in element.iterdescendants()):
            # A row with a table inside it only lays out the page.
            yield from _lines(pieces)
            pieces = []
            if any(row := _row(element, spans)):
                yield row
            walk.skip_subtree()
        else:
            if name == "table":
                spans = {}
            pieces += [_opening(element, name), _own_text(element, name)]
    yield from _lines(pieces)


def _is_raised(element: Any, name: str) -> bool:
    is_raised = name in ("sup", "note-citation") or (name == "span" and _RAISED_STYLE.search(element.get("style", "")))
    # In OpenDocument, a footnote's whole text stands inside its raised number.
    return bool(is_raised) and not any(_name(inner) in _BLOCKS for inner in element.iterdescendants())


def _opening(element: Any, name: str) -> str:
    if name in _MARKED:
        return f" [{_MARKED[name]}: "
    if name == "input" and element.get("type") in ("checkbox", "radio"):
        return " [x] " if "checked" in element.attrib else " [ ] "
    if name == "input" and element.get("type") != "hidden":
        return f" {element.get('value', '')} "
    return " " if name in ("s", "tab") else ""


def _own_text(element: Any, name: str) -> str:
    text: str = element.text or ""
    return text.replace("\n", _BREAK) if name == "pre" else text


def _lines(pieces: list[str]) -> Iterator[Row]:
    return ((" ".join(line.split()),) for line in "".join(pieces).split(_BREAK) if line.strip())


def _row(element: Any, spans: dict[int, int]) -> Row:
    """`spans` has, for each column, the number of further rows that a cell above still covers."""
    cells: list[str] = []
    covered = {column for column, left in spans.items() if left}
    spans.update({column: spans[column] - 1 for column in covered})
    for cell in (inner for inner in element.iterdescendants() if _name(inner) in _CELLS):
        while len(cells) in covered:
            cells.append("")
        width, height = min(_count(cell.get("colspan")), _WIDEST), _count(cell.get("rowspan"))
        spans.update(dict.fromkeys(range(len(cells), len(cells) + width), height - 1))
        cells += [" ".join(line for (line,) in _rows_in(cell)), *[""] * (width - 1)]
    return tuple(cells)


def _count(attribute: str | None) -> int:
    return max(1, int(attribute)) if attribute and attribute.strip().isdecimal() else 1


def _excel_sheet(worksheet: Any) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    size = 0
    for row in worksheet.iter("{*}Row"):
        rows += [()] * (_position(row, "Index") - 1 - len(rows))
        cells: list[Cell] = []
        for cell in row.iterchildren("{*}Cell"):
            cells += [None] * (_position(cell, "Index") - 1 - len(cells))
            cells += [_excel_cell(cell), *[None] * _position(cell, "MergeAcross")]
            if size + len(cells) > MOST_CELLS:
                raise too_large()
        rows.append(tuple(cells))
        size += len(cells)
    return Sheet(_attribute(worksheet, "Name") or "Sheet1", tuple(rows))


def _attribute(element: Any, name: str) -> str:
    return str(element.get(f"{{{_EXCEL_2003}}}{name}") or element.get(name, ""))


def _position(element: Any, name: str) -> int:
    if (position := int(_attribute(element, name) or 0)) > MOST_CELLS:
        raise too_large()
    return position


def _excel_cell(cell: Any) -> Cell:
    data = cell.find("{*}Data")
    text, kind = ("", "") if data is None else ("".join(data.itertext()), _attribute(data, "Type"))
    if not text and kind != "String" and (formula := _attribute(cell, "Formula")):
        return not_calculated(formula)
    if kind == "Number":
        with suppress(ValueError):
            return whole_if_exact(float(text))
    if kind == "DateTime":
        return text.removesuffix(".000").removesuffix("T00:00:00").replace("T", " ")
    return ("TRUE" if text == "1" else "FALSE") if kind == "Boolean" else text or None
