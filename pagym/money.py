"""Integer cents as text, and a cell or an argument as cents."""

import re
from decimal import ROUND_HALF_UP, Decimal

NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(?:\.\d{1,12})?"
CURRENCY = r"(?:US\$|\$|USD)"
_AMOUNT = re.compile(
    rf"(?P<open>\()?\s?(?P<minus>[-−–])?\s?{CURRENCY}?\s?(?P<inner_minus>[-−–])?(?P<number>{NUMBER})"
    rf"\s?(?:{CURRENCY}|(?:US )?dollars)?(?(open)\))",
    re.IGNORECASE,
)


def amount(cents: int) -> str:
    """123456 as "1,234.56"."""
    return f"{'-' if cents < 0 else ''}{abs(cents) // 100:,}.{abs(cents) % 100:02}"


def dollars(cents: int) -> str:
    """123456 as "$1,234.56"."""
    return f"{'-' if cents < 0 else ''}${amount(abs(cents))}"


def to_cents(value: object) -> int | None:
    """The cents in a cell or argument that holds one amount, such as 12.5, "$1,200", "(4.00)" or "9.9 USD"."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _cents(repr(value)) if abs(value) < 1e15 else None
    if not isinstance(value, str) or not (match := _AMOUNT.fullmatch(value.strip())):
        return None
    cents = _cents(match["number"])
    return -cents if match["open"] or match["minus"] or match["inner_minus"] else cents


def _cents(number: str) -> int:
    return int(Decimal(number.replace(",", "")).scaleb(2).to_integral_value(ROUND_HALF_UP))
