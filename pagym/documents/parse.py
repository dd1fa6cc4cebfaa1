"""Bytes back to a document. The content decides the format, and the extension only what plain text is taken for."""

import io
import zipfile
from contextlib import suppress
from pathlib import PurePosixPath

from pagym.documents.model import TEXT_SUFFIXES, Archive, Broken, Document, Entry, OversizedArchive, Picture, Raw, Text
from pagym.documents.readers import LOCKED, OTHER_ENCODING, CannotRead, Unreadable, decoded, text_of_parts
from pagym.documents.spelling import plain
from pagym.limits import UNZIP_BYTES, UNZIP_ENTRIES

_IMAGE_SUFFIXES = {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".heic", ".heif", ".avif"}
_WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_PAGE_SUFFIXES = {".pdf", ".docx", ".doc", ".odt", ".rtf", ".pptx", ".ppt", ".odp"}
_MAIL_SUFFIXES = {".eml", ".mht", ".mhtml", ".mbox", ".msg"}
_BINARY_SUFFIXES = {".zip", *_IMAGE_SUFFIXES, *_WORKBOOK_SUFFIXES, *_PAGE_SUFFIXES}
_PARTIAL_SUFFIXES = {".part", ".partial", ".crdownload", ".download"}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_WITHOUT_READER = {
    b"Rar!": "a RAR archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x1f\x8b\x08": "a gzip archive",
    b"\x09\x00\x04\x00": "a workbook in the format of Excel 2",
    b"\x09\x04\x06\x00": "a workbook in the format of Excel 4",
    b"ftypqt": "a video",
    b"ftypmp4": "a video",
    b"ftypisom": "a video",
}
_STRAY_ZEROS = 8
_ZIP_ENCRYPTED, _ZIP_UTF8_NAME = 0x1, 0x800


def parse(data: bytes, suffix: str) -> Document:
    """What the bytes hold, given an extension such as ".pdf". Whatever cannot be read is `Broken`."""
    suffix = suffix.lower()
    try:
        return _parse(data, suffix)
    except ImportError:
        raise
    except BaseException as error:
        # Readers fail on damaged files with every kind of exception, and those in Rust with one that has no module.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        original = Raw.of(data, ".bin" if suffix in TEXT_SUFFIXES else suffix)
        return Unreadable(original, reason=str(error)) if isinstance(error, CannotRead) else Broken(original)


def as_text(data: bytes) -> Document:
    """The bytes as plain text, whatever format they are in."""
    try:
        return Text(decoded(data))
    except (ValueError, CannotRead):
        return Broken(Raw.of(data, ".bin"))


def is_pdf(data: bytes, suffix: str) -> bool:
    # Readers allow some bytes before the header, but a text file may simply mention it.
    return data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024])


def _parse(data: bytes, suffix: str) -> Document:
    if not data and suffix in _BINARY_SUFFIXES:
        raise CannotRead("It is empty: the file has no bytes in it.")
    if is_pdf(data, suffix):
        from pagym.documents.pdf_reading import read_pdf

        return read_pdf(data, suffix)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")) or (suffix == ".zip" and zipfile.is_zipfile(io.BytesIO(data))):
        from pagym.documents.office import read_package

        return (suffix != ".zip" and read_package(data)) or _archive(data)
    if data.startswith((_COMPOUND_FILE, b"{\\rtf")):
        from pagym.documents.office import read_compound_file, read_rtf

        return read_compound_file(data) if data.startswith(_COMPOUND_FILE) else read_rtf(data)
    is_web_archive = suffix in _BINARY_SUFFIXES and data.lstrip()[:13].lower() == b"mime-version:"
    if suffix in _MAIL_SUFFIXES or is_web_archive:
        from pagym.documents.mail import read_mail, web_pages

        if suffix in _WORKBOOK_SUFFIXES:
            return _text(web_pages(data), suffix)
        if message := read_mail(data):
            return message
    try:
        text = decoded(data)
    except (ValueError, CannotRead) as error:
        return _binary(data, suffix, error)
    return _text(text, suffix)


