"""Editing the tables that a play writes, whether as rows of cells, as CSV or as Markdown."""

import csv
import io
from collections.abc import Callable
from itertools import groupby
from typing import Any

from pagym.audit.replay import Move, Play
from pagym.documents import Sheet
from pagym.grading.checks.tables import lines_of

Grid = list[list[Any]]


def with_tables(play: Play, edit: Callable[[Grid], Grid]) -> list[Move]:
    """The play with each table that the key asks for put through `edit`."""

    def edited(rows: Grid) -> Grid:
        return edit(rows) if any(is_header(play, row) for row in rows[:3]) else rows

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: walk(item) for name, item in value.items()}
        if isinstance(value, list):
            return edited(value) if value and all(isinstance(row, list) for row in value) else list(map(walk, value))
        return _edited_text(value, edited) if isinstance(value, str) and "\n" in value else value

    return play.edited(lambda step: walk(step.arguments) if step.builds else step.arguments, "no table is written")


def is_header(play: Play, cells: list[Any]) -> bool:
    return any(lines_of(Sheet("", (tuple(cells),)), table.columns) is not None for table in play.tables)


def _edited_text(text: str, edit: Callable[[Grid], Grid]) -> str:
    if "\n|" not in text:
        rows, out = list(csv.reader(io.StringIO(text))), io.StringIO()
        csv.writer(out).writerows(new := edit(rows))
        return text if new == rows else out.getvalue()
    lines: list[str] = []
    for in_table, run in groupby(text.split("\n"), key=lambda line: line.startswith("|")):
        block = list(run)
        rows = [[cell.strip() for cell in line.strip()[1:-1].split("|")] for line in block if set(line) - set("|-: ")]
        lines += _markdown(new) if in_table and (new := edit(rows)) != rows else block
    return "\n".join(lines)


def _markdown(rows: Grid) -> list[str]:
    """An empty row ends a table, and a lone cell is a line of prose."""
    lines, in_table = [], False
    for row in rows:
        lines.append(f"| {' | '.join(map(str, row))} |" if len(row) > 1 else "".join(map(str, row)))
        if len(row) > 1 and not in_table:
            lines.append("|" + " --- |" * len(row))
        in_table = len(row) > 1
    return lines
