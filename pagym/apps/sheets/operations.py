"""The operators, sums and criteria of formulas, which the engine calls in place of its own.

Left to itself, the engine keeps the error of binary fractions, so that 10.1 + 20.2 is not 30.3. It also passes over an
amount that it cannot read, and takes the id 007 for the number 7.
"""

import math
import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain

from pagym.apps.sheets.cells import Meaning, date_text, meaning_of
from pagym.apps.sheets.criteria import equalling, fitting, position_of, stretches_of
from pagym.apps.sheets.operands import (
    ARITHMETIC,
    COMPARISONS,
    FormulaError,
    Operand,
    capped,
    cells_of,
    exact_sum,
    rank_of,
    rows_of,
    snapped,
    text_of,
    texts_in,
    with_floats,
)
from pagym.text.vocabulary import word_set

_MOST_SCANNED = 300_000_000
_PATTERN_CHARS = 1_000
"""What compiling a pattern costs, as a length of text to match it with."""
_QUOTED_CHARS = 60
_DIGIT = re.compile(r"\d")
_CRITERION = re.compile(rf"({'|'.join(COMPARISONS)}|)(.*)", re.DOTALL)
_FORMAT_TEXT = re.compile(r'"[^"]*"|\\.')
_IGNORED_FORMAT = re.compile(r"[0#][.,]*[^0#.,;]+[.,]*[0#]|[?_*]|\[[<>=$]")
"""Given text between digits, a fraction, padding, a condition or a locale, the engine formats in a way of its own."""


def _caught(function: Callable[..., Operand], *operands: Operand) -> Operand:
    try:
        return function(*operands)
    except FormulaError as error:
        return error.value
    except ArithmeticError as error:
        return FormulaError("Div" if isinstance(error, ZeroDivisionError) else "Num").value
    except ValueError:
        return FormulaError("Num").value


