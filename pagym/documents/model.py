"""What a file can hold, and what a reader gets on opening it."""

import base64
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from pagym.codec import Tagged

EXACT_INTEGERS = 10**15
TEXT_SUFFIXES = frozenset({".txt", ".md", ".csv", ".tsv", ".json", ".html", ".ics", ".vcf", ".log"})


class Block(Tagged):
    """One part of a page."""

    def lines(self) -> Iterable[str]:
        raise NotImplementedError


class _TextBlock(Block):
    text: str

    def lines(self) -> Iterable[str]:
        return (self.text,)


@dataclass(frozen=True)
class Heading(_TextBlock, tag="heading"):
    text: str


@dataclass(frozen=True)
class Paragraph(_TextBlock, tag="paragraph"):
    text: str


@dataclass(frozen=True)
class Stamp(_TextBlock, tag="stamp"):
    """A mark such as VOID or PAID, set apart from the text around it."""

    text: str


@dataclass(frozen=True)
class Fields(Block, tag="fields"):
    pairs: tuple[tuple[str, str], ...]

    def lines(self) -> Iterable[str]:
        return [f"{label}: {value}".rstrip() for label, value in self.pairs]


@dataclass(frozen=True)
class Table(Block, tag="table"):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def lines(self) -> Iterable[str]:
        return [" | ".join(row) for row in (self.header, *self.rows) if row]


class Document(Tagged):
    @property
    def text(self) -> str:
        """What reading gives, or what OCR gives for an image. Empty where nothing can be extracted."""
        return ""

    @property
    def is_image(self) -> bool:
        return False

    @cached_property
    def fingerprint(self) -> str:
        """Names the content, wherever it is stored and whatever it is called. Keys refer to documents by it."""
        return "doc:" + hashlib.blake2b(self._identity(), digest_size=8).hexdigest()

    def _identity(self) -> bytes:
        return self.text.encode()


@dataclass(frozen=True)
class Text(Document, tag="text"):
    """A plain file: text, Markdown, CSV or an OCR sidecar."""

    content: str

    @property
    def text(self) -> str:
        return self.content

    def _identity(self) -> bytes:
        # A copy typed out with other line ends is still the same document.
        return self.content.replace("\r\n", "\n").strip().encode()


@dataclass(frozen=True)
class Page(Document, tag="page"):
    """A laid-out document of any length: a text PDF, a scanned PDF or a PNG screenshot."""

    blocks: tuple[Block, ...]
    medium: Literal["pdf", "scan", "png"] = "pdf"
    look: int = 0
    """Picks fonts, colours and scanning noise. It never changes the text."""

    @cached_property
    def text(self) -> str:
        return "\n".join([line for block in self.blocks for line in block.lines()])

    @property
    def is_image(self) -> bool:
        return self.medium != "pdf"

    @property
    def serial(self) -> str:
        """Goes in the file's metadata: looks repeat, but two pages that differ must never share their bytes."""
        return self.fingerprint.removeprefix("doc:")

    def _identity(self) -> bytes:
        return f"{self.medium}\0{self.look}\0{self.text}".encode()


class Formula(NamedTuple):
    source: str
    """With its leading "="."""
    value: str | float | None
    """The computed result, which is what readers see."""


Cell = str | int | float | Formula | None


class Sheet(NamedTuple):
    name: str
    rows: tuple[tuple[Cell, ...], ...]


@dataclass(frozen=True)
class Workbook(Document, tag="workbook"):
    sheets: tuple[Sheet, ...]

    @cached_property
    def text(self) -> str:
        lines = []
        for sheet in self.sheets:
            lines.append(f"## Sheet: {sheet.name}")
            lines += filter(None, (" | ".join(map(cell_text, row)).rstrip(" |") for row in sheet.rows))
        return "\n".join(lines)

    def _identity(self) -> bytes:
        return b"xlsx\0" + self.text.encode()


def cell_value(cell: Cell) -> str | float | None:
    return cell.value if isinstance(cell, Formula) else cell


def cell_text(cell: Cell) -> str:
    if isinstance(value := cell_value(cell), float):
        return f"{value:.13g}"
    return "" if value is None else str(value)


