"""A1 notation, and the names of sheets."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pagym.documents import Sheet
from pagym.documents.model import column_index
from pagym.errors import ToolError

_CORNER = r"\$?([A-Z]{1,3})?\$?([1-9][0-9]{0,6})?"
_RANGE = re.compile(rf"{_CORNER}(:{_CORNER})?")

Position = tuple[str, int, int]
"""A sheet's name, a row and a column."""


class Area(NamedTuple):
    """Counted from 0, with the far edges excluded."""

    top: int
    left: int
    bottom: int
    right: int


def cell_name(y: int, x: int) -> str:
    letters = ""
    while x >= 0:
        letters, x = chr(ord("A") + x % 26) + letters, x // 26 - 1
    return f"{letters}{y + 1}"


def extent(sheet: Sheet) -> Area:
    return Area(0, 0, len(sheet.rows), max(map(len, sheet.rows), default=0))


def parse_area(text: str, used: Area) -> Area | None:
    """B2, A1:C9, A:C or 2:5. Whole columns and rows stop where the sheet's content does."""
    if not (match := _RANGE.fullmatch(text.strip().upper())):
        return None
    left, top, is_range, right, bottom = match.groups()
    if not is_range:
        if not (left and top):
            return None
        right, bottom = left, top
    if not (left or top) or bool(left) != bool(right) or bool(top) != bool(bottom):
        return None
    ys = sorted((int(top) - 1, int(bottom) - 1)) if top else (0, max(used.bottom - 1, 0))
    xs = sorted((column_index(left), column_index(right))) if left else (0, max(used.right - 1, 0))
    return Area(ys[0], xs[0], ys[1] + 1, xs[1] + 1)


def sheet_index(sheets: Sequence[Sheet], name: str) -> int:
    """An empty name means the first sheet."""
    for index, sheet in enumerate(sheets):
        if name.strip().casefold() in ("", sheet.name.casefold()):
            return index
    names = ", ".join(sheet.name for sheet in sheets)
    raise ToolError("not_found", f"There is no sheet named {name[:80]!r}. Use one of: {names}.")
