"""The one grammar of dates, times of day and time zones.

03/04/2026 is read the US way, as the laptop is in the US, and 04.03.2026 the other.
"""

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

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

_HALF = r"(?: ?([ap])\.?m\b\.?)"
_CLOCK = re.compile(
    rf"(?<![\d$:.+])(?<!utc-)(?<!gmt-)(\d\d?)(?:(?::|\.(?=\d\d ?[ap]\.?m))(\d\d)(?::00(?:\.0+)?)?)?(?!\d){_HALF}?"
    r"|\b(noon|midday|midnight)\b"
)
_JOINED = re.compile(r" ?(?:[-–—/]|to|until|or|and) ?")
RANGE = re.compile(r" ?(?:[-–—]|to|until|till) ?")
_STAMP_OFFSET = re.compile(
    r"(t\d\d:\d\d(?::[\d.]{2,9})?| \d\d:\d\d:\d\d| \d\d:\d\d(?= ?(?:\+|z|-0[4-8]:00))) ?(z\b|[-+]\d\d:?\d\d)"
)
_OFFSET = re.compile(r"\b(?:utc|gmt) ?([-+])(\d\d?)(?::?(\d\d))?")
_REGIONS = {
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Denver": "mt mst mdt mountain",
    "America/Chicago": "ct cst cdt central",
    "America/New_York": "et est edt eastern",
    "America/Phoenix": "arizona",
    "America/Anchorage": "akt akst akdt alaska",
    "Pacific/Honolulu": "hst hawaii",
    "Europe/London": "bst uk british",
    "Europe/Berlin": "cet cest",
    "Asia/Kolkata": "ist india",
    "Asia/Tokyo": "jst japan",
    "Australia/Sydney": "aest aedt",
    "UTC": "utc gmt",
}


class WrittenDate(NamedTuple):
    """A date as it is written, in whole or in part. A part that is left out is 0."""

    start: int
    end: int
    year: int
    month: int
    day: int
    weekday: int
    """Monday is 1."""

    def fits(self, day: date) -> bool:
        written = (self.year, self.month, self.day, self.weekday)
        parts = (day.year, day.month, day.day, day.isoweekday())
        return all(given in (0, part) for given, part in zip(written, parts, strict=True))

    @property
    def whole(self) -> date | None:
        try:
            return date(self.year, self.month, self.day)
        except ValueError:
            return None


def dates_in(text: str) -> list[WrittenDate]:
    """Every date, with those that give only a part: "March 4", "the 4th", "Friday"."""
    dates = []
    for found in _DATE.finditer(text):
        weekday = (found["weekday"] or "" if found["date"] else found[0])[:3].casefold()
        parts = _parts(found["date"].casefold()) if found["date"] else (0, 0, 0)
        dates.append(WrittenDate(*found.span(), *parts, _WEEKDAYS.index(weekday) + 1 if weekday in _WEEKDAYS else 0))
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


class WrittenTime(NamedTuple):
    """A time found in a text."""

    start: int
    end: int
    minutes: tuple[int, ...]
    """After midnight. "6:40" alone has two readings."""


def clock_times_in(text: str) -> list[WrittenTime]:
    """The times of day in a text that has been through `plain`."""
    text = without_dates(text)
    readings: list[WrittenTime] = []
    later_half, later_start = "", -1
    for match in reversed(list(_CLOCK.finditer(text))):
        hour, minute, half = int(match[1] or 0), int(match[2] or 0), match[3] or ""
        # In "2 or 3 pm" the first number is a time too.
        is_joined = later_start >= 0 and bool(_JOINED.fullmatch(text, match.end(), later_start))
        if match[4]:
            hours = [0 if match[4] == "midnight" else 12]
        elif hour > 23 or minute > 59 or not (half or match[2] or is_joined):
            continue
        elif hour > 12 or (not half and match[1].startswith("0")):
            hours = [hour]
        elif half or (is_joined and later_half and hour < 11):
            hours = [hour % 12 + 12 * ((half or later_half) == "p")]
        else:
            hours = [hour % 12, hour % 12 + 12]
        readings.append(WrittenTime(match.start(), match.end(), tuple(h * 60 + minute for h in hours)))
        later_half, later_start = half, match.start()
    return readings[::-1]


def with_named_offsets(text: str) -> str:
    """Writes the offset that ends a time stamp as a zone: "10:00-07:00" becomes "10:00 utc-07:00"."""
    return _STAMP_OFFSET.sub(lambda stamp: f"{stamp[1]} utc{stamp[2].strip('z')}", text)


def zones_in(text: str, wanted: datetime) -> list[tzinfo]:
    """The zones that a text names. A city or an offset settles what an abbreviation beside it means."""
    exact: list[tzinfo] = [
        timezone(timedelta(hours=int(hours), minutes=int(minutes or 0)) * (-1 if sign == "-" else 1))
        for sign, hours, minutes in _OFFSET.findall(text)
        if int(hours) < 15
    ]
    text = _OFFSET.sub(" ", text).replace("central european", "cet")
    tokens = re.findall(r"[a-z_]+(?:/[a-z_]+){0,2}", text)
    names = [*tokens, *map("_".join, pairwise(tokens))]
    if exact := exact + [ZoneInfo(_places()[name]) for name in names if name in _places()]:
        return exact
    own = (wanted.tzname() or "").lower()
    return [
        (wanted.tzinfo or UTC) if word == own else ZoneInfo(zone)
        for word in re.findall("[a-z]+", text)
        for zone, spellings in _REGIONS.items()
        if word in spellings.split()
    ]


@cache
def _places() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    cities = [zone for zone in zones if zone.count("/") == 1 and zone.startswith(("America/", "Europe/", "Asia/"))]
    return {zone.partition("/")[2].lower(): zone for zone in cities} | {zone.lower(): zone for zone in zones}
