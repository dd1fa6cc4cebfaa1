"""What the readers of every format share."""

import codecs
import logging
import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pagym.documents.model import Broken, Document, OversizedArchive, Raw, Text
from pagym.errors import UsageError, require_extra

DAMAGED = "It is damaged or only partly downloaded, and cannot be opened."
LOCKED = "It is protected by a password, so it cannot be opened."
OTHER_ENCODING = "It is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Save it again as UTF-8."

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
"""On the line, a footnote's number or raised cents would read as more digits of the amount."""
TICKS = str.maketrans("\uf06f\uf0a8\uf0fb\uf0fc\uf0fd\uf0fe", "☐☐✗✓☒☑")
"""The private codes at which Wingdings has its boxes and ticks."""

_NO_TEXT = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# It takes any bytes, so reaching it shows that the others failed, and keeps the library from guessing.
_NO_FIT = "latin_1"
# PDFium allows one thread at a time, and overlapping threads would restore each other's logging settings.
_LOCK = threading.RLock()


class CannotRead(Exception):
    """A file may be sound and still cannot be read. The message says why, in whole sentences."""


@dataclass(frozen=True, kw_only=True)
class Unreadable(Broken, tag="unreadable"):
    """A parsed file that cannot be opened, for another reason than damage."""

    reason: str
    """Whole sentences for the agent."""


def why_unreadable(document: Document) -> str:
    """Whole sentences, or nothing for a parsed document that can be opened."""
    if isinstance(document, Unreadable | OversizedArchive):
        return document.reason
    return DAMAGED if isinstance(document, Broken) else ""


class Scan(NamedTuple):
    """Pixels inside a document that also has text."""

    marker: str
    """What stands in their place until they are read."""
    file: Raw
    """An image or a PDF."""
    page: int | None = None
    """The one page of the PDF to read, from 0."""
    has_text: bool = False
    """The page's text layer has been read, so it is left out of the picture."""


@dataclass(frozen=True)
class Illustrated(Text, tag="illustrated"):
    """Parsed text with scanned pages or pictures in it, which only OCR can read."""

    parts: tuple[str | Scan, ...]

    @cached_property
    def recognised(self) -> str:
        from pagym.documents.ocr import recognise

        texts = (
            part if isinstance(part, str) else recognise(part.file.data, part.page, part.has_text)
            for part in self.parts
        )
        return "\n".join(texts)


def text_of_parts(parts: Iterable[str | Scan]) -> Text:
    # A damaged font map or mail header can give lone surrogates, which nothing downstream could encode.
    kept = tuple(part.encode(errors="replace").decode() if isinstance(part, str) else part for part in parts)
    kept = tuple(part.translate(TICKS) if isinstance(part, str) else part for part in kept)
    content = "\n".join(part if isinstance(part, str) else part.marker for part in kept)
    return Illustrated(content, kept) if any(isinstance(part, Scan) for part in kept) else Text(content)


def decoded(data: bytes, *declared: str) -> str:
    """The text, with plain line ends. `declared` is the encoding that a container names for it."""
    from bs4 import UnicodeDammit

    if data in _NO_TEXT:
        return ""
    found = UnicodeDammit(data, list(declared), user_encodings=["utf-8", "cp1252", _NO_FIT])
    if found.unicode_markup is None or "\0" in found.unicode_markup:
        raise ValueError("binary data")
    if found.original_encoding == _NO_FIT:
        raise CannotRead(OTHER_ENCODING)
    return found.unicode_markup.replace("\r\n", "\n").replace("\r", "\n")


def parse_xml(source: bytes | str) -> Any:
    """Entities are left alone, so a file can neither reach outside itself nor blow up."""
    from lxml import etree

    encoding = "utf-8" if isinstance(source, str) else None
    parser = etree.XMLParser(
        encoding=encoding, resolve_entities=False, collect_ids=False, remove_comments=True, remove_pis=True
    )
    return etree.fromstring(source.lstrip().encode() if isinstance(source, str) else source, parser)


def require_reader(module: str, kind: str) -> None:
    """`kind` is what the file is, such as "a Word document"."""
    try:
        require_extra("documents", module)
    except UsageError as error:
        raise CannotRead(f"It is {kind}, and its reader is not installed. {error}") from None


@contextmanager
def quietly() -> Iterator[None]:
    """Lets one reader run at a time, and keeps its complaints about damaged files off the terminal."""
    logger = logging.getLogger("pypdf")
    with _LOCK, warnings.catch_warnings(action="ignore"):
        level = logger.level
        logger.setLevel(logging.CRITICAL + 1)
        try:
            yield
        finally:
            logger.setLevel(level)
