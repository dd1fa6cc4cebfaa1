"""What a workbook's cells hold, for one recalculation, and how much work that may still take.

Work is counted before anything runs, in cells and not in seconds, which keeps refusals deterministic.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from pagym.apps.sheets.areas import Area, Position, cell_name, extent
from pagym.apps.sheets.cells import Meaning, column_meanings
from pagym.apps.sheets.formulas import TAKING_TEXT, BadFormula, Term, parsed
from pagym.documents import Formula, Sheet
from pagym.errors import ToolError
from pagym.text.vocabulary import word_set

_MOST_FORMULAS = 5_000
MOST_WORK = 5_000_000
_MOST_PASSES = 5
"""Over the formulas, down and up in turn, to learn which give dates. One that is still unknown shows as a number."""

_GIVING_DATES = word_set("DATE DATEVALUE EDATE EOMONTH")
_GIVING_TEXT = TAKING_TEXT - word_set("LEN FIND SEARCH EXACT") | word_set("TEXT NA Literal Omitted")
_GIVING_ARGUMENTS = {
    **dict.fromkeys(("MIN", "MAX", "MEDIAN", "IFERROR", "IFNA", "Array"), slice(None)),
    **dict.fromkeys(("LARGE", "SMALL", "MINIFS", "MAXIFS", "INT", "INDEX"), slice(1)),
    **dict.fromkeys(("VLOOKUP", "HLOOKUP"), slice(1, 2)),
    **dict.fromkeys(("IF", "CHOOSE"), slice(1, None)),
    "IFS": slice(1, None, 2),
    "SWITCH": slice(2, None, 2),
    "XLOOKUP": slice(2, 4),
}
"""The arguments from which a function takes its result."""


def formulas_in(sheets: Sequence[Sheet]) -> Iterator[tuple[Position, Formula]]:
    for name, rows in sheets:
        for y, row in enumerate(rows):
            yield from (((name, y, x), cell) for x, cell in enumerate(row) if isinstance(cell, Formula))


class Contents:
    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self._work = 0
        self._kinds: dict[tuple[str, Area], frozenset[str]] = {}
        self.formulas = self._parsed(sheets)
        self.subtotals = {at for at, term in self.formulas.items() if any(t.name == "SUBTOTAL" for t in term.walk())}
        self.constants: dict[Position, str | float] = {}
        self.meanings: dict[Position, Meaning] = {}
        for name, rows in sheets:
            for x, column in enumerate(zip_longest(*rows)):
                filled = {(name, y, x): c for y, c in enumerate(column) if c is not None and not isinstance(c, Formula)}
                self.constants |= filled
                self.meanings.update(zip(filled, column_meanings([*filled.values()]), strict=True))
        self.typed_values = {
            at: cell for at, cell in self.constants.items() if isinstance(cell, str) and self.meanings[at].is_number
        }
        """The text of each cell that stands for a number."""
        self._given: dict[Position, frozenset[str]] = {}
        for turn in range(_MOST_PASSES):
            before = dict(self._given)
            for at in reversed(self.formulas) if turn % 2 else self.formulas:
                self._given[at] = self.kinds_of(self.formulas[at])
            self._kinds.clear()
            if self._given == before:
                break

    def _parsed(self, sheets: Sequence[Sheet]) -> dict[Position, Term]:
        used = {sheet.name.casefold(): (sheet.name, extent(sheet)) for sheet in sheets}
        formulas = {}
        for (name, y, x), (source, _) in formulas_in(sheets):
            try:
                formulas[name, y, x] = parsed(source, name, used)
            except BadFormula as problem:
                raise ToolError("invalid_arguments", f"The formula in {name}!{cell_name(y, x)} {problem}") from None
            if len(formulas) > _MOST_FORMULAS:
                self.spend(MOST_WORK + 1)
        return formulas

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise ToolError(
                "limit",
                f"A workbook may have {_MOST_FORMULAS:,} formulas, which read {MOST_WORK:,} cells in all. "
                "Use fewer formulas or smaller ranges.",
            )

    def positions(self, reference: Term) -> list[Position]:
        top, left, bottom, right = reference.area
        self.spend(reference.cells)
        return [(reference.sheet, y, x) for y in range(top, bottom) for x in range(left, right)]

    def is_date(self, term: Term) -> bool:
        return self.kinds_of(term) == {"date"}

    def kinds_of(self, term: Term) -> frozenset[str]:
        """Whether it can give a "date", a "number", both, or only text."""
        self.spend(1)
        name = term.name
        if isinstance(term.value, float | bool):
            return frozenset({"number"})
        if name == "Reference":
            return self._kinds_in(term)
        if name in ("+", "-") and len(term.parts) == 2:
            first, second = (self.kinds_of(part) == {"date"} for part in term.parts)
            return frozenset({"date" if first != second and (first or name == "+") else "number"})
        if name in _GIVING_ARGUMENTS:
            return frozenset().union(*[self.kinds_of(part) for part in _sources_of(term)])
        return frozenset(() if name in _GIVING_TEXT else ["date" if name in _GIVING_DATES else "number"])

    def _kinds_in(self, reference: Term) -> frozenset[str]:
        if reference.cells == 1 or (reference.sheet, reference.area) not in self._kinds:
            kinds: set[str] = set()
            for at in self.positions(reference):
                if (meaning := self.meanings.get(at)) and (meaning.is_number or meaning.kind == "flag"):
                    kinds.add("date" if meaning.kind == "date" else "number")
                kinds.update(self._given.get(at, ()))
            self._kinds[reference.sheet, reference.area] = frozenset(kinds)
        return self._kinds[reference.sheet, reference.area]


def _sources_of(call: Term) -> Sequence[Term]:
    sources = call.parts[_GIVING_ARGUMENTS[call.name]]
    if call.name == "SWITCH" and len(call.parts) % 2 == 0:
        return (*sources, *call.parts[-1:])
    if call.name in ("VLOOKUP", "HLOOKUP", "INDEX") and call.parts[2:] and isinstance(call.parts[2].value, float):
        return [sources[0].line(int(call.parts[2].value) - 1, call.name != "HLOOKUP")]
    return sources
