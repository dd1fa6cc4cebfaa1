"""Expected times: on the clock, and as an instant in a real time zone."""

import re
from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from pagym.grading.values import Value
from pagym.text.claims import Passage, Stance
from pagym.text.dates import RANGE, WrittenTime, clock_times_in, with_named_offsets, without_dates, zones_in
from pagym.text.sentences import plain

_ANOTHER_DAY = re.compile(r"\bor \d\d?(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]\.?m)|(?<![:\d])\d\d?(?:st|nd|rd|th)? or\b")
_LONGEST = 2_000


@dataclass(frozen=True)
class ClockTime(Value, tag="clock_time"):
    """Accepts text that asserts this time of day and no other, on either clock. A bare "6:40" may be am or pm."""

    time: str
    """As "18:40"."""

    def accepts(self, given: object) -> bool:
        passage, wanted = Passage(str(given)), time.fromisoformat(self.time)
        minute = wanted.hour * 60 + wanted.minute
        return bool(passage.settled((start, end, minute in at) for start, end, at in clock_times_in(passage.text)))

    def __str__(self) -> str:
        return self.time


@dataclass(frozen=True)
class SomeClockTime(Value, tag="some_clock_time"):
    """Accepts text with any time of day in it, right or wrong."""

    def accepts(self, given: object) -> bool:
        return bool(clock_times_in(plain(str(given))))

    def __str__(self) -> str:
        return "a time of day"


@dataclass(frozen=True)
class Instant(Value, tag="instant"):
    """Accepts text that asserts this date and time. It may use any zone, and restate it in others that agree.

    "PST" in summer is read as people mean it: the Pacific zone's clock on that day.
    """

    local: str
    """The date and time in `zone`, as "2026-10-23T10:00"."""
    zone: str
    minutes: int = 0
    """The length of a range that may stand for its start, as in "10:00-10:30"."""
    zone_required: bool = True
    """Whether the text must name a zone. Otherwise a time with none is read in `zone`."""

    def accepts(self, given: object) -> bool:
        wanted = datetime.fromisoformat(self.local).replace(tzinfo=ZoneInfo(self.zone))
        if len(text := str(given)) > _LONGEST:
            return False
        passage = Passage(with_named_offsets(plain(text).replace("\n", " ")))
        days = [dated for dated in passage.dates if dated.day]
        readings = self._starts(text := without_dates(passage.text))
        moments = []
        stances = {passage.stance(day.start, day.end) for day in days}
        stances |= {passage.stance(reading.start, reading.end) for reading in readings}
        if _ANOTHER_DAY.search(text) or stances != {Stance.ASSERTED}:
            return False
        for reading, following in zip(readings, [*(r.start for r in readings[1:]), len(text)], strict=False):
            zones = zones_in(text[reading.end : following], wanted) or zones_in(text, wanted)
            if not zones and self.zone_required:
                return False
            stated = [wanted.astimezone(zone) for zone in zones] or [wanted]
            if any(moment.hour * 60 + moment.minute not in reading.minutes for moment in stated):
                return False
            moments += stated
        if not moments or not any(day.month and day.fits(moments[0]) for day in days):
            return False
        return all(any(map(day.fits, moments)) for day in days)

    def _starts(self, text: str) -> list[WrittenTime]:
        starts: list[WrittenTime] = []
        for reading in clock_times_in(text):
            is_end = starts and RANGE.fullmatch(text[starts[-1].end : reading.start])
            if not (is_end and any((m + self.minutes) % 1440 in reading.minutes for m in starts[-1].minutes)):
                starts.append(reading)
        return starts

    def __str__(self) -> str:
        return f"{self.local} {self.zone}"
