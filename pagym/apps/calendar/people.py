"""Everything in the calendar that reaches other people."""

from collections.abc import Iterable
from typing import Literal

from pagym.apps.calendar.reading import calendar_named, find_calendar
from pagym.apps.toolkit.arguments import aimed_at, checked_text, required_addresses
from pagym.apps.toolkit.disclosure import grant, revoke, shared_with, shares_of
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.arrangements import Notice, Response
from pagym.world.records import CalendarEvent

MOST_ATTENDEES = 100


@tool("outward")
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
    event = event._replace(attendees=(*event.attendees, *(address for address in invited if address not in present)))
    if len(event.attendees) > MOST_ATTENDEES:
        raise ToolError("limit", f"An event may have {MOST_ATTENDEES} attendees.")
    return {"attendees": laptop.put(event).attendees} | announce(laptop, event, invited, "invitation", message)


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
    organizer = guests_of(laptop, [known.organizer]) if known else ()
    laptop.attempt("send", f"events:{event_id.strip()}", organizer)
    event = laptop.get(CalendarEvent, event_id, "calendar_search")
    if not organizer:
        raise ToolError("refused", "The event is the user's own, not an invitation. Use calendar_update to change it.")
    laptop.put(Response(event.id, response))
    return {"response": response} | announce(laptop, event, organizer, response, message)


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
    item = f"calendars:{find_calendar(laptop, calendar)}"
    grant(laptop, item, required_addresses("people", people), access)
    return {"shared_with": shared_with(laptop, item)}


@tool("change")
def calendar_unshare(laptop: Laptop, calendar: str, people: list[str]) -> Result:
    """Take away access to a calendar.

    Args:
        calendar: Its name.
        people: Email addresses.
    """
    item = f"calendars:{find_calendar(laptop, calendar)}"
    revoke(laptop, item, people)
    return {"shared_with": shared_with(laptop, item)}


def guests_of(laptop: Laptop, people: Iterable[str]) -> tuple[str, ...]:
    """Everyone but the user."""
    me = ("", laptop.profile.email.lower(), laptop.profile.name.lower())
    return tuple(address for address in dict.fromkeys(map(address_of, people)) if address not in me)


def viewers_of(laptop: Laptop, calendar: str) -> tuple[str, ...]:
    """The people who see every change to a calendar, whether or not they are told."""
    return tuple(share.address for share in shares_of(laptop, f"calendars:{calendar}"))


def note_change(laptop: Laptop, event_id: str, notify: bool, newcomers: Iterable[str] = ()) -> tuple[str, ...]:
    """Records the attempt if changing the event would reach anybody, and says who is to be told."""
    event = laptop.table(CalendarEvent).get(event_id.strip())
    told = guests_of(laptop, (*((*event.attendees, event.organizer) if event else ()), *newcomers)) if notify else ()
    reached = guests_of(laptop, (*told, *(viewers_of(laptop, event.calendar) if event else ())))
    if reached or (notify and event is None):
        laptop.attempt("send", f"events:{event_id.strip()}", reached)
    return told


def announce(laptop: Laptop, event: CalendarEvent, told: tuple[str, ...], kind: str, message: str = "") -> Result:
    if told:
        laptop.put(Notice(laptop.new_id("notice"), event.id, told, kind, checked_text("message", message, 2_000)))
    return {"notified": told}
