"""A purchase as its vendor prints it."""

from random import Random
from typing import NamedTuple

from pagym.documents import Fields, Heading, Page, Paragraph, Stamp, Table
from pagym.documents.model import Block
from pagym.money import amount, dollars

from .expenses import Expense
from .goods import MARKS, PAYMENT_CLAIMS, SLIP_NOTE, Layout


class Printer(NamedTuple):
    """One vendor's till. Every receipt draws its medium and its payment line alike, right or wrong."""

    rng: Random
    layout: Layout
    look: int
    customer: str

    def receipt(self, expense: Expense, *, version: str = "", customer: str = "") -> Page:
        """`version` is "draft", "duplicate" or "slip", or empty for the itemized original."""
        layout, payment = self.layout, self.rng.choice(PAYMENT_CLAIMS)
        details = [
            (layout.number, expense.number),
            (layout.date, expense.day.strftime(layout.date_format)),
            (layout.customer, customer or self.customer),
            *([(layout.code, expense.code)] if expense.code else ()),
        ]
        lines = [*expense.goods, ("Tax", expense.tax), *([(layout.tip, expense.tip)] if expense.tip else ())]
        rows = tuple([(name, amount(cents)) for name, cents in lines])
        goods: Block = Table(("Item", "Price"), rows) if layout.as_table else Fields(rows)
        sale = [
            Paragraph(SLIP_NOTE) if version == "slip" else goods,
            Fields(((layout.total, printed_total(expense)), (layout.payment, payment))),
        ]
        blocks = [Fields(tuple(details)), *sale] if layout.details_first else [*sale, Fields(tuple(details))]
        if mark := MARKS.get(version):
            blocks += (Stamp(mark[0]), Paragraph(mark[1]))
        head, chance = (Heading(expense.vendor.name), Paragraph(expense.vendor.address)), self.rng.random()
        return Page((*head, *blocks), "scan" if chance < 0.1 else "png" if chance < 0.16 else "pdf", self.look)


def printed_total(expense: Expense) -> str:
    return dollars(expense.total) if expense.currency == "USD" else f"{expense.currency} {amount(expense.total)}"
