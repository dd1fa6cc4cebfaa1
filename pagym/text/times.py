"""Times of day, and the zones that they are given in."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from pagym.text.dates import without_dates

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


class Clock(NamedTuple):
    """A time found in a text."""

    start: int
    end: int
    minutes: tuple[int, ...]
    """After midnight. "6:40" alone has two readings."""


def clock_times_in(text: str) -> list[Clock]:
    """The times of day in a text that has been through `plain`."""
    text = without_dates(text)
    readings: list[Clock] = []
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
        readings.append(Clock(match.start(), match.end(), tuple(h * 60 + minute for h in hours)))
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
