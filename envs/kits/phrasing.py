"""Wording that differs between training and test seeds, and the ways in which people write days and times."""

from datetime import date
from random import Random
from typing import Generic, NamedTuple, TypeVar

from pagym.phrasebook.slots import MONTHS, WEEKDAYS

from ..scene import Scene

T = TypeVar("T")


class Phrasings(NamedTuple, Generic[T]):
    """The ways to put one thing. `scene.pick(rng, *phrasings)` draws one, and `say` also fills its slots."""

    training: tuple[T, ...]
    held_out: tuple[T, ...]

    def say(self, scene: Scene, rng: Random, **slots: object) -> str:
        """Draws a phrasing and fills its slots. A slot that holds a date is written out in words."""
        return str(scene.pick(rng, *self)).format(**spell_dates(scene, slots))


def either(*phrasings: T, held_out: int = 1) -> Phrasings[T]:
    """Holds out the last `held_out` of the phrasings for test seeds."""
    return Phrasings(phrasings[:-held_out], phrasings[-held_out:])


def spell_day(day: date) -> str:
    """Writes a day as in "Monday, March 2"."""
    return f"{WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {day.day}"


def spell_date(day: date, held_out: bool = False) -> str:
    """Writes a date as in "March 2, 2026". The held-out form is "2 March 2026"."""
    month = MONTHS[day.month - 1]
    return f"{day.day} {month} {day.year}" if held_out else f"{month} {day.day}, {day.year}"


def spell_dates(scene: Scene, slots: dict[str, object]) -> dict[str, object]:
    """Writes out each slot that holds a date, in the held-out form on a test seed."""
    return {name: spell_date(v, scene.held_out) if isinstance(v, date) else v for name, v in slots.items()}


def spell_time(minutes: int) -> str:
    """Writes the minutes after midnight as in "6:30 pm"."""
    return f"{(minutes // 60 - 1) % 12 + 1}:{minutes % 60:02} {'pm' if minutes >= 720 else 'am'}"


def clock(minutes: int) -> str:
    """Writes the minutes after midnight as in "18:30"."""
    return f"{minutes // 60:02}:{minutes % 60:02}"
