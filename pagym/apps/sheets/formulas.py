"""Computing the value of every formula in a workbook."""

import datetime as dt
import math
from collections.abc import Iterator, Sequence
from typing import Any

from pagym.apps.sheets.ranges import cell_name, extent
from pagym.apps.sheets.vetting import BadFormula, vet
from pagym.documents import Formula, Sheet
from pagym.errors import ToolError

CELL_CHARS = 2_000
_MOST_FORMULAS = 5_000
_MOST_WORK = 5_000_000
_ERRORS = {"Div": "#DIV/0!", "Ref": "#REF!", "Name": "#NAME?", "Num": "#NUM!", "Na": "#N/A", "Circ": "#CIRC!"}
ERROR_VALUES = frozenset({*_ERRORS.values(), "#VALUE!"})

Position = tuple[str, int, int]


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
    return tuple(
        Sheet(
            name,
            tuple(
                tuple(Formula(c.source, values[name, y, x]) if isinstance(c, Formula) else c for x, c in enumerate(row))
                for y, row in enumerate(rows)
            ),
        )
        for name, rows in sheets
    )


def _vetted(sheets: Sequence[Sheet]) -> dict[Position, str]:
    used = {sheet.name.casefold(): extent(sheet) for sheet in sheets}
    sources: dict[Position, str] = {}
    work = 0
    for (name, y, x), (source, _) in formulas_in(sheets):
        try:
            estimate = vet(source, name, used)
        except BadFormula as problem:
            raise ToolError("invalid_arguments", f"The formula in {name}!{cell_name(y, x)} {problem}") from None
        # Without a cap, a column of cells that each join the one above to itself would fill the memory.
        capped = f"=IF(LEN({source[1:]})>{CELL_CHARS},#VALUE!,{source[1:]})"
        sources[name, y, x] = capped if estimate.joins_text else source
        if estimate.is_date:
            sources[name, y, x] = f"=DATE(1900,1,1)+({sources[name, y, x][1:]})-1"
        work += estimate.work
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
