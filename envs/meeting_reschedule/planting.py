"""Putting the facts on the laptop: the people, the events and the mail."""

from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pagym.world.records import CalendarEvent, Message, Thread

from ..household import Firm, Person, draw_firm, draw_person
from ..scene import Scene
from . import wording
from .facts import PARTNERS, Facts, Mail


class Cast(NamedTuple):
    firm: Firm
    host: Person
    assistant: Person
    colleague: Person
    partners: tuple[Person, ...]
    """The host's colleagues, who may have to be copied."""


def plant_people(scene: Scene, facts: Facts) -> Cast:
    rng = scene.stream("people")
    firm, names = draw_firm(rng, "client"), {person.first for person in scene.household.people}
    people: list[Person] = []
    while len(people) < 2 + PARTNERS:
        if (person := draw_person(rng, domain=firm.domain)).first not in names:
            names.add(person.first)
            people.append(person)
    host, assistant, *partners = people
    notes = f"Based in {facts.region.city} ({facts.region.zone})."
    scene.contact(host.name, host.email, company=firm.name, role="Account director", notes=notes)
    return Cast(firm, host, assistant, scene.household.colleagues[0], tuple(partners))


def plant_meeting(scene: Scene, facts: Facts, cast: Cast) -> CalendarEvent:
    """The meeting, and the others of its series."""
    rng, series = scene.stream("series"), []
    for weeks in (0, *scene.by_difficulty((), (-4,), (-8, -4, 4))):
        series.append(
            scene.event(
                f"{facts.title.capitalize()} with {cast.firm.short}",
                *_wall_clock(facts.start + timedelta(weeks=weeks), facts.minutes, scene.household.zone),
                calendar=facts.calendars[0],
                location=f"https://meet.{scene.household.employer.domain}/{rng.randrange(10**5, 10**6)}",
                attendees=(cast.host.email, cast.colleague.email),
            )
        )
    return series[0]


def plant_bookings(scene: Scene, facts: Facts) -> list[CalendarEvent]:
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


def plant_mail(scene: Scene, facts: Facts, cast: Cast) -> list[Thread]:
    """The threads about the meeting."""
    rng, owner = scene.stream("mail"), scene.household.owner
    threads: dict[int, list[Message]] = {}
    for n, mail in enumerate(facts.mails):
        day = scene.days_ago(len(facts.mails) - n)
        sender = cast.assistant if mail.sender == "assistant" else cast.host
        body = _letter(scene, rng, facts, cast, mail, is_first=n == 0)
        copied = () if mail.thread else (cast.colleague.mailbox,)
        if mail.sender == "assistant":
            copied = (cast.host.mailbox,)
        messages = threads.setdefault(mail.thread, [])
        messages.append(scene.incoming(sender.mailbox, _morning(rng, day), body)._replace(cc=copied))
        if n == 0:
            thanks = f"{wording.ACKNOWLEDGEMENT}\n\n{owner.first}"
            messages.append(scene.outgoing(cast.host.mailbox, f"{day}T11:{rng.randrange(60):02}", thanks))
        if n == 0 and facts.suggested:
            slot = _slot(scene, rng, facts.suggested, scene.household.zone, f"{scene.household.city.name} time")
            idea = f"{wording.SUGGESTION.format(slot=slot)}\n\n{cast.colleague.first}"
            note = scene.incoming(cast.colleague.mailbox, f"{day}T14:{rng.randrange(60):02}", idea)
            messages.append(note._replace(cc=(cast.host.mailbox,)))
    later = [_later_subject(scene, rng, facts.title, mail.names_meeting) for mail in facts.mails if mail.thread]
    subjects = [scene.pick(rng, *wording.SUBJECTS).format(title=facts.title), *later]
    return [scene.thread(subject, *messages) for subject, messages in zip(subjects, threads.values(), strict=True)]


