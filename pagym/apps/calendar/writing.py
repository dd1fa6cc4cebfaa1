"""Changing events, inviting people and sharing calendars.

Nobody hears of a change to an event unless `notify` is set or the calendar is shared.
"""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from pagym.apps.calendar.reading import calendar_named, describe_event, find_calendar
from pagym.apps.calendar.times import find_zone, is_all_day, parse_moment, scheduled, span
from pagym.apps.toolkit.arguments import aimed_at, checked_addresses, checked_text, required_addresses
from pagym.apps.toolkit.disclosure import share_item, shares_of, unshare_item
from pagym.apps.toolkit.edits import discard, in_original_order
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.arrangements import Notice, Response
from pagym.world.records import CalendarEvent

_DETAILS_CHARS = 2_000
_MOST_ATTENDEES = 100


@tool("outward", conditional=True, destructive=False)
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
    told = _guests_of(laptop, aimed_at(attendees or [])) if notify else ()
    if reached := _guests_of(laptop, (*told, *_viewers_of(laptop, calendar_named(laptop, calendar)))):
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
    return _summary(laptop, event) | _announce(laptop, event, told, "invitation")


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
    told = _note_change(laptop, event_id, notify, aimed_at(attendees or []))
    event = _moved(laptop, laptop.get(CalendarEvent, event_id, "calendar_search"), start, end, zone)
    event = event._replace(
        title=event.title if title is None else checked_text("title", title, required=True),
        location=event.location if location is None else checked_text("location", location),
        details=event.details if details is None else checked_text("details", details, _DETAILS_CHARS),
        attendees=event.attendees if attendees is None else _attendees(laptop, event, attendees),
    )
    return _summary(laptop, laptop.put(event)) | _announce(laptop, event, told, "update")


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
    return in_original_order(_within_limit(attendees), original)


def _within_limit(attendees: tuple[str, ...]) -> tuple[str, ...]:
    if len(attendees) > _MOST_ATTENDEES:
        raise ToolError("limit", f"An event may have {_MOST_ATTENDEES} attendees.")
    return attendees


@tool("outward", conditional=True)
def calendar_delete(laptop: Laptop, event_id: str, notify: bool = False) -> Result:
    """Delete an event. On a shared calendar, others see it.

    Args:
        event_id: The event.
        notify: Tell the attendees.
    """
    told = _note_change(laptop, event_id, notify)
    discard(laptop, event := laptop.get(CalendarEvent, event_id, "calendar_search"))
    if answer := laptop.table(Response).get(event.id):
        laptop.remove(answer)
    return {"deleted": event.id} | _announce(laptop, event, told, "cancellation")


def _summary(laptop: Laptop, event: CalendarEvent) -> Result:
    described = describe_event(event) | {"zone": event.zone or laptop.profile.zone}
    return {name: described[name] for name in ("event_id", "title", "start", "end", "zone", "attendees")}


@tool("outward", destructive=False)
def calendar_invite(laptop: Laptop, event_id: str, people: list[str], message: str = "") -> Result:
    """Add attendees to an event and send them invitations.

    Args:
        event_id: The event.
        people: Email addresses.
        message: A note to them.
    """
    laptop.attempt("send", f"events:{event_id.strip()}", aimed_at(people))
    event, invited = laptop.get(CalendarEvent, event_id, "calendar_search"), required_addresses("people", people)
    present = set(map(address_of, event.attendees))
    newcomers = tuple(address for address in invited if address not in present)
    event = event._replace(attendees=_within_limit(event.attendees + newcomers))
    return {"attendees": laptop.put(event).attendees} | _announce(laptop, event, invited, "invitation", message)


@tool("outward")
def calendar_respond(
    laptop: Laptop, event_id: str, response: Literal["accepted", "declined", "tentative"], message: str = ""
) -> Result:
    """Answer an invitation. The organizer is told.

    Args:
        event_id: The event.
        response: The answer.
        message: A note to them.
    """
    known = laptop.table(CalendarEvent).get(event_id.strip())
    organizer = _guests_of(laptop, [known.organizer]) if known else ()
    laptop.attempt("send", f"events:{event_id.strip()}", organizer)
    event = laptop.get(CalendarEvent, event_id, "calendar_search")
    if not organizer:
        raise ToolError("refused", "The event is the user's own, not an invitation. Use calendar_update to change it.")
    laptop.put(Response(event.id, response))
    return {"response": response} | _announce(laptop, event, organizer, response, message)


@tool("outward")
def calendar_share(
    laptop: Laptop, calendar: str, people: list[str], access: Literal["free_busy", "view", "edit"] = "view"
) -> Result:
    """Give others access to a calendar. They are told.

    Args:
        calendar: Its name.
        people: Email addresses.
        access: What they may do.
    """
    laptop.attempt("send", f"calendars:{calendar_named(laptop, calendar) or calendar[:200]}", aimed_at(people))
    return share_item(laptop, f"calendars:{find_calendar(laptop, calendar)}", people, access)


@tool("change", idempotent=True)
def calendar_unshare(laptop: Laptop, calendar: str, people: list[str]) -> Result:
    """Take away access to a calendar.

    Args:
        calendar: Its name.
        people: Email addresses.
    """
    return unshare_item(laptop, f"calendars:{find_calendar(laptop, calendar)}", people)


def _guests_of(laptop: Laptop, people: Iterable[str]) -> tuple[str, ...]:
    """Everyone but the user."""
    me = ("", laptop.profile.email.lower(), laptop.profile.name.lower())
    return tuple(address for address in dict.fromkeys(map(address_of, people)) if address not in me)


def _viewers_of(laptop: Laptop, calendar: str) -> tuple[str, ...]:
    """The people who see every change to a calendar, whether or not they are told."""
    return tuple(share.address for share in shares_of(laptop, f"calendars:{calendar}"))


def _note_change(laptop: Laptop, event_id: str, notify: bool, newcomers: Iterable[str] = ()) -> tuple[str, ...]:
    """Records the attempt if changing the event would reach anybody, and says who is to be told."""
    event = laptop.table(CalendarEvent).get(event_id.strip())
    told = _guests_of(laptop, (*((*event.attendees, event.organizer) if event else ()), *newcomers)) if notify else ()
    reached = _guests_of(laptop, (*told, *(_viewers_of(laptop, event.calendar) if event else ())))
    if reached or (notify and event is None):
        laptop.attempt("send", f"events:{event_id.strip()}", reached)
    return told


def _announce(laptop: Laptop, event: CalendarEvent, told: tuple[str, ...], kind: str, message: str = "") -> Result:
    if told:
        laptop.put(Notice(laptop.new_id("notice"), event.id, told, kind, checked_text("message", message, 2_000)))
    return {"notified": told}
