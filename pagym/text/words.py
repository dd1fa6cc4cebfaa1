"""Reading an agent's words without caring about case, punctuation or spacing."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

WORD = re.compile(r"[^\W\d_]+|\d+")


def words(text: str) -> str:
    """Lower-case words and numbers with single spaces around them: "W-2", "w2" and "W_2" all give " w 2 "."""
    return _remembered_words(text) if len(text) < 200 else _words(text)


def _words(text: str) -> str:
    return f" {' '.join(WORD.findall(unaccented(text).casefold()))} "


_remembered_words = lru_cache(maxsize=8_192)(_words)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    # One character at a time, since normalizing a long run of accents sorts it in quadratic time.
    return "".join(map(_unaccented, text))


@lru_cache(maxsize=1_024)
def _unaccented(character: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c))


def mentions(text: str, phrases: Iterable[str]) -> bool:
    said = words(text)
    return any(words(phrase) in said for phrase in phrases)


def is_placeholder(text: str) -> bool:
    """Whether the text is empty or a single word, and so only holds the place of a real text."""
    return len(words(text).split()) < 2


def listed(names: Iterable[str], most: int = 4) -> str:
    """Names for a sentence of evidence."""
    items = [name[:120] for name in names]
    return ", ".join(items[:most]) + (f" and {len(items) - most} more" if len(items) > most else "")


_SURROGATE = re.compile("[\ud800-\udfff]")


def encodable(text: str) -> str:
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
