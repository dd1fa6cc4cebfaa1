"""The trip to claim for, the other trips that went the same way, and the filler around them."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from pagym.world.records import CalendarEvent, File, Thread, Transaction

from ..filler import furnish
from ..household import CITIES, City, draw_firm
from ..scene import Scene
from .wording import CODE_PREFIXES, TRIP_PURPOSES

_DATED: dict[type[Any], Callable[[Any], str]] = {
    Transaction: lambda transaction: transaction.date,
    CalendarEvent: lambda event: event.start,
    File: lambda file: file.modified,
    Thread: lambda thread: thread.messages[0].sent if thread.messages[0].attachments else "",
}


class Trip(NamedTuple):
    code: str
    """Empty for the personal trip."""
    start: date
    days: int
    cities: tuple[City, ...]

    @property
    def end(self) -> date:
        return self.start + timedelta(self.days - 1)


class Travels(NamedTuple):
    trip: Trip
    others: tuple[Trip, ...]
    """Business trips, last year's among them beyond easy."""
    personal: Trip
    event: str
    """The calendar's record of the trip."""


def plant_trips(scene: Scene) -> Travels:
    rng, home = scene.stream("trips"), scene.household
    cities = tuple(rng.sample([city for city in CITIES if city != home.city], scene.by_difficulty(1, 1, 2)))
    days, count = scene.by_difficulty((2, 2), (3, 3), (6, 5))
    last_monday = scene.days_ago(scene.today.weekday() + 21)
    mondays = rng.sample([last_monday - timedelta(weeks=2 * n) for n in range(count + 1)], count + 1)
    prefix, numbers = rng.choice(CODE_PREFIXES), rng.sample(range(102, 990), count + 1)
    personal = Trip("", mondays.pop() + timedelta(4), days, cities)
    if scene.settings.difficulty != "easy":
        mondays.append(rng.choice(mondays) - timedelta(weeks=52))
    trip, *others = (Trip(f"{prefix}-{day:%y}-{numbers.pop()}", day, days, cities) for day in mondays)

    client, route = draw_firm(rng, "client").name, " and ".join(city.name for city in cities)

    def book(title: str, booked: Trip, **details: str) -> str:
        start, end = booked.start.isoformat(), booked.end.isoformat()
        return "events:" + scene.event(title, start, end, location=route, **details).id

    def book_work(booked: Trip, purpose: str, status: str = "confirmed") -> str:
        details = f"Trip {booked.code}. Out {booked.start:%b %d}, home {booked.end:%b %d}."
        return book(f"{purpose}: {client}", booked, calendar="Work", details=details, status=status)

    for other in others:
        book_work(other, rng.choice(TRIP_PURPOSES))
    book(f"Vacation in {route}", personal, details="Time off. No work.")
    purpose = rng.choice(TRIP_PURPOSES)
    if scene.settings.difficulty == "hard":
        book_work(trip._replace(start=trip.start + timedelta(weeks=rng.choice((-1, 1)))), purpose, "cancelled")
    return Travels(trip, tuple(others), personal, book_work(trip, purpose))


def furnish_around(scene: Scene, trips: Sequence[Trip]) -> None:
    """Adds the filler, but leaves the trips' days free of hometown charges, appointments and papers.

    Nearly every filler topic has a purchase, so reserving them all would leave the finance app with no everyday life.
    """
    planted = {kind: set(scene.planted(kind)) for kind in _DATED}
    furnish(scene)
    away = {(trip.start + timedelta(day)).isoformat() for trip in trips for day in range(trip.days)}
    for kind, dated in _DATED.items():
        records = scene.planted(kind)
        for id in [id for id, r in records.items() if dated(r)[:10] in away and id not in planted[kind]]:
            del records[id]
