"""Turns a body from the catalogue into prose or a document. A line's first character says what it is:

    # text                      a heading
    : Label = text; ...         fields
    = 4-9 Column = text; ...    a table of four to nine rows
    - 4-9 text                  a list
    ? 2-3 One. / Two. / ...     a paragraph of two or three of the sentences, in their order
    $                           the occasion's bill

Any other line is a paragraph, and an indented one continues the line above.
"""

import csv
import io
import re
from collections.abc import Callable
from functools import cache
from random import Random

from pagym.documents import Block, Cell, Document, Fields, Heading, Page, Paragraph, Sheet, Table, Text, Workbook
from pagym.money import dollars

from .context import Occasion
from .template import phrase

_Part = Callable[[Callable[[], float], Occasion], Block]
_CONTINUATION = re.compile(r"\n +")


def write_prose(rng: Random, body: str, occasion: Occasion) -> str:
    return "\n\n".join(["\n".join(block.lines()) for block in _blocks(rng, body, occasion)])


def write_document(rng: Random, body: str, occasion: Occasion, medium: str) -> Document:
    if medium == "txt":
        return Text(write_prose(rng, body, occasion) + "\n")
    blocks = _blocks(rng, body, occasion)
    if medium == "md":
        return Text("\n\n".join(map(_markdown, blocks)) + "\n")
    if medium == "csv":
        out = io.StringIO()
        table = next(block for block in blocks if isinstance(block, Table))
        csv.writer(out, lineterminator="\n").writerows((table.header, *table.rows))
        return Text(out.getvalue())
    if medium == "xlsx":
        return Workbook((Sheet("Sheet1", tuple([row for block in blocks for row in _cells(block)])),))
    # A Page's paragraph is one line of text.
    flat = [part for block in blocks for part in _unlisted(block)]
    return Page(tuple(flat), "scan" if medium == "scan" else "png" if medium == "png" else "pdf", occasion.seed % 1000)


def _blocks(rng: Random, body: str, occasion: Occasion) -> list[Block]:
    random = rng.random
    return [part(random, occasion) for part in _parts(body)]


def _unlisted(block: Block) -> list[Block]:
    if isinstance(block, Paragraph) and "\n" in block.text:
        return [Paragraph(line) for line in block.text.split("\n")]
    return [block]


def _markdown(block: Block) -> str:
    if isinstance(block, Table):
        rows = (block.header, ("---",) * len(block.header), *block.rows)
        return "\n".join([f"| {' | '.join(row)} |" for row in rows])
    return f"## {block.text}" if isinstance(block, Heading) else "\n".join(block.lines())


def _cells(block: Block) -> list[tuple[Cell, ...]]:
    if isinstance(block, Table):
        return [block.header, *[tuple([int(cell) if cell.isdigit() else cell for cell in row]) for row in block.rows]]
    return list(block.pairs) if isinstance(block, Fields) else [(line,) for line in block.lines()]


@cache
def _parts(body: str) -> tuple[_Part, ...]:
    return tuple(map(_part, _CONTINUATION.sub(" ", body.strip()).split("\n")))


def _part(line: str) -> _Part:
    mark, _, rest = line.partition(" ")
    if mark == "$":
        return _bill
    if mark == ":":
        pairs = [(label, phrase(value)) for label, value in _pairs(rest)]
        return lambda random, o: Fields(tuple([(label, value(o, 0)) for label, value in pairs]))
    if mark in ("=", "-", "?"):
        counts, _, rest = rest.partition(" ")
        low, high = map(int, counts.split("-"))
        return {"=": _table, "-": _list, "?": _sentences}[mark](rest, low, high - low + 1)
    if mark == "#":
        heading = phrase(rest)
        return lambda random, o: Heading(heading(o, 0))
    text = phrase(line)
    return lambda random, o: Paragraph(text(o, 0))


def _pairs(text: str) -> list[tuple[str, str]]:
    return [(label, value) for label, _, value in (pair.partition(" = ") for pair in text.split("; "))]


def _table(text: str, low: int, span: int) -> _Part:
    header = tuple(label for label, _ in _pairs(text))
    cells = [phrase(value) for _, value in _pairs(text)]
    return lambda random, o: Table(
        header, tuple([tuple([cell(o, row) for cell in cells]) for row in range(low + int(random() * span))])
    )


def _list(text: str, low: int, span: int) -> _Part:
    item = phrase(f"- {text}")
    return lambda random, o: Paragraph("\n".join([item(o, row) for row in range(low + int(random() * span))]))


def _sentences(text: str, low: int, span: int) -> _Part:
    sentences = [phrase(sentence) for sentence in text.split(" / ")]

    def write(random: Callable[[], float], occasion: Occasion) -> Block:
        kept = sentences.copy()
        for _ in range(len(kept) - low - int(random() * span)):
            del kept[int(random() * len(kept))]
        return Paragraph(" ".join([sentence(occasion, 0) for sentence in kept]))

    return write


def _bill(random: Callable[[], float], occasion: Occasion) -> Block:
    lines = (*occasion.basket, ("Total", sum([cents for _, cents in occasion.basket])))
    return Table(("Item", "Amount"), tuple([(name, dollars(cents)) for name, cents in lines]))
