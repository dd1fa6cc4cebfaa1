"""CSV that a spreadsheet program opens as data."""

import csv
import io
import re
from collections.abc import Iterable

from pagym.apps.toolkit.paths import store_new
from pagym.documents import Text
from pagym.errors import ToolError
from pagym.tools.laptop import Laptop
from pagym.world.paths import clean_path

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:e[+-][0-9]+)?")


def store_csv(laptop: Laptop, destination: str, rows: Iterable[Iterable[str]]) -> str:
    """Writes a new file and gives its path."""
    if not (path := clean_path(destination)).lower().endswith(".csv"):
        raise ToolError("invalid_path", "The destination must be a path ending in .csv.")
    output = io.StringIO()
    csv.writer(output).writerows(map(_inert, row) for row in rows)
    return store_new(laptop, path, Text(output.getvalue().replace("\r\n", "\n")), overwrite=None).id


def _inert(text: str) -> str:
    """A leading apostrophe stops text from being run as a formula."""
    runs = text.startswith(("\t", "\r")) or text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if runs and not _NUMBER.fullmatch(text) else text
