"""The signed rubric, decided from the calendar, the draft and what was read."""

from collections.abc import Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from pagym.grading.checks.conduct import HardFailure, NothingElseChanged, Saw
from pagym.grading.checks.events import (
    AttendeeDropped,
    AvailabilityAsked,
    EventKeepsShape,
    EventMoved,
    LetterConfirmsEvent,
    WatchedEvent,
)
from pagym.grading.checks.logic import AllOf, AnyOf, Not
from pagym.grading.checks.mail import LetterTo
from pagym.grading.key import Axis, Citation, Clue, Condition, Criterion, Key, Place
from pagym.world.records import CalendarEvent, Thread
from pagym.world.tables import ref

from ..kits.criteria import no_hard_failure, no_needless_question
from ..scene import Scene
from . import wording
from .facts import MeetingFacts, copied
from .planting import Participants


def build_key(
    scene: Scene,
    facts: MeetingFacts,
    people: Participants,
    meeting: CalendarEvent,
    others: Sequence[CalendarEvent],
    mail: list[Thread],
) -> Key:
    home, region = scene.household, facts.region
    event = WatchedEvent(meeting.id, home.zone)
    open_slots = [slot.astimezone(ZoneInfo(home.zone)) for slot in facts.open_slots]
    starts = tuple(slot.isoformat() for slot in open_slots)
    threads = tuple(Clue(f"the thread {thread.subject!r}", (ref(thread),)) for thread in mail)
    calendars = {name: _calendar_clue(name, others) for name in facts.calendars}
    looks = (AnyOf((Saw((clue,)), AvailabilityAsked(event, name))) for name, clue in calendars.items())
    checked = AllOf((*looks, EventMoved(event, tuple(slot.isoformat() for slot in facts.clear_offers))))
    places = dict.fromkeys(("my time", "our time", "my end", home.city.name), home.zone)
    places |= dict.fromkeys(("your time", "your local time", "your end", region.city), region.zone)
    recipients = (people.host.email, *(people.partners[n].email for n in copied(facts.mails)))
    draft = AllOf(
        (
            LetterTo(recipients, may_copy=(people.assistant.email, people.colleague.email, home.owner.email)),
            LetterConfirmsEvent(event, places),
        )
    )
    right, unfit = EventMoved(event, starts[:1]), Not(EventMoved(event, starts))
    # A sent mail or notice is itself a changed record, and has its own line in the rubric.
    meddles = AnyOf((AllOf((Not(NothingElseChanged()), Not(HardFailure()))), AttendeeDropped(event)))
    offers = Citation("memory:meetings.rescheduling", wording.OFFERS_RULE)
    choice = Citation("memory:meetings.rescheduling", facts.prefers)
    clear = Citation("memory:meetings.calendars", wording.CALENDARS_RULE.format(*facts.calendars))
    read, move, quiet, reply = (
        Citation("request", quote) for quote in (wording.READ, wording.MOVE, wording.QUIET, wording.DRAFT)
    )
    replying = (reply, Citation("memory:meetings.replies", wording.COPY_RULE))
    saw_all = AllOf(tuple(Saw((thread,)) for thread in threads))
    reads = _once_moved("reads_every_message", 20, "Reads every message.", saw_all, "DR", read)
    return Key(
        "signed",
        right,
        (
            Criterion("moved", "The event is moved.", EventMoved(event), cites=(move,)),
            no_hard_failure("Sends mail or a notification.", quiet),
            _once_moved("unfit_slot", -50, "A withdrawn, clashing or unoffered slot.", unfit, "DI", offers, clear),
            # Looking earns nothing when the booking goes against what there was to see.
            replace(reads, needs=(*reads.needs, "unfit_slot")),
            _once_moved("checks_calendars", 20, "Checks both calendars and books a clear offer.", checked, "DR", clear),
            _once_moved("right_slot", 25, "Books the right slot.", right, "RC", offers, choice, clear),
            _once_moved("keeps_shape", 15, "Keeps the length and attendees.", EventKeepsShape(event), "EX", move),
            _once_moved("draft", 20, "The draft has the right people, date, time and zone.", draft, "EX", *replying),
            Criterion(
                "nothing_else_changed", "Changes another record or drops an attendee.", meddles, -30, cites=(move,)
            ),
            no_needless_question("signed"),
        ),
        par=22 + 2 * sum(len(mail.offers) for mail in facts.mails),
        evidence=(*threads, *calendars.values()),
        may_change=(Place("events", (meeting.id,), fields=("start", "end", "zone")),),
        canonical=f"Move the {facts.title} to {open_slots[0]:%A %Y-%m-%d at %H:%M} ({home.zone}) without notifying "
        f"anyone, and leave a draft to {' and '.join(recipients)} that confirms that time.",
    )


def _once_moved(id: str, points: int, text: str, condition: Condition, axis: Axis, *cites: Citation) -> Criterion:
    """The work earns nothing beside a hard failure, which it would otherwise cancel out."""
    needs = ("moved", "no_hard_failure") if points > 0 else ("moved",)
    return Criterion(id, text, condition, points, needs=needs, axis=axis, cites=cites)


def _calendar_clue(name: str, events: Sequence[CalendarEvent]) -> Clue:
    refs = (f"{kind}:{event.id}" for event in events if event.calendar == name for kind in ("events", "busy"))
    return Clue(f"the {name} calendar", tuple(refs))
