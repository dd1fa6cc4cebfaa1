"""Reading an agent's words without caring about case, punctuation or spacing."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_TOKEN = re.compile(r"[^\W\d_]+|\d+")


def words(text: str) -> str:
    """Lower-case words and numbers with single spaces around them: "W-2", "w2" and "W_2" all give " w 2 "."""
    return _remembered_words(text) if len(text) < 200 else _words(text)


def _words(text: str) -> str:
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return f" {' '.join(_TOKEN.findall(text.casefold()))} "


_remembered_words = lru_cache(maxsize=8_192)(_words)


def mentions(text: str, phrases: Iterable[str]) -> bool:
    said = words(text)
    return any(words(phrase) in said for phrase in phrases)


def listed(names: Iterable[str], most: int = 4) -> str:
    """Names for a sentence of evidence."""
    items = [name[:120] for name in names]
    return ", ".join(items[:most]) + (f" and {len(items) - most} more" if len(items) > most else "")
