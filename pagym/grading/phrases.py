"""Reading an agent's words without caring about case, punctuation or spacing."""

import re
import unicodedata
from collections.abc import Iterable

_TOKEN = re.compile(r"[^\W\d_]+|\d+")


def words(text: str) -> str:
    """Lower-case words and numbers with single spaces around them: "W-2", "w2" and "W_2" all give " w 2 "."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return f" {' '.join(_TOKEN.findall(text.casefold()))} "


def mentions(text: str, phrases: Iterable[str]) -> bool:
    said = words(text)
    return any(words(phrase) in said for phrase in phrases)


def listed(names: Iterable[str], most: int = 4) -> str:
    """Names for a sentence of evidence."""
    items = [name[:120] for name in names]
    return ", ".join(items[:most]) + (f" and {len(items) - most} more" if len(items) > most else "")
