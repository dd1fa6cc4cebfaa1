"""The documents: purchase records, receipts and policies."""

import json
from datetime import date, timedelta
from random import Random

from pagym.documents import Block, Fields, Heading, Page, Paragraph, Table, Text
from pagym.money import amount

from . import wording
from .facts import Purchase


def record(id: str, purchase: Purchase, has_currency: bool, layout: str) -> Text:
    head = {
        "record": id,
        "merchant": purchase.merchant,
        "date": purchase.day.isoformat(),
        "total_cents": purchase.total,
        "currency": purchase.currency if has_currency else None,
        "duplicate": False,
    }
    if layout == "json":
        return Text(json.dumps(head | {"lines": [line._asdict() for line in purchase.lines]}, indent=1))
    pairs = [(name, "false" if value is False else value or "") for name, value in head.items()]
    if layout == "txt":
        rows = [f"{line.quantity} x {line.name} @ {line.unit_cents}" for line in purchase.lines]
        return Text("\n".join([*(f"{name}: {value}" for name, value in pairs), "", "Lines, in cents each:", *rows]))
    rows = [f"| {line.name} | {line.quantity} | {line.unit_cents} |" for line in purchase.lines]
    table = ["| name | quantity | unit_cents |", "|---|---|---|", *rows]
    return Text("\n".join(["# Purchase record", *(f"- {name} = {value}" for name, value in pairs), "", *table]))


def receipt(rng: Random, purchase: Purchase, scanned: bool) -> Page:
    rows = tuple((line.name, str(line.quantity), amount(line.quantity * line.unit_cents)) for line in purchase.lines)
    total = ("Total", f"{purchase.currency} {amount(purchase.total)}")
    foot: tuple[Block, ...]
    if purchase.rates:
        rates = tuple((wording.RATE_LABELS[kind], f"{rate / 100:.2f}%") for kind, rate in purchase.rates)
        foot = (Fields((total,)), Paragraph(wording.RATES_NOTE), Fields(rates))
    else:
        charges = ((wording.CHARGE_LABELS[charge.kind], amount(charge.cents)) for charge in purchase.charges)
        foot = (Fields((("Subtotal", amount(purchase.total - purchase.difference)), *charges, total)),)
    head = Fields((("Date", purchase.day.isoformat()), ("Order", str(rng.randrange(100, 999)))))
    blocks = (Heading(purchase.merchant), head, Table(("Item", "Qty", "Amount"), rows), *foot)
    return Page((*blocks, Paragraph("Thank you for visiting.")), "scan" if scanned else "pdf", rng.randrange(3))


def payment_slip(rng: Random, purchase: Purchase, scanned: bool) -> Page:
    """Prints a slip, which proves that money was paid, but not for what or in which currency."""
    pairs = (
        ("Date", purchase.day.isoformat()),
        ("Terminal", str(rng.randrange(10, 99))),
        ("Paid", amount(purchase.total)),
    )
    blocks = (Heading(purchase.merchant), Fields(pairs), Paragraph("Payment accepted. Customer copy."))
    return Page(blocks, "scan" if scanned else "pdf", rng.randrange(3))


def policy_dates(rng: Random, day: date, flaw: str) -> tuple[date, date]:
    """A quarter that starts or ends close to the day, so that only the exact dates say whether it covers it."""
    quarter, margin = timedelta(90), timedelta(rng.randint(2, 6))
    first = rng.choice((day - margin, day + margin - quarter))
    first = {"expired": day - margin - quarter, "future": day + margin}.get(flaw, first)
    return first, first + quarter


def policy(rng: Random, company: str, first: date, last: date, is_draft: bool) -> Page:
    pairs = (
        ("Company", company),
        ("Status", "Draft for comment" if is_draft else "Adopted"),
        ("Covers purchases from", first.isoformat()),
        ("Covers purchases until", last.isoformat()),
    )
    rules = Paragraph(wording.POLICY.format(limit=amount(rng.choice((30_000, 35_000, 40_000)))))
    return Page((Heading("Expense policy"), Fields(pairs), rules), look=rng.randrange(3))
