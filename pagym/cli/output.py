"""Printing. Text from agents and users is never read as markup, and cannot drive the terminal."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

_PIPE_WIDTH = 200


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _PIPE_WIDTH
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def plain(text: object) -> str:
    """Without control characters, line breaks apart."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in str(text))


def say(text: object = "", style: str | None = None) -> None:
    console().print(plain(text), style=style, soft_wrap=True)


def complain(text: object) -> None:
    """One line on standard error."""
    print(plain(text).replace("\n", " "), file=sys.stderr)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """A column whose name starts with ">" is aligned to the right."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    if title:
        say(title, "bold")
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in columns:
        justify = name.startswith(">")
        table.add_column(Text(plain(name.removeprefix(">"))), justify="right" if justify else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    console().print(table)