def _binary(data: bytes, suffix: str, not_text: Exception) -> Picture:
    from pagym.documents.images import is_image

    if is_image(data):
        return Picture(Raw.of(data, suffix))
    for signature, kind in _WITHOUT_READER.items():
        if data.startswith(signature) or data.startswith(signature, 4):
            raise CannotRead(f"It is {kind}, for which there is no reader.")
    # UTF-16 with no byte-order mark has its zeros in every other place.
    fewer, more = sorted((data[::2].count(0), data[1::2].count(0)))
    if more > 10 * fewer + len(data) // 8:
        raise CannotRead(OTHER_ENCODING)
    if suffix in TEXT_SUFFIXES and 0 < fewer + more <= _STRAY_ZEROS:
        raise CannotRead(f"It has a NUL character at byte {data.index(0):,}, which plain text cannot hold.")
    if isinstance(not_text, CannotRead) or suffix in TEXT_SUFFIXES | _BINARY_SUFFIXES | _PARTIAL_SUFFIXES:
        raise not_text
    raise CannotRead(f"It is not text, and there is no reader for {f'{suffix} files' if suffix else 'its format'}.")


def _text(text: str, suffix: str) -> Document:
    """Banks and web apps save tables and pages of text under the extension of the program that should open them."""
    is_markup = text.lstrip().startswith("<")
    if suffix in _WORKBOOK_SUFFIXES or (is_markup and suffix in (".csv", ".tsv")):
        from pagym.documents.markup import read_tables

        return read_tables(text, keep_text=suffix in TEXT_SUFFIXES)
    if is_markup and suffix in _PAGE_SUFFIXES:
        from pagym.documents.markup import html_parts

        return text_of_parts(html_parts(text))
    return Text(text)


def _archive(data: bytes) -> Document:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [(name, info) for info in archive.infolist() if (name := _entry_name(info))]
        size = sum(info.file_size for _, info in members)
        if len(members) > UNZIP_ENTRIES:
            reason = f"The archive holds {len(members):,} files; the limit is {UNZIP_ENTRIES:,}."
        elif size > UNZIP_BYTES:
            reason = f"The archive unpacks to {size:,} bytes; the limit is {UNZIP_BYTES:,}."
        else:
            entries: dict[str, Entry] = {}
            for name, info in members:
                name = _unused(name, entries)
                entries[name] = Entry(name, _entry(archive, info, name))
            return Archive(tuple(entries.values()))
    return OversizedArchive(Raw.of(data, ".zip"), reason)


def _entry_name(info: zipfile.ZipInfo) -> str:
    """A path that stays inside the folder it is unpacked to. Empty for folders and macOS's resource forks."""
    stored = info.filename
    if not info.flag_bits & _ZIP_UTF8_NAME:
        with suppress(UnicodeError):
            stored = stored.encode("cp437").decode()  # macOS and Linux write UTF-8 without saying so
    path = plain(stored).replace("\\", "/")
    if path.endswith("/") or path.startswith("__MACOSX/"):
        return ""
    return "/".join(part for part in path.split("/") if part.strip(". ") and part != "~" and not part.endswith(":"))


def _unused(name: str, taken: dict[str, Entry]) -> str:
    """Two entries under one name could not both be unpacked."""
    path, copy = PurePosixPath(name), 1
    while name in taken:
        copy += 1
        name = str(path.with_stem(f"{path.stem} ({copy})"))
    return name


def _entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo, name: str) -> Raw:
    if info.flag_bits & _ZIP_ENCRYPTED:
        raise CannotRead(LOCKED)
    # Only these two methods stop inflating at the size asked for, whatever size the entry claims.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise CannotRead("It is compressed by another method than Deflate, which is the only one that is unpacked.")
    _, dot, extension = name.rpartition("/")[2].rpartition(".")
    with archive.open(info) as stream:
        return Raw.of(stream.read(info.file_size + 1), dot + extension if dot else "")
