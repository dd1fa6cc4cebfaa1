"""The one TrueType family that ships with reportlab, and stand-ins for the letters that it lacks."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import reportlab
from reportlab.pdfbase.ttfonts import TTFontFile


def font_file(bold: bool) -> str:
    return str(Path(reportlab.__file__).parent / "fonts" / ("VeraBd.ttf" if bold else "Vera.ttf"))


@cache
def _covered() -> frozenset[int]:
    return frozenset(TTFontFile(font_file(bold=False)).charToGlyph)


@lru_cache(maxsize=4096)
def stand_in(letter: str) -> str:
    """The letter itself, or the nearest one with fewer accents (ễ gives ê), or a question mark. Never a box."""
    if letter.isspace():
        return " "
    parts = unicodedata.normalize("NFKD", letter)
    simpler = (unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1))
    lacking = "-" if unicodedata.category(letter) == "Pd" else {"Đ": "Ð"}.get(letter, "?")
    return next((each for each in (letter, *simpler) if len(each) == 1 and ord(each) in _covered()), lacking)


def drawable(text: str) -> str:
    return text if text.isascii() and text.isprintable() else "".join(map(stand_in, text))
