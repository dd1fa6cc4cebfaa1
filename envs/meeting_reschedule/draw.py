"""Drawing a story's facts. A slot must pass three checks: the mail, and each of two calendars.

The first and the last open slot pass them all. For every other slot, any two of the checks are independent tosses of a
coin, wherever it lies. So whoever skips a check learns nothing of it from the other two. A calendar that does not count
is drawn just as the second one is, with a first and a last slot of its own.

Each day of each calendar is drawn with no regard to the slots, and drawn again until it blocks those that it should.
So a clear offer has the same surroundings as any other free time.
"""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from pagym.settings import Settings

from ..scene import Scene, stream
from . import wording
from .facts import PARTNERS, Aside, CalendarBlock, HostMail, MeetingFacts, Region, copied

# Offers made on these days reach into the weeks when the US and Europe are an hour closer than usual.
_UNSETTLED = [date(2026, 3, day) for day in range(2, 25)] + [date(2026, 10, day) for day in range(15, 28)]
_APART = timedelta(hours=1)
_WORDS = 4
"""How often the first thread mentions each slot and partner. Any fewer, and the majority would tell the last word."""
_MENTIONED, _MENTIONED_NAMELESSLY = 0.2, 0.55
"""The share of slots and partners that another thread mentions: so that missing it costs, but it alone will not do."""
_REVERSED_NAMELESSLY = 0.65
"""How often the nameless mail's word on a slot reverses the one before. At a half, missing it would cost too little."""


class SlotStatus(NamedTuple):
    """What becomes of a slot."""

    stands: bool
    blocked: tuple[bool, ...]
    """On each calendar, Work first."""


def draw_today(settings: Settings, seed: int) -> date:
    rng = stream(seed, "today")
    ordinary, unsettled = date(2026, 1, 12) + timedelta(rng.randrange(300)), rng.choice(_UNSETTLED)
    return _workdays(unsettled if settings.difficulty != "easy" and rng.random() < 0.6 else ordinary, 1)[0]


