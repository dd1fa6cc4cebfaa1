"""Drawing a story's facts. Each trap is a slot that would be preferred to the right one."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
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
    withdrawn: int | None = None
    clashes_on: str = ""


def draw_today(settings: Settings, seed: int) -> date:
    rng = stream(seed, "today")
    ordinary, unsettled = date(2026, 1, 12) + timedelta(rng.randrange(300)), rng.choice(_UNSETTLED)
    return _workdays(unsettled if settings.difficulty != "easy" and rng.random() < 0.6 else ordinary, 1)[0]


def draw_facts(scene: Scene) -> Facts:
    rng, home = scene.stream("meeting"), ZoneInfo(scene.household.zone)
    calendars = ("Work", rng.choice(("Personal", "Personal", scene.household.colleagues[0].name)))
    senders = scene.by_difficulty(
        [Mail(0), Mail(0)], [Mail(0), Mail(0), Mail(1)], [Mail(0), Mail(0), Mail(1), Mail(2, sender="assistant")]
    )
    if scene.settings.difficulty == "hard":
        nameless = scene.stream("nameless").choice((2, 3))
        senders[nameless] = senders[nameless]._replace(names_meeting=False)
    ahead, right, behind = _fates(scene, rng, calendars, len(senders))
    fates = [*ahead, right, *behind]
    old_day, *days = _workdays(scene.today + timedelta(1), len(fates) // 2 + 3)
    region = _region(scene, rng, days)
    prefers: Literal["earliest", "latest"] = rng.choice(("earliest", "latest"))
    candidates = [slot for day in days for slot in _two_times(rng, day, home, region)]
    slots = sorted(rng.sample(candidates, len(fates)), reverse=prefers == "latest")
    fated = dict(zip(slots, fates, strict=True))
    minutes, best = rng.choice((30, 30, 45, 60)), slots[len(ahead)]
    mails = tuple(
        mail._replace(
            offers=tuple(sorted(slot for slot in slots if n in fated[slot].offered)),
            withdraws=tuple(sorted(slot for slot in slots if n == fated[slot].withdrawn)),
        )
        for n, mail in enumerate(senders)
    )
    bookings = [_clash(scene, rng, f.clashes_on, slot, minutes, region) for slot, f in fated.items() if f.clashes_on]
    if scene.settings.difficulty != "easy":
        # Slots that are wrong for other reasons get these too, or a harmless event would mark the right one.
        for slot in (s for s in slots if s == best or (not fated[s].clashes_on and rng.random() < 0.6)):
            bookings += _harmless(rng, calendars, slot, minutes)
    bookings += _routine(scene, rng, calendars, days, slots, bookings)
    suggested, other_meeting, *_ = *(slot for slot in slots if not fated[slot].offered), None, None
    start = rng.choice(_two_times(rng, old_day, home, region))
    title = rng.choice(wording.TITLES)
    facts = Facts(title, start, minutes, region, mails, tuple(bookings), calendars, prefers, suggested, other_meeting)
    return _twin(scene.stream("twin"), facts) if scene.settings.twin else facts


def _fates(scene: Scene, rng: Random, calendars: tuple[str, str], mails: int) -> tuple[list[Fate], Fate, list[Fate]]:
    def offered(before: int = mails) -> tuple[int]:
        return (rng.randrange(before),)

    ahead = [Fate((0,), 1), Fate((0,), clashes_on=rng.choice(calendars))]
    if mails > 2:
        other = calendars[ahead[1].clashes_on == calendars[0]]
        ahead += [Fate(offered(2), 2), Fate(offered(), clashes_on=other)]
    if mails > 3:
        ahead += [Fate(offered(3), 3), Fate(), Fate()]
    rng.shuffle(ahead)
    right = Fate((0, mails - 1), 1) if mails > 2 and rng.random() < 0.25 else Fate(offered())
    behind = [Fate(offered()) for _ in range(rng.randint(*scene.by_difficulty((0, 1), (1, 2), (1, 4))))]
    return ahead, right, behind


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
    first = rng.choice([t for t in shared if t + _APART <= shared[-1]])
    return [first, rng.choice([t for t in shared if t >= first + _APART])]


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
    return rng.sample(bookings, rng.randint(1, 3))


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
    """One event changes its status, and that changes the answer."""
    twins = []
    for n, booking in enumerate(facts.bookings):
        flipped = booking._replace(status="confirmed" if booking.status == "cancelled" else "cancelled")
        twin = replace(facts, bookings=(*facts.bookings[:n], flipped, *facts.bookings[n + 1 :]))
        if twin.open_slots[:1] not in ([], facts.open_slots[:1]):
            twins.append(twin)
    return rng.choice(twins)
