"""The one calendar that all jobs share. Each hour is given out once, so no job's right answer blocks another's."""

from datetime import date, datetime, timedelta
from random import Random

from ..scene import Scene

HOURS = range(8, 18)
MORNING, AFTERNOON = range(8, 12), range(13, 17)
HOUR = timedelta(hours=1)

_PLANS = (
    *("Team check-in", "School pickup", "Budget review", "Call with the bank", "Volunteer shift", "Swim lesson"),
    *("Haircut", "Project kickoff", "Library books due", "Coffee with a neighbor", "Car wash", "Piano practice"),
)


class Diary:
    def __init__(self, scene: Scene, days: int) -> None:
        self._scene, self._days = scene, days
        self._taken: dict[date, set[int]] = {}
        self._fixed: dict[date, list[int]] = {}

    def days(self, rng: Random, count: int, first: date, soon: bool) -> list[date]:
        """Weekdays close together, in order, each with three free hours in a row both before and after noon."""
        day, days = first + timedelta(rng.randrange(7 if soon else self._days)), list[date]()
        while len(days) < count:
            if day.weekday() < 5 and self._starts(day, MORNING, 3) and self._starts(day, AFTERNOON, 3):
                days.append(day)
            day += timedelta(rng.choice((1, 1, 2)))
        return days

    def free(self, rng: Random, day: date, hours: range = HOURS, length: int = 1) -> datetime:
        """The start of some hours that nothing else will ever take."""
        starts = self._starts(day, hours, length)
        hour = rng.choice(hours if not starts and day < self._scene.today else starts)  # a past day may be full
        self._taken.setdefault(day, set()).update(range(hour, hour + length))
        return datetime(day.year, day.month, day.day, hour)

    def weekly(self, rng: Random, first: date, count: int) -> list[datetime]:
        """One hour of a weekday, in so many weeks running."""
        day = first + timedelta(rng.randrange(self._days))
        while True:
            days = [day + timedelta(7 * week) for week in range(count)]
            hours = [hour for hour in HOURS if all(hour not in self._taken.get(each, ()) for each in days)]
            if hours and day.weekday() < 5:
                hour = rng.choice(hours)
                return [self.free(rng, each, range(hour, hour + 1)) for each in days]
            day += timedelta(1)

    def fill(self, rng: Random, start: datetime) -> None:
        """Puts an event that stays where it is in an hour that was given out."""
        self._scene.event(rng.choice(_PLANS), stamp(start), stamp(start + HOUR))

    def busy(self, rng: Random, day: date, hours: range = HOURS) -> datetime:
        """The start of an event that stays where it is. Another job may have run into the same one."""
        if fixed := [hour for hour in self._fixed.get(day, ()) if hour in hours]:
            return datetime(day.year, day.month, day.day, rng.choice(fixed))
        start = self.free(rng, day, hours)
        self._fixed.setdefault(day, []).append(start.hour)
        self.fill(rng, start)
        return start

    def _starts(self, day: date, hours: range, length: int) -> list[int]:
        taken = self._taken.get(day, set())
        return [hour for hour in hours[: len(hours) - length + 1] if taken.isdisjoint(range(hour, hour + length))]


def stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="minutes")
