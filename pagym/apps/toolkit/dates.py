"""Dates in tool arguments."""

from datetime import date

from pagym.errors import ToolError


def checked_day(name: str, text: str) -> str:
    """The ISO date at the start of an argument."""
    try:
        return date.fromisoformat(text.strip()[:10]).isoformat()
    except ValueError:
        raise ToolError("invalid_arguments", f"{name} must be a date such as 2025-03-31, not {text[:40]!r}.") from None


def day_range(start: str, end: str) -> tuple[str, str]:
    """Inclusive bounds that compare correctly with ISO dates and times. Either may be left empty."""
    return checked_day("start", start) if start else "", (checked_day("end", end) if end else "9999") + "~"
