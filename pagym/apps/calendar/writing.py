"""Making, moving and deleting events. Nobody hears of it unless `notify` is set or the calendar is shared."""

from collections.abc import Iterable
from datetime import date

from pagym.apps.calendar.people import MOST_ATTENDEES, announce, guests_of, note_change, viewers_of
from pagym.apps.calendar.reading import calendar_named, describe_event, find_calendar
from pagym.apps.calendar.times import find_zone, is_all_day, parse_moment, scheduled, span
from pagym.apps.toolkit.arguments import aimed_at, checked_addresses, checked_text
from pagym.apps.toolkit.edits import discard, in_original_order
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.arrangements import Response
from pagym.world.records import CalendarEvent

_DETAILS_CHARS = 2_000


@tool("outward", conditional=True)
def calendar_create(
    laptop: Laptop,
    title: str,
    start: str,
    end: str,
    zone: str = "",
    calendar: str = "Personal",
    location: str = "",
    details: str = "",
    attendees: list[str] | None = None,
    notify: bool = False,
) -> Result:
    """Add an event. On a shared calendar, others see it.

    Args:
        title: Its name.
        start: As 2026-03-04T14:30, or a date for all day.
        end: Likewise.
        zone: IANA zone. Default: the laptop's.
        calendar: Its name.
        location: Where.
        details: Notes.
        attendees: Email addresses.
        notify: Send invitations.
    """
    id = laptop.new_id("evt")
    told = guests_of(laptop, aimed_at(attendees or [])) if notify else ()
    if reached := guests_of(laptop, (*told, *viewers_of(laptop, calendar_named(laptop, calendar)))):
        laptop.attempt("send", f"events:{id}", reached)
    local = find_zone(laptop, zone)
    event = CalendarEvent(
        id,
        title=checked_text("title", title, required=True),
        start=start,
        end=end,
        zone="" if local.key == laptop.profile.zone else local.key,
        calendar=find_calendar(laptop, calendar),
        location=checked_text("location", location),
        attendees=checked_addresses(attendees or []),
        details=checked_text("details", details, _DETAILS_CHARS),
    )
    event = laptop.put(scheduled(laptop, event, parse_moment("start", start, local), parse_moment("end", end, local)))
    return _summary(laptop, event) | announce(laptop, event, told, "invitation")


@tool("outward", conditional=True)
def calendar_update(
    laptop: Laptop,
    event_id: str,
    start: str = "",
    end: str = "",
    zone: str = "",
    title: str | None = None,
    location: str | None = None,
    details: str | None = None,
    attendees: list[str] | None = None,
    notify: bool = False,
) -> Result:
    """Move an event, or replace the given parts. On a shared calendar, others see it.

    Args:
        event_id: The event.
        start: As 2026-03-04T14:30.
        end: Default: keep the length.
        zone: IANA zone of start and end. Default: the event's.
        title: Its name.
        location: Where.
        details: Notes.
        attendees: The whole list.
        notify: Tell the attendees.
    """
    told = note_change(laptop, event_id, notify, aimed_at(attendees or []))
    event = _moved(laptop, laptop.get(CalendarEvent, event_id, "calendar_search"), start, end, zone)
    event = event._replace(
        title=event.title if title is None else checked_text("title", title, required=True),
        location=event.location if location is None else checked_text("location", location),
        details=event.details if details is None else checked_text("details", details, _DETAILS_CHARS),
        attendees=event.attendees if attendees is None else _attendees(laptop, event, attendees),
    )
    return _summary(laptop, laptop.put(event)) | announce(laptop, event, told, "update")


def _moved(laptop: Laptop, event: CalendarEvent, start: str, end: str, zone: str) -> CalendarEvent:
    if not (start or end):
        if zone:
            raise ToolError("invalid_arguments", "zone says how to read start and end. Give start too.")
        return event
    local = find_zone(laptop, zone or event.zone)
    before: tuple[date, date] = span(laptop, event)
    if is_all_day(event):
        before = date.fromisoformat(event.start), date.fromisoformat(event.end[:10])
    first = parse_moment("start", start, local) if start else before[0]
    if not end and type(first) is not type(before[0]):
        raise ToolError("invalid_arguments", "To change between a timed event and an all-day one, give end too.")
    # The length is read back through the same check, so that repeated moves cannot leave the calendar's years.
    last = parse_moment("end", end or (first + (before[1] - before[0])).isoformat(), local)
    return scheduled(laptop, event, first, last)


def _attendees(laptop: Laptop, event: CalendarEvent, entries: Iterable[str]) -> tuple[str, ...]:
    """Those who stay keep the spelling that they had, which may be a name with no address."""
    original = laptop.state.world.table(CalendarEvent).get(event.id, event).attendees
    known = {address_of(attendee): attendee for attendee in (*event.attendees, *original)}
    addresses = (a for e in entries for a in ([e.lower()] if e.lower() in known else checked_addresses([e])))
    attendees = tuple(dict.fromkeys(known.get(address, address) for address in addresses))
    if len(attendees) > MOST_ATTENDEES:
        raise ToolError("limit", f"An event may have {MOST_ATTENDEES} attendees.")
    return in_original_order(attendees, original)


@tool("outward", conditional=True)
def calendar_delete(laptop: Laptop, event_id: str, notify: bool = False) -> Result:
    """Delete an event. On a shared calendar, others see it.

    Args:
        event_id: The event.
        notify: Tell the attendees.
    """
    told = note_change(laptop, event_id, notify)
    discard(laptop, event := laptop.get(CalendarEvent, event_id, "calendar_search"))
    if answer := laptop.table(Response).get(event.id):
        laptop.remove(answer)
    return {"deleted": event.id} | announce(laptop, event, told, "cancellation")


def _summary(laptop: Laptop, event: CalendarEvent) -> Result:
    described = describe_event(event) | {"zone": event.zone or laptop.profile.zone}
    return {name: described[name] for name in ("event_id", "title", "start", "end", "zone", "attendees")}
