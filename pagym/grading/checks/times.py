"""Expected times: on the clock, and as an instant in a real time zone."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from pagym.grading.values import Value
from pagym.text.dates import MONTHS, days_in

_MONTH = rf"\b(?:{'|'.join(MONTHS)})[a-z]{{0,6}}\b\.?"
_DAY = re.compile(
    r"\d{4}[-/]\d\d?[-/]\d\d?t?|(?<![\d:])\d\d?/\d\d?(?:/\d{2,4})?(?![\d:]| ?[ap]m)"
    rf"|(?<![\d:])\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}(?:,? \d{{4}})?"
    rf"|{_MONTH} \d\d?(?:st|nd|rd|th)?(?![\d:])(?:,? \d{{4}})?"
)
_HALF = r"(?: ?([ap])\.?m\b\.?)"
_CLOCK = re.compile(
    rf"(?<![\d$:.+])(?<!utc-)(?<!gmt-)(\d\d?)(?:(?::|\.(?=\d\d ?[ap]\.?m))(\d\d)(?::00(?:\.0+)?)?)?(?!\d){_HALF}?"
    r"|\b(noon|midday|midnight)\b"
)
_JOINED = re.compile(r" ?(?:[-–—/]|to|until|or|and) ?")
_RANGE = re.compile(r" ?(?:[-–—]|to|until) ?")
_STAMP_OFFSET = re.compile(
    r"(t\d\d:\d\d(?::[\d.]{2,9})?| \d\d:\d\d:\d\d| \d\d:\d\d(?= ?(?:\+|z|-0[4-8]:00))) ?(z\b|[-+]\d\d:?\d\d)"
)
_ANOTHER_DAY = re.compile(
    r"\bor (?:the )?\d\d?(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]\.?m)|(?<![:\d])\d\d?(?:st|nd|rd|th)? or\b"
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
_LONGEST = 2_000


class Reading(NamedTuple):
    """A time found in a text."""

    minutes: tuple[int, ...]
    """After midnight. "6:40" alone has two readings."""
    start: int
    end: int


@dataclass(frozen=True)
class ClockTime(Value, tag="clock_time"):
    """One time of day, on either clock. A bare "6:40" may be morning or evening."""

    time: str
    """As "18:40"."""

    def accepts(self, given: object) -> bool:
        found, wanted = clock_times_in(str(given)), time.fromisoformat(self.time)
        return bool(found) and all(wanted.hour * 60 + wanted.minute in reading.minutes for reading in found)

    def __str__(self) -> str:
        return self.time


@dataclass(frozen=True)
class SomeClockTime(Value, tag="some_clock_time"):
    """Any time of day, right or wrong."""

    def accepts(self, given: object) -> bool:
        return bool(clock_times_in(str(given)))

    def __str__(self) -> str:
        return "a time of day"


@dataclass(frozen=True)
class Instant(Value, tag="instant"):
    """One date and time. It may be stated in any zone, and restated in others if they all agree.

    "PST" in summer is read as people mean it: the Pacific zone's clock on that day.
    """

    local: str
    """As "2026-10-23T10:00"."""
    zone: str
    minutes: int = 0
    """The length of a range that may stand for its start, as in "10:00-10:30"."""
    zone_required: bool = True
    """Otherwise a time with no zone is read in `zone`."""

    def accepts(self, given: object) -> bool:
        wanted = datetime.fromisoformat(self.local).replace(tzinfo=ZoneInfo(self.zone))
        if len(text := str(given)) > _LONGEST:
            return False
        text = _STAMP_OFFSET.sub(lambda m: f"{m[1]} utc{m[2].strip('z')}", _plain(text))
        days = {_day(found, wanted.year) for found in _DAY.findall(text)}
        if _ANOTHER_DAY.search(text := _without_days(text)):
            return False
        readings, moments = self._starts(text), []
        for reading, following in zip(readings, [*(r.start for r in readings[1:]), len(text)], strict=False):
            zones = zones_in(text[reading.end : following], wanted) or zones_in(text, wanted)
            if not zones and self.zone_required:
                return False
            stated = [wanted.astimezone(zone) for zone in zones] or [wanted]
            if any(moment.hour * 60 + moment.minute not in reading.minutes for moment in stated):
                return False
            moments += stated
        return bool(days) and bool(moments) and days <= {m.date() for m in moments} and moments[0].date() in days

    def _starts(self, text: str) -> list[Reading]:
        starts: list[Reading] = []
        for reading in clock_times_in(text):
            is_end = starts and _RANGE.fullmatch(text[starts[-1].end : reading.start])
            if not (is_end and any((m + self.minutes) % 1440 in reading.minutes for m in starts[-1].minutes)):
                starts.append(reading)
        return starts

    def __str__(self) -> str:
        return f"{self.local} {self.zone}"


def clock_times_in(text: str) -> list[Reading]:
    text = _without_days(_plain(text))
    readings: list[Reading] = []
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
        readings.append(Reading(tuple(h * 60 + minute for h in hours), match.start(), match.end()))
        later_half, later_start = half, match.start()
    return readings[::-1]


def _plain(text: str) -> str:
    return re.sub(r"\s", " ", text.lower().replace("−", "-").replace("*", " "))


def _without_days(text: str) -> str:
    return _DAY.sub(lambda match: " " * len(match[0]), text)


def _day(found: str, year: int) -> date | None:
    found = found.replace(" of ", " ")
    return next(iter(days_in(found) or days_in(f"{found}{'/' if '/' in found else ' '}{year}")), None)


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
