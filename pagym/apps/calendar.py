"""The calendar."""

from pagym.apps.toolkit.dates import day_range
from pagym.apps.toolkit.paging import Offset, page_of_rows
from pagym.apps.toolkit.search import matching
from pagym.laptop import Laptop
from pagym.tools import Result, tool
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


TOOLS = (calendar_search,)
