"""Finding events and reading them."""

from collections import Counter

from pagym.apps.calendar.times import find_zone, is_all_day, span, wall_clock
from pagym.apps.toolkit.arguments import day_range
from pagym.apps.toolkit.disclosure import shared_with
from pagym.apps.toolkit.results import Offset, matching, page_of_rows
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Response
from pagym.world.records import CalendarEvent
from pagym.world.tables import ref


@tool("read")
def calendar_search(laptop: Laptop, query: str = "", start: str = "", end: str = "", offset: Offset = 0) -> Result:
    """Find events on every calendar, in date order.

    Args:
        query: Words that must all occur. Empty for all events.
        start: The first day, as 2025-03-01.
        end: The last day.
        offset: Where to continue.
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
    laptop.shown.append(ref(event))
    return {name: value for name, value in described.items() if value}


@tool("read")
def calendar_list(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the calendars, who they are shared with, and the laptop's zone.

    Args:
        offset: Where to continue.
    """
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
