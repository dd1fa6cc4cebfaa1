"""Rewriting a workbook's formulas into ones that the engine computes as a spreadsheet would."""

from itertools import product

from pagym.apps.sheets.areas import Position, cell_name
from pagym.apps.sheets.cells import ERROR_VALUES
from pagym.apps.sheets.contents import Contents
from pagym.apps.sheets.formulas import OVER_FIRST_ARGUMENT, TAKING_TEXT, Term, whole_arguments
from pagym.apps.sheets.operands import OF_TWO, OPERATORS
from pagym.text.vocabulary import word_set

SCRATCH_SHEET = "A name too long for any other sheet"

_TERM_WORK = 25
_OPERATION_WORK = 10
"""What a part of a formula, and an operator on one cell of a range, cost in cells read."""
_MOST_DEPTH = 12
"""The engine parses only so many calls within calls, and here each operator is a call."""

_TAKING_RANGES = OPERATORS | word_set("IF IFERROR")
"""Given a range, the engine's other functions use only its first cell, so they are written out for each cell."""
_TAKING_NUMBERS = word_set("PRODUCT AVERAGE MEDIAN MIN MAX STDEV NPV IRR LARGE SMALL")
_NOISY = word_set("PRODUCT AVERAGE MEDIAN POWER SQRT SLN SYD")
_LOOKUPS = word_set("VLOOKUP HLOOKUP XLOOKUP MATCH")
_OWN = {"SUM": "OWN_TOTAL", "SUMPRODUCT": "OWN_PRODUCTS", "SEARCH": "OWN_SEARCH"}
_SUBTOTALS = {1: "AVERAGE", 2: "COUNT", 3: "COUNTA", 4: "MAX", 5: "MIN", 6: "PRODUCT", 7: "STDEV", 9: "SUM"}
_CONDITIONAL = OVER_FIRST_ARGUMENT | word_set("SUMIF AVERAGEIF COUNTIF COUNTIFS")

_Place = tuple[int, int] | None
"""The one cell of a term's result that is wanted, or None for all of it."""


