"""A tax document's text as fields."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from pagym.money import to_cents

from ...script import found
from ..text import cents
from .vocabulary import DEFECTS, PATTERNS

_DAY = r"\d\d/\d\d/\d{4}"
_SALE = re.compile(rf"(.+?) (\d+) ({_DAY}) ({_DAY}) (\S+) (\S+) (Yes|No)", re.IGNORECASE)
_PAYMENT = re.compile(rf"({_DAY}) (\S+)")


class SaleRow(NamedTuple):
    description: str
    shares: int
    acquired: date
    sold: date
    proceeds: int
    basis: int
    basis_reported: bool


@dataclass(frozen=True)
class ParsedPaper:
    kind: str
    """A key of PATTERNS, or empty for anything else."""
    year: str
    control: str
    account: str
    defect: str
    """What the document itself admits to, if anything."""
    amounts: dict[str, int] = field(default_factory=dict)
    """In cents. A figure that is not printed is absent."""
    dates: dict[str, date] = field(default_factory=dict)
    flags: dict[str, bool] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    sales: list[SaleRow] = field(default_factory=list)
    payments: list[tuple[date, int]] = field(default_factory=list)


def parse(text: str) -> ParsedPaper:
    title, *lines = [line for line in text.splitlines() if not re.match("(## )?Sheet:", line)] or [""]
    paper = ParsedPaper(
        kind=next((kind for kind, patterns in PATTERNS.items() if re.search(patterns.title, title, re.IGNORECASE)), ""),
        year=found(r"(?:tax|calendar|reporting) year\W*(\d{4})", text),
        control=found(r"control \w+\W*(\d{6})", text),
        account=found(r"account\b.{0,12}(?:ending|four)\W*(\d{4})", text),
        defect=next((defect for defect, mark in DEFECTS.items() if re.search(mark, text, re.IGNORECASE)), ""),
    )
    for line in lines if paper.kind else ():
        with suppress(ValueError):  # OCR can make a date that does not exist
            _read_line(paper, line, in_workbook=text.startswith("## Sheet"))
    return paper


def _read_line(paper: ParsedPaper, line: str, in_workbook: bool) -> None:
    patterns, plain = PATTERNS[paper.kind], " ".join(line.replace("|", " ").split())
    last = plain.rpartition(" ")[2]
    if sale := _SALE.fullmatch(plain):
        row = SaleRow(
            description=sale[1],
            shares=int(sale[2]),
            acquired=_day(sale[3]),
            sold=_day(sale[4]),
            proceeds=cents(sale[5]),
            basis=cents(sale[6]),
            basis_reported=sale[7].lower() == "yes",
        )
        paper.sales.append(row)
    elif payment := _PAYMENT.fullmatch(plain):
        paper.payments.append((_day(payment[1]), cents(payment[2])))
    elif "$" in last or (in_workbook and re.search(r"\| [\d.]+$", line)):
        if (key := _key(patterns.amounts, plain)) and (figure := to_cents(last)) is not None:
            paper.amounts.setdefault(key, figure)
    elif key := _key(patterns.others, plain):
        if re.fullmatch(_DAY, last):
            paper.dates.setdefault(key, _day(last))
        elif last.lower() in ("yes", "no"):
            paper.flags.setdefault(key, last.lower() == "yes")
        elif value := found(r".*[:|] *(.+)", line):
            paper.words.setdefault(key, value.strip())


def _key(patterns: Mapping[str, str], line: str) -> str:
    return next((key for key, pattern in patterns.items() if re.search(pattern, line, re.IGNORECASE)), "")


def _day(text: str) -> date:
    month, day, year = map(int, text.split("/"))
    return date(year, month, day)
