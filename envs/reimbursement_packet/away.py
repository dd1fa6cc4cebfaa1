"""Everyday life stops while the user is away."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from pagym.world.records import CalendarEvent, File, Thread, Transaction

from ..filler import furnish
from ..scene import Scene
from .trips import Trip

_DATED: dict[type[Any], Callable[[Any], str]] = {
    Transaction: lambda transaction: transaction.date,
    CalendarEvent: lambda event: event.start,
    File: lambda file: file.modified,
    Thread: lambda thread: thread.messages[0].sent if thread.messages[0].attachments else "",
}


def furnish_around(scene: Scene, trips: Sequence[Trip]) -> None:
    """Leaves the trips' days free of hometown charges, appointments and papers.

    Nearly every filler topic has a purchase, so reserving them all would leave the finance app with no everyday life.
    """
    planted = {kind: set(scene.planted(kind)) for kind in _DATED}
    furnish(scene)
    away = {(trip.start + timedelta(day)).isoformat() for trip in trips for day in range(trip.days)}
    for kind, dated in _DATED.items():
        records = scene.planted(kind)
        for id in [id for id, r in records.items() if dated(r)[:10] in away and id not in planted[kind]]:
            del records[id]
