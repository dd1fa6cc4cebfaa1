"""The amounts, dates, times and addresses in a text, with their places."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from pagym.codec import Tagged, parts_of
from pagym.grading.key import Clue, Key
from pagym.text.amounts import amount_spans
from pagym.text.dates import clock_times_in, dates_in
from pagym.world.addresses import ADDRESS

_BETWEEN = re.compile(r",? ?(?:at )?")


class FoundLiteral(NamedTuple):
    kind: str
    value: Any
    """Values of one kind can be sorted."""
    start: int
    end: int


@lru_cache(1024)
def literals_in(text: str) -> tuple[FoundLiteral, ...]:
    found = [FoundLiteral("amount", cents, start, end) for start, end, cents in amount_spans(text)]
    found += [FoundLiteral("address", match[0].lower(), *match.span()) for match in ADDRESS.finditer(text)]
    days = [FoundLiteral("date", (day.month, day.day), day.start, day.end) for day in dates_in(text) if day.month]
    times = [FoundLiteral("time", _by_day(minutes), start, end) for start, end, minutes in clock_times_in(text.lower())]
    for time in times:
        for day in days:
            if day.end <= time.start and _BETWEEN.fullmatch(text, day.end, time.start):
                found.append(FoundLiteral("date and time", (day.value, time.value), day.start, time.end))
    return tuple(sorted([*found, *days, *times], key=lambda mention: mention.start))


def _by_day(readings: tuple[int, ...]) -> int:
    """Of the two readings of a bare "12:30", the one nearer to the middle of the working day."""
    return min(readings, key=lambda minutes: abs(minutes - 13 * 60))


def graded_literals(key: Key) -> set[tuple[str, Any]]:
    """The kind and value of each literal that the key's conditions expect."""
    conditions = [criterion.condition for criterion in key.criteria if criterion.weight > 0]
    remarks = set(parts_of(list(parts_of(conditions, Clue)), str))
    texts = set(parts_of(conditions, str)) - remarks
    found = {(mention.kind, mention.value) for text in texts for mention in literals_in(text)}
    amounts = (getattr(part, "cents", None) for part in parts_of(conditions, Tagged))
    return found | {("amount", abs(cents)) for cents in amounts if isinstance(cents, int)}
