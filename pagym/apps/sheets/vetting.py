"""What a formula would cost, worked out before it runs. Counting cells, not seconds, keeps refusals deterministic."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pagym.apps.sheets.functions import ALLOWED, GIVING_DATES, JOINING, OVER_FIRST_ARGUMENT, SEARCHING, TOTALLING
from pagym.apps.sheets.ranges import Area, parse_area

FORMULA_CHARS = 1_000
RANGE_CELLS = 200_000
_MOST_DEPTH = 100


class BadFormula(Exception):
    """Its message completes a sentence that begins with the cell's name."""


class Estimate(NamedTuple):
    rows: int = 1
    columns: int = 1
    work: int = 1
    joins_text: bool = False
    is_date: bool = False

    @property
    def cells(self) -> int:
        return self.rows * self.columns


def vet(source: str, sheet: str, used: Mapping[str, Area]) -> Estimate:
    """`used` is the extent of each sheet, by its name in folded case."""
    import formualizer

    if len(source) > FORMULA_CHARS:
        raise BadFormula(f"is longer than {FORMULA_CHARS:,} characters. Split it over several cells.")
    try:
        tree = formualizer.parse(source).to_dict()
    except Exception as error:  # the engine's errors share no narrower parent
        raise BadFormula(f"does not parse ({str(error)[:150]}). Start text with ' to keep it as text.") from None
    estimate = _estimate(tree, sheet, used, 0)
    if estimate.cells > 1:
        raise BadFormula("gives several values. Total them, or write one formula in each cell.")
    return estimate


def _estimate(node: dict[str, Any], sheet: str, used: Mapping[str, Area], depth: int) -> Estimate:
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
    parts = [_estimate(child, sheet, used, depth + 1) for child in children]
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
    return Estimate(rows, columns, work, joins or any(part.joins_text for part in parts), name in GIVING_DATES)


def _reference(text: str, sheet: str, used: Mapping[str, Area]) -> Estimate:
    name, _, cells = text.rpartition("!")
    name = name[1:-1].replace("''", "'") if name.startswith("'") else name or sheet
    if name.casefold() not in used:
        raise BadFormula(f"refers to {name[:80]!r}, which would not be a sheet of this workbook.")
    if (area := parse_area(cells, used[name.casefold()])) is None:
        raise BadFormula(f"refers to {text[:80]!r}. Use cells such as B2, A1:C9 or 'Other sheet'!A:A, and quote text.")
    rows, columns = area.bottom - area.top, area.right - area.left
    if rows * columns > RANGE_CELLS:
        raise BadFormula(f"covers more than {RANGE_CELLS:,} cells in {text[:80]}. Use a smaller range.")
    return Estimate(rows, columns, rows * columns)
