"""A PDF page's words by their place on it. The order in which they are drawn says nothing of rows and columns."""

import math
import re
import statistics
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from ctypes import c_double
from itertools import pairwise
from typing import Any, NamedTuple

from pypdfium2 import raw

from pagym.documents.readers import RAISED

_ANGLE_STEP = 15
"""Degrees. Finer than this is only the skew of a scan."""
_TALLEST = 16
"""Points. Larger print is boxed as if it were this size, so that it stays level with the small print beside it."""
_NARROWEST_SPACE = 2.5
_MOST_COLUMNS = 500
_BLANK = re.compile(r"_{3,}|\.{5,}")


class Piece(NamedTuple):
    """Words and their box, in points, on the page turned so that they are upright. y grows downwards."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> float:
        """The height of its first line's middle."""
        return min((self.top + self.bottom) / 2, self.top + 12)

    def is_level_with(self, other: "Piece") -> bool:
        return abs(self.middle - other.middle) < min(
            6, 0.6 * (self.bottom - self.top), 0.6 * (other.bottom - other.top)
        )


class Letter(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    follows_space: bool


def upright(x: float, y: float, angle: int) -> tuple[float, float]:
    """A point of the page, once print that runs at this angle has been turned level."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x * cos + y * sin, x * sin - y * cos


def letters_by_angle(page: Any) -> dict[int, list[Letter]]:
    """The letters of a PDFium page for each direction that print runs in, the commonest first."""
    found: dict[int, list[Letter]] = defaultdict(list)
    text = page.get_textpage()
    matrix, box, x, y, follows_space = raw.FS_MATRIX(), raw.FS_RECTF(), c_double(), c_double(), False
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text.raw, index)
        character = "-" if code == 2 and raw.FPDFText_IsHyphen(text.raw, index) == 1 else chr(min(code, 0x10FFFF))
        if character.isspace() or not code:
            # PDFium's own line ends also fall around a raised letter.
            follows_space = character not in "\r\n"
            continue
        raw.FPDFText_GetMatrix(text.raw, index, matrix)
        raw.FPDFText_GetLooseCharBox(text.raw, index, box)
        raw.FPDFText_GetCharOrigin(text.raw, index, x, y)
        scale = raw.FPDFText_GetFontSize(text.raw, index)
        degrees = math.degrees(math.atan2(scale * matrix.b, scale * matrix.a))
        angle = round(degrees / _ANGLE_STEP) * _ANGLE_STEP % 360
        left, baseline = upright(x.value, y.value, angle)
        centre, _ = upright((box.left + box.right) / 2, (box.top + box.bottom) / 2, angle)
        size = abs(scale) * math.hypot(matrix.c, matrix.d)
        # A bitmap font may have any scale of its own.
        size = size if size > 2 else max(box.top - box.bottom, box.right - box.left, 2)
        found[angle].append(Letter(character, left, 2 * centre - left, baseline, size, follows_space))
        follows_space = False
    return dict(sorted(found.items(), key=lambda each: -len(each[1])))


def pieces_of(letters: list[Letter]) -> Iterator[Piece]:
    """Runs of words. One ends at a wide gap, and at a blank, since an answer may be printed over that."""
    blanks = _BLANK.finditer("".join(letter.text for letter in letters))
    skipped = {index for blank in blanks if not _leads_to_digit(letters, blank) for index in range(*blank.span())}
    runs: list[list[Letter]] = []
    for letter in (letter for index, letter in enumerate(letters) if index not in skipped):
        if not runs or not _continues(runs[-1][-1], letter):
            runs.append([])
        runs[-1].append(letter)
    for run in runs:
        largest = max(run, key=lambda letter: letter.size)
        size, left, right = min(largest.size, _TALLEST), min(each.left for each in run), max(each.right for each in run)
        yield Piece(_spelt(run), left, largest.baseline - 0.9 * size, right, largest.baseline + 0.25 * size)


def _leads_to_digit(letters: list[Letter], blank: re.Match[str]) -> bool:
    """The last of such a row of dots may be a decimal point."""
    last, *following = letters[blank.end() - 1 : blank.end() + 1]
    return last.text == "." and any(each.text.isdigit() and abs(each.left - last.right) < 1 for each in following)


def _continues(last: Letter, letter: Letter) -> bool:
    size, gap = max(last.size, letter.size), letter.left - last.right
    rise = 0.6 if _touches(last, letter) else 0.3
    runs_leftwards = gap < 0 and {"R", "AL"} & set(map(unicodedata.bidirectional, last.text + letter.text))
    return abs(letter.baseline - last.baseline) < rise * size and (
        bool(runs_leftwards) or -1.2 * size < gap < 0.8 * size
    )


def _touches(last: Letter, letter: Letter) -> bool:
    return not letter.follows_space and letter.left - last.right < 0.25 * max(last.size, letter.size)


def _spelt(run: list[Letter]) -> str:
    text, is_raised = run[0].text, False
    for last, letter in pairwise(run):
        touches = _touches(last, letter)
        if abs(rise := last.baseline - letter.baseline) > 0.15 * max(last.size, letter.size):
            is_raised = touches and rise > 0 and letter.size <= last.size
            if touches and rise < 0 and letter.size > last.size:
                text = re.sub(r"\d+$", lambda digits: digits[0].translate(RAISED), text)
        is_raised = is_raised and letter.size <= last.size
        text += ("" if touches else " ") + (letter.text.translate(RAISED) if is_raised else letter.text)
    # PDFium gives a letter beyond U+FFFF as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def laid_out(printed: list[Piece], added: Iterable[Piece] = ()) -> str:
    """Lines from the top down, with spaces that keep each figure under the heading of its column."""
    spreads = [
        (after.left - piece.left) / (len(piece.text) + 2)
        for line in _lines(printed)
        for piece, after in pairwise(line)
        if after.left - piece.right > piece.bottom - piece.top
    ]
    heights = [piece.bottom - piece.top for piece in printed] or [_TALLEST]
    # A space is as narrow as it must be for no cell to push the next one out of its column.
    space = max(_NARROWEST_SPACE, min([statistics.median(heights) / 2, *spreads]))
    lines = _lines([*printed, *added])
    margin = min((line[0].left for line in lines), default=0)
    return "\n".join(_spaced(line, margin, space) for line in lines)


def _spaced(line: list[Piece], margin: float, space: float) -> str:
    text, end = "", margin
    for piece in line:
        gap, words = (piece.left - end) / (piece.bottom - piece.top or 1), piece.text
        is_bracketed = words.startswith("[") or text.endswith("]")
        if gap < -1.5 and not is_bracketed:
            # PDFium leaves out each letter that falls on the same letter.
            words = f"[overprinted, and perhaps incomplete: {words}]"
        if text and (abs(gap) > 0.1 or is_bracketed):
            text += " "
        column = min(round((piece.left - margin) / space), _MOST_COLUMNS) if gap > 1 else 0
        text, end = text.ljust(column) + words, piece.right
    return text


def _lines(pieces: list[Piece]) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.middle):
        if not lines or not lines[-1][0].is_level_with(piece):
            lines.append([])
        lines[-1].append(piece)
    return [sorted(line, key=lambda piece: piece.left) for line in lines]
