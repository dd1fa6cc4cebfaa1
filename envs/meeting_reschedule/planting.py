"""Putting the facts on the laptop: the people, the events and the mail."""

from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pagym.world.records import CalendarEvent, Message, Thread

from ..household import Firm, Person, draw_firm, draw_person
from ..kits.phrasing import spell_day
from ..scene import Scene
from . import wording
from .facts import PARTNERS, HostMail, MeetingFacts


class Participants(NamedTuple):
    firm: Firm
    host: Person
    assistant: Person
    colleague: Person
    partners: tuple[Person, ...]
    """The host's colleagues, who may have to be copied."""


def plant_people(scene: Scene, facts: MeetingFacts) -> Participants:
    rng = scene.stream("people")
    firm, names = draw_firm(rng, "client"), {person.first for person in scene.household.people}
    drawn: list[Person] = []
    while len(drawn) < 2 + PARTNERS:
        if (person := draw_person(rng, domain=firm.domain)).first not in names:
            names.add(person.first)
            drawn.append(person)
    host, assistant, *partners = drawn
    notes = f"Based in {facts.region.city} ({facts.region.zone})."
    scene.contact(host.name, host.email, company=firm.name, role="Account director", notes=notes)
    return Participants(firm, host, assistant, scene.household.colleagues[0], tuple(partners))


def plant_meeting(scene: Scene, facts: MeetingFacts, people: Participants) -> CalendarEvent:
    """The meeting, and the others of its series."""
    rng, series = scene.stream("series"), []
    for weeks in (0, *scene.by_difficulty((), (-4,), (-8, -4, 4))):
        series.append(
            scene.event(
                f"{facts.title.capitalize()} with {people.firm.short}",
                *_wall_clock(facts.start + timedelta(weeks=weeks), facts.minutes, scene.household.zone),
                calendar=facts.calendars[0],
                location=f"https://meet.{scene.household.employer.domain}/{rng.randrange(10**5, 10**6)}",
                attendees=(people.host.email, people.colleague.email),
            )
        )
    return series[0]


def plant_bookings(scene: Scene, facts: MeetingFacts) -> list[CalendarEvent]:
    rng = scene.stream("bookings")
    return [
        scene.event(
            rng.choice(wording.EVENTS.get(booking.calendar, wording.EVENTS["Work"])),
            *_wall_clock(booking.start, booking.minutes, booking.zone or scene.household.zone),
            zone=booking.zone,
            calendar=booking.calendar,
            status=booking.status,
        )
        for booking in facts.bookings
    ]


def plant_mail(scene: Scene, facts: MeetingFacts, people: Participants) -> list[Thread]:
    """The threads about the meeting."""
    rng, owner = scene.stream("mail"), scene.household.owner
    threads: dict[int, list[Message]] = {}
    places = [n for n in range(len(facts.mails) + len(facts.asides)) if all(n != aside.place for aside in facts.asides)]
    for place, mail in zip(places, facts.mails, strict=True):
        opening = _opening(scene, rng, facts, people, mail, is_first=place == 0)
        day, messages = _day_sent(scene, facts, place), threads.setdefault(mail.thread, [])
        if facts.suggested and not mail.thread and len(messages) == sum(not other.thread for other in facts.mails):
            # Just before the host's last message here, so that a reply still goes to the host.
            messages.append(_suggestion(scene, rng, facts, people, day - timedelta(1)))
        copied = () if mail.thread else (people.colleague.mailbox,)
        messages.append(_message(scene, rng, facts, people, mail, opening, day, copied))
        if place == 0:
            thanks = f"{wording.ACKNOWLEDGEMENT}\n\n{owner.first}"
            messages.append(scene.outgoing(people.host.mailbox, f"{day}T11:{rng.randrange(60):02}", thanks))
    later = [_later_subject(scene, rng, facts.title, mail.names_meeting) for mail in facts.mails if mail.thread]
    subjects = [wording.SUBJECTS.say(scene, rng, title=facts.title), *later]
    return [scene.thread(subject, *messages) for subject, messages in zip(subjects, threads.values(), strict=True)]


def plant_look_alikes(scene: Scene, facts: MeetingFacts, people: Participants) -> list[Thread]:
    """Threads from the same people, whose news is for other meetings."""
    rng, threads = scene.stream("look-alikes"), []
    for about, place, mail in facts.asides:
        weeks, words = wording.ASIDES[about]
        title = facts.title if mail.names_meeting else "meeting"
        opening = words.format(title=title, day=spell_day(facts.start + timedelta(weeks=weeks)))
        if mail.sender == "assistant":
            opening = f"{wording.ASIDE_ON_BEHALF.format(host=people.host.name)} {opening}"
        message = _message(scene, rng, facts, people, mail, opening, _day_sent(scene, facts, place))
        threads.append(scene.thread(_later_subject(scene, rng, facts.title, mail.names_meeting), message))
    return threads


