"""A statement as a page or a workbook, in one of three training layouts or the held-out one."""

from datetime import date
from typing import Literal, NamedTuple

from pagym.documents import Cell, Document, Fields, Heading, Page, Paragraph, Sheet, Stamp, Table, Workbook
from pagym.documents.model import Block
from pagym.money import dollars, to_cents

from ..phrasing import either
from . import wording
from .statements import FigureValue, TaxStatement, instalments

LAYOUTS = either(0, 1, 2, 3)

Pairs = tuple[tuple[str, str], ...]


class CopyStyle(NamedTuple):
    """How one copy looks."""

    layout: int
    medium: Literal["pdf", "scan", "png"] = "pdf"
    look: int = 0
    stamp: str = ""
    footer: str = ""


def shown(value: FigureValue) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, date):
        return f"{value.month:02}/{value.day:02}/{value.year}"
    return dollars(value) if isinstance(value, int) else value


def lay_out(statement: TaxStatement, style: CopyStyle) -> Document:
    kind, layout = statement.kind, style.layout
    identity, figures, detail = _identity(statement, layout), _figures(statement, layout), _detail(statement, layout)
    body: tuple[Block, ...]
    if layout == 0:
        body = (Fields(identity), *figures, *detail)
    elif layout == 1:
        body = (Fields(identity[::-1]), *detail, *figures)
    elif layout == 2:
        body = (Paragraph(f"{statement.issuer.name}, {statement.issuer.address}"), *figures, *detail, Fields(identity))
    else:
        body = (Fields(identity[2:]), *detail, *figures, Table(("Party", "Name"), identity[:2]))
    stamp = (Stamp(style.stamp),) if style.stamp else ()
    blocks = (Heading(kind.titles[layout]), *stamp, *body, Paragraph(style.footer))
    if kind.is_workbook:
        return Workbook((Sheet(("Ledger", "Sheet1", "Year", "Export")[layout], _cells(blocks)),))
    return Page(blocks, style.medium, style.look)


def _identity(statement: TaxStatement, layout: int) -> Pairs:
    issuer, holder = statement.kind.roles
    person = statement.holder
    return (
        (issuer, statement.issuer.name),
        (holder, f"{person.name}, {person.tax_id}" if person.first else ""),
        (wording.YEAR_LABELS[layout], str(statement.year)),
        *(((wording.ACCOUNT_LABELS[layout], statement.account),) if statement.account else ()),
        (wording.CONTROL_LABELS[layout], statement.control),
        (wording.ISSUED_LABELS[layout], shown(statement.issued)),
    )


def _figures(statement: TaxStatement, layout: int) -> tuple[Block, ...]:
    rows = [
        (figure.box, figure.wordings[(0, 1, place % 2, 2)[layout]], shown(statement.figures[figure.key]))
        for place, figure in enumerate(statement.kind.figures)
        if figure.key in statement.figures
    ]
    if not rows:
        return ()
    if layout == 0:
        return (Fields(tuple([(f"Box {box} {label}" if box else label, value) for box, label, value in rows])),)
    if layout == 1 and all(box for box, _, _ in rows):
        return (Table(("Box", "Description", "Amount"), tuple(rows)),)
    pairs = tuple([(f"{label} (box {box})" if box else label, value) for box, label, value in rows])
    return (Fields(pairs),) if layout == 2 else (Table(("Item", "Entry"), pairs[::-1] if layout == 3 else pairs),)


def _detail(statement: TaxStatement, layout: int) -> tuple[Block, ...]:
    if statement.sales:
        sales: list[tuple[FigureValue, ...]] = [
            (s.description, str(s.shares), s.acquired, s.sold, s.proceeds, s.basis, s.basis_reported)
            for s in statement.sales
        ]
        return (Table(wording.SALE_HEADERS[layout], tuple([tuple(map(shown, sale)) for sale in sales])),)
    if not statement.lists_payments:
        return ()
    parts = zip(statement.days, instalments(statement.headline, len(statement.days)), strict=True)
    rows = [(f"{day.month:02}/{day.day:02}/{statement.year}", dollars(cents)) for day, cents in parts]
    return (Table(wording.PAYMENT_HEADERS[layout], tuple(rows)),)


def _cells(blocks: tuple[Block, ...]) -> tuple[tuple[Cell, ...], ...]:
    rows: list[tuple[str, ...]] = []
    for block in blocks:
        if isinstance(block, Table):
            rows += (block.header, *block.rows)
        else:
            rows += block.pairs if isinstance(block, Fields) else [tuple(block.lines())]
    return tuple([tuple([_cell(text) for text in row]) for row in rows])


def _cell(text: str) -> Cell:
    cents = to_cents(text) if text.startswith("$") else None
    return text or None if cents is None else cents / 100
