"""Parsing a formula, and refusing one that cannot be allowed.

The functions are a list of what is allowed, so that nothing which reads the clock, draws at random, reaches outside the
workbook or builds a value of any size it likes can arrive with a new release of the formula engine.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pagym.apps.sheets.areas import Area, parse_area
from pagym.text.vocabulary import word_set

FORMULA_CHARS = 1_000
RANGE_CELLS = 200_000
_MOST_DEPTH = 100

TOTALLING = word_set(
    "SUM SUMPRODUCT PRODUCT AVERAGE MEDIAN MIN MAX COUNT COUNTA COUNTBLANK STDEV SUBTOTAL AND OR ROWS COLUMNS NPV IRR"
)
"""Ranges in, one value out."""

JOINING = word_set("CONCAT CONCATENATE")

TAKING_TEXT = JOINING | word_set("& LEFT RIGHT MID LEN TRIM UPPER LOWER FIND SEARCH EXACT")

CELLWISE = JOINING | word_set(
    "IF IFS IFERROR IFNA SWITCH CHOOSE NOT TRUE FALSE NA ISBLANK ISNUMBER ISTEXT ISERROR ISNA N "
    "ABS SIGN INT TRUNC MOD ROUND ROUNDUP ROUNDDOWN MROUND CEILING FLOOR POWER SQRT EXP LN "
    "LEFT RIGHT MID LEN TRIM UPPER LOWER FIND SEARCH EXACT VALUE TEXT "
    "DATE DATEVALUE YEAR MONTH DAY WEEKDAY DAYS EDATE EOMONTH DATEDIF YEARFRAC PMT IPMT PPMT PV FV NPER SLN SYD"
)
"""Given ranges, they give a value for each cell."""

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


class BadFormula(Exception):
    """A formula that cannot be allowed. The message completes a sentence that begins with the cell's name."""


class Term(NamedTuple):
    """A part of a formula, with the shape of its result."""

    name: str
    """A function, an operator, or one of Literal, Omitted, Array and Reference."""
    parts: tuple["Term", ...] = ()
    rows: int = 1
    columns: int = 1
    value: Any = None
    """A literal's."""
    sheet: str = ""
    area: Area = Area(0, 0, 0, 0)

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def walk(self) -> Iterator["Term"]:
        waiting = [self]
        while waiting:
            yield (term := waiting.pop())
            waiting += term.parts

    def within(self, y: int, x: int, rows: int, columns: int) -> "Term":
        """A part of a reference."""
        top, left = self.area.top + y, self.area.left + x
        return self._replace(rows=rows, columns=columns, area=Area(top, left, top + rows, left + columns))

    def line(self, index: int, is_column: bool) -> "Term":
        """One column or row of a reference, or the whole term where it has no such part."""
        if self.name != "Reference" or not 0 <= index < (self.columns if is_column else self.rows):
            return self
        return self.within(0, index, self.rows, 1) if is_column else self.within(index, 0, 1, self.columns)


def parsed(source: str, sheet: str, used: Mapping[str, tuple[str, Area]]) -> Term:
    """`used` is the name and extent of each sheet, by its name in folded case."""
    import formualizer

    if len(source) > FORMULA_CHARS:
        raise BadFormula(f"is longer than {FORMULA_CHARS:,} characters. Split it over several cells.")
    try:
        tree = formualizer.parse(source).to_dict()
    except Exception as error:  # the engine's errors share no narrower parent
        raise BadFormula(f"does not parse ({str(error)[:150]}). Start text with ' to keep it as text.") from None
    term = _term(tree, sheet, used, 0)
    if term.cells > 1:
        raise BadFormula("gives several values. Total them, or write one formula in each cell.")
    return term


def whole_arguments(name: str, count: int) -> set[int]:
    """The positions of the arguments that a function takes as ranges, and not cell by cell."""
    if name in TOTALLING:
        return set(range(count))
    return {*range(count)[SEARCHING.get(name, slice(0))], *([0] if name in OVER_FIRST_ARGUMENT else [])}


def _term(node: dict[str, Any], sheet: str, used: Mapping[str, tuple[str, Area]], depth: int) -> Term:
    if depth > _MOST_DEPTH:
        raise BadFormula("is nested too deeply. Split it over several cells.")
    kind = node["node_type"]
    name = node.get("name", "").upper() or node.get("operator", kind)
    if kind == "Reference":
        return _reference(node["reference"], sheet, used)
    if kind == "Function" and name not in ALLOWED:
        raise BadFormula(
            f"uses {name[:40]}, which is not available: a result may depend only on the workbook. "
            f"Use: {' '.join(sorted(ALLOWED))}."
        )
    if name in (":", " ", ",", "#", "@", "Call"):
        raise BadFormula("builds a range. Write it out, as A1:C9.")
    children = [node[key] for key in ("left", "right", "operand") if key in node]
    children += [*node.get("args", ()), *(cell for row in node.get("rows", ()) for cell in row)]
    parts = tuple([_term(child, sheet, used, depth + 1) for child in children])
    if name in ("IPMT", "PPMT") and any(part.value != 0 and part.name != "Omitted" for part in parts[5:]):
        raise BadFormula(f"asks {name} for payments in advance. Use the balance times the rate, a row for each period.")
    if name == "+" and len(parts) == 1:
        return parts[0]
    if kind != "Array":
        return Term(name, parts, *_shape(name, parts), node.get("value"))
    if len({len(row) for row in node["rows"]}) != 1 or not parts or any(part.cells > 1 for part in parts):
        raise BadFormula("has an uneven array. Give each row as many single values.")
    return Term(name, parts, len(node["rows"]), len(node["rows"][0])) if len(parts) > 1 else parts[0]


def _shape(name: str, parts: tuple[Term, ...]) -> tuple[int, int]:
    whole = whole_arguments(name, len(parts))
    spread = [part for position, part in enumerate(parts) if position not in whole]
    rows, columns = max((p.rows for p in spread), default=1), max((p.columns for p in spread), default=1)
    if rows * columns > (1 if name in JOINING or name == "&" else RANGE_CELLS):
        raise BadFormula("joins or multiplies whole ranges. Use a helper column, with a formula in each row.")
    in_step = name == "SUMPRODUCT" or (name in SEARCHING and name.endswith(("IF", "IFS")))
    shapes = {(part.rows, part.columns) for position, part in enumerate(parts) if in_step and position in whole}
    if len(shapes) > 1 or any(p.rows not in (1, rows) or p.columns not in (1, columns) for p in spread):
        raise BadFormula("pairs ranges of different sizes. Give them the same rows and columns.")
    return rows, columns


def _reference(text: str, sheet: str, used: Mapping[str, tuple[str, Area]]) -> Term:
    name, _, cells = text.rpartition("!")
    name = name[1:-1].replace("''", "'") if name.startswith("'") else name or sheet
    if name.casefold() not in used:
        raise BadFormula(f"refers to {name[:80]!r}, which would not be a sheet of this workbook.")
    name, filled = used[name.casefold()]
    if (area := parse_area(cells, filled)) is None:
        raise BadFormula(f"refers to {text[:80]!r}. Use cells such as B2, A1:C9 or 'Other sheet'!A:A, and quote text.")
    rows, columns = area.bottom - area.top, area.right - area.left
    if rows * columns > RANGE_CELLS:
        raise BadFormula(f"covers more than {RANGE_CELLS:,} cells in {text[:80]}. Use a smaller range.")
    return Term("Reference", (), rows, columns, sheet=name, area=area)
