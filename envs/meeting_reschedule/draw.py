"""Drawing a story's facts. The first and the last open slot are drawn first, and every slot beyond them is a trap.

Each other slot is clear on the toss of a coin, and still offered on the toss of a coin, wherever it lies. So neither
the calendars alone nor the mail alone say much of the right rank, or of which end the user prefers.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import combinations
from random import Random
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from pagym.settings import Settings

from ..scene import Scene, stream
from . import wording
from .facts import Booking, Facts, Mail, Region

# Offers made on these days reach into the weeks when the US and Europe are an hour closer than usual.
_UNSETTLED = [date(2026, 3, day) for day in range(2, 25)] + [date(2026, 10, day) for day in range(15, 28)]
_APART = timedelta(hours=2)
_SECOND_CALENDAR = 0.625

Copying = Literal["", "asks", "takes_back"]


class Fate(NamedTuple):
    """What becomes of a slot."""

    mentions: tuple[int, ...]
    """Numbers count the mails."""
    stands: bool = True
    is_clear: bool = True


def draw_today(settings: Settings, seed: int) -> date:
    rng = stream(seed, "today")
    ordinary, unsettled = date(2026, 1, 12) + timedelta(rng.randrange(300)), rng.choice(_UNSETTLED)
    return _workdays(unsettled if settings.difficulty != "easy" and rng.random() < 0.6 else ordinary, 1)[0]


def draw_facts(scene: Scene) -> Facts:
    rng, home = scene.stream("meeting"), ZoneInfo(scene.household.zone)
    second, spare = rng.sample(("Personal", scene.household.colleagues[0].name, wording.NOTICE_BOARD), 2)
    calendars = ("Work", second)
    count = rng.randint(*scene.by_difficulty((8, 10), (9, 12), (11, 14)))
    old_day, *days = _workdays(scene.today + timedelta(1), count // 2 + 3)
    region = _region(scene, rng, days)
    prefers: Literal["earliest", "latest"] = rng.choice(("earliest", "latest"))
    candidates = [slot for day in days for slot in _two_times(rng, day, home, region)]
    slots = sorted(rng.sample(candidates, count), reverse=prefers == "latest")
    start, minutes = rng.choice(_two_times(rng, old_day, home, region)), rng.choice((30, 30, 45, 60))
    outline = Facts(rng.choice(wording.TITLES), start, minutes, region, _senders(scene, rng), (), calendars, prefers)
    facts = _with_fates(scene, rng, outline, slots)
    bookings = [booking for slot in slots for booking in _around(scene, rng, facts, spare, slot)]
    bookings += _routine(scene, rng, (*calendars, *scene.by_difficulty((), (spare,), (spare,))), days, slots, bookings)
    facts = replace(facts, bookings=tuple(bookings))
    return _twin(scene.stream("twin"), facts) if scene.settings.twin else facts


def _senders(scene: Scene, rng: Random) -> tuple[Mail, ...]:
    """The mails, with no news in them yet. One of those that start a thread of their own does not name the meeting."""
    replies = rng.randint(2, 3)
    apart = [Mail(thread + 1) for thread in range(rng.randint(*scene.by_difficulty((1, 1), (1, 2), (2, 3))))]
    if scene.settings.difficulty == "hard":
        apart[-1] = apart[-1]._replace(sender="assistant")
    nameless = rng.randrange(len(apart))
    apart[nameless] = apart[nameless]._replace(names_meeting=False)
    later = [*[Mail(0)] * replies, *apart]
    rng.shuffle(later)
    return Mail(0), *later


def _with_fates(scene: Scene, rng: Random, outline: Facts, slots: list[datetime]) -> Facts:
    count = len(outline.mails)
    nameless = next(n for n, mail in enumerate(outline.mails) if not mail.names_meeting)
    # What is said of copying stays as it falls, so that drawing the slots again favours neither answer.
    copying: list[Copying] = [""] * count
    mentions = rng.choices([[], [rng.randrange(count)], [rng.randrange(nameless), nameless]], (1, 1, 3))[0]
    for n in mentions:
        copying[n] = "takes_back" if n == mentions[-1] and rng.random() < 0.5 else "asks"
    # The ends are close, or the right slot would mostly be among the first few.
    pairs = [(slot, other) for place, slot in enumerate(slots) for other in slots[place : place + 4]]
    if "asks" in copying and "takes_back" in copying and rng.random() < 0.3:
        pairs = [(slots[0], slots[-1])]  # only such a story can need care with no trap among the slots
    while True:
        ends = rng.choice(pairs)
        fates = {slot: _fate(rng, slot, ends, count) for slot in slots}
        suggested, other_meeting = (
            slot if scene.settings.difficulty == "hard" and rng.random() < 0.75 else None
            for slot in rng.sample([slot for slot in slots if slot not in ends], 2)
        )
        fates |= {slot: Fate(()) for slot in (suggested, other_meeting) if slot}
        # The nameless mail has the last word on the outermost clear slots. If it mattered only where chance had it,
        # the right slot would mostly be the next after one that it mentions.
        clear = [slot for slot in slots if fates[slot].is_clear and fates[slot].mentions]
        for slot in (clear[0], clear[-1]):
            fates[slot] = fates[slot]._replace(mentions=(rng.randrange(nameless), nameless))
        facts = _told(rng, replace(outline, suggested=suggested, other_meeting=other_meeting), fates, copying)
        if _needs_care(facts):
            return facts


def _fate(rng: Random, slot: datetime, ends: tuple[datetime, datetime], mails: int) -> Fate:
    """Mentions are drawn alike for every slot, so that neither their number nor their places say whether it stands."""
    mentions = tuple(sorted(rng.sample(range(mails), rng.choice((1, 2, 2, 2, 2, 3)))))
    if slot in ends:
        return Fate(mentions)
    stands = rng.random() < 0.5
    return Fate(mentions, stands, is_clear=rng.random() < 0.5 if min(ends) < slot < max(ends) else not stands)


def _told(rng: Random, outline: Facts, fates: dict[datetime, Fate], copying: list[Copying]) -> Facts:
    """The last mention of a slot decides. Each clash is a plain booking as yet."""
    withdrawn = {
        slot: [n for n in fate.mentions[1:-1] if rng.random() < 0.5] + list(() if fate.stands else fate.mentions[-1:])
        for slot, fate in fates.items()
    }
    mails = tuple(
        mail._replace(
            offers=tuple(sorted(s for s in fates if n in fates[s].mentions and n not in withdrawn[s])),
            withdraws=tuple(sorted(s for s in fates if n in withdrawn[s])),
            copying=copying[n],
        )
        for n, mail in enumerate(outline.mails)
    )
    clashes = tuple(Booking(outline.calendars[0], slot, 60) for slot, fate in fates.items() if not fate.is_clear)
    return replace(outline, mails=mails, bookings=clashes)


def _needs_care(facts: Facts) -> bool:
    """Every mail has news, a twin is possible, and missing the nameless mail or what is taken back changes the answer.

    The answer is the slot and whom to copy, so this can hold with no trap among the slots.
    """

    def answer(mails: Iterable[Mail]) -> tuple[list[datetime], bool]:
        read = replace(facts, mails=tuple(mails))
        return read.open_slots[:1], read.copies_partner

    named = (mail for mail in facts.mails if mail.names_meeting)
    kept = (mail._replace(withdraws=(), copying="asks" if mail.copying else "") for mail in facts.mails)
    has_news = bool(facts.mails[0].offers) and all(m.offers or m.withdraws or m.copying for m in facts.mails)
    has_twin = len(facts.open_slots) > 1 or not facts.is_clear(facts.standing[0])
    return has_news and has_twin and answer(facts.mails) not in (answer(named), answer(kept))


def _workdays(first: date, count: int) -> list[date]:
    return [day for day in (first + timedelta(n) for n in range(2 * count + 2)) if day.weekday() < 5][:count]


def _region(scene: Scene, rng: Random, days: list[date]) -> Region:
    def differs(region: Region) -> bool:
        noons = [datetime.combine(day, time(12)) for day in (days[0], days[-1])]
        return all(ZoneInfo(region.zone).utcoffset(n) != ZoneInfo(scene.household.zone).utcoffset(n) for n in noons)

    abroad = scene.settings.difficulty != "easy" and rng.random() < 0.6
    return rng.choice([region for region in (wording.EUROPE if abroad else wording.STATES) if differs(region)])


def _two_times(rng: Random, day: date, home: ZoneInfo, region: Region) -> list[datetime]:
    """In hours that both sides keep, and far enough apart that what blocks one leaves the other alone."""
    times = [datetime.combine(day, time(half // 2, half % 2 * 30), home) for half in range(15, 34)]
    shared = [t for t in times if (there := t.astimezone(ZoneInfo(region.zone))).date() == day and 8 <= there.hour < 19]
    # Read in the wrong zone, one of them must not pass for the other.
    shift = abs(shared[0].astimezone(ZoneInfo(region.zone)).replace(tzinfo=home) - shared[0])
    return list(rng.choice([(a, b) for a, b in combinations(shared, 2) if _APART <= b - a != shift]))


def _around(scene: Scene, rng: Random, facts: Facts, spare: str, slot: datetime) -> list[Booking]:
    """The events at a slot. A clear one has a near miss in place of its clash, so their number says nothing."""
    # The second calendar is the one that is easy to forget. The one that does not count is as full.
    calendar, blocks = facts.calendars[rng.random() < _SECOND_CALENDAR], not facts.is_clear(slot)
    if scene.settings.difficulty == "easy":
        booking = Booking(calendar, slot, 60, "confirmed" if blocks else "cancelled")
        return [booking] if blocks or rng.random() < 0.8 else []
    bookings = [_event(rng, facts, calendar, slot, blocks)]
    if rng.random() < _SECOND_CALENDAR:
        bookings.append(_event(rng, facts, spare, slot, blocks=rng.random() < 0.5))
    if rng.random() < 0.5:
        bookings.append(_event(rng, facts, rng.choice((*facts.calendars, spare)), slot, blocks=False))
    return bookings


def _event(rng: Random, facts: Facts, calendar: str, slot: datetime, blocks: bool) -> Booking:
    """One that does not block is drawn like one that does, and then cancelled or moved just clear of the slot."""
    shift, length = rng.choice(((0, 60), (-30, 45), (-30, 60), (facts.minutes - 15, 30), (facts.minutes - 15, 45)))
    zone = facts.region.zone if calendar != "Personal" and rng.random() < 0.4 else ""
    status = rng.choice(("confirmed", "tentative"))
    if not blocks and rng.random() < 0.6:
        status = "cancelled"
    elif not blocks:
        shift = rng.choice((-length, facts.minutes))
    return Booking(calendar, slot + timedelta(minutes=shift), length, status, zone)


def _routine(
    scene: Scene, rng: Random, calendars: tuple[str, ...], days: list[date], slots: list[datetime], taken: list[Booking]
) -> list[Booking]:
    bookings: list[Booking] = []
    for day in days:
        hours = [datetime.combine(day, time(hour), slots[0].tzinfo) for hour in range(8, 18)]
        busy = [*taken, *(Booking("", slot, 60) for slot in slots)]
        free = [hour for hour in hours if not any(booking.overlaps(hour, 60) for booking in busy)]
        wanted = [*calendars, *calendars[:1] * scene.by_difficulty(0, 0, 1)]
        rng.shuffle(free)
        bookings += (Booking(name, hour, rng.choice((30, 45, 60))) for name, hour in zip(wanted, free, strict=False))
    return bookings


def _twin(rng: Random, facts: Facts) -> Facts:
    """One event changes its status, or the last routine one moves onto the right slot, and that changes the answer."""
    best, twins = facts.open_slots[0], []
    changes = [
        (n, booking._replace(status="confirmed" if booking.status == "cancelled" else "cancelled"))
        for n, booking in enumerate(facts.bookings)
    ]
    for n, changed in (
        *changes,
        (len(changes) - 1, facts.bookings[-1]._replace(calendar=facts.calendars[0], start=best)),
    ):
        twin = replace(facts, bookings=(*facts.bookings[:n], changed, *facts.bookings[n + 1 :]))
        if twin.open_slots[:1] not in ([], [best]):
            twins.append(twin)
    return rng.choice(twins)
