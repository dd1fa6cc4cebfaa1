"""Reading a document or a sheet into its labelled fields and the rows of its table."""

import re
from typing import NamedTuple

from pagym.money import to_cents


class Paper(NamedTuple):
    text: str
    fields: dict[str, str]
    rows: list[dict[str, str]]
    """By the names in the table's header."""
    path: str = ""


def read_paper(text: str, path: str = "") -> Paper:
    lines = text.splitlines()
    table = lines[1:] if text.startswith("## Sheet") else [line for line in lines if " | " in line]
    header, *rows = [line.split(" | ") for line in table] or [[]]
    cells = [dict.fromkeys(header, "") | dict(zip(header, row, strict=False)) for row in rows]
    return Paper(text, dict(re.findall(r"^([^:|\n]+): (.*)$", text, re.MULTILINE)), cells, path)


def cents_in(text: str) -> int:
    return to_cents(text) or 0
