"""Reading which appointment a letter settles on, among the other dates and times that it may mention."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pagym.grading.checks.times import clock_times_in, zones_in
from pagym.text.dates import MONTHS

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|satur|sun)(?:day)?\b"
_NTH = r"(?:st|nd|rd|th)"
_DATE = (
    r"\d{4}-\d\d-\d\dt?|(?<![\d:])\d\d?\.\d\d?\.\d{4}|(?<![\d:])\d\d?/\d\d?(?:/\d{2,4})?(?![\d:]| ?[ap]m)"
    rf"|(?<![\d:])(?:the )?\d\d?{_NTH}? (?:of )?{_MONTH}(?! \d\d?\b(?![:.]\d| ?[ap]m))(?:,? \d{{4}})?"
    rf"|\b{_MONTH} (?:the )?\d\d?{_NTH}?(?![\d:])(?:,? \d{{4}})?|\bthe \d\d?{_NTH}"
)
_DAY = re.compile(rf"(?:{_WEEKDAY}[ ,(]{{1,3}})?(?:{_DATE})|{_WEEKDAY}")
_STOP = re.compile(r"[.!?](?=\s)|\n")
_RANGE = re.compile(r" ?(?:[-–—]|to|until|till) ?")
_ATTACHED = re.compile(r"[ ,:)|–—-]*(?:at|from|@)? ?")
_LINK = re.compile(r"\b(?:instead|rather|from|to|or|and|not|so|but|as|since|because|was)\b|;")
_CLAUSE = re.compile(r"[;,(]|\b(?:so|but|and|since|because|as|which|instead|that)\b| [-–—] |—")
_DECLINES = re.compile(r"\b(?:can ?not|can't|unable to) (?:do|make|attend)|(?:n't|not|no longer) (?:work|suit)")
_EXCUSE = re.compile(
    r"n't\b|\b(?:not|cannot|unable|no longer|instead of|rather than|clash|conflict|overlap|withdr|unavailable|busy"
    r"|taken|gone|ruled? out|(?:is|are) out|off the table|already|another|commit|tied up|original|previous|replac"
    r"|dropp|cancel|unfortunately|blocked|fell through|(?:am|i'm|is|are) (?:double.)?booked|i have an?\b)"
)
_CONDITION = re.compile(r"\b(?:if|otherwise|alternative|failing|backup|fallback|(?:could|can) also|or (?:we|i|keep))")
_ALSO = re.compile(r"\balso (?:work|be|free|fine|possible|open|available)|(?:works?|fine|possible) (?:too|as well)")
_ZONE_WORDS = 5
_MOST_TIMES = 60
LONGEST = 12_000


class Span(NamedTuple):
    start: int
    end: int


class Mention(NamedTuple):
    """A time of day, or a range of times."""

    start: int
    end: int
    minutes: tuple[int, ...]
    until: tuple[int, ...] = ()


class Prose:
    """A letter's own words. `places` gives the zones of names such as "your time" that only its readers can place."""

    def __init__(self, text: str, places: Mapping[str, str]) -> None:
        self.zones = [ZoneInfo(zone) for zone in places.values()]
        self.text = _plain(text, places)
        self.days = [Span(*match.span()) for match in _DAY.finditer(self.text)]
        self.stops = [-1, *(match.start() for match in _STOP.finditer(self.text)), len(self.text)]
        self.times: list[Mention] = []
        for minutes, start, end in clock_times_in(_DAY.sub(lambda match: "#" * len(match[0]), self.text)):
            if self.times and _RANGE.fullmatch(self.text, self.times[-1].end, start):
                self.times[-1] = self.times[-1]._replace(end=end, until=minutes)
            else:
                self.times.append(Mention(start, end, minutes))

    def problem(self, new: datetime, length: timedelta, old: datetime) -> str:
        """Why a reader would not come at `new`, and only then. Empty if they would."""
        if len(self.times) + len(self.days) > 2 * _MOST_TIMES:
            return "lists too many dates and times to settle on one"
        right = [time for time in self.times if self._is_at(time, new, length)]
        if not any(self._is_stated_in_full(time, new) for time in right):
            return "does not confirm the event's date, time and zone"
        for time in self.times:
            if time not in right and not self._is_set_aside(time, right, old, length):
                return f"also gives {self.text[time.start : time.end]!r}, which is not the event's time"
        for day in self.days:
            before = self.text[self._sentence(day.start).start : day.start]
            is_alternative = re.search(r"\b(?:or|otherwise|alternatively),? (?:on )?$", before)
            if is_alternative and not self._falls_on(day, new) and not _EXCUSE.search(self._context(day.start)):
                return f"also offers {self.text[day.start : day.end]!r}"
        return ""

    def _is_at(self, time: Mention, moment: datetime, length: timedelta) -> bool:
        day = self._day_of(time)
        return any(
            _minute(local) in time.minutes
            and (not time.until or _minute(local + length) in time.until)
            and (day is None or self._falls_on(day, local))
            for local in self._clocks(time, moment) or [moment.astimezone(zone) for zone in self.zones]
        )

    def _is_stated_in_full(self, time: Mention, moment: datetime) -> bool:
        dated = any(self._falls_on(day, moment) and re.search(r"\d", self.text[slice(*day)]) for day in self.days)
        sentence = self._sentence(time.start)
        before = _CLAUSE.split(_DAY.sub("", self.text[sentence.start : time.start]))[-1]
        after = _CLAUSE.split(_DAY.sub("", self.text[time.end : sentence.end]))[0]
        declined = _DECLINES.search(f"{before} {after}") and not _CONDITION.search(f"{before} {after}")
        return dated and bool(self._clocks(time, moment)) and not declined

    def _is_set_aside(self, time: Mention, right: Sequence[Mention], old: datetime, length: timedelta) -> bool:
        sentence = self._sentence(time.start)
        if _CONDITION.search(self.text, sentence.start, time.start) or _ALSO.search(self.text, time.end, sentence.end):
            return False
        for other in right:
            gap = self.text[min(time.end, other.end) : max(time.start, other.start)]
            if self._sentence(other.start) == sentence and len(gap) < 70 and _is_beside(gap):
                return False
        return self._is_at(time, old, length) or bool(_EXCUSE.search(self._context(time.start)))

    def _clocks(self, time: Mention, moment: datetime) -> list[datetime]:
        """The moment in the zone named right after the time, or else in its sentence, or else anywhere."""
        sentence = self._sentence(time.start)
        limit = min([sentence.end, *(other.start for other in self.times if other.start >= time.end)])
        beside = " ".join(self.text[time.end : limit].split()[:_ZONE_WORDS])
        for text in (re.split(r"(?<=\w)[,;]", beside)[0], self.text[slice(*sentence)], self.text):
            # "MST" is Arizona's clock to someone who lives there, and Denver's to anyone else.
            if zones := [zone for home in self.zones for zone in zones_in(text, moment.astimezone(home))]:
                return [moment.astimezone(zone) for zone in zones]
        return []

    def _day_of(self, time: Mention) -> Span | None:
        before = next((day for day in reversed(self.days) if day.end <= time.start), None)
        after = next((day for day in self.days if day.start >= time.end), None)
        if before and _ATTACHED.fullmatch(self.text, before.end, time.start):
            return before
        if (
            after
            and after.start < self._sentence(time.start).end
            and not _LINK.search(self.text, time.end, after.start)
        ):
            is_own = not before or before.start < self._sentence(time.start).start
            if is_own or self.text[time.end : after.start].endswith(" on "):
                return after
        return before or after

    def _falls_on(self, day: Span, moment: datetime) -> bool:
        text = self.text[slice(*day)]
        weekday, month = re.search(_WEEKDAY, text), re.search(rf"\b{_MONTH}", text)
        if weekday and weekday[0][:3] != _WEEKDAYS[moment.weekday()]:
            return False
        if month and month[0][:3] != MONTHS[moment.month - 1]:
            return False
        d, m, y = moment.day, moment.month, moment.year
        numeric = [[y, m, d], *([*pair, *year] for pair in ([m, d], [d, m]) for year in ([], [y], [y % 100]))]
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        return numbers in ([[d], [d, y]] if month else [[], [d], *numeric])

    def _sentence(self, position: int) -> Span:
        after = next(n for n, stop in enumerate(self.stops) if stop >= position)
        return Span(self.stops[after - 1] + 1, self.stops[after])

    def _context(self, position: int) -> str:
        """Its sentence, with the line that introduces it if it stands in a list."""
        sentence = self._sentence(position)
        above = (line.strip() for line in reversed(self.text[: sentence.start].splitlines()))
        lead = next((line for line in above if line and not line.startswith(("-", "•"))), "")
        return f"{lead if lead.endswith(':') else ''} {self.text[slice(*sentence)]}"