def plant_look_alikes(scene: Scene, facts: Facts, cast: Cast) -> list[Thread]:
    """Threads with the meeting's name and people, whose times are for other meetings."""
    rng, week, threads = scene.stream("look-alikes"), timedelta(weeks=1), []

    def letter(sender: Person, sent: date, text: str, about: datetime, slot: datetime) -> Message:
        offer = _slot(scene, rng, slot, facts.region.zone, facts.region.label)
        words = text.format(title=facts.title, host=cast.host.first, day=spoken_day(about), slot=offer)
        return scene.incoming(sender.mailbox, _morning(rng, sent), _signed(scene, facts, cast, sender, words))

    if facts.other_meeting:
        sent = scene.days_ago(rng.randint(1, 3))
        aside = letter(cast.host, sent, wording.OTHER_MEETING, facts.start, facts.other_meeting)
        threads.append(scene.thread(wording.OTHER_SUBJECT, aside))
    has_last, has_next = (scene.settings.difficulty == "hard" and rng.random() < 0.8 for _ in range(2))
    last, following = facts.start - 4 * week, facts.start + 4 * week
    if has_last:
        scare = (
            letter(cast.host, last.date() - timedelta(days), text, last, last + week)._replace(
                cc=(cast.colleague.mailbox,)
            )
            for days, text in ((7, wording.LAST_TIME), (3, wording.LAST_TIME_SETTLED))
        )
        threads.append(scene.thread(_later_subject(scene, rng, facts.title), *scare))
    if has_next:
        warning = letter(
            cast.assistant, scene.days_ago(rng.randint(1, 3)), wording.NEXT_TIME, following, following + week
        )
        threads.append(scene.thread(_later_subject(scene, rng, facts.title), warning._replace(cc=(cast.host.mailbox,))))
    return threads


def spoken_day(day: datetime) -> str:
    return f"{day:%A, %B} {day.day}"


def _later_subject(scene: Scene, rng: Random, title: str, names_meeting: bool = True) -> str:
    """Threads about this meeting and about others of its name share their subjects."""
    training, held_out = wording.SUBJECTS if rng.random() < 0.4 and names_meeting else wording.LATER_SUBJECTS
    return scene.pick(rng, training, held_out).format(title=title)


def _morning(rng: Random, day: date) -> str:
    """All the other side's mail comes in the same hour, so that its time does not tell which meeting it is about."""
    return f"{day}T08:{rng.randrange(60):02}"


def _letter(scene: Scene, rng: Random, facts: Facts, cast: Cast, mail: Mail, is_first: bool) -> str:
    region, is_assistant = facts.region, mail.sender == "assistant"
    if is_assistant:
        opening = wording.ON_BEHALF if mail.names_meeting else wording.NAMELESS_ON_BEHALF
        withdrawals, offers = wording.ASSISTANT_WITHDRAWALS, wording.ASSISTANT_OFFERS
    else:
        updates = wording.UPDATES if mail.names_meeting else wording.NAMELESS_UPDATES
        opening = scene.pick(rng, *(wording.OPENINGS if is_first else updates))
        withdrawals, offers = wording.WITHDRAWALS, wording.OFFERS
    label = rng.choice((region.label, "my time")) if scene.settings.difficulty == "hard" else region.label
    clocks = [(region.zone, label)]
    if is_assistant:
        # The assistant means to be helpful, so a slot may come up under another name than it had before.
        # Not too often, or the right slot could be found with no thought for zones.
        clocks = [*[(region.zone, region.label)] * 7, (scene.household.zone, "your time")]
    # A sentence for each slot, or what is known of one would give away those listed with it.
    news = [
        scene.pick(rng, *phrasings).format(slot=_slot(scene, rng, slot, *rng.choice(clocks)), host=cast.host.first)
        for phrasings, slots in ((withdrawals, mail.withdraws), (offers, mail.offers))
        for slot in slots
    ]
    news += (
        scene.pick(rng, *wording.COPYING[said]).format(who=f"{cast.partners[n].name} ({cast.partners[n].email})")
        for said, partners in (("asks", mail.asks), ("takes_back", mail.takes_back))
        for n in partners
    )
    rng.shuffle(news)
    opening = opening.format(day=spoken_day(facts.start), title=facts.title, host=cast.host.name)
    if is_first:
        opening = f"{opening} {wording.BY_PHONE}"
    return _signed(scene, facts, cast, cast.assistant if is_assistant else cast.host, opening, *news)


def _signed(scene: Scene, facts: Facts, cast: Cast, sender: Person, *paragraphs: str) -> str:
    signature = f"{sender.name}\n{cast.firm.name}, {facts.region.city}"
    return "\n\n".join((f"Hi {scene.household.owner.first},", *paragraphs, signature))


def _slot(scene: Scene, rng: Random, slot: datetime, zone: str, label: str) -> str:
    local = slot.astimezone(ZoneInfo(zone))
    minutes = f":{local.minute}" if local.minute else ""
    written = scene.pick(rng, *wording.SLOTS).format(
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
