"""Computing every formula in a workbook."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from pagym.apps.sheets.areas import Position
from pagym.apps.sheets.cells import ERRORS, date_text
from pagym.apps.sheets.contents import MOST_WORK, Contents, formulas_in
from pagym.apps.sheets.operands import shown
from pagym.apps.sheets.operations import Operations
from pagym.apps.sheets.translation import SCRATCH_SHEET, Translation
from pagym.documents import Sheet
from pagym.errors import ToolError


class Recalculated(NamedTuple):
    sheets: tuple[Sheet, ...]
    notes: Sequence[str] = ()
    """Why a formula failed or left a cell out, and how a date was read that could be read two ways."""


def recalculated(sheets: Sequence[Sheet]) -> Recalculated:
    if not any(formulas_in(sheets)):
        return Recalculated(tuple(sheets))
    contents = Contents(sheets)
    sources = Translation(contents).sources
    dates = {at for at, term in contents.formulas.items() if contents.is_date(term)}
    meanings = contents.meanings
    texts = {
        at: cell for at, cell in contents.constants.items() if isinstance(cell, str) and not meanings[at].is_number
    }
    unclear = {text: meanings[at] for at, text in texts.items() if meanings[at].is_unclear}
    operations = Operations(unclear, sum(map(len, texts.values())))
    try:
        values = _evaluate(sheets, contents, sources, operations)
    except BaseException as error:
        # A panic in the engine arrives as a BaseException of a class that cannot be imported.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise ToolError("invalid_arguments", "The formulas could not be computed. Simplify the latest.") from None
    if operations.interruption:
        raise operations.interruption
    if operations.is_spent:
        raise ToolError("limit", "The formulas search too much text. Use fewer lookups, criteria and wildcards.")
    cells = {name: [list(row) for row in rows] for name, rows in sheets}
    for (name, y, x), formula in formulas_in(sheets):
        cells[name][y][x] = formula._replace(value=_stored(values[name, y, x], (name, y, x) in dates))
    readings = [meaning.doubt for meaning in meanings.values() if meaning.doubt and not meaning.is_unclear]
    computed = tuple(Sheet(name, tuple(map(tuple, rows))) for name, rows in cells.items())
    return Recalculated(computed, [*readings[:1], *sorted(operations.notes - {*readings[:1]})])


def _evaluate(
    sheets: Sequence[Sheet], contents: Contents, sources: dict[Position, str], operations: Operations
) -> dict[Position, Any]:
    import formualizer

    config = formualizer.EvaluationConfig()
    config.enable_parallel = False
    config.max_work_units = 4 * MOST_WORK
    book = formualizer.Workbook(config=formualizer.WorkbookConfig(eval_config=config, enable_changelog=False))
    for name, function in operations.by_name().items():
        book.register_function(name, function)
    for name in (*(sheet.name for sheet in sheets), SCRATCH_SHEET):
        book.add_sheet(name)
    for (name, y, x), cell in contents.constants.items():
        meaning = contents.meanings[name, y, x]
        book.set_value(name, y + 1, x + 1, meaning.operand(cell) if isinstance(cell, str) else float(cell))
    for (name, y, x), source in sources.items():
        book.set_formula(name, y + 1, x + 1, source)
    book.evaluate_all()
    return {(name, y, x): book.get_value(name, y + 1, x + 1) for name, y, x in contents.formulas}


def _stored(value: Any, is_date: bool) -> str | float | None:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if not math.isfinite(value):
            return "#NUM!"
        return (date_text(value) if is_date else "") or shown(float(value)) + 0.0
    if isinstance(value, dict):
        return ERRORS.get(value.get("kind", ""), "#VALUE!")
    return None if value is None else str(value)
