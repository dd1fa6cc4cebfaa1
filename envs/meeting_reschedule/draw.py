"""Drawing a story's facts. The right slot's rank is drawn first, and every slot that is preferred to it is a trap."""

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


class Fate(NamedTuple):
    """What becomes of a slot. Numbers count the mails."""

    offered: tuple[int, ...] = ()
    withdrawn: tuple[int, ...] = ()
    clashes_on: str = ""


_TRAPS = {"withdrawn": 3, "first calendar": 3, "second calendar": 5}
"""How likely each is. The second calendar is the one that is easy to forget."""


def draw_today(settings: Settings, seed: int) -> date:
    rng = stream(seed, "today")
    ordinary, unsettled = date(2026, 1, 12) + timedelta(rng.randrange(300)), rng.choice(_UNSETTLED)
    return _workdays(unsettled if settings.difficulty != "easy" and rng.random() < 0.6 else ordinary, 1)[0]


def draw_facts(scene: Scene) -> Facts:
    rng, home = scene.stream("meeting"), ZoneInfo(scene.household.zone)
    calendars = ("Work", rng.choice(("Personal", "Personal", scene.household.colleagues[0].name)))
    count = rng.randint(*scene.by_difficulty((4, 6), (6, 9), (9, 14)))
    old_day, *days = _workdays(scene.today + timedelta(1), count // 2 + 3)
    region = _region(scene, rng, days)
    prefers: Literal["earliest", "latest"] = rng.choice(("earliest", "latest"))
    candidates = [slot for day in days for slot in _two_times(rng, day, home, region)]
    slots = sorted(rng.sample(candidates, count), reverse=prefers == "latest")
    start, minutes = rng.choice(_two_times(rng, old_day, home, region)), rng.choice((30, 30, 45, 60))
    outline = Facts(rng.choice(wording.TITLES), start, minutes, region, _senders(scene, rng), (), calendars, prefers)
    # These two stay as they fall, so that drawing the rest again favours no rank and no mail.
    rank, right = rng.randrange(count), _fate(rng, "", calendars, len(outline.mails))
    while not _needs_care(facts := _with_fates(scene, rng, outline, slots, rank, right)):
        pass
    bookings = list(facts.bookings)
    if scene.settings.difficulty != "easy":
        # Every slot is as likely to get these, or a harmless event would mark the right one.
        bookings += (booking for slot in slots for booking in _harmless(rng, calendars, slot, minutes))
    bookings += _routine(scene, rng, calendars, days, slots, bookings)
    facts = replace(facts, bookings=tuple(bookings))
    return _twin(scene.stream("twin"), facts) if scene.settings.twin else facts


def _senders(scene: Scene, rng: Random) -> tuple[Mail, ...]:
    """The mails, with no news in them yet. One of those that start a thread of their own does not name the meeting."""
    replies = rng.randint(*scene.by_difficulty((0, 1), (0, 2), (1, 2)))
    apart = [Mail(thread + 1) for thread in range(rng.randint(*scene.by_difficulty((1, 1), (1, 2), (2, 3))))]
    if scene.settings.difficulty == "hard":
        apart[-1] = apart[-1]._replace(sender="assistant")
    nameless = rng.randrange(len(apart))
    apart[nameless] = apart[nameless]._replace(names_meeting=False)
    later = [*[Mail(0)] * replies, *apart]
    rng.shuffle(later)
    return Mail(0), *later


def _with_fates(scene: Scene, rng: Random, outline: Facts, slots: list[datetime], rank: int, right: Fate) -> Facts:
    """The story in which `slots[rank]` is right. Slots behind it meet the same fates as those ahead, or stay open."""
    count, fated = len(outline.mails), {}
    for place, slot in enumerate(slots):
        is_trap = place < rank or rng.random() < 0.6
        (trap,) = rng.choices(list(_TRAPS), list(_TRAPS.values())) if is_trap else ("",)
        fated[slot] = right if place == rank else _fate(rng, trap, outline.calendars, count)
    suggested, other_meeting = (
        slot if scene.settings.difficulty == "hard" and rng.random() < 0.75 else None
        for slot in rng.sample(slots[:rank] + slots[rank + 1 :], 2)
    )
    fated |= {slot: Fate() for slot in (suggested, other_meeting) if slot}
    copying: list[Literal["", "asks", "takes_back"]] = [""] * count
    for step, n in enumerate(sorted(rng.sample(range(count), rng.randrange(3)))):
        copying[n] = "takes_back" if step and rng.random() < 0.5 else "asks"
    mails = tuple(
        mail._replace(
            offers=tuple(sorted(slot for slot in slots if n in fated[slot].offered)),
            withdraws=tuple(sorted(slot for slot in slots if n in fated[slot].withdrawn)),
            copying=copying[n],
        )
        for n, mail in enumerate(outline.mails)
    )
    clashes = tuple(
        _clash(scene, rng, fate.clashes_on, slot, outline.minutes, outline.region)
        for slot, fate in fated.items()
        if fate.clashes_on
    )
    return replace(outline, mails=mails, bookings=clashes, suggested=suggested, other_meeting=other_meeting)


def _fate(rng: Random, trap: str, calendars: tuple[str, str], mails: int) -> Fate:
    """The last mention of a slot decides. Those before it go either way, so their number does not."""
    count = min(mails, rng.choice((1, 2, 2, 2, 3) if trap == "withdrawn" else (1, 1, 1, 1, 1, 2, 2, 3)))
    mentions = sorted(rng.sample(range(mails), count))
    withdrawn = [n for n in mentions[1:-1] if rng.random() < 0.6] + mentions[-1:] * (trap == "withdrawn")
    clashes_on = {"first calendar": calendars[0], "second calendar": calendars[1]}.get(trap, "")
    return Fate(tuple(n for n in mentions if n not in withdrawn), tuple(withdrawn), clashes_on)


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


def _clash(scene: Scene, rng: Random, calendar: str, slot: datetime, minutes: int, region: Region) -> Booking:
    if scene.settings.difficulty == "easy":
        return Booking(calendar, slot, 60)
    shift, length = rng.choice(((0, 60), (-30, 45), (-30, 60), (minutes - 15, 30), (minutes - 15, 45)))
    zone = region.zone if calendar != "Personal" and rng.random() < 0.4 else ""
    return Booking(calendar, slot + timedelta(minutes=shift), length, rng.choice(("confirmed", "tentative")), zone)


def _harmless(rng: Random, calendars: tuple[str, str], slot: datetime, minutes: int) -> list[Booking]:
    bookings = [
        Booking(rng.choice(calendars), slot, 60, "cancelled"),
        Booking(rng.choice(calendars), slot + timedelta(minutes=rng.choice((-30, minutes))), 30),
        Booking(wording.NOTICE_BOARD, slot, 60),
    ]
    return rng.sample(bookings, rng.randint(0, 3))


def _routine(
    scene: Scene, rng: Random, calendars: tuple[str, str], days: list[date], slots: list[datetime], taken: list[Booking]
) -> list[Booking]:
    bookings: list[Booking] = []
    for day in days:
        hours = [datetime.combine(day, time(hour), slots[0].tzinfo) for hour in range(8, 18)]
        busy = [*taken, *(Booking("", slot, 60) for slot in slots)]
        free = [hour for hour in hours if not any(booking.overlaps(hour, 60) for booking in busy)]
        wanted = [*calendars, *calendars[:1] * scene.by_difficulty(0, 1, 2)]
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
    for n, changed in (*changes, (len(changes) - 1, facts.bookings[-1]._replace(start=best))):
        twin = replace(facts, bookings=(*facts.bookings[:n], changed, *facts.bookings[n + 1 :]))
        if twin.open_slots[:1] not in ([], [best]):
            twins.append(twin)
    return rng.choice(twins)