def duration_text(seconds: float) -> str:
    """135,000 as "37:30:00"."""
    minutes, rest = divmod(abs(round(seconds)), 60)
    return f"{'-' if seconds < 0 else ''}{minutes // 60}:{minutes % 60:02}:{rest:02}"


def whole_if_exact(number: float) -> float:
    return int(number) if isinstance(number, float) and number.is_integer() and abs(number) < EXACT_INTEGERS else number


def column_index(letters: str) -> int:
    """Column A is 0."""
    index = 0
    for letter in letters:
        index = index * 26 + ord(letter) - ord("A") + 1
    return index - 1


class Entry(NamedTuple):
    """A file in an archive."""

    name: str
    content: Document


@dataclass(frozen=True)
class Archive(Document, tag="archive"):
    entries: tuple[Entry, ...]

    def _identity(self) -> bytes:
        return "\0".join(["zip", *(f"{name}\0{content.fingerprint}" for name, content in self.entries)]).encode()


@dataclass(frozen=True)
class Broken(Document, tag="broken"):
    """A download that stopped part of the way, or a file whose bytes are damaged. Neither can be opened."""

    original: Document
    damage: Literal["partial", "corrupt"] = "corrupt"

    def _identity(self) -> bytes:
        return f"{self.damage}\0{self.original.fingerprint}".encode()


@dataclass(frozen=True)
class Raw(Document, tag="raw"):
    """Bytes that came from a disk. They are always really parsed, whatever the `documents` mode."""

    encoded: str
    """Base64, so that a stored run holds it as JSON."""
    suffix: str
    """The lower-case extension that it came with, such as ".pdf"."""

    @classmethod
    def of(cls, data: bytes, suffix: str) -> "Raw":
        return cls(base64.b64encode(data).decode(), suffix.lower())

    @property
    def data(self) -> bytes:
        return base64.b64decode(self.encoded)

    @cached_property
    def parsed(self) -> Document:
        from pagym.documents.parse import parse

        return parse(self.data, self.suffix)

    @property
    def text(self) -> str:
        return self.parsed.text

    @property
    def is_image(self) -> bool:
        return self.parsed.is_image

    def _identity(self) -> bytes:
        from pagym.documents.parse import as_text

        # Not by its parsed form, which changes as the readers get better, while stored keys keep the fingerprint.
        return as_text(self.data)._identity() if self.suffix in TEXT_SUFFIXES else self.data


@dataclass(frozen=True)
class Picture(Document, tag="picture"):
    """A parsed image or image-only PDF. Its text comes from OCR, on first use."""

    file: Raw

    @cached_property
    def text(self) -> str:
        from pagym.documents.ocr import recognise

        return recognise(self.file.data)

    @property
    def is_image(self) -> bool:
        return True

    def _identity(self) -> bytes:
        return self.file.data


@dataclass(frozen=True)
class OversizedArchive(Document, tag="oversized_archive"):
    """A parsed ZIP file that is past the limits on unzipping, and so was never inflated."""

    file: Raw
    reason: str
    """A whole sentence for the agent."""

    def _identity(self) -> bytes:
        return self.file.data


def opened(document: Document, real: bool) -> Document:
    """The document as a reader gets it: in real mode, written out as bytes and parsed again."""
    if isinstance(document, Raw):
        return document.parsed
    # Keys name an archive's entries by fingerprint, so they keep their identity and are rendered when each is opened.
    if not real or isinstance(document, Text | Archive):
        return document
    return _round_trip(document)


@lru_cache(maxsize=512)
def _round_trip(document: Document) -> Document:
    from pagym.documents.parse import parse
    from pagym.documents.render import render, suffix_of

    return parse(render(document), suffix_of(document))


def entries_of(document: Document) -> tuple[Entry, ...] | None:
    """What an archive holds, whether it was made or read from bytes. None for any other document."""
    is_packed = isinstance(document, Raw) and (document.suffix == ".zip" or document.data.startswith(b"PK"))
    archive = opened(document, real=False) if is_packed else document
    return archive.entries if isinstance(archive, Archive) else None
