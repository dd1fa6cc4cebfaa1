"""Integer cents as text, and the one reader of a cell or an argument that holds an amount."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(?:\.\d{1,12})?"
CURRENCY = r"(?:US\$|\$|USD)"
CURRENCY_SIGNS = "$€£¥₹₩₽₺₪₫₱฿₦₴"

_DOLLARS = ("$", "US$", "USD", "DOLLARS", "US DOLLARS")
_CODES = {"€": "EUR", "£": "GBP", "₹": "INR"} | dict.fromkeys(_DOLLARS, "USD")
_FOREIGN = "EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|HKD|SGD|INR|KRW|MXN|BRL|ZAR|SEK|NOK|DKK|PLN|CZK"
_MARK = re.compile(
    rf"(?:US|CA?|AU?|NZ|HK|S|R|MX)\$|[{CURRENCY_SIGNS}]|USD|(?:US )?DOLLARS|{_FOREIGN}|(?:RS|RP|KR)\.?|ZŁ|KČ"
)
_MARKS = rf"(?:{_MARK.pattern}|[-+() ]){{0,10}}+"
_WRITTEN = re.compile(
    rf"(?P<before>(?:[CD]R )?{_MARKS})"
    rf"(?P<number>{NUMBER}|\.\d{{1,12}}|\d{{1,3}}(?:[ ']\d{{3}}){{1,5}}\.\d\d)"
    rf"(?P<after>{_MARKS}(?:[CD]R\.?)?)"
)
# What is left of an amount without its currency, with 0 for its number.
_SIGNED = re.compile(r"\+?0|0\+|(?P<negative>--?0|0-|-?\(-?0\))|(?P<side>[CD]R0|0[CD]R\.?)")
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("−‐‑‒–—﹣－", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u202a\u202c\ufeff")
    | {"＋": "+", "（": "(", "）": ")", "＄": "$", "￥": "¥", "’": "'"}
)


class WrittenAmount(NamedTuple):
    value: Decimal
    currency: str
    """A code such as "USD", or the sign where it has none. Empty for a bare number."""
    is_sided: bool
    """Marked CR or DR. Which of them is negative depends on whose account it is, so `value` has no sign."""

    @property
    def is_dollars(self) -> bool:
        return self.currency in ("", "USD")


def amount(cents: int) -> str:
    """123456 as "1,234.56"."""
    return f"{'-' if cents < 0 else ''}{abs(cents) // 100:,}.{abs(cents) % 100:02}"


def dollars(cents: int) -> str:
    """123456 as "$1,234.56"."""
    return f"{'-' if cents < 0 else ''}${amount(abs(cents))}"


def read_amount(text: str) -> WrittenAmount | None:
    """One amount as a bank writes it, such as "+ $1,200", "40.00-", "$(4.00)", "-.50" or "9.90 EUR"."""
    plain = text if text.isascii() else text.translate(_PLAIN_FORMS)
    if not (match := _WRITTEN.fullmatch(" ".join(plain.upper().split()))):
        return None
    around = f"{match['before']}0{match['after']}"
    currencies = {_CODES.get(mark, mark.rstrip(".")) for mark in _MARK.findall(around)}
    if len(currencies) > 1 and "$" in _MARK.findall(around):
        currencies.remove("USD")  # "$5 CAD"
    if len(currencies) > 1 or not (signed := _SIGNED.fullmatch(_MARK.sub("", around).replace(" ", ""))):
        return None
    value = Decimal(match["number"].replace(",", "").replace(" ", "").replace("'", ""))
    return WrittenAmount(
        value.copy_negate() if signed["negative"] else value, "".join(currencies), bool(signed["side"])
    )


def to_cents(value: object) -> int | None:
    """The cents in a cell or argument that holds one amount of dollars, such as 12.5, "$1,200" or "(4.00)"."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _cents(Decimal(repr(value))) if abs(value) < 1e15 else None
    written = read_amount(value) if isinstance(value, str) else None
    return _cents(written.value) if written and written.is_dollars and not written.is_sided else None


def _cents(number: Decimal) -> int:
    return int(number.scaleb(2).to_integral_value(ROUND_HALF_UP))
