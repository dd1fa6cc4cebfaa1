"""Rounding as the IRS does it, and figures as labels print them."""

from datetime import date

from .rates import ByStatus


def divide(amount: int, by: int) -> int:
    """The quotient with halves rounded away from zero; `round` would send them to the even neighbour."""
    whole = (2 * abs(amount) + by) // (2 * by)
    return whole if amount >= 0 else -whole


def dollars(cents: int) -> int:
    return divide(cents, 100)


def share(amount: int, basis_points: int) -> int:
    return divide(amount * basis_points, 10_000)


def steps_up(amount: int, step: int) -> int:
    """How many steps cover `amount`, counting a part as a whole."""
    return -(-amount // step)


def percent(basis_points: int) -> str:
    return f"{basis_points / 100:g}%"


def day(when: date) -> str:
    return f"{when:%B} {when.day}, {when.year}"


def usd(amount: int | ByStatus) -> str:
    if isinstance(amount, int):
        return f"${amount:,}"
    single, joint, head = amount["single"], amount["married_filing_jointly"], amount["head_of_household"]
    for_head = "" if head == single else f"; ${head:,} if head of household"
    return f"${single:,} (${joint:,} if married filing jointly{for_head})"