def _later_subject(scene: Scene, rng: Random, title: str, names_meeting: bool) -> str:
    """Threads about this meeting and about others of its name share their subjects."""
    subjects = wording.SUBJECTS if rng.random() < 0.4 and names_meeting else wording.LATER_SUBJECTS
    return subjects.say(scene, rng, title=title)


def _day_sent(scene: Scene, facts: MeetingFacts, place: int) -> date:
    return scene.days_ago(len(facts.mails) + len(facts.asides) - place)


def _suggestion(scene: Scene, rng: Random, facts: MeetingFacts, people: Participants, day: date) -> Message:
    home = scene.household
    slots = (_slot(scene, rng, slot, home.zone, f"{home.city.name} time") for slot in facts.suggested)
    ideas = (wording.SUGGESTION, *(wording.SUITS.format(slot=slot) for slot in slots), people.colleague.first)
    note = scene.incoming(people.colleague.mailbox, f"{day}T14:{rng.randrange(60):02}", "\n\n".join(ideas))
    return note._replace(cc=(people.host.mailbox,))


def _opening(
    scene: Scene, rng: Random, facts: MeetingFacts, people: Participants, mail: HostMail, is_first: bool
) -> str:
    if is_first:
        words = f"{scene.pick(rng, *wording.OPENINGS)} {wording.BY_PHONE}"
    elif mail.sender == "assistant":
        words = wording.ON_BEHALF if mail.names_meeting else wording.NAMELESS_ON_BEHALF
    else:
        words = scene.pick(rng, *(wording.UPDATES if mail.names_meeting else wording.NAMELESS_UPDATES))
    return words.format(day=spell_day(facts.start), title=facts.title, host=people.host.name)


def _message(
    scene: Scene,
    rng: Random,
    facts: MeetingFacts,
    people: Participants,
    mail: HostMail,
    opening: str,
    day: date,
    cc: tuple[str, ...] = (),
) -> Message:
    """All the other side's mail comes in the same hour, so that its time does not tell which meeting it is about."""
    sender, cc = (people.assistant, (people.host.mailbox,)) if mail.sender == "assistant" else (people.host, cc)
    greeting, signature = (
        f"Hi {scene.household.owner.first},",
        f"{sender.name}\n{people.firm.name}, {facts.region.city}",
    )
    body = "\n\n".join((greeting, opening, *_news(scene, rng, facts, people, mail), signature))
    return scene.incoming(sender.mailbox, f"{day}T08:{rng.randrange(60):02}", body)._replace(cc=cc)


def _news(scene: Scene, rng: Random, facts: MeetingFacts, people: Participants, mail: HostMail) -> list[str]:
    region, is_assistant = facts.region, mail.sender == "assistant"
    withdrawals = wording.ASSISTANT_WITHDRAWALS if is_assistant else wording.WITHDRAWALS
    offers = wording.ASSISTANT_OFFERS if is_assistant else wording.OFFERS
    label = rng.choice((region.label, "my time")) if scene.settings.difficulty == "hard" else region.label
    clocks = [(region.zone, label)]
    if is_assistant:
        # The assistant means to be helpful, so a slot may come up under another name than it had before.
        # Not too often, or the right slot could be found with no thought for zones.
        clocks = [*[(region.zone, region.label)] * 7, (scene.household.zone, "your time")]
    # A sentence for each slot, or what is known of one would give away those listed with it.
    news = [
        scene.pick(rng, *phrasings).format(slot=_slot(scene, rng, slot, *rng.choice(clocks)), host=people.host.first)
        for phrasings, slots in ((withdrawals, mail.withdraws), (offers, mail.offers))
        for slot in slots
    ]
    news += (
        wording.COPYING[said].say(scene, rng, who=f"{people.partners[n].name} ({people.partners[n].email})")
        for said, partners in (("asks", mail.asks), ("takes_back", mail.takes_back))
        for n in partners
    )
    rng.shuffle(news)
    return news


def _slot(scene: Scene, rng: Random, slot: datetime, zone: str, label: str) -> str:
    local = slot.astimezone(ZoneInfo(zone))
    minutes = f":{local.minute}" if local.minute else ""
    written = wording.SLOTS.say(
        scene,
        rng,
        weekday=f"{local:%A}",
        wd=f"{local:%a}",
        month=f"{local:%B}",
        mon=f"{local:%b}",
        number=local.month,
        day=local.day,
        clock=f"{local.hour % 12 or 12}{minutes} {'pm' if local.hour > 11 else 'am'}",
        military=f"{local:%H:%M}",
    )
    return f"{written} ({label})"


def _wall_clock(start: datetime, minutes: int, zone: str) -> tuple[str, str]:
    local = start.astimezone(ZoneInfo(zone))
    return f"{local:%Y-%m-%dT%H:%M}", f"{local + timedelta(minutes=minutes):%Y-%m-%dT%H:%M}"