class Translation:
    def __init__(self, book: Contents) -> None:
        self._book = book
        self._spread: dict[str, Term] = {}
        self._rows_spread = 0
        self.sources: dict[Position, str] = {}
        """What the engine computes: the workbook's formulas, and those of the scratch sheet."""
        for position, term in book.formulas.items():
            self._put(position, term, None)

    def _put(self, position: Position, term: Term, place: _Place) -> None:
        self.sources[position] = f"=OWN_ONE({self._source(term, place)})"

    def _source(self, term: Term, place: _Place, depth: int = 0) -> str:
        book = self._book
        book.spend(_TERM_WORK)
        term = _narrowed(term, place)
        place = place if term.cells > 1 else None
        if term.name in ("Literal", "Omitted"):
            return _literal(book, term.value)
        if term.name == "Reference":
            book.spend(term.cells)
            top, left, bottom, right = term.area
            sheet, far = term.sheet.replace("'", "''"), f":{cell_name(bottom - 1, right - 1)}"
            return f"'{sheet}'!{cell_name(top, left)}{far if term.cells > 1 else ''}"
        is_range = term.cells > 1 and place is None
        if depth > _MOST_DEPTH or (is_range and term.name not in _TAKING_RANGES):
            return self._source(self._on_scratch_sheet(term), place)
        book.spend(is_range * term.cells * _OPERATION_WORK)
        if term.name == "SUBTOTAL":
            term = _as_plain_total(book, term)
        elif term.name in ("SUMIF", "AVERAGEIF") and len(term.parts) == 2:
            term = term._replace(parts=(*term.parts, term.parts[0]))
        whole = whole_arguments(term.name, len(term.parts))
        arguments = []
        for position, part in enumerate(term.parts):
            wanted = None if position in whole else place
            part = _narrowed(part, wanted)
            arguments.append(_adapted(book, term, position, part, self._source(part, wanted, depth + 1)))
        return _call(term.name, arguments)

    def _on_scratch_sheet(self, term: Term) -> Term:
        """A reference to cells that each compute one of the term's values."""
        self._book.spend(len(key := repr(term)) // 100)
        if key not in self._spread:
            top, self._rows_spread = self._rows_spread, self._rows_spread + term.rows
            for y, x in product(range(term.rows), range(term.columns)):
                self._put((SCRATCH_SHEET, top + y, x), term, (y, x))
            self._spread[key] = Term("Reference", sheet=SCRATCH_SHEET).within(top, 0, term.rows, term.columns)
        return self._spread[key]


def _narrowed(term: Term, place: _Place) -> Term:
    if place is None or term.name not in ("Reference", "Array"):
        return term
    y, x = place[0] % term.rows, place[1] % term.columns
    return term.parts[y * term.columns + x] if term.name == "Array" else term.within(y, x, 1, 1)


def _literal(book: Contents, value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value).upper()
    book.spend(len(value))
    return value if value in ERROR_VALUES - {"#CIRC!"} else '"' + value.replace('"', '""') + '"'


def _adapted(book: Contents, call: Term, position: int, part: Term, source: str) -> str:
    """An argument in the form that its function needs."""
    name = call.name
    if name in TAKING_TEXT or (name in _CONDITIONAL and _is_searched_by_pattern(call, position)):
        if book.is_date(part):
            return f"OWN_DATED({source})"
        typed = book.typed_values.get((part.sheet, part.area.top, part.area.left)) if part.cells == 1 else None
        return _literal(book, typed) if typed and name in TAKING_TEXT else source
    if (name, position) == ("TEXT", 1):
        return f"OWN_FORMAT({source})"
    if name in _LOOKUPS and position == 0 and len(call.parts) > 1:
        searched = call.parts[1] if name.startswith(("X", "M")) else call.parts[1].line(0, name == "VLOOKUP")
        is_value = part.name != "Reference" and book.kinds_of(searched)
        return f"OWN_SCANNING(OWN_SOUGHT({source}))" if is_value else f"OWN_SCANNING({source})"
    if name in ("SUM", *_TAKING_NUMBERS) and part.cells == 1 and (part.name == "Literal" or part.name in OPERATORS):
        return _call("+", [source])
    if name in _TAKING_NUMBERS and (part.cells > 1 or part.name == "Reference"):
        is_setting = (name, position) in (("NPV", 0), ("IRR", 1), ("LARGE", 1), ("SMALL", 1))
        return source if is_setting else f"OWN_NUMBERS({source})"
    return source


def _is_searched_by_pattern(call: Term, position: int) -> bool:
    """Whether it is the range of a criterion such as "2026-02*"."""
    criteria = (
        call.parts[position + 1 : position + 2] if position in whole_arguments(call.name, len(call.parts)) else ()
    )
    terms = (term for criterion in criteria for term in criterion.walk())
    return any(isinstance(term.value, str) and "*" in term.value for term in terms)


def _as_plain_total(book: Contents, subtotal: Term) -> Term:
    """The same total over the cells that hold no subtotal themselves."""
    code, *ranges = subtotal.parts or (subtotal,)
    if not isinstance(code.value, float) or (name := _SUBTOTALS.get(int(code.value) % 100)) is None:
        return subtotal
    parts = []
    for part in ranges:
        positions = book.positions(part)
        if not book.subtotals.isdisjoint(positions):
            kept = (at for at in positions if at not in book.subtotals and (at in book.meanings or at in book.formulas))
            cells = [part.within(y - part.area.top, x - part.area.left, 1, 1) for _, y, x in kept]
            # Totals pass over the empty texts, which keep it an array however few cells are left.
            part = Term("Array", (*cells, *[Term("Literal", value="")] * 2), 1, len(cells) + 2)
        parts.append(part)
    return Term(name, tuple(parts))


def _call(name: str, arguments: list[str]) -> str:
    if name in _CONDITIONAL:
        return _conditional(name, arguments)
    if name == "+" and len(arguments) == 1:
        return _call("+", ["0", *arguments])
    if name in ("-", "%") and len(arguments) == 1:
        return _call("*", [*arguments, "-1" if name == "-" else "0.01"])
    if name == "VALUE" and len(arguments) == 1:
        return _call("*", [*arguments, "1"])
    if name == "DATEVALUE":
        return f"INT({_call('VALUE', arguments)})"
    if name in OF_TWO:
        return f'OWN_OPERATE("{name}",{",".join(arguments)})'
    call = f"{_OWN.get(name, name)}({','.join(arguments)})"
    return f"OWN_ONE({call})" if name in _NOISY else call


def _conditional(name: str, arguments: list[str]) -> str:
    if name.startswith("COUNT"):
        arguments = ["1", *arguments]
    elif name.endswith("IF"):
        arguments = [*arguments[2:], *arguments[:2]]
    total, matching = name.removesuffix("S").removesuffix("IF"), f"OWN_MATCHING({','.join(arguments)})"
    return _call("SUM", [matching]) if total in ("COUNT", "SUM") else _call(total, [f"OWN_NUMBERS({matching})"])
