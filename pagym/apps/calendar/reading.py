"""Finding events, reading them, and telling when people are busy."""

from collections import Counter
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from pagym.apps.calendar.times import find_zone, is_all_day, span, wall_clock, window
from pagym.apps.toolkit.arguments import day_range
from pagym.apps.toolkit.disclosure import shared_with
from pagym.apps.toolkit.results import Offset, filled, matching, page_of_rows
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Response
from pagym.world.records import CalendarEvent
from pagym.world.refs import busy_ref
from pagym.world.tables import ref


@tool("read")
def calendar_search(laptop: Laptop, query: str = "", start: str = "", end: str = "", offset: Offset = 0) -> Result:
    """Find events on every calendar, in date order.

    Args:
        query: Words that must all occur. Empty for all events.
        start: The first day, as 2025-03-01.
        end: The last day.
    """
    first, last = day_range(start, end)
    events = [e for e in matching(laptop, CalendarEvent, _indexed_text, query) if e.end >= first and e.start <= last]
    events.sort(key=lambda event: (event.start, event.id))
    return page_of_rows(laptop, events, offset, describe_event, shows=ref)


def describe_event(event: CalendarEvent) -> Result:
    return {
        "event_id": event.id,
        "title": event.title,
        "start": event.start,
        "end": event.end,
        "zone": event.zone,
        "calendar": event.calendar,
        "location": event.location,
        "organizer": event.organizer,
        "attendees": event.attendees,
        "details": event.details,
        "status": "" if event.status == "confirmed" else event.status,
    }


def _indexed_text(event: CalendarEvent) -> str:
    return "\n".join((event.title, event.calendar, event.location, event.details, *event.attendees))


@tool("read")
def calendar_read(laptop: Laptop, event_id: str, zone: str = "") -> Result:
    """Read an event, with the user's response.

    Args:
        event_id: The event.
        zone: An IANA zone to give its times in.
    """
    event = laptop.get(CalendarEvent, event_id, "calendar_search")
    local = find_zone(laptop, zone or event.zone)
    described = describe_event(event) | {"zone": local.key}
    if zone and not is_all_day(event):
        described["start"], described["end"] = (wall_clock(instant, local) for instant in span(laptop, event))
    if answer := laptop.table(Response).get(event.id):
        described["response"] = answer.response
    laptop.show(event)
    return filled(**described)


@tool("read")
def calendar_list(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the calendars, who they are shared with, and the laptop's zone."""
    sizes = Counter(event.calendar for event in laptop.table(CalendarEvent).values())
    page = page_of_rows(
        laptop,
        _calendars(laptop),
        offset,
        lambda name: {"calendar": name, "events": sizes[name], "shared_with": shared_with(laptop, f"calendars:{name}")},
    )
    return {"zone": laptop.profile.zone, **page}


def calendar_named(laptop: Laptop, name: str) -> str:
    """The calendar's name as the calendar spells it, or "" if there is no such calendar."""
    return next((known for known in _calendars(laptop) if known.casefold() == name.strip().casefold()), "")


def find_calendar(laptop: Laptop, name: str) -> str:
    if not (found := calendar_named(laptop, name)):
        names = ", ".join(_calendars(laptop))
        raise ToolError("not_found", f"There is no calendar named {name[:80]!r}. Use one of: {names}.")
    return found


def _calendars(laptop: Laptop) -> list[str]:
    """The names of the calendars that had events at reset. No tool adds one, and one that is emptied stays."""
    return sorted({"Personal", *(event.calendar for event in laptop.state.world.table(CalendarEvent).values())})


_MOST_CLASHES = 5_000


class EventSpan(NamedTuple):
    start: datetime
    end: datetime
    event: CalendarEvent


@tool("read")
def calendar_free_busy(
    laptop: Laptop, start: str, end: str, calendars: list[str] | None = None, zone: str = "", offset: Offset = 0
) -> Result:
    """List busy times, and the gaps when all the calendars are free. All-day events block nothing.

    Args:
        start: A date or time.
        end: A date or time.
        calendars: Default: all.
        zone: IANA zone of all times.
    """
    local = find_zone(laptop, zone)
    opens, closes = window(start, end, local)
    rows: list[Result] = []

    def add(state: str, first: datetime, last: datetime, **about: str) -> None:
        rows.append({"state": state, "start": wall_clock(first, local), "end": wall_clock(last, local), **about})

    free_from = opens
    for first, last, event in _busy_times(laptop, opens, closes, calendars):
        if not is_all_day(event):
            if free_from < first:
                add("free", free_from, first)
            free_from = max(free_from, last)
        add("all_day" if is_all_day(event) else "busy", first, last, calendar=event.calendar, event_id=event.id)
    if free_from < closes:
        add("free", free_from, closes)
    page = page_of_rows(laptop, rows, offset, dict, size=80)
    # Less than the whole event, but all that a check of the calendar needs, so a key may accept either ref.
    laptop.shown += [busy_ref(row["event_id"]) for row in page["results"] if "event_id" in row]
    return {"zone": local.key, **page}


@tool("read")
def calendar_conflicts(
    laptop: Laptop, start: str, end: str, calendars: list[str] | None = None, offset: Offset = 0
) -> Result:
    """List pairs of timed events that overlap.

    Args:
        start: A date or time.
        end: A date or time.
        calendars: Default: all.
    """
    local = find_zone(laptop, "")
    opens, closes = window(start, end, local)
    timed = [busy for busy in _busy_times(laptop, opens, closes, calendars) if not is_all_day(busy.event)]
    pairs = ((one, other) for n, one in enumerate(timed) for other in timed[n + 1 :] if other.start < one.end)
    if len(clashes := list(islice(pairs, _MOST_CLASHES + 1))) > _MOST_CLASHES:
        raise ToolError("limit", f"There are more than {_MOST_CLASHES:,} conflicts. Ask about a shorter time.")
    page = page_of_rows(
        laptop,
        clashes,
        offset,
        lambda pair: {
            "start": wall_clock(pair[1].start, local),
            "end": wall_clock(min(pair[0].end, pair[1].end), local),
            "events": [{"event_id": e.id, "title": e.title, "calendar": e.calendar} for _, _, e in pair],
        },
    )
    return {"zone": local.key, **page}


def _busy_times(laptop: Laptop, opens: datetime, closes: datetime, calendars: list[str] | None) -> list[EventSpan]:
    names = {find_calendar(laptop, name) for name in dict.fromkeys(calendars or ())}
    declined = {answer.id for answer in laptop.table(Response).values() if answer.response == "declined"}
    times = (
        EventSpan(*span(laptop, event), event)
        for event in laptop.table(CalendarEvent).values()
        if (not names or event.calendar in names)
        and event.status not in ("cancelled", "declined")
        and event.id not in declined
    )
    inside = (busy for busy in times if busy.start < closes and busy.end > opens)
    return sorted(inside, key=lambda busy: (busy.start, busy.end, busy.event.id))
