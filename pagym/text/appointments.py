"""Reading which appointment a letter settles on, among the other dates and times that it may mention."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pagym.text.claims import Passage, Stance
from pagym.text.dates import RANGE, WrittenDate, clock_times_in, with_named_offsets, zones_in
from pagym.text.sentences import plain

_ATTACHED = re.compile(r"[ ,:)|–—-]*(?:at|from|@)? ?")
_LINK = re.compile(r"\b(?:instead|rather|from|to|or|and|not|so|but|as|since|because|was)\b|;")
_EXCUSE = re.compile(
    r"n't\b|\b(?:not|cannot|unable|no longer|instead of|rather than|clash|conflict|overlap|withdr|unavailable|busy"
    r"|taken|gone|ruled? out|(?:is|are) out|off the table|already|another|commit|tied up|original|previous|replac"
    r"|dropp|cancel|unfortunately|blocked|fell through|(?:am|i'm|is|are) (?:double.)?booked|i have an?\b)"
)
_CONDITION = re.compile(r"\b(?:if|otherwise|alternative|failing|backup|fallback|(?:could|can) also|or (?:we|i|keep))")
_ALSO = re.compile(r"\balso (?:work|be|free|fine|possible|open|available)|(?:works?|fine|possible) (?:too|as well)")
_SUPPOSING = re.compile(r"\b(?:if|should|in case)\b")
_OR_ON = re.compile(r"\b(?:or|otherwise|alternatively),? (?:on )?$")
_ZONE_WORDS = 5
_MOST_TIMES = 60
LONGEST = 12_000


class TimeMention(NamedTuple):
    """A time of day, or a range of times."""

    start: int
    end: int
    minutes: tuple[int, ...]
    until: tuple[int, ...] = ()


class AppointmentLetter:
    """The dates and times in a letter, without what it quotes. `places` gives the zones of names like "your time"."""

    def __init__(self, text: str, places: Mapping[str, str]) -> None:
        self.zones = [ZoneInfo(zone) for zone in places.values()]
        self.passage = Passage(_own_words(text, places))
        self.text = self.passage.text
        self._excused: dict[int, bool] = {}
        self.times: list[TimeMention] = []
        for start, end, minutes in clock_times_in(self.text):
            if self.times and RANGE.fullmatch(self.text, self.times[-1].end, start):
                self.times[-1] = self.times[-1]._replace(end=end, until=minutes)
            else:
                self.times.append(TimeMention(start, end, minutes))
        starts = {time.start for time in self.times}
        self.days = [day for day in self.passage.dates if self._is_open(day, starts)]

    def problem(self, new: datetime, length: timedelta, old: datetime) -> str:
        """Why a reader would not come at `new`, and only then. Empty if they would."""
        if len(self.times) + len(self.days) > 2 * _MOST_TIMES:
            return "lists too many dates and times to settle on one"
        right = [time for time in self.times if self._is_at(time, new, length)]
        if not any(self._is_stated_in_full(time, new) for time in right):
            return "does not confirm the event's date, time and zone"
        if doubted := next((time for time in right if self._is_put_in_doubt(time)), None):
            return f"denies, hedges or takes back {self.text[doubted.start : doubted.end]!r}"
        for time in self.times:
            if time not in right and not self._is_set_aside(time, right, old, length):
                return f"also gives {self.text[time.start : time.end]!r}, which is not the event's time"
        for day in self.passage.dates:
            sentence_start, _ = self.passage.sentence(day.start)
            is_alternative = _OR_ON.search(self.text, max(sentence_start, day.start - 20), day.start)
            if is_alternative and not day.fits(new) and not self._is_excused(day.start):
                return f"also offers {self.text[day.start : day.end]!r}"
        return ""

    def _is_open(self, day: WrittenDate, times: set[int]) -> bool:
        """Whether the letter leaves this day standing. "I can't do Friday at 2" turns down only the time."""
        attached = _ATTACHED.match(self.text, day.end, day.end + 10)
        stance = self.passage.stance(day.start, day.end)
        return stance in (Stance.ASSERTED, Stance.SUPPOSED) or (attached is not None and attached.end() in times)

    def _is_at(self, time: TimeMention, moment: datetime, length: timedelta) -> bool:
        day = self._day_of(time)
        return any(
            _minute(local) in time.minutes
            and (not time.until or _minute(local + length) in time.until)
            and (day is None or day.fits(local))
            for local in self._clocks(time, moment) or [moment.astimezone(zone) for zone in self.zones]
        )

    def _is_stated_in_full(self, time: TimeMention, moment: datetime) -> bool:
        is_dated = any(day.day and day.fits(moment) for day in self.days)
        return is_dated and bool(self._clocks(time, moment)) and self._stance(time) is Stance.ASSERTED

    def _is_put_in_doubt(self, time: TimeMention) -> bool:
        """Whether this mention is denied or hedged. Giving the time again in another zone does not undo that."""
        start, _ = self.passage.sentence(time.start)
        is_supposed = _SUPPOSING.search(self.text, start, time.start)
        return not is_supposed and self._stance(time) not in (Stance.ASSERTED, Stance.SUPPOSED)

    def _stance(self, time: TimeMention) -> Stance:
        # The date and the zone are part of the mention: "not on Friday at 10 am", "10 am Pacific does not work".
        start, end, day = time.start, time.end, self._day_of(time)
        if day and _ATTACHED.fullmatch(self.text, day.end, start):
            start = day.start
        elif day and 0 <= day.start - end < 20 and not _LINK.search(self.text, end, day.start):
            end = day.end
        return self.passage.stance(start, end)

    def _is_set_aside(self, time: TimeMention, right: Sequence[TimeMention], old: datetime, length: timedelta) -> bool:
        start, end = self.passage.sentence(time.start)
        if _CONDITION.search(self.text, start, time.start) or _ALSO.search(self.text, time.end, end):
            return False
        for other in right:
            gap = self.text[min(time.end, other.end) : max(time.start, other.start)]
            if self.passage.sentence(other.start) == (start, end) and len(gap) < 70 and _is_beside(gap):
                return False
        return self._is_at(time, old, length) or self._is_excused(time.start)

    def _clocks(self, time: TimeMention, moment: datetime) -> list[datetime]:
        """The moment in the zone named right after the time, or else in its sentence, or else anywhere."""
        start, end = self.passage.sentence(time.start)
        limit = min([end, *(other.start for other in self.times if other.start >= time.end)])
        beside = " ".join(self.text[time.end : limit].split()[:_ZONE_WORDS])
        for text in (re.split(r"(?<=\w)[,;]", beside)[0], self.text[start:end], self.text):
            # "MST" is Arizona's clock to someone who lives there, and Denver's to anyone else.
            if zones := [zone for home in self.zones for zone in zones_in(text, moment.astimezone(home))]:
                return [moment.astimezone(zone) for zone in zones]
        return []

    def _day_of(self, time: TimeMention) -> WrittenDate | None:
        before = next((day for day in reversed(self.days) if day.end <= time.start), None)
        after = next((day for day in self.days if day.start >= time.end), None)
        if before and _ATTACHED.fullmatch(self.text, before.end, time.start):
            return before
        start, end = self.passage.sentence(time.start)
        if after and after.start < end and not _LINK.search(self.text, time.end, after.start):
            is_own = not before or before.start < start
            if is_own or self.text[time.end : after.start].endswith(" on "):
                return after
        return before or after

    def _is_excused(self, position: int) -> bool:
        """Whether its sentence gives an excuse, or the line that introduces it if it stands in a list."""
        start, end = self.passage.sentence(position)
        if start not in self._excused:
            line_start, is_item, is_introduced = self._lines[bisect_right(self._lines, (start, True, True)) - 1]
            is_under_it = is_introduced and (is_item or start <= line_start)
            self._excused[start] = is_under_it or bool(_EXCUSE.search(self.text[start:end]))
        return self._excused[start]

    @cached_property
    def _lines(self) -> list[tuple[int, bool, bool]]:
        """Where each line starts, whether it is an item of a list, and whether an excuse with a colon leads to it."""
        lines, start, is_introduced = [], 0, False
        for line in self.text.split("\n"):
            said = line.strip()
            lines.append((start, is_item := said.startswith(("-", "•")), is_introduced))
            if said and not is_item:
                is_introduced = said.endswith(":") and bool(_EXCUSE.search(said))
            start += len(line) + 1
        return lines


def _is_beside(gap: str) -> bool:
    """Whether two times are given as equals or as alternatives, with only a zone or a date between them."""
    if _EXCUSE.search(gap) or re.search(r"\b(?:from|to|was|so|but|since|because|as)\b|;", gap):
        return False
    return bool(re.search(r"\bor\b", gap) or re.fullmatch(r"[\w/ ]{0,30}[(/] ?", gap))


def _own_words(text: str, places: Mapping[str, str]) -> str:
    """The letter without what it quotes, with its zones in the forms that `zones_in` knows."""
    text = "\n".join(line for line in plain(text).splitlines() if not line.lstrip().startswith(">"))
    text = re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", text).replace("mountain standard", "mst")
    text = with_named_offsets(text)
    for name, zone in places.items():
        text = re.sub(rf"\b{re.escape(name.lower())}\b(?<!/{re.escape(name.lower())})", zone.lower(), text)
    return text


def _minute(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute
