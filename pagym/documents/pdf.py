"""A page as a PDF with a text layer."""

import io
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pagym.documents.layout import Leaf, lay_out
from pagym.documents.model import Page
from pagym.documents.styles import Colour, font_file, stand_in, style_of

_STANDARD_FONTS = {
    "sans": ("Helvetica", "Helvetica-Bold"),
    "serif": ("Times-Roman", "Times-Bold"),
    "mono": ("Courier", "Courier-Bold"),
}
_STANDARD_LETTERS = frozenset(bytes(range(256)).decode("cp1252", errors="ignore")) - {"\xad"}
_LAST_MAPPABLE = "\uffff"


def draw_pdf(page: Page) -> bytes:
    style = style_of(page.look)
    letters = set(_printable(page.text))
    fonts = _STANDARD_FONTS[style.family] if letters <= _STANDARD_LETTERS else _embedded_fonts(letters)
    output = io.BytesIO()
    canvas = Canvas(output, invariant=1, pageCompression=1)
    canvas.setTitle("")
    canvas.setKeywords(page.serial)
    for leaf in lay_out(page, style, lambda text, bold: pdfmetrics.stringWidth(_printable(text), fonts[bold], 1)):
        _draw_leaf(canvas, leaf, fonts)
    canvas.save()
    return output.getvalue()


def _draw_leaf(canvas: Any, leaf: Leaf, fonts: tuple[str, str]) -> None:
    canvas.setPageSize((leaf.width, leaf.height))
    for x, y, width, height, colour, outline in leaf.boxes:
        if outline:
            canvas.setStrokeColorRGB(*_fractions(colour))
            canvas.setLineWidth(outline)
        else:
            canvas.setFillColorRGB(*_fractions(colour))
        canvas.rect(x, leaf.height - y - height, width, height, stroke=bool(outline), fill=not outline)
    text = canvas.beginText()
    font, ink = None, None
    for baseline, size, runs in leaf.lines:
        for run in runs:
            text.setTextOrigin(run.x, leaf.height - baseline)
            if font != (fonts[run.bold], size):
                font = (fonts[run.bold], size)
                text.setFont(*font)
            if ink != run.colour:
                ink = run.colour
                text.setFillColorRGB(*_fractions(ink))
            text.textOut(_printable(run.text))
    canvas.drawText(text)
    canvas.showPage()


def _fractions(colour: Colour) -> list[float]:
    return [round(channel / 255, 3) for channel in colour]


def _printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return "".join(
        letter if letter == "\xa0" or (letter.isprintable() and letter < _LAST_MAPPABLE) else stand_in(letter)
        for letter in text
    )


def _embedded_fonts(letters: set[str]) -> tuple[str, str]:
    """Vera, taught to draw a stand-in for each letter that it lacks. The text layer keeps the true letter."""
    for bold in (False, True):
        face = _vera(bold).face
        for letter in letters:
            if ord(letter) not in face.charToGlyph:
                nearest = ord(stand_in(letter))
                face.charWidths[ord(letter)] = face.charWidths[nearest]
                face.charToGlyph[ord(letter)] = face.charToGlyph[nearest]
    return _vera(False).fontName, _vera(True).fontName


@cache
def _vera(bold: bool) -> Any:
    name = "pagym-bold" if bold else "pagym-regular"
    pdfmetrics.registerFont(TTFont(name, font_file(bold), asciiReadable=False))
    return pdfmetrics.getFont(name)
