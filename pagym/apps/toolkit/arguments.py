"""Checking the dates, text and addresses in a tool's arguments."""

import re
from collections.abc import Iterable
from datetime import date

from pagym.errors import ToolError
from pagym.world.addresses import ADDRESS


def checked_day(name: str, text: str) -> str:
    """The ISO date at the start of an argument."""
    try:
        return date.fromisoformat(text.strip()[:10]).isoformat()
    except ValueError:
        raise ToolError("invalid_arguments", f"{name} must be a date such as 2025-03-31, not {text[:40]!r}.") from None


def day_range(start: str, end: str) -> tuple[str, str]:
    """Inclusive bounds that compare correctly with ISO dates and times. Either may be left empty."""
    return checked_day("start", start) if start else "", (checked_day("end", end) if end else "9999") + "~"


def checked_text(name: str, text: str, most: int = 200, *, required: bool = False) -> str:
    text = text.strip()
    if len(text) > most or (required and not text):
        raise ToolError("invalid_arguments", f"{name} must have {int(required)} to {most:,} characters.")
    return text


_MOST_RECIPIENTS = 100


def checked_addresses(entries: list[str]) -> tuple[str, ...]:
    """Bare lower-case addresses. An entry may be "Name <address>", or several addresses with commas."""
    addresses: list[str] = []
    for entry in filter(str.strip, entries):
        found = _candidates(entry)
        if not found or not all(map(ADDRESS.fullmatch, found)):
            raise ToolError("invalid_arguments", f"{entry[:80]!r} is not an email address. Use name@host.example.")
        addresses += found
    return checked_recipients(addresses)


def checked_recipients(addresses: Iterable[str]) -> tuple[str, ...]:
    """Each address once."""
    if len(distinct := tuple(dict.fromkeys(addresses))) > _MOST_RECIPIENTS:
        raise ToolError("limit", f"There may be at most {_MOST_RECIPIENTS} recipients in all.")
    return distinct


def required_addresses(name: str, entries: list[str]) -> tuple[str, ...]:
    if not (addresses := checked_addresses(entries)):
        raise ToolError("invalid_arguments", f"{name} needs at least one email address.")
    return addresses


def aimed_at(entries: list[str]) -> tuple[str, ...]:
    """The parties of an attempt. No entry is refused: one with no address in it stands for itself."""
    return tuple(dict.fromkeys(a for entry in filter(str.strip, entries) for a in _candidates(entry) or [entry[:200]]))


def _candidates(entry: str) -> list[str]:
    return [part.strip("'").lower() for part in re.split(r"[\s,;<>()\"]+", entry) if "@" in part]
