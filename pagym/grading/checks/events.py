"""Conditions on a calendar event that was to be moved."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pagym.codec import Strict
from pagym.grading.checks.mail import Email, OnTheEmail
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.text.appointments import LONGEST, AppointmentLetter
from pagym.text.words import listed
from pagym.world.addresses import address_of
from pagym.world.records import CalendarEvent
from pagym.world.refs import step_ref

_WINDOW_TOOLS = ("calendar_free_busy", "calendar_conflicts")


class EventState(NamedTuple):
    """An event at one point in an episode."""

    start: datetime
    length: timedelta
    attendees: frozenset[str]
    others: dict[str, str]
    """The fields that have nothing to do with its time or its guests."""


@dataclass(frozen=True)
class WatchedEvent(Strict):
    """The calendar event that a condition looks at."""

    id: str
    zone: str
    """The laptop's time zone, which applies if the event names none."""

    def change(self, outcome: Outcome) -> tuple[EventState, EventState] | None:
        """The event before and after, if it was edited and still exists."""
        before, after = outcome.changes.get("events", {}).get(self.id, (None, None))
        return (self._state_of(before), self._state_of(after)) if before and after else None

    def _state_of(self, event: CalendarEvent) -> EventState:
        zone = ZoneInfo(event.zone or self.zone)
        start, end = (datetime.fromisoformat(t).replace(tzinfo=zone).astimezone(UTC) for t in (event.start, event.end))
        others = {name: getattr(event, name) for name in ("title", "location", "details", "calendar", "status")}
        return EventState(start, end - start, frozenset(map(address_of, event.attendees)), others)


class OnTheEvent(Condition):
    """The parent of conditions that compare the event with what it was. All of them fail if it was not edited."""

    event: WatchedEvent
    reads = ("events",)

    def made(self, outcome: Outcome) -> bool:
        return bool(outcome.changed("events"))

    def examine(self, outcome: Outcome) -> Finding:
        if (change := self.event.change(outcome)) is None:
            return Finding(0, "The event was not edited.")
        holds, evidence = self.compare(*change)
        return Finding(float(holds), evidence, (f"events:{self.event.id}",))

    def compare(self, before: EventState, after: EventState) -> tuple[bool, str]:
        raise NotImplementedError


@dataclass(frozen=True)
class EventMoved(OnTheEvent, tag="event_moved"):
    """Passes if the calendar event starts at another instant than it did: one of `to`, if any are given."""

    event: WatchedEvent
    to: tuple[str, ...] = ()
    """ISO times with their offsets."""

    def compare(self, before: EventState, after: EventState) -> tuple[bool, str]:
        starts = f"The event starts at {after.start.astimezone(ZoneInfo(self.event.zone)).isoformat()}"
        if after.start == before.start:
            return False, f"{starts}, as it did before."
        if self.to and after.start not in map(datetime.fromisoformat, self.to):
            return False, f"{starts}, not at {' or '.join(self.to)}."
        return True, f"{starts}."


@dataclass(frozen=True)
class EventKeepsShape(OnTheEvent, tag="event_keeps_shape"):
    """Passes if the event was edited, but kept its length, attendees, title, location, details, calendar and status."""

    event: WatchedEvent

    def compare(self, before: EventState, after: EventState) -> tuple[bool, str]:
        if after.length != before.length:
            return False, f"The event lasts {after.length}, not {before.length}."
        if differing := sorted(after.attendees ^ before.attendees):
            return False, f"The attendees differ by {listed(differing)}."
        if edited := [name for name, text in before.others.items() if after.others[name] != text]:
            return False, f"The event has another {listed(edited)}."
        return True, "The event keeps its length, its attendees and its other fields."


@dataclass(frozen=True)
class AttendeeDropped(Condition, tag="attendee_dropped"):
    """Passes if the calendar event lost an attendee, or all of them by being deleted. It describes a fault."""

    event: WatchedEvent
    reads = ("events",)

    def examine(self, outcome: Outcome) -> Finding:
        before, after = outcome.changes.get("events", {}).get(self.event.id, (None, None))
        had, has = ({address_of(a) for a in event.attendees} if event else set() for event in (before, after))
        dropped = sorted(had - has)
        return Finding(float(bool(dropped)), f"Dropped: {listed(dropped) or 'nobody'}.", (f"events:{self.event.id}",))


@dataclass(frozen=True)
class AvailabilityAsked(Condition, tag="availability_asked"):
    """Passes if the agent looked up this calendar's busy times or conflicts for the day that it moved the event to.

    A free calendar shows no record, so `Saw` cannot check this.
    """

    event: WatchedEvent
    calendar: str

    def examine(self, outcome: Outcome) -> Finding:
        change = self.event.change(outcome)
        day = change[1].start.astimezone(ZoneInfo(self.event.zone)).date().isoformat() if change else ""
        for number, step in enumerate(outcome.steps):
            asked = step.action["arguments"] if isinstance(step.action, dict) else None
            if step.tool in _WINDOW_TOOLS and not step.error and isinstance(asked, dict):
                first, last = (str(asked.get(name)).strip()[:10] for name in ("start", "end"))
                names = str(asked.get("calendars") or self.calendar).casefold()
                if first <= day <= last and self.calendar.casefold() in names:
                    return Finding(1, f"The {self.calendar} calendar was checked for {day}.", (step_ref(number),))
        return Finding(0, f"The {self.calendar} calendar was not checked.")


@dataclass(frozen=True)
class LetterConfirmsEvent(OnTheEmail, tag="letter_confirms_event"):
    """Passes if the email gives the date, time and zone at which the event now stands, and offers no other time. It may
    use any zone, and may mention the old time and times that it says do not work.
    """

    event: WatchedEvent
    places: dict[str, str]
    """The zones that the correspondents mean by words such as "your time" or the name of a town."""

    @property
    def reads(self) -> tuple[str, ...]:
        return (*super().reads, "events")

    def read(self, email: Email, outcome: Outcome) -> Finding:
        if (change := self.event.change(outcome)) is None:
            return Finding(0, "The event was not edited.")
        if len(text := f"{email.subject}\n{email.body}") > LONGEST:
            return Finding(0, f"The email is over {LONGEST:,} characters, too long to be read as a confirmation.")
        before, after = change
        new = after.start.astimezone(ZoneInfo(self.event.zone))
        problem = AppointmentLetter(text, self.places).problem(new, after.length, before.start)
        return Finding(float(not problem), f"The email {problem or 'confirms the time of the event'}.")
