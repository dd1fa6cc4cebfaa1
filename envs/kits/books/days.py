"""The calendar of the books."""

from datetime import date, timedelta

OPENING = date(2023, 12, 31)
"""The day of the opening balances."""

_HOLIDAYS = ((1, 1), (7, 4), (12, 25))


def month_end(day: date, later: int = 0) -> date:
    year, month = divmod(day.year * 12 + day.month + later, 12)
    return date(year, month + 1, 1) - timedelta(1)


def month_ends(first: date, last: date) -> list[date]:
    """Lists the end of every month from that of `first` to that of `last`."""
    return [month_end(first, n) for n in range((last.year - first.year) * 12 + last.month - first.month + 1)]


def working_day(day: date, later: int = 0) -> date:
    """The first weekday, other than a holiday, that is at least so many days on."""
    day += timedelta(later)
    while day.weekday() > 4 or (day.month, day.day) in _HOLIDAYS:
        day += timedelta(1)
    return day


def last_working_day(end: date) -> date:
    """Gives that day, or the Friday before it if it is in a weekend."""
    return end - timedelta(max(0, end.weekday() - 4))
