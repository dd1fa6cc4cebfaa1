"""A1 notation and formulas: checking every formula in a workbook, and computing its value.

The functions are a list of what is allowed, so that nothing which reads the clock, draws at random, reaches outside the
workbook or builds a value of any size it likes can arrive with a new release of the formula engine. A formula's cost is
worked out before it runs, in cells and not in seconds, which keeps refusals deterministic.
"""

import datetime as dt
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pagym.documents import Formula, Sheet
from pagym.documents.model import column_index
from pagym.errors import ToolError
from pagym.text.vocabulary import word_set

_CORNER = r"\$?([A-Z]{1,3})?\$?([1-9][0-9]{0,6})?"
_RANGE = re.compile(rf"{_CORNER}(:{_CORNER})?")
FORMULA_CHARS = 1_000
RANGE_CELLS = 200_000
_MOST_DEPTH = 100
CELL_CHARS = 2_000
_MOST_FORMULAS = 5_000
_MOST_WORK = 5_000_000
_ERRORS = {"Div": "#DIV/0!", "Ref": "#REF!", "Name": "#NAME?", "Num": "#NUM!", "Na": "#N/A", "Circ": "#CIRC!"}
ERROR_VALUES = frozenset({*_ERRORS.values(), "#VALUE!"})

Position = tuple[str, int, int]

TOTALLING = word_set(
    "SUM SUMPRODUCT PRODUCT AVERAGE MEDIAN MIN MAX COUNT COUNTA COUNTBLANK STDEV SUBTOTAL AND OR ROWS COLUMNS NPV IRR"
)
"""Ranges in, one value out."""

JOINING = word_set("CONCAT CONCATENATE")

CELLWISE = JOINING | word_set(
    "IF IFS IFERROR IFNA SWITCH CHOOSE NOT TRUE FALSE NA ISBLANK ISNUMBER ISTEXT ISERROR ISNA N "
    "ABS SIGN INT TRUNC MOD ROUND ROUNDUP ROUNDDOWN MROUND CEILING FLOOR POWER SQRT EXP LN "
    "LEFT RIGHT MID LEN TRIM UPPER LOWER FIND SEARCH EXACT VALUE TEXT "
    "DATE DATEVALUE YEAR MONTH DAY WEEKDAY DAYS EDATE EOMONTH DATEDIF YEARFRAC PMT IPMT PPMT PV FV NPER SLN SYD"
)
"""Given ranges, they give a value for each cell."""

GIVING_DATES = word_set("EDATE EOMONTH")
"""The engine gives their results as serial numbers, though it gives those of DATE as dates."""

SEARCHING = {
    "VLOOKUP": slice(1, 2),
    "HLOOKUP": slice(1, 2),
    "XLOOKUP": slice(1, 3),
    "MATCH": slice(1, 2),
    "INDEX": slice(0, 1),
    "LARGE": slice(0, 1),
    "SMALL": slice(0, 1),
    "COUNTIF": slice(0, 1),
    "COUNTIFS": slice(0, None, 2),
    "SUMIF": slice(0, None, 2),
    "AVERAGEIF": slice(0, None, 2),
    "SUMIFS": slice(1, None, 2),
    "AVERAGEIFS": slice(1, None, 2),
    "MAXIFS": slice(1, None, 2),
    "MINIFS": slice(1, None, 2),
}
"""The arguments that are searched, once for each value of the others."""

OVER_FIRST_ARGUMENT = word_set("SUMIFS AVERAGEIFS MAXIFS MINIFS")

ALLOWED = TOTALLING | CELLWISE | frozenset(SEARCHING)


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


class BadFormula(Exception):
    """A formula that cannot be allowed. The message completes a sentence that begins with the cell's name."""


class FormulaCost(NamedTuple):
    """The shape of a formula's result, and the number of cells that computing it reads."""

    rows: int = 1
    columns: int = 1
    work: int = 1
    joins_text: bool = False
    is_date: bool = False

    @property
    def cells(self) -> int:
        return self.rows * self.columns


def _vet(source: str, sheet: str, used: Mapping[str, Area]) -> FormulaCost:
    """`used` is the extent of each sheet, by its name in folded case."""
    import formualizer

    if len(source) > FORMULA_CHARS:
        raise BadFormula(f"is longer than {FORMULA_CHARS:,} characters. Split it over several cells.")
    try:
        tree = formualizer.parse(source).to_dict()
    except Exception as error:  # the engine's errors share no narrower parent
        raise BadFormula(f"does not parse ({str(error)[:150]}). Start text with ' to keep it as text.") from None
    cost = _cost_of(tree, sheet, used, 0)
    if cost.cells > 1:
        raise BadFormula("gives several values. Total them, or write one formula in each cell.")
    return cost


