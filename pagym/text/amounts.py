"""The amounts of money in a text."""

import re
from typing import NamedTuple

from pagym.money import CURRENCY, NUMBER, to_cents

_NAMED = r"\s?(?:USD|(?:US )?dollars)\b"
_AMOUNT = re.compile(
    rf"{CURRENCY}\s?-?({NUMBER})(?!\d)(?:{_NAMED}(?!\s?\d))?"
    rf"|(?<![\w.,/:€£¥])(?:({NUMBER}){_NAMED}"
    r"|((?:\d{1,3}(?:,\d{3}){1,5}|\d{1,15})\.\d\d)(?![\d%x×]|\.\d|\s?(?:EUR|GBP|CAD|JPY|CHF|MXN|%|[ap]\.?m\b)))",
    re.IGNORECASE,
)


class Number(NamedTuple):
    """An amount in cents, or a count, and where it is written."""

    start: int
    end: int
    value: int


def amount_spans(text: str) -> list[Number]:
    """Each dollar amount in prose, without its sign: a number with a currency mark, or with two decimals."""
    return [Number(*found.span(), to_cents(found[found.lastindex or 0]) or 0) for found in _AMOUNT.finditer(text)]


def amounts_in(text: str) -> list[tuple[int, int]]:
    """(position, cents) of each amount."""
    return [(start, cents) for start, _, cents in amount_spans(text)]
