"""The one grammar of dates. 03/04/2026 is read the US way, as the laptop is in the US, and 04.03.2026 the other."""

import re
from datetime import date
from typing import NamedTuple

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! (?:be|have|not|need|also)\b)|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_NTH = r"(?:st|nd|rd|th)\b"
_YEAR = r"(?:19|20)\d\d(?!\d)"
_NO_TIME = r"(?![:.]\d| ?[ap]\.?m\b)"
_FORMS = (
    r"\d{4}[-/]\d\d?[-/]\d\d?(?!\d)(?:t(?=\d))?",
    r"(?<!:)\d\d?/\d\d?/(?:\d{4}|\d\d)(?!\d)",
    r"(?<![:/])\d\d?/\d\d?(?![\d:/]| ?[ap]\.?m\b)",
    r"(?<![\w.-])\d\d?(?:-\d\d?-|\.\d\d?\.)\d{4}(?![\w-])",
    rf"\d\d?-{_MONTH}-(?:\d{{4}}|\d\d)(?!\d)",
    rf"(?<![:$])(?<!\d[.,])(?:\bthe )?\d\d?(?:{_NTH})? (?:of )?{_MONTH}(?!\.? \d\d?(?:{_NTH}|\b{_NO_TIME}))"
    rf"(?:\.?,? {_YEAR})?",
    rf"(?<![a-z]){_MONTH}\.? (?:the )?\d\d?(?:{_NTH}|(?!\d){_NO_TIME})(?:(?:, ?| ){_YEAR})?",
    rf"\bthe \d\d?{_NTH}",
)
_DATE = re.compile(
    rf"(?=[\dadfjmnostw])(?<!\d)(?:(?:(?P<weekday>{_WEEKDAY})\.?[ ,(]{{1,3}})?(?P<date>{'|'.join(_FORMS)})|{_WEEKDAY})",
    re.IGNORECASE,
)
_PART = re.compile(rf"(\d+)|\b({'|'.join(MONTHS)})")


class Dated(NamedTuple):
    """A date as it is written, in whole or in part. What it leaves out is 0."""

    start: int
    end: int
    year: int
    month: int
    day: int
    weekday: int
    """Monday is 1."""

    def fits(self, day: date) -> bool:
        parts = (day.year, day.month, day.day, day.isoweekday())
        return all(given in (0, part) for given, part in zip(self[2:], parts, strict=True))

    @property
    def whole(self) -> date | None:
        try:
            return date(self.year, self.month, self.day)
        except ValueError:
            return None


def dates_in(text: str) -> list[Dated]:
    """Every date, with those that give only a part: "March 4", "the 4th", "Friday"."""
    dates = []
    for found in _DATE.finditer(text):
        weekday = (found["weekday"] or "" if found["date"] else found[0])[:3].casefold()
        parts = _parts(found["date"].casefold()) if found["date"] else (0, 0, 0)
        dates.append(Dated(*found.span(), *parts, _WEEKDAYS.index(weekday) + 1 if weekday in _WEEKDAYS else 0))
    return dates


def days_in(text: str) -> list[date]:
    """The whole dates in a text."""
    return [day for dated in dates_in(text) if (day := dated.whole)]


def without_dates(text: str) -> str:
    """The text with spaces where its dates were, so that all else stays in its place."""
    return _DATE.sub(lambda found: " " * len(found[0]), text)


def _parts(written: str) -> tuple[int, int, int]:
    """The year, month and day."""
    parts = _PART.findall(written)
    numbers = [int(number) for number, _ in parts if number]
    if names := [name for _, name in parts if name]:
        numbers.insert(0, MONTHS.index(names[0]) + 1)
    elif len(numbers) == 1:
        return 0, 0, numbers[0]
    elif numbers[0] > 99:
        return numbers[0], numbers[1], numbers[2]
    elif numbers[0] > 12 or "." in written:
        numbers[:2] = numbers[1], numbers[0]
    month, day, year = (*numbers, 0)[:3]
    return year + 2000 if 0 < year < 100 else year, month, day
