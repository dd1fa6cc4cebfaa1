"""The values that formulas work on, and arithmetic that leaves no trace of binary fractions."""

import math
import operator
from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import chain
from typing import Any

from pagym.apps.sheets.cells import CELL_CHARS

_SHOWN_DIGITS = 13
_NOISE = 4e-15
"""The most that binary fractions put into a result, as a share of what went into it."""
COMPARISONS = {
    "<=": operator.le,
    ">=": operator.ge,
    "<>": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}

Operand = Any
"""A number, text, a flag, None for a blank, a dict for an error, or a list of rows of those."""


class FormulaError(Exception):
    def __init__(self, kind: str = "Value") -> None:
        self.value = {"type": "Error", "kind": kind}


def shown(number: float) -> float:
    """As many digits as a workbook's text shows."""
    return number if number.is_integer() else float(f"{number:.{_SHOWN_DIGITS}g}")


def snapped(number: float, scale: float = 0.0) -> float:
    """The short decimal that it differs from only by noise. A third keeps all its digits, so that three make one."""
    if not math.isfinite(number):
        raise FormulaError("Num")
    if number.is_integer():
        return number
    scale = max(scale, abs(number))
    short = round(number, _SHOWN_DIGITS - 1 - math.floor(math.log10(scale)))
    return short if abs(short - number) <= _NOISE * scale else number


def exact_sum(numbers: list[float]) -> float:
    total, scale = math.fsum(numbers), math.fsum(map(abs, numbers))
    return 0.0 if shown((scale + total) / 2) == shown((scale - total) / 2) else snapped(total, scale)


ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": lambda a, b: exact_sum([a, b]),
    "-": lambda a, b: exact_sum([a, -b]),
    "*": lambda a, b: snapped(a * b),
    "/": lambda a, b: snapped(a / b),
    "^": lambda a, b: snapped(math.pow(a, b)),
    "MOD": lambda a, b: exact_sum([a, -b * math.floor(snapped(a / b))]),
    "FLOOR": lambda a, b: snapped(b * math.floor(snapped(a / b))),
    "CEILING": lambda a, b: b and snapped(b * math.ceil(snapped(a / b))),
    "MROUND": lambda a, b: b and snapped(b * math.floor(snapped(a / b) + 0.5)),
}
OPERATORS = frozenset({*"+-*/^%", *COMPARISONS})
OF_TWO = frozenset({*ARITHMETIC, *COMPARISONS, "&"})


def with_floats(operand: Operand) -> Operand:
    """The engine gives some numbers as integers."""
    if isinstance(operand, list) and int in map(type, chain.from_iterable(operand)):
        return [[float(cell) if type(cell) is int else cell for cell in row] for row in operand]
    return float(operand) if type(operand) is int else operand


def rows_of(operand: Operand) -> list[list[Operand]]:
    return operand if isinstance(operand, list) else [[operand]]


def cells_of(operand: Operand) -> list[Operand]:
    return list(chain.from_iterable(rows_of(operand)))


def text_of(value: Operand) -> str:
    if isinstance(value, float):
        return f"{Decimal(f'{value + 0.0:.15g}'):f}"
    return "" if value is None else str(value).upper() if isinstance(value, bool) else str(value)


def capped(text: str) -> str:
    """Without a cap, a column of cells that each join the one above to itself would fill the memory."""
    if len(text) > CELL_CHARS:
        raise FormulaError
    return text


def rank_of(value: Operand) -> tuple[int, Any]:
    """Numbers come before text, and text before flags."""
    if isinstance(value, float):
        return 0, shown(value)
    return (1, value.lower()) if isinstance(value, str) else (2, value)


def texts_in(cells: Iterable[Operand]) -> Iterable[str]:
    return dict.fromkeys([cell for cell in cells if type(cell) is str])
