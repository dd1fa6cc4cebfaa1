"""A PDF's text, with what was filled into it, and a marker for each page that only OCR can read."""

import io
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import pypdfium2
from pypdf import PdfReader
from pypdf.errors import PyPdfError
from pypdfium2 import raw

from pagym.documents.model import Document, Picture, Raw
from pagym.documents.pdf_forms import filled_page, unplaced_values
from pagym.documents.pdf_layout import Letter, laid_out, letters_by_angle, pieces_of
from pagym.documents.readers import LOCKED, TICKS, CannotRead, Scan, quietly, text_of_parts

_MALFORMED = (PyPdfError, AttributeError, LookupError, TypeError, ValueError, NotImplementedError)
"""What an odd part of a PDF raises, which is no reason to give up the rest."""
_PICTURE_SHARE = 0.04
"""Of a page. A logo takes less, and a receipt that was pasted in takes more."""
_OCR_LAYER_CHARS = 80
_OUTLINED_STROKES = 100
_LETTER_STROKES = 10
"""A rule or a box has fewer, and the outline of most letters has more."""
_SERIAL = re.compile(r"[0-9a-f]{16}")


def read_pdf(data: bytes, suffix: str) -> Document:
    file = Raw.of(data, suffix)
    with quietly():
        reader = _unlocked(data)
        with pypdfium2.PdfDocument(data) as pdf:
            is_ours = bool(_SERIAL.fullmatch(pdf.get_metadata_value("Keywords")))
            pages = [list(_page(file, number, page, pdf[number], is_ours)) for number, page in enumerate(reader.pages)]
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


def _page(file: Raw, number: int, page: Any, drawn: Any, is_ours: bool) -> Iterator[str | Scan]:
    # pagym draws `Page.text` in order, with its own separators, and it must read back to the letter.
    if is_ours and "/Annots" not in page and (exact := page.extract_text().strip("\n")):
        yield exact
        return
    turns = letters_by_angle(drawn)
    printed = "".join(letter.text for letters in turns.values() for letter in letters)
    is_garbled = _is_garbled(printed.translate(TICKS))
    text = _text(number, page, ({} if is_garbled else turns) or {drawn.get_rotation(): []})
    images = placed_images(drawn)
    paths = list(drawn.get_objects([raw.FPDF_PAGEOBJ_PATH]))
    strokes = list(map(raw.FPDFPath_CountSegments, paths))
    if is_garbled or (not printed and (images or sum(strokes) >= _OUTLINED_STROKES)):
        yield Scan(f"[Page {number + 1} is an image with no text layer.]", file, number)
        yield from filter(None, [text])
        return
    yield text
    if "[x]" not in text and "[ ]" not in text and any(map(_is_tick_box, paths)):
        yield f"[Page {number + 1} has small drawn shapes. If they are tick boxes, their ticks are not read.]"
    # Some printer drivers draw each letter as a shape. A logo is drawn so too, but is small beside the page's text.
    outlines = sum(count for count in strokes if count > _LETTER_STROKES)
    has_outlined_text = outlines >= max(_OUTLINED_STROKES, _LETTER_STROKES * len(printed))
    width, height = drawn.get_size()
    is_searchable = len(printed) >= _OCR_LAYER_CHARS and images and _has_invisible_text(drawn)
    if has_outlined_text or (sum(area for area, _ in images) >= _PICTURE_SHARE * width * height and not is_searchable):
        yield Scan(
            f"[Page {number + 1} also has a scan or a picture, which this text leaves out.]",
            file,
            number,
            has_text=True,
        )


def _text(number: int, page: Any, turns: dict[int, list[Letter]]) -> str:
    """Fields and notes go among the print that runs the commonest way. Print at other angles follows."""
    texts = [laid_out(list(pieces_of(letters))) for letters in turns.values()]
    angle = next(iter(turns))
    try:
        texts[0] = filled_page(page, turns[angle], angle) or texts[0]
    except _MALFORMED:
        texts.append(f"[Page {number + 1} has form fields or notes that cannot be read.]")
    return "\n".join(texts)


def _is_garbled(letters: str) -> bool:
    """A font that does not say which letters its shapes are gives control codes or private ones."""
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


def _is_tick_box(path: Any) -> bool:
    """Flattening or printing a form leaves its boxes and buttons as mere shapes."""
    left, bottom, right, top = path.get_bounds()
    return bool(7 <= right - left <= 22 and abs((right - left) - (top - bottom)) < 1)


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