def _is_beside(gap: str) -> bool:
    """Whether two times are given as equals or as alternatives, with only a zone or a date between them."""
    if _EXCUSE.search(gap) or re.search(r"\b(?:from|to|was|so|but|since|because|as)\b|;", gap):
        return False
    return bool(re.search(r"\bor\b", gap) or re.fullmatch(r"[\w/ ]{0,30}[(/] ?", gap))


def _plain(text: str, places: Mapping[str, str]) -> str:
    text = "\n".join(line for line in text.lower().splitlines() if not line.lstrip().startswith(">"))
    text = re.sub(r"[^\S\n]+", " ", re.sub(r"(?m)^ *\* ", "- ", text).replace("*", "").replace("’", "'"))
    text = re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", text).replace("−", "-").replace("mountain standard", "mst")
    text = re.sub(rf"(\b{_MONTH}|{_WEEKDAY})\.(?=,? (?:\d|{_MONTH}))", r"\1", text)
    text = re.sub(r"(?<=\dt)(\d\d:\d\d)(?::00)?(?:z|([-+]\d\d:\d\d))", lambda m: f"{m[1]} utc{m[2] or ''}", text)
    for name, zone in places.items():
        text = re.sub(rf"\b{re.escape(name.lower())}\b(?<!/{re.escape(name.lower())})", zone.lower(), text)
    return text


def _minute(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute
