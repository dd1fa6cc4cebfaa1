"""Places a page's blocks on leaves of paper, in points from the top left. PDFs and images both draw the result.

Nothing here adds text of its own, such as page numbers, because extraction must give `Page.text`.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pagym.documents.model import Block, Fields, Heading, Page, Stamp, Table
from pagym.documents.styles import INK, STAMP_RED, WHITE, Colour, Style, fade

Measure = Callable[[str, bool], float]
"""The width of some text, bold or not, at a size of one point."""

UNWRAPPED_CHARS = 90
"""A paragraph up to this long stays on one line in every style."""

_LETTER_WIDTH, _LETTER_HEIGHT = 612, 792
_WIDEST_IMAGE = 1400
_PAD = 7
_FIGURE = re.compile(r"[-(+]?[$€£]?-?[\d,]+(\.\d+)?[%)]?")


class TextRun(NamedTuple):
    x: float
    text: str
    bold: bool = False
    colour: Colour = INK


class TextLine(NamedTuple):
    baseline: float
    size: float
    runs: Sequence[TextRun]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: Colour
    outline: float = 0
    """The thickness of its edge; 0 fills it."""


@dataclass
class Leaf:
    """One sheet of paper. A `Page` may fill several."""

    width: float
    height: float = _LETTER_HEIGHT
    boxes: list[Box] = field(default_factory=list)
    lines: list[TextLine] = field(default_factory=list)


def lay_out(page: Page, style: Style, measure: Measure) -> list[Leaf]:
    return _Typesetter(page, style, measure).leaves


class _Typesetter:
    def __init__(self, page: Page, style: Style, measure: Measure) -> None:
        self.style, self.measure, self.size = style, measure, style.size
        # OCR reads dark rules as letters and misreads small or reversed type, so images are pale and grow instead.
        self.for_ocr = page.is_image
        self.endless = page.medium == "png"
        needed = max(map(self._natural_width, page.blocks), default=0) * self.size + 2 * (style.margin + _PAD)
        self.width = min(max(style.width, needed), _WIDEST_IMAGE if self.for_ocr else _LETTER_WIDTH)
        self.left, self.span = style.margin, self.width - 2 * style.margin
        self.inset, self.room = self.left + _PAD, self.span - 2 * _PAD
        self.rule = style.tint(0.16 if self.for_ocr else 0.35)
        self.leaves = [Leaf(self.width)]
        self.y = self.top = min(style.margin, 50)
        for index, block in enumerate(page.blocks):
            self._place(block, is_first=index == 0)
            self.y += self.size * 0.8
        if self.for_ocr or style.is_roll:
            self.leaves[-1].height = max(self.y + self.top, 200)
        for leaf in self.leaves:
            leaf.boxes += self._trim(leaf.height)

    def _natural_width(self, block: Block) -> float:
        if isinstance(block, Table):
            return sum(self._columns(block))
        lines = _split(block)
        if isinstance(block, Heading | Stamp | Fields):
            widest = max((self.measure(line, True) for line in lines), default=0)
            return widest if isinstance(block, Fields) else widest * 1.15
        return max((self.measure(line[:UNWRAPPED_CHARS], False) for line in lines), default=0)

    def _place(self, block: Block, is_first: bool) -> None:
        if isinstance(block, Table) and not any("\n" in line for line in block.lines()):
            self._table(block)
        elif isinstance(block, Fields) and not any("\n" in line for line in block.lines()):
            self._fields(block)
        else:
            for index, text in enumerate(_split(block)):
                if isinstance(block, Stamp):
                    self._stamp(text)
                elif isinstance(block, Heading):
                    (self._title if is_first and not index else self._heading)(text)
                else:
                    for line in [text] if isinstance(block, Table | Fields) else self._wrap(text):
                        size = self._fitted(self.measure(line, False), self.size)
                        self._line(self._advance(self.size * 1.5), size, [TextRun(self.inset, line)])

    def _title(self, text: str) -> None:
        style, kind = self.style, self.style.title
        size = self._fitted(self.measure(text, True), self.size * (1.3 if style.is_roll or self.for_ocr else 1.7))
        top, height = band = self._advance(self.size * 3.4)
        colour, x = style.accent, self.inset
        if kind == "band":
            self._box(0, 0, self.width, top + height + 8, style.tint(0.14) if self.for_ocr else style.accent)
            colour = colour if self.for_ocr else WHITE
            self.y += 14
        elif kind == "boxed":
            self._box(self.left, top, self.span, height, style.tint(0.1))
            self._box(self.left, top, self.span, height, self._strong(), 1.5)
        elif kind == "underlined":
            self._box(self.left, top + height - 2, self.span, 2, self._strong())
            self._box(self.left, top + height + 2, self.span, 0.5, self._strong())
        elif kind == "tab":
            self._box(self.left - 4, top + 4, 4, height - 8, self._strong())
        elif kind == "centred":
            x = (self.width - self.measure(text, True) * size) / 2
            for dash in range(int(self.span // 6)):
                self._box(self.left + dash * 6, top + height, 3.5 if style.is_roll else 6, 0.7, self._strong())
        self._line(band, size, [TextRun(x, text, bold=True, colour=colour)])

    def _heading(self, text: str) -> None:
        size = self._fitted(self.measure(text, True), self.size * 1.15)
        band = self._advance(self.size * 2, keep=self.size * 5)
        self._line(band, size, [TextRun(self.inset, text, bold=True, colour=self.style.accent)])
        self.y -= self.size * 0.6

    def _stamp(self, text: str) -> None:
        size = self._fitted(self.measure(text, True), self.size * (1.25 if self.for_ocr else 1.45))
        width = self.measure(text, True) * size
        top, height = band = self._advance(self.size * 2.8)
        x = (self.width - width) / 2
        self._box(x - 12, top + 1, width + 24, height - 2, fade(STAMP_RED, 0.1))
        if not self.for_ocr:
            self._box(x - 12, top + 1, width + 24, height - 2, STAMP_RED, 1.6)
        self._line(band, size, [TextRun(x, text, bold=True, colour=STAMP_RED)])

    def _fields(self, fields: Fields) -> None:
        pairs = [(f"{label}: " if value.strip() else f"{label}:", value.rstrip()) for label, value in fields.pairs]
        label_widths = [self.measure(label, False) for label, _ in pairs]
        column = max(label_widths, default=0) + 1.5
        for index, ((label, value), label_width) in enumerate(zip(pairs, label_widths, strict=True)):
            value_width = self.measure(value, not self.for_ocr)
            size = self._fitted(label_width + value_width, self.size)
            flush_right = self.room - value_width * size
            if self.for_ocr:
                offset = (label_width + 0.3) * size
            elif self.style.is_roll or self.style.rows == "ruled":
                offset = flush_right
            else:
                offset = min(column * size, flush_right)
            runs = [TextRun(self.inset, label), TextRun(self.inset + offset, value, not self.for_ocr)]
            self._line(self._row(index), size, runs)

    def _columns(self, table: Table) -> list[float]:
        """Each column's width at one point, with the separator that follows it."""
        rows = (table.header, *table.rows)
        widths = [0.0] * max(map(len, rows))
        for index, row in enumerate(rows):
            for column, cell in enumerate(row):
                widths[column] = max(widths[column], self.measure(cell, index == 0))
        return [width + self.measure(" | ", True) + 0.4 for width in widths]

    def _table(self, table: Table) -> None:
        natural = self._columns(table)
        size = self._fitted(sum(natural), self.size)
        spare = 0 if self.for_ocr or not natural else (self.room - sum(natural) * size) / len(natural)
        space, bar = self.measure(" ", True) * size, self.measure("| ", True) * size
        worded = {
            column for row in table.rows for column, cell in enumerate(row) if cell and not _FIGURE.fullmatch(cell)
        }
        bar_colour = INK if self.for_ocr else self.style.tint(0.4)
        for index, row in enumerate((table.header, *table.rows)):
            if not row:
                continue
            is_header = index == 0
            band = self._row(index, is_header)
            runs, x = [], self.inset
            for column, cell in enumerate(row):
                is_last = column == len(row) - 1
                end = x + natural[column] * size + spare - bar
                flush_right = not self.for_ocr and column > 0 and column not in worded
                start = end - space - self.measure(cell, is_header) * size if flush_right else x
                # Each run ends in its own space; after one that does not, pypdf would add a second.
                runs.append(TextRun(start, cell if is_last else cell + " ", is_header and not self.for_ocr))
                if not is_last:
                    runs.append(TextRun(end, "| ", colour=bar_colour))
                x = end + bar
            self._line(band, size, runs)

    def _row(self, index: int, is_header: bool = False) -> tuple[float, float]:
        top, height = band = self._advance(self.size * self.style.leading)
        kind = self.style.rows
        if is_header and kind != "plain":
            self._box(self.left, top, self.span, height, self.style.tint(0.14))
        elif kind == "striped" and index % 2 == 0:
            self._box(self.left, top, self.span, height, self.style.tint(0.06))
        if kind == "boxed":
            self._box(self.left, top, self.span, height, self.rule, 0.6)
        elif kind == "ruled" or is_header:
            self._box(self.left, top + height - 0.5, self.span, 0.5, self.rule)
        return band

    def _trim(self, height: float) -> list[Box]:
        strong, width = self._strong(), self.width
        return {
            "none": [],
            "frame": [
                Box(24, 24, width - 48, height - 48, strong, 1.5),
                Box(28, 28, width - 56, height - 56, strong, 0.4),
            ],
            "spine": [Box(0, 0, 22, height, strong), Box(22, 0, 5, height, self.rule)],
            "bars": [Box(0, 0, width, 12, strong), Box(0, height - 20, width, 20, self.style.tint(0.14))],
        }[self.style.trim]

    def _wrap(self, text: str) -> list[str]:
        if len(text) <= UNWRAPPED_CHARS:
            return [text]
        lines: list[list[str]] = [[]]
        used = 0.0
        for word in text.split(" "):
            width = self.measure(word + " ", False) * self.size
            if lines[-1] and used + width > self.room:
                lines.append([])
                used = 0
            lines[-1].append(word)
            used += width
        return [" ".join(words) for words in lines]

    def _strong(self) -> Colour:
        return self.rule if self.for_ocr else self.style.accent

    def _fitted(self, width: float, size: float) -> float:
        return min(size, self.room / width) if width else size

    def _advance(self, height: float, keep: float = 0) -> tuple[float, float]:
        """The top and height of the next band, on a new leaf if it and `keep` more points do not fit on this one."""
        if not self.endless and self.y + height + keep > _LETTER_HEIGHT - self.top:
            self.leaves.append(Leaf(self.width))
            self.y = self.top
        self.y += height
        return self.y - height, height

    def _line(self, band: tuple[float, float], size: float, runs: Sequence[TextRun]) -> None:
        top, height = band
        self.leaves[-1].lines.append(TextLine(top + height / 2 + size * 0.34, size, [run for run in runs if run.text]))

    def _box(self, x: float, y: float, width: float, height: float, colour: Colour, outline: float = 0) -> None:
        self.leaves[-1].boxes.append(Box(x, y, width, height, colour, outline))


def _split(block: Block) -> list[str]:
    return [part for line in block.lines() for part in line.split("\n")]
