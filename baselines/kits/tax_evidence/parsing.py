"""A tax document's text as fields."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from pagym.money import to_cents

from ...script import found
from ..text import cents
from .vocabulary import DEFECTS, READINGS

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


class Paper(NamedTuple):
    kind: str
    """A key of READINGS, or empty for anything else."""
    year: str
    control: str
    account: str
    defect: str
    """What the document itself admits to, if anything."""
    amounts: dict[str, int]
    """In cents. A figure that is not printed is absent."""
    dates: dict[str, date]
    flags: dict[str, bool]
    words: dict[str, str]
    sales: list[SaleRow]
    payments: list[tuple[date, int]]


def parse(text: str) -> Paper:
    title, *lines = [line for line in text.splitlines() if not re.match("(## )?Sheet:", line)] or [""]
    paper = Paper(
        next((kind for kind, reading in READINGS.items() if re.search(reading.title, title, re.IGNORECASE)), ""),
        found(r"(?:tax|calendar|reporting) year\W*(\d{4})", text),
        found(r"control \w+\W*(\d{6})", text),
        found(r"account\b.{0,12}(?:ending|four)\W*(\d{4})", text),
        next((defect for defect, mark in DEFECTS.items() if re.search(mark, text, re.IGNORECASE)), ""),
        *({}, {}, {}, {}, [], []),
    )
    for line in lines if paper.kind else ():
        with suppress(ValueError):  # OCR can make a date that does not exist
            _read_line(paper, line, in_workbook=text.startswith("## Sheet"))
    return paper


def _read_line(paper: Paper, line: str, in_workbook: bool) -> None:
    reading, plain = READINGS[paper.kind], " ".join(line.replace("|", " ").split())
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
        if (key := _key(reading.amounts, plain)) and (figure := to_cents(last)) is not None:
            paper.amounts.setdefault(key, figure)
    elif key := _key(reading.others, plain):
        if re.fullmatch(_DAY, last):
            paper.dates.setdefault(key, _day(last))
        elif last.lower() in ("yes", "no"):
            paper.flags.setdefault(key, last.lower() == "yes")
        elif value := found(r".*[:|] *(.+)", line):
            paper.words.setdefault(key, value.strip())


def _key(patterns: dict[str, str], line: str) -> str:
    return next((key for key, pattern in patterns.items() if re.search(pattern, line, re.IGNORECASE)), "")


def _day(text: str) -> date:
    month, day, year = map(int, text.split("/"))
    return date(year, month, day)
