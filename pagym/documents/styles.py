"""The looks that a page can have."""

from dataclasses import dataclass, replace
from typing import Literal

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