def _cost_of(node: dict[str, Any], sheet: str, used: Mapping[str, Area], depth: int) -> FormulaCost:
    if depth > _MOST_DEPTH:
        raise BadFormula("is nested too deeply. Split it over several cells.")
    kind, name = node["node_type"], node.get("name", "").upper()
    if kind == "Reference":
        return _reference(node["reference"], sheet, used)
    if kind == "Function" and name not in ALLOWED:
        raise BadFormula(
            f"uses {name[:40]}, which is not available: a result may depend only on the workbook. "
            f"Use: {' '.join(sorted(ALLOWED))}."
        )
    if node.get("operator") in (":", " ", ",", "#") or kind == "Call":
        raise BadFormula("builds a range. Write it out, as A1:C9.")
    children = [node[key] for key in ("left", "right", "operand") if key in node]
    children += [*node.get("args", ()), *(cell for row in node.get("rows", ()) for cell in row)]
    parts = [_cost_of(child, sheet, used, depth + 1) for child in children]
    spread, passes = parts, 1
    if name in SEARCHING:
        searched = {*range(len(parts))[SEARCHING[name]], *([0] if name in OVER_FIRST_ARGUMENT else [])}
        spread = [part for position, part in enumerate(parts) if position not in searched]
        passes = sum(parts[position].cells for position in searched if position < len(parts))
    rows, columns = max((p.rows for p in spread), default=1), max((p.columns for p in spread), default=1)
    if kind == "Array":
        rows, columns = len(node["rows"]), max(map(len, node["rows"]), default=1)
    if name in TOTALLING:
        rows = columns = 1
    joins = name in JOINING or node.get("operator") == "&"
    if rows * columns > (1 if joins else RANGE_CELLS):
        raise BadFormula("joins or multiplies whole ranges. Use a helper column, with a formula in each row.")
    work = rows * columns * passes + sum(part.work for part in parts)
    return FormulaCost(rows, columns, work, joins or any(part.joins_text for part in parts), name in GIVING_DATES)


def _reference(text: str, sheet: str, used: Mapping[str, Area]) -> FormulaCost:
    name, _, cells = text.rpartition("!")
    name = name[1:-1].replace("''", "'") if name.startswith("'") else name or sheet
    if name.casefold() not in used:
        raise BadFormula(f"refers to {name[:80]!r}, which would not be a sheet of this workbook.")
    if (area := parse_area(cells, used[name.casefold()])) is None:
        raise BadFormula(f"refers to {text[:80]!r}. Use cells such as B2, A1:C9 or 'Other sheet'!A:A, and quote text.")
    rows, columns = area.bottom - area.top, area.right - area.left
    if rows * columns > RANGE_CELLS:
        raise BadFormula(f"covers more than {RANGE_CELLS:,} cells in {text[:80]}. Use a smaller range.")
    return FormulaCost(rows, columns, rows * columns)


def formulas_in(sheets: Sequence[Sheet]) -> Iterator[tuple[Position, Formula]]:
    for name, rows in sheets:
        for y, row in enumerate(rows):
            yield from (((name, y, x), cell) for x, cell in enumerate(row) if isinstance(cell, Formula))


def recalculated(sheets: Sequence[Sheet]) -> tuple[Sheet, ...]:
    if not (sources := _vetted(sheets)):
        return tuple(sheets)
    try:
        values = _evaluate(sheets, sources)
    except BaseException as error:
        # A panic in the engine arrives as a BaseException of a class that cannot be imported.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise ToolError("invalid_arguments", "The formulas could not be computed. Simplify the latest.") from None
    cells = {name: [list(row) for row in rows] for name, rows in sheets}
    for (name, y, x), formula in formulas_in(sheets):
        cells[name][y][x] = formula._replace(value=values[name, y, x])
    return tuple(Sheet(name, tuple(map(tuple, rows))) for name, rows in cells.items())


def _vetted(sheets: Sequence[Sheet]) -> dict[Position, str]:
    used = {sheet.name.casefold(): extent(sheet) for sheet in sheets}
    sources: dict[Position, str] = {}
    work = 0
    for (name, y, x), (source, _) in formulas_in(sheets):
        try:
            cost = _vet(source, name, used)
        except BadFormula as problem:
            raise ToolError("invalid_arguments", f"The formula in {name}!{cell_name(y, x)} {problem}") from None
        # Without a cap, a column of cells that each join the one above to itself would fill the memory.
        capped = f"=IF(LEN({source[1:]})>{CELL_CHARS},#VALUE!,{source[1:]})"
        sources[name, y, x] = capped if cost.joins_text else source
        if cost.is_date:
            sources[name, y, x] = f"=DATE(1900,1,1)+({sources[name, y, x][1:]})-1"
        work += cost.work
        if len(sources) > _MOST_FORMULAS or work > _MOST_WORK:
            raise ToolError(
                "limit",
                f"A workbook may have {_MOST_FORMULAS:,} formulas, which read {_MOST_WORK:,} cells in all. "
                "Use fewer formulas or smaller ranges.",
            )
    return sources


def _evaluate(sheets: Sequence[Sheet], sources: dict[Position, str]) -> dict[Position, str | float | None]:
    import formualizer

    config = formualizer.EvaluationConfig()
    config.enable_parallel = False
    config.max_work_units = 4 * _MOST_WORK
    book = formualizer.Workbook(config=formualizer.WorkbookConfig(eval_config=config, enable_changelog=False))
    for name, rows in sheets:
        book.add_sheet(name)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if cell is not None and not isinstance(cell, Formula):
                    book.set_value(name, y + 1, x + 1, cell)
    for (name, y, x), source in sources.items():
        book.set_formula(name, y + 1, x + 1, source)
    book.evaluate_all()
    return {(name, y, x): _stored(book.get_value(name, y + 1, x + 1)) for name, y, x in sources}


def _stored(value: Any) -> str | float | None:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # As many digits as a workbook's text shows, so that 0.1 + 0.2 reads as 0.3 by every route.
        return float(f"{value:.13g}") + 0.0 if math.isfinite(value) else "#NUM!"
    if isinstance(value, dict):
        return _ERRORS.get(value.get("kind", ""), "#VALUE!")
    if isinstance(value, dt.date | dt.time):
        return value.isoformat()
    return None if value is None else str(value)
