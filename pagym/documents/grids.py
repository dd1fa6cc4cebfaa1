"""The tables in a document, however they were written."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, groupby
from typing import NamedTuple

from pagym.documents.model import Cell, Document, Heading, Page, Raw, Sheet, Table, Workbook

TextRow = tuple[str, ...]

_UNNAMED = "Sheet1"
# On a tie the earlier wins: commas turn up inside the cells of the others far more often than the reverse.
_DELIMITERS = "\t|;,"
_SAMPLE_CHARS = 50_000
_TITLE_CHARS = 40
_JSON_COLUMNS = 256
_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*\n', re.IGNORECASE)
_FIGURE = re.compile(r"[-+($€£ ]{0,3}\d{1,12}(?:[-/.,: ']\d{2,4}|[/.]\d){1,5}[-)€ ]{0,2}")
_DECIMAL_COMMA = re.compile(r"[;\t]-?[\d.]{1,15},\d\d\b")
_RULE_CELL = re.compile(r":?[-=–—]+(?:\+[-=]+)*:?")
_PIPE = re.compile(r"(?<!\\)\|")
_MARKUP = re.compile(
    r"`([^`]+)`"
    r"|(?<![*\\])(?P<stars>\*{2,3})(?=[^*\w]*\w)([^*]+)(?P=stars)(?!\*)"
    r"|^\*([^*]+)\*$"
    r"|^__([^_].*)__$"
    r"|\\([|_*$#\[\]])"
)


def grids(document: Document) -> list[Sheet]:
    """Every table, with its rows as written: title rows and blank rows stay, and finding the header is left undone.

    Cells of text formats stay strings. Text with no delimiter is a table of one column.
    """
    if isinstance(document, Raw):
        document = document.parsed
    if isinstance(document, Workbook):
        return list(document.sheets)
    if isinstance(document, Page):
        return list(_page_tables(document))
    text = document.text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return _text_tables(text, _UNNAMED)


def _page_tables(page: Page) -> Iterator[Sheet]:
    name = _UNNAMED
    for block in page.blocks:
        if isinstance(block, Heading):
            name = block.text
        elif isinstance(block, Table):
            yield Sheet(name, tuple(row for row in (block.header, *block.rows) if row))


def _text_tables(text: str, name: str) -> list[Sheet]:
    if not text.strip():
        return []
    if (sheets := _json_tables(text, name)) is not None:
        return sheets
    if declared := _SEP_LINE.match(text):
        return [Sheet(name, _delimited(text[declared.end() :], declared[1]))]
    lines = text.split("\n")
    if any(map(_is_rule, lines)) or any(map(_is_fence, lines)):
        return list(_markdown_tables(lines, name))
    sample = text[:_SAMPLE_CHARS]
    fit = {delimiter: _fit(sample, delimiter) for delimiter in _DELIMITERS if delimiter in sample}
    delimiter = max((each for each in fit if fit[each].rows), key=fit.__getitem__, default=",")
    if delimiter == "|":
        return list(_markdown_tables(lines, name))
    return [Sheet(name, _delimited(text, delimiter))]


class _Fit(NamedTuple):
    """How well a delimiter splits a text. Each measure decides only where those above it tie."""

    rows: int = 0
    """The longest run of rows that were split at all."""
    figures: int = 0
    """The characters in their cells that are a whole date or amount, which a wrong split cuts or joins to words."""
    even_rows: int = 0
    """Those of them that share one width."""
    quotes_pair: bool = False
    is_tight: bool = False
    """It is not always followed by a space, as punctuation is."""


def _fit(sample: str, delimiter: str) -> _Fit:
    is_tight = delimiter in "\t|" or not _is_punctuation(delimiter, sample)
    if is_tight and delimiter == "," and _DECIMAL_COMMA.search(sample):
        # A title such as "Costs, 2025" must not lengthen a run of rows with decimal commas.
        sample = "\n".join(dropwhile(lambda line: _is_punctuation(",", line), sample.split("\n")))
    rows = [row for row in _delimited(sample, delimiter) if any(row)]
    runs = [list(run) for split, run in groupby(rows, key=lambda row: len(row) > 1) if split]
    if not (run := max(runs, key=len, default=[])):
        return _Fit()
    cells = [cell.strip() for row in run for cell in row]
    return _Fit(
        rows=len(run),
        figures=sum(len(cell) for cell in cells if _FIGURE.fullmatch(cell)),
        even_rows=max(Counter(map(len, run)).values()),
        quotes_pair=all(cell.count('"') % 2 == 0 for cell in cells),
        is_tight=is_tight,
    )


def _is_punctuation(mark: str, text: str) -> bool:
    return text.count(mark) == text.count(f"{mark} ")


def _delimited(text: str, delimiter: str) -> tuple[TextRow, ...]:
    try:
        return tuple(map(tuple, csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)))
    except (csv.Error, ValueError):
        # Line by line, so that a quote that is never closed cannot swallow the rows below it.
        return tuple(_delimited_line(line, delimiter) for line in text.removesuffix("\n").split("\n"))


def _delimited_line(line: str, delimiter: str) -> TextRow:
    if line.count('"') % 2 == 0:
        try:
            return tuple(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
        except (csv.Error, ValueError):
            pass
    return tuple(line.split(delimiter))


def _markdown_tables(lines: list[str], name: str) -> Iterator[Sheet]:
    run: list[str] = []
    remaining = iter([*lines, ""])
    for line in remaining:
        is_heading = line.lstrip().startswith("#") and "|" not in line
        if "|" in line or (run and _is_bare_rule(line)):
            run.append(line)
            continue
        if run:
            yield from _pipe_tables(run, name)
            run = []
        bare = line.strip()
        is_bold = bare.startswith("**") and bare.rstrip(":").endswith("**")
        if is_heading or is_bold or (bare.endswith(":") and len(bare) < _TITLE_CHARS):
            name = _plain(bare.strip("# :")).removeprefix("Sheet: ").rstrip(":") or name
        elif _is_fence(line):
            fenced = []
            for inner in remaining:
                if _is_fence(inner):
                    break
                fenced.append(inner)
            yield from _text_tables("\n".join(fenced), name)


def _pipe_tables(run: list[str], name: str) -> Iterator[Sheet]:
    ruled = any(map(_is_rule, run))
    # Without a rule this may be extracted text, where a pipe at the edge marks an empty cell.
    outer = ruled or all(line.lstrip().startswith("|") for line in run)
    rows: list[TextRow] = []
    for line in run:
        # Below the header, a row of single dashes is data that says "none".
        if _is_bare_rule(line) or (_is_rule(line) and (len(rows) <= 1 or "---" in line)):
            continue
        rows.append(tuple(map(_plain, _pipe_cells(line, outer))))
    if len(rows) > 1 or (rows and (ruled or outer)):
        yield Sheet(name, tuple(rows))


def _pipe_cells(line: str, outer: bool) -> list[str]:
    cells = [cell.strip() for cell in _PIPE.split(line.lstrip("> ") if outer else line)]
    if outer and not cells[0]:
        del cells[0]
    if outer and cells and not cells[-1]:
        del cells[-1]
    return cells


def _is_rule(line: str) -> bool:
    cells = _pipe_cells(line, outer=True) if "|" in line else []
    return bool(cells) and all(map(_RULE_CELL.fullmatch, cells))


def _is_bare_rule(line: str) -> bool:
    return len(line) > 2 and line.strip() != "" and not line.strip("-=+ ")


def _is_fence(line: str) -> bool:
    return line.lstrip().startswith("```") and line.count("```") == 1


def _plain(cell: str) -> str:
    # Twice, for code inside bold.
    for _ in range(2):
        cell = _MARKUP.sub(lambda match: match[match.lastindex or 0], cell)
    return cell.strip()


def _json_tables(text: str, name: str) -> list[Sheet] | None:
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        data = json.loads(text)
        named = data.items() if isinstance(data, dict) else [(name, data)]
        return [Sheet(key, rows) for key, items in named if isinstance(items, list) and (rows := _json_rows(items))]
    except (ValueError, RecursionError):
        return None


def _json_rows(items: list[object]) -> tuple[tuple[Cell, ...], ...]:
    objects = [item for item in items if isinstance(item, dict)]
    if not objects:
        return tuple(tuple(map(_json_cell, item)) for item in items if isinstance(item, list))
    header = tuple(dict.fromkeys(key for item in objects for key in item))
    # Objects that share no keys are not a table, and laying them out would take quadratic space.
    if len(header) > max(_JSON_COLUMNS, 2 * min(map(len, objects))):
        return ()
    return (header, *(tuple(_json_cell(item.get(key)) for key in header) for item in objects))


def _json_cell(value: object) -> Cell:
    if value is None or (isinstance(value, str | int | float) and not isinstance(value, bool)):
        return value
    return json.dumps(value, ensure_ascii=False)
