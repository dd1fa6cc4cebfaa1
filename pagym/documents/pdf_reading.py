"""A PDF's text, with what was filled into it, and a marker for each page that only OCR can read."""

import io
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pypdfium2
from pypdf import PdfReader
from pypdf.errors import PyPdfError
from pypdfium2 import raw

from pagym.documents.model import Document, Picture, Raw
from pagym.documents.pdf_forms import filled_page, unplaced_values
from pagym.documents.readers import LOCKED, CannotRead, Scan, quietly, text_of_parts

_MALFORMED = (PyPdfError, AttributeError, LookupError, TypeError, ValueError, NotImplementedError)
"""What an odd part of a PDF raises, which is no reason to give up the rest."""
_PICTURE_SHARE = 0.04
"""Of a page. A logo takes less, and a receipt that was pasted in takes more."""
_OCR_LAYER_CHARS = 100
_OUTLINED_STROKES = 100


def read_pdf(data: bytes, suffix: str) -> Document:
    file = Raw.of(data, suffix)
    with quietly():
        reader = _unlocked(data)
        with pypdfium2.PdfDocument(data) as pdf:
            pages = [list(_page(file, number, page, pdf[number])) for number, page in enumerate(reader.pages)]
        more = _beside_the_pages(reader)
    if not pages:
        raise ValueError("no pages")
    parts = [*(part for page in pages for part in page), *more]
    if any(isinstance(part, Scan) for part in parts) and not any(isinstance(p, str) and p.strip() for p in parts):
        return Picture(file)
    return text_of_parts(parts)


def _unlocked(data: bytes) -> PdfReader:
    """Many statements are encrypted only to limit printing or copying, and open with an empty password."""
    try:
        reader = PdfReader(io.BytesIO(data))
    except NotImplementedError:
        raise CannotRead("It is encrypted for a certificate or a special reader, so it cannot be opened.") from None
    if reader.is_encrypted and not reader.decrypt(""):
        raise CannotRead(LOCKED)
    return reader


def _page(file: Raw, number: int, page: Any, drawn: Any) -> Iterator[str | Scan]:
    printed = _printed(page, drawn)
    is_garbled = _is_garbled(printed)
    text = "" if is_garbled else printed
    try:
        text = filled_page(page, drawn, with_print=not is_garbled) or text
    except _MALFORMED:
        text += f"\n[Page {number + 1} has form fields or notes that cannot be read.]"
    images = placed_images(drawn)
    if is_garbled or (not printed.strip() and (images or _has_outlined_text(drawn))):
        yield Scan(f"[Page {number + 1} is an image with no text layer.]", file, number)
        yield from filter(None, [text])
        return
    yield text
    width, height = drawn.get_size()
    is_searchable = len(printed) >= _OCR_LAYER_CHARS and images and _has_invisible_text(drawn)
    if sum(area for area, _ in images) >= _PICTURE_SHARE * width * height and not is_searchable:
        yield Scan(
            f"[Page {number + 1} also has a scan or a picture, which this text leaves out.]",
            file,
            number,
            has_text=True,
        )


def _printed(page: Any, drawn: Any) -> str:
    """pypdf keeps the columns of a table better, and PDFium reads some pages that pypdf cannot."""
    with suppress(*_MALFORMED):
        if (text := str(page.extract_text())).strip():
            return text.strip("\n")
    return "\n".join(drawn.get_textpage().get_text_bounded().splitlines())


def _is_garbled(text: str) -> bool:
    """A font that does not say which letters its shapes are gives control codes or private ones."""
    letters = "".join(text.split())
    if letters.isprintable() and "\ufffd" not in letters:
        return False
    unknown = sum(letter == "\ufffd" or unicodedata.category(letter) in ("Cc", "Co") for letter in letters)
    return unknown > len(letters) / 4


def placed_images(page: Any) -> list[tuple[float, int]]:
    """The area that each image takes on a PDFium page, in square points, and its number of pixels."""
    found = []
    # Each form that an image is nested in scales it again.
    scales = [1.0]
    for each in page.get_objects([raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_IMAGE]):
        matrix = each.get_matrix()
        scales[each.level + 1 :] = [scales[each.level] * abs(matrix.a * matrix.d - matrix.b * matrix.c)]
        if each.type == raw.FPDF_PAGEOBJ_IMAGE and scales[-1]:
            width, height = each.get_px_size()
            found.append((scales[-1], width * height))
    return found


def _has_outlined_text(page: Any) -> bool:
    """Some printer drivers draw each letter as a shape."""
    return sum(map(raw.FPDFPath_CountSegments, page.get_objects([raw.FPDF_PAGEOBJ_PATH]))) >= _OUTLINED_STROKES


def _has_invisible_text(page: Any) -> bool:
    """A scanner that does its own OCR lays the result over the picture like this."""
    modes = map(raw.FPDFTextObj_GetTextRenderMode, page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    return raw.FPDF_TEXTRENDERMODE_INVISIBLE in modes


def _beside_the_pages(reader: PdfReader) -> list[str]:
    try:
        attached = [f"[A file is attached to this PDF, and is not opened here: {name}]" for name in reader.attachments]
        return [*unplaced_values(reader), *attached]
    except _MALFORMED:
        return ["[It has form data or attached files that cannot be read.]"]
