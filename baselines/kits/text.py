"""Reading an amount of money, and writing a table."""

from collections.abc import Iterable, Sequence

from pagym.money import to_cents

MONEY = r"\(?-?\d[\d,]*\.\d\d\)?"


def cents(text: object) -> int:
    """Anything that is not an amount counts as 0."""
    return to_cents(text) or 0


def markdown_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (columns, ["---"] * len(columns), *rows))