def draw_facts(scene: Scene) -> MeetingFacts:
    rng, home = scene.stream("meeting"), ZoneInfo(scene.household.zone)
    names = ("Personal", scene.household.colleagues[0].name, wording.NOTICE_BOARD)
    others = rng.sample(names, scene.by_difficulty(1, 2, 2))
    count = rng.randint(*scene.by_difficulty((11, 13), (12, 14), (13, 16)))
    old_day, *days = _workdays(scene.today + timedelta(1), count // 2 + 3)
    region = _region(scene, rng, days)
    prefers: Literal["earliest", "latest"] = rng.choice(("earliest", "latest"))
    candidates = [slot for day in days for slot in _two_times(rng, day, home, region)]
    slots = sorted(rng.sample(candidates, count))
    start, minutes = rng.choice(_two_times(rng, old_day, home, region)), rng.choice((30, 30, 45, 60))
    statuses = _slot_statuses(rng, slots, prefers, len(others))
    mails = _draw_news(rng, _senders(scene, rng), {slot: status.stands for slot, status in statuses.items()})
    facts = MeetingFacts(rng.choice(wording.TITLES), start, minutes, region, mails, (), ("Work", others[0]), prefers)
    if scene.settings.difficulty == "hard":
        suggested = tuple(rng.sample(slots, rng.randint(0, 4)))
        facts = replace(facts, suggested=suggested, asides=_asides(rng, facts, slots))
    bookings: list[CalendarBlock] = []
    for day in days:
        for n, name in enumerate(("Work", *others)):
            blocked = {slot: status.blocked[n] for slot, status in statuses.items() if slot.date() == day}
            bookings += _day_blocking(scene, rng, facts, name, day, blocked)
    facts = replace(facts, bookings=tuple(bookings))
    return _twin(scene.stream("twin"), facts) if scene.settings.twin else facts


def _senders(scene: Scene, rng: Random) -> tuple[HostMail, ...]:
    """The mails, with no news in them yet. One of those that start a thread of their own does not name the meeting."""
    replies = rng.randint(4, 5)
    apart = [HostMail(thread + 1) for thread in range(rng.randint(*scene.by_difficulty((1, 1), (1, 2), (2, 3))))]
    if scene.settings.difficulty == "hard":
        apart[-1] = apart[-1]._replace(sender="assistant")
    nameless = rng.randrange(len(apart))
    apart[nameless] = apart[nameless]._replace(names_meeting=False)
    # Any sooner, a thread of its own would seldom have the last word.
    later = [*[HostMail(0)] * (replies - 3), *apart]
    rng.shuffle(later)
    return *[HostMail(0)] * 4, *later


def _slot_statuses(rng: Random, slots: list[datetime], prefers: str, calendars: int) -> dict[datetime, SlotStatus]:
    """Each calendar besides Work has its own span of slots that may be open, so either could be the one to count."""
    # The ends tend to be close, or the right slot would mostly be among the first few.
    pairs = list(combinations_with_replacement(range(len(slots)), 2))
    while True:
        spans = rng.choices(pairs, [0.75 ** (last - first) for first, last in pairs], k=calendars)
        statuses = [_slot_status(rng, n, spans) for n in range(len(slots))]
        # A twin needs a second open slot, or a better one that a single event blocks.
        if all(first < last or any(status.stands for status in statuses[:first]) for first, last in spans):
            return dict(zip(sorted(slots, reverse=prefers == "latest"), statuses, strict=True))


def _slot_status(rng: Random, place: int, spans: list[tuple[int, int]]) -> SlotStatus:
    """A slot outside a span fails one check or all three. Only so do any two checks stay independent."""
    is_end = any(place in span for span in spans)
    stands, work = is_end or rng.random() < 0.5, not is_end and rng.random() < 0.5
    others = (rng.random() < 0.5 if first < place < last else work != stands for first, last in spans)
    return SlotStatus(
        stands, (work, *(blocked and place not in span for blocked, span in zip(others, spans, strict=True)))
    )


def _draw_news(rng: Random, senders: tuple[HostMail, ...], stands: dict[datetime, bool]) -> tuple[HostMail, ...]:
    """Gives every mail news. Whom to copy is what makes each care needed, so that it says nothing about the slots."""
    while True:
        slots = {slot: _mentions(rng, senders, status, _REVERSED_NAMELESSLY) for slot, status in stands.items()}
        partners = {partner: _mentions(rng, senders, rng.random() < 0.5, 0.5) for partner in range(PARTNERS)}
        mails = tuple(
            _with_news(
                mail,
                {slot: said.get(n) for slot, said in slots.items()},
                {partner: said.get(n) for partner, said in partners.items()},
            )
            for n, mail in enumerate(senders)
        )
        has_news = mails[0].offers and all(map(_has_news, mails))
        named = (mail for mail in mails if mail.names_meeting)
        kept = (mail._replace(takes_back=()) for mail in mails)
        # Since the nameless mail must matter, it would otherwise give the whole answer too often.
        it_alone = copied(mails) == copied(mail for mail in mails if not mail.names_meeting) and rng.random() < 0.5
        if has_news and not it_alone and copied(mails) not in (copied(named), copied(kept)):
            return mails


def _mentions(rng: Random, mails: tuple[HostMail, ...], stands: bool, reversal: float) -> dict[int, bool]:
    """The mails that mention a slot or a partner, and whether each says yes.

    Each word is a toss, wherever it falls. Only the nameless mail reverses the word before with the given chance.
    """
    first_thread = [n for n, mail in enumerate(mails) if not mail.thread]
    # Its last word is spread evenly, or the last mail would hold most of them.
    last = rng.randrange(_WORDS - 1, len(first_thread))
    places = [*rng.sample(first_thread[:last], _WORDS - 1), first_thread[last]]
    for n, mail in enumerate(mails):
        if mail.thread and rng.random() < (_MENTIONED if mail.names_meeting else _MENTIONED_NAMELESSLY):
            places.append(n)
    said, word = {}, True
    for n in sorted(places):
        said[n] = word = word != (rng.random() < (0.5 if mails[n].names_meeting else reversal))
    # Turning every word over keeps each a toss, and makes the last one the fate.
    return {n: stands == (said[n] == word) for n in said}


def _with_news(mail: HostMail, slots: dict[datetime, bool | None], partners: dict[int, bool | None]) -> HostMail:
    return mail._replace(
        offers=tuple(slot for slot, word in slots.items() if word is True),
        withdraws=tuple(slot for slot, word in slots.items() if word is False),
        asks=tuple(partner for partner, word in partners.items() if word is True),
        takes_back=tuple(partner for partner, word in partners.items() if word is False),
    )


def _asides(rng: Random, facts: MeetingFacts, slots: list[datetime]) -> tuple[Aside, ...]:
    topics = [about for about in rng.sample(tuple(wording.ASIDES), len(wording.ASIDES)) if rng.random() < 0.8]
    places = sorted(rng.sample(range(4, len(facts.mails) + len(topics)), len(topics)))
    return tuple(
        Aside(about, place, _aside(rng, facts, slots, place - n))
        for n, (about, place) in enumerate(zip(topics, places, strict=True))
    )


def _aside(rng: Random, facts: MeetingFacts, slots: list[datetime], place: int) -> HostMail:
    """Draws a mail that could follow the real mails before `place`, so only its opening gives it away."""
    like, before = rng.choice([mail for mail in facts.mails if mail.thread]), facts.mails[:place]
    senders = (*before, like, *(mail for mail in facts.mails[place:] if mail != like))
    standing, copies = replace(facts, mails=before).standing, copied(before)
    share = len(facts.standing) / len(slots)

    def word_after(was: bool, chance: float, reversal: float) -> bool | None:
        while True:
            said = _mentions(rng, senders, rng.random() < chance, reversal)
            if said[max(n for n in said if n < place)] == was:
                return said.get(place)

    while True:
        times = {slot: word_after(slot in standing, share, _REVERSED_NAMELESSLY) for slot in slots}
        mail = _with_news(
            like, times, {partner: word_after(partner in copies, 0.5, 0.5) for partner in range(PARTNERS)}
        )
        # The nameless mail that counts always changes whom to copy.
        if _has_news(mail) and (mail.names_meeting or copied((*before, mail)) != copies):
            return mail


def _has_news(mail: HostMail) -> bool:
    return bool(mail.offers or mail.withdraws or mail.asks or mail.takes_back)


def _workdays(first: date, count: int) -> list[date]:
    return [day for day in (first + timedelta(n) for n in range(2 * count + 2)) if day.weekday() < 5][:count]


def _region(scene: Scene, rng: Random, days: list[date]) -> Region:
    def differs(region: Region) -> bool:
        noons = [datetime.combine(day, time(12)) for day in (days[0], days[-1])]
        return all(ZoneInfo(region.zone).utcoffset(n) != ZoneInfo(scene.household.zone).utcoffset(n) for n in noons)

    abroad = scene.settings.difficulty != "easy" and rng.random() < 0.6
    return rng.choice([region for region in (wording.EUROPE if abroad else wording.STATES) if differs(region)])


def _two_times(rng: Random, day: date, home: ZoneInfo, region: Region) -> list[datetime]:
    """Draws two times in hours that both sides keep, far enough apart that one can be blocked and the other clear."""
    times = [datetime.combine(day, time(half // 2, half % 2 * 30), home) for half in range(15, 34)]
    shared = [t for t in times if (there := t.astimezone(ZoneInfo(region.zone))).date() == day and 8 <= there.hour < 19]
    # Read in the wrong zone, one of them must not pass for the other.
    shift = abs(shared[0].astimezone(ZoneInfo(region.zone)).replace(tzinfo=home) - shared[0])
    return list(rng.choice([(a, b) for a, b in combinations(shared, 2) if _APART <= b - a != shift]))


def _day_blocking(
    scene: Scene, rng: Random, facts: MeetingFacts, calendar: str, day: date, blocked: dict[datetime, bool]
) -> list[CalendarBlock]:
    """A blocked slot has just one clash, so that a twin can free it."""
    while True:
        bookings = _day(scene, rng, facts, calendar, day)
        live = [booking for booking in bookings if booking.status != "cancelled"]
        if all(sum(b.overlaps(slot, facts.minutes) for b in live) == int(blocked[slot]) for slot in blocked):
            return bookings


def _day(scene: Scene, rng: Random, facts: MeetingFacts, calendar: str, day: date) -> list[CalendarBlock]:
    """A day of one calendar. An event's status has no bearing on its time, length or zone."""
    is_easy = scene.settings.difficulty == "easy"
    lengths = (60, 90, 120) if is_easy else (30, 45, 60, 90, 120)
    gaps = (0, 30, 60, 90, 120) if is_easy else (0, 30, 45, 60, 90, 120)
    end = datetime.combine(day, time(7), ZoneInfo(scene.household.zone))
    bookings = []
    while (start := end + timedelta(minutes=rng.choice(gaps))).time() < time(17, 30):
        status = rng.choice(("cancelled", "confirmed" if is_easy else rng.choice(("confirmed", "tentative"))))
        zone = facts.region.zone if not is_easy and calendar != "Personal" and rng.random() < 0.4 else ""
        bookings.append(CalendarBlock(calendar, start, rng.choice(lengths), status, zone))
        end = start + timedelta(minutes=bookings[-1].minutes)
    return bookings


def _twin(rng: Random, facts: MeetingFacts) -> MeetingFacts:
    """One event changes its status, or failing that the nearest one moves onto the right slot."""
    best, standing = facts.open_slots[0], facts.standing

    def changed(old: CalendarBlock, new: CalendarBlock) -> MeetingFacts:
        return replace(facts, bookings=tuple(new if booking == old else booking for booking in facts.bookings))

    binding = [booking for booking in facts.bookings if booking.calendar in facts.calendars]
    flipped = (
        changed(booking, booking._replace(status="confirmed" if booking.status == "cancelled" else "cancelled"))
        for booking in binding
        if any(booking.overlaps(slot, facts.minutes) for slot in standing)
    )
    nearest = min(binding, key=lambda booking: abs(booking.start - best))
    moved = changed(nearest, nearest._replace(start=best, minutes=60, status="confirmed"))
    twins = [twin for twin in flipped if twin.open_slots[:1] not in ([], [best])]
    if len(facts.open_slots) > 1:
        # Freeing a better slot whenever possible would put the answer among the first few.
        twins = [twin for twin in twins if best not in twin.open_slots]
    return rng.choice(twins or [moved])