class Operations:
    """The calls of one recalculation, and what they have to tell the agent."""

    def __init__(self, unclear: dict[str, Meaning], chars: int) -> None:
        self._unclear = unclear
        """Texts that would have a meaning, were it not for the rest of their column."""
        self._chars = chars
        """Of all the text in the workbook's cells so far."""
        self._scanned = 0.0
        self.notes: set[str] = set()
        self.interruption: BaseException | None = None
        """The engine would turn a Ctrl-C into a cell's error, so it is kept for the caller to raise."""

    def by_name(self) -> dict[str, Callable[..., Operand]]:
        names = word_set("operate total products numbers matching scanning search sought dated format one")
        return {f"OWN_{name.upper()}": partial(self._called, getattr(self, name)) for name in names}

    def _called(self, function: Callable[..., Operand], *operands: Operand) -> Operand:
        try:
            return _caught(function, *map(with_floats, operands))
        except (KeyboardInterrupt, SystemExit) as interruption:
            self.interruption = interruption
            raise

    def operate(self, name: str, left: Operand, right: Operand) -> Operand:
        if not isinstance(left, list) and not isinstance(right, list):
            return self._operate(name, left, right)
        lefts, rights = rows_of(left), rows_of(right)
        height, width = max(len(lefts), len(rights)), max(len(lefts[0]), len(rights[0]))
        lefts, rights = (
            [row * (width // len(row)) for row in rows] * (height // len(rows)) for rows in (lefts, rights)
        )
        return [
            [_caught(self._operate, name, *pair) for pair in zip(*rows, strict=True)]
            for rows in zip(lefts, rights, strict=True)
        ]

    def _operate(self, name: str, left: Operand, right: Operand) -> Operand:
        if isinstance(left, dict) or isinstance(right, dict):
            return left if isinstance(left, dict) else right
        if name in COMPARISONS:
            left, right = self._beside(left, right, name), self._beside(right, left, name)
            return COMPARISONS[name](rank_of(left), rank_of(right))
        if name == "&":
            return capped(text_of(left) + text_of(right))
        return ARITHMETIC[name](self._number(left, name), self._number(right, name))

    def _beside(self, value: Operand, other: Operand, comparison: str) -> Operand:
        """A value as it is compared with another."""
        if value is None:
            return 0.0 if other is None else type(other)()
        if isinstance(value, str) and isinstance(other, float | bool):
            if comparison not in ("=", "<>"):
                self._refuse_unclear(value)
            return self.sought(value)
        return value

    def _number(self, value: Operand, operation: str) -> float:
        if not isinstance(value, str):
            return float(value or 0)
        # Multiplying is how an amount is turned into another currency.
        if operation not in ("*", "/") or not meaning_of(value).unit:
            self._refuse_unclear(value)
        if (meaning := self._meaning(value)).kind == "text":
            raise FormulaError
        return float(meaning.value)

    def _meaning(self, text: str) -> Meaning:
        if (meaning := meaning_of(text)).kind == "date" and meaning.doubt:
            self.notes.add(meaning.doubt)
        return meaning

    def _refuse_unclear(self, text: str) -> None:
        if (meaning := self._unclear.get(text) or meaning_of(text)).is_unclear:
            self.notes.add(f"{meaning.doubt} Formulas that need its value fail.")
            raise FormulaError

    def sought(self, value: Operand) -> Operand:
        """What a cell would hold if this were typed into it."""
        if not isinstance(value, str) or value in self._unclear:
            return value
        return self._meaning(value).operand(value)

    def numbers(self, operand: Operand) -> Operand:
        """The range as it is, unless totalling it would leave out an amount or a date."""
        self._check_text(cells_of(operand))
        return rows_of("" if operand is None else operand)

    def _check_text(self, cells: Iterable[Operand]) -> None:
        figures = [text for text in texts_in(cells) if _DIGIT.search(text) or meaning_of(text).is_unclear]
        for text in figures:
            self._refuse_unclear(text)
        if figures:
            # The shortest is the likeliest to be meant as a number.
            text = min(figures, key=len)[:_QUOTED_CHARS]
            self.notes.add(f"{text!r} is text, so totals leave it out. Write it like 1,234.56 or 2026-03-31.")

    def total(self, *operands: Operand) -> Operand:
        cells = list(chain.from_iterable(map(cells_of, operands)))
        numbers = [cell for cell in cells if type(cell) is float]
        if len(numbers) < len(cells):
            # A heading such as "Mar 31" is no reason to refuse a sum.
            self._check_text(c for c in cells if isinstance(c, str) and meaning_of(c).kind != "unclear date")
            if error := next((cell for cell in cells if isinstance(cell, dict)), None):
                return error
        return exact_sum(numbers)

    def products(self, *operands: Operand) -> Operand:
        columns = [cells_of(operand) for operand in operands]
        for column in columns:
            if isinstance(total := self.total([column]), dict):
                return total
        rows = zip(*columns, strict=True)
        return exact_sum(
            [math.prod(row, start=1.0) for row in rows if all(isinstance(cell, float | bool) for cell in row)]
        )

    def matching(self, values: Operand, *pairs: Operand) -> Operand:
        """The values in the places where each range meets its criterion, as a row. A lone value stands for each."""
        if not pairs or len(pairs) % 2:
            raise FormulaError
        places: Iterable[int] = range(len(cells_of(pairs[0])))
        for searched, criterion in zip(pairs[::2], pairs[1::2], strict=True):
            if isinstance(criterion, dict):
                return criterion
            cells = cells_of(searched)
            meeting = self._meeting(self.scanning(criterion), cells)
            places = [place for place in places if meeting[place]]
        cells = cells_of(values)
        return [["", *(cells[place % len(cells)] for place in places)]]

    def _meeting(self, criterion: Operand, cells: list[Operand]) -> list[bool]:
        sign, text = _CRITERION.findall(criterion)[0] if isinstance(criterion, str) else ("", "")
        wanted = self.sought(text) if isinstance(criterion, str) else 0.0 if criterion is None else criterion
        if not isinstance(wanted, str) and (texts := texts_in(cells)):
            values = {each: self.sought(each) for each in texts}
            cells = [values[cell] if type(cell) is str else cell for cell in cells]
        if sign in ("", "=", "<>"):
            equal = fitting(wanted, cells) if isinstance(wanted, str) else equalling(wanted, cells)
            return [not each for each in equal] if sign == "<>" else equal
        if isinstance(wanted, str):
            self._refuse_unclear(text)
        else:
            self._check_text(cells)
        compare = COMPARISONS[sign]
        if not isinstance(wanted, float):
            return [type(cell) is type(wanted) and compare(rank_of(cell), rank_of(wanted)) for cell in cells]
        return [
            type(cell) is float and compare(wanted if equal else cell, wanted)
            for cell, equal in zip(cells, equalling(wanted, cells), strict=True)
        ]

    def search(self, wanted: Operand, within: Operand, start: Operand = 1.0) -> Operand:
        """The engine's own takes minutes over a long pattern."""
        if error := next((each for each in (wanted, within, start) if isinstance(each, dict)), None):
            return error
        pattern, text, first = text_of(wanted).lower(), text_of(within).lower(), int(self._number(start, "+")) - 1
        self.scanning(pattern, len(text))
        if not 0 <= first <= len(text) or (position := position_of(stretches_of(pattern), text, first)) < 0:
            raise FormulaError
        return position + 1.0

    def scanning(self, key: Operand, chars: int | None = None) -> Operand:
        """Counts the text that a search may read, which is not known before the formulas run."""
        chars = self._chars if chars is None else chars
        is_pattern = isinstance(key, str) and ("*" in key or "?" in key)
        self._scanned += (chars + _PATTERN_CHARS) * (1 + len(key) / 4) if is_pattern else chars
        if self.is_spent:
            raise FormulaError
        return key

    @property
    def is_spent(self) -> bool:
        return self._scanned > _MOST_SCANNED

    def dated(self, operand: Operand) -> Operand:
        """Days as text."""
        rows = [[(isinstance(cell, float) and date_text(cell)) or cell for cell in row] for row in rows_of(operand)]
        return rows if isinstance(operand, list) else rows[0][0]

    def format(self, code: Operand) -> Operand:
        """The format of a TEXT, unless the engine would pass over a part of it."""
        if isinstance(code, str) and _IGNORED_FORMAT.search(_FORMAT_TEXT.sub(" ", code)):
            self.notes.add(f"TEXT lacks the format {code[:_QUOTED_CHARS]!r}. Use a plainer one, with MID and &.")
            raise FormulaError
        return code

    def one(self, operand: Operand) -> Operand:
        """What a cell may hold."""
        value, *others = cells_of(operand)
        if others:
            self.notes.add("A formula gives several values. Total them, or write one formula in each cell.")
            raise FormulaError
        if isinstance(value, str):
            self._chars += len(capped(value))
        return snapped(value) if isinstance(value, float) else value
