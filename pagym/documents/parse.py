"""Bytes back to a document."""

import codecs
import io
import logging
import threading
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from pagym.documents.model import TEXT_SUFFIXES, Archive, Broken, Document, Entry, OversizedArchive, Picture, Raw, Text
from pagym.limits import UNZIP_BYTES, UNZIP_ENTRIES

_IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp"})
_WORKBOOK_SUFFIXES = frozenset({".xlsx", ".xlsm", ".xls", ".ods"})
# The settings that `quietly` changes are global, so overlapping threads would restore each other's.
_LOCK = threading.RLock()


def parse(data: bytes, suffix: str) -> Document:
    """What the bytes hold, given an extension such as ".pdf". Whatever cannot be read is `Broken`."""
    suffix = suffix.lower()
    try:
        return _parse(data, suffix)
    except ImportError:
        raise
    except Exception:
        # Readers fail on damaged files with every kind of exception.
        # A text file's identity comes from parsing it, so under its own suffix this would never end.
        return Broken(Raw.of(data, ".bin" if suffix in TEXT_SUFFIXES else suffix))


def _parse(data: bytes, suffix: str) -> Document:
    if suffix in TEXT_SUFFIXES:
        return _text(data)
    if suffix == ".pdf" or data.startswith(b"%PDF-"):
        return _pdf(data, suffix)
    if suffix in _IMAGE_SUFFIXES:
        return _image(data, suffix)
    if suffix in _WORKBOOK_SUFFIXES:
        from pagym.documents.xlsx import read_workbook

        return read_workbook(data)
    return _archive(data) if suffix == ".zip" else _text(data)


def _text(data: bytes) -> Text:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        raise ValueError("binary data")
    return Text(text.replace("\r\n", "\n").replace("\r", "\n"))


def _pdf(data: bytes, suffix: str) -> Document:
    from pypdf import PdfReader

    with quietly():
        pages = PdfReader(io.BytesIO(data)).pages
        texts = [page.extract_text().strip("\n") for page in pages]
        scanned = [index for index, text in enumerate(texts) if not text.strip() and len(pages[index].images)]
    if not texts:
        raise ValueError("no pages")
    if scanned and not any(map(str.strip, texts)):
        return Picture(Raw.of(data, suffix))
    for index in scanned:
        texts[index] = f"[Page {index + 1} is an image with no text layer.]"
    # A damaged font map can give lone surrogates, which nothing downstream could encode.
    return Text("\n".join(texts).encode(errors="replace").decode())


def _image(data: bytes, suffix: str) -> Picture:
    from PIL import Image

    with quietly():
        Image.open(io.BytesIO(data)).verify()
        Image.open(io.BytesIO(data)).load()
    return Picture(Raw.of(data, suffix))


def _archive(data: bytes) -> Document:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [(name, info) for info in archive.infolist() if (name := _entry_name(info.filename))]
        size = sum(info.file_size for _, info in members)
        if len(members) > UNZIP_ENTRIES:
            reason = f"The archive holds {len(members):,} files; the limit is {UNZIP_ENTRIES:,}."
        elif size > UNZIP_BYTES:
            reason = f"The archive unpacks to {size:,} bytes; the limit is {UNZIP_BYTES:,}."
        else:
            return Archive(tuple(Entry(name, _entry(archive, info, name)) for name, info in members))
    return OversizedArchive(Raw.of(data, ".zip"), reason)


def _entry_name(stored: str) -> str:
    """A path that stays inside the folder it is unpacked to. Empty for folders and macOS's resource forks."""
    path = stored.replace("\\", "/")
    if path.endswith("/") or path.startswith("__MACOSX/"):
        return ""
    return "/".join(part for part in path.split("/") if part.strip(". ") and part != "~" and not part.endswith(":"))


def _entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo, name: str) -> Raw:
    # Only these two methods stop inflating at the size asked for, whatever size the entry claims.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("unsupported compression")
    _, dot, extension = name.rpartition("/")[2].rpartition(".")
    with archive.open(info) as stream:
        return Raw.of(stream.read(info.file_size + 1), dot + extension if dot else "")


@contextmanager
def quietly() -> Iterator[None]:
    """Keeps the readers' complaints about damaged files off the terminal."""
    logger = logging.getLogger("pypdf")
    with _LOCK, warnings.catch_warnings(action="ignore"):
        level = logger.level
        logger.setLevel(logging.CRITICAL + 1)
        try:
            yield
        finally:
            logger.setLevel(level)
