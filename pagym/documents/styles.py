"""The looks that a page can have, reportlab's one TrueType family, and stand-ins for the letters that it lacks."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import reportlab
from reportlab.pdfbase.ttfonts import TTFontFile

Colour = tuple[int, int, int]

INK: Colour = (20, 22, 26)
WHITE: Colour = (255, 255, 255)
STAMP_RED: Colour = (150, 16, 24)


@dataclass(frozen=True)
class Style:
    family: Literal["sans", "serif", "mono"]
    title: Literal["band", "boxed", "underlined", "centred", "tab", "plain"]
    rows: Literal["plain", "boxed", "ruled", "striped"]
    trim: Literal["none", "frame", "spine", "bars"] = "none"
    width: float = 612
    margin: float = 54
    size: float = 10.5
    leading: float = 1.9
    is_roll: bool = False
    """Till paper: as long as its content, and printed in black."""
    accent: Colour = INK

    def tint(self, strength: float) -> Colour:
        return fade(self.accent, strength)


def fade(colour: Colour, strength: float) -> Colour:
    red, green, blue = (round(255 - (255 - channel) * strength) for channel in colour)
    return red, green, blue


_STYLES = (
    Style("sans", "band", "striped"),
    Style("sans", "boxed", "boxed", margin=46, size=10, leading=2.2),
    Style("serif", "underlined", "ruled", size=11.5, leading=1.8),
    Style("mono", "centred", "plain", width=250, margin=18, size=9, leading=1.6, is_roll=True),
    Style("sans", "plain", "ruled", trim="spine", margin=64),
    Style("serif", "centred", "plain", trim="frame", margin=68, size=11.5, leading=1.7),
    Style("sans", "tab", "striped", trim="bars", size=10),
)
_ACCENTS: tuple[Colour, ...] = ((22, 58, 110), (14, 84, 72), (112, 28, 44), (48, 54, 66), (72, 44, 112))


def style_of(look: int) -> Style:
    style = _STYLES[look % len(_STYLES)]
    return style if style.is_roll else replace(style, accent=_ACCENTS[look % len(_ACCENTS)])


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
