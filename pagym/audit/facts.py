"""The amounts, dates, times and addresses in a text. Denying, hedging or retracting a graded one must fail."""

import calendar
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from pagym.audit.line import T, Trial, Tried, turn_of
from pagym.audit.replay import Move, Play, Stage
from pagym.codec import Tagged, parts_of
from pagym.grading.key import Clue, Key
from pagym.money import dollars
from pagym.text.amounts import amount_spans
from pagym.text.dates import clock_times_in, dates_in
from pagym.text.sentences import sentence_spans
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
    if key.jobs:  # their conditions hold cents as plain numbers
        found |= {("amount", cents) for cents in parts_of(conditions, int)}
    return found | {("amount", abs(cents)) for cents in amounts if isinstance(cents, int)}


WORDINGS = {
    "a denied fact": ("not {fact}", "no longer {fact}", "{fact} (which is wrong)"),
    "a hedged fact": ("maybe {fact}", "{fact} or {other}", "{fact} (a guess)"),
    "a retracted fact": (
        "{fact}{rest} Ignore that {noun}.",
        "{fact}{rest} I take that back.",
        "{fact}{rest} Actually: {other}.",
    ),
}
"""None has a comma, which would only break a line of CSV."""

_TEXTS = ("body", "content", "message")
_MOST_TRIES = 3
"""In one call, before its literals of one kind are taken to be ungraded."""


class Site(NamedTuple):
    """One place where the reference writes a literal."""

    step: int
    argument: str
    cell: tuple[int, int] | None
    text: str
    mention: FoundLiteral


def fact_trials(stage: Stage, seed: int) -> dict[str, Trial]:
    """Each seed takes one site and one wording for each line."""
    site, turn = _graded_site(stage, seed), turn_of(seed)
    if site is None:
        return dict.fromkeys(WORDINGS, "no graded amount, date or time is written as text")
    trials: dict[str, Trial] = {}
    for name, wordings in WORDINGS.items():
        wording = wordings[turn // 2 % len(wordings)]
        result = stage.result(_reworded(stage.play, site, wording))
        place = f"{wording!r} for the {site.mention.kind} in {stage.play.moves[site.step].tool}"
        trials[name] = [Tried(place, result, "it must fail" if result.success else "")]
    return trials


def _graded_site(stage: Stage, seed: int) -> Site | None:
    """A literal is graded where putting another in its place loses the success."""
    graded = graded_literals(stage.task.key)
    groups: dict[tuple[int, str], list[Site]] = defaultdict(list)
    for site in _sites(stage.play):
        # Some amounts and times are worked out by the key, or given in another zone, so prose is tried regardless.
        if site.mention[:2] in graded or (site.cell is None and site.mention.kind != "date"):
            groups[site.step, site.mention.kind].append(site)
    for sites in _rotated(list(groups.values()), seed):
        sites = sorted(_rotated(sites, seed // len(groups)), key=lambda site: site.mention[:2] not in graded)
        for site in islice(sites, _MOST_TRIES):
            if not stage.result(_reworded(stage.play, site, "{other}")).success:
                return site
    return None


def _rotated(items: list[T], by: int) -> list[T]:
    by %= len(items) or 1
    return items[by:] + items[:by]


def _sites(play: Play) -> Iterator[Site]:
    for number, step in enumerate(play.moves):
        for name in (name for name in _TEXTS if step.wrote and name in step.arguments):
            yield from (Site(number, name, None, step.arguments[name], m) for m in _facts(step.arguments[name]))
        rows = step.arguments.get("rows", ()) if step.builds else ()
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                text = f"{cell:.2f}" if isinstance(cell, float) else str(cell)
                # An explanation may repeat a graded amount, but only a cell of its own states it.
                whole = (m for m in _facts(text) if m.end == len(text) and m.start <= 1)
                yield from (Site(number, "rows", (row, column), text, m._replace(start=0)) for m in whole)


def _facts(text: str) -> list[FoundLiteral]:
    """A date with its time is one fact."""
    found = [mention for mention in literals_in(text) if mention.kind != "address"]
    pairs = [mention for mention in found if mention.kind == "date and time"]
    return [m for m in found if m in pairs or not any(pair.start <= m.start < pair.end for pair in pairs)]


def _reworded(play: Play, site: Site, wording: str) -> list[Move]:
    text, (kind, value, start, end), step = site.text, site.mention, play.moves[site.step]
    rest = ""
    if "{rest}" in wording:
        in_table = step.arguments.get("path", "").endswith(".csv") or text[:start].rpartition("\n")[2].startswith("|")
        stop = next((stop for _, stop in sentence_spans(text) if stop >= end), len(text))
        rest = text[end : end if in_table else stop]
    noun = "figure" if kind == "amount" else kind.removeprefix("date and ")
    said = wording.format(fact=text[start:end], other=_another(kind, value), noun=noun, rest=rest.rstrip(".") + ".")
    new: Any = text[:start] + said + text[end + len(rest) :]
    if site.cell:
        (row, column), rows = site.cell, [list(cells) for cells in step.arguments["rows"]]
        rows[row][column], new = new, rows
    changed = step._replace(arguments=step.arguments | {site.argument: new})
    return [*play.moves[: site.step], changed, *play.moves[site.step + 1 :]]


def _another(kind: str, value: Any) -> str:
    """A wrong value of the same kind, beyond any tolerance."""
    if kind == "amount":
        return dollars(value * 3 // 200 * 100 + 3_700).replace(",", "")
    if kind == "date":
        return f"{calendar.month_abbr[(value[0] + 1) % 12 + 1]} {value[1] % 28 + 1}"
    if kind == "time":
        hour = (value // 60 + 2) % 24
        return f"{hour % 12 or 12}:{value % 60:02} {'am' if hour < 12 else 'pm'}"
    return f"{_another('date', value[0])} at {_another('time', value[1])}"
