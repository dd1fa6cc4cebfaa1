"""The condition on what a table gains and loses, where several routes lead to one result."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from pagym.grading.checks.records import Expected, Touched, wrong_fields
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.text.words import listed
from pagym.world.household import Reminder
from pagym.world.records import CalendarEvent
from pagym.world.shopping import Order


def contents(record: Any, zone: str) -> Counter[str]:
    """What a record counts for: an order's products, a reminder's day, an event's days or its times in this zone."""
    found: Counter[str] = Counter()
    if isinstance(record, Order) and record.status != "cancelled":
        for line in record.lines:
            found[line.product] += line.quantity
    elif isinstance(record, Reminder) and not record.done:
        found[record.due] = 1
    elif isinstance(record, CalendarEvent) and "T" in record.start:
        times = (datetime.fromisoformat(each) for each in (record.start, record.end))
        local = (each.replace(tzinfo=ZoneInfo(record.zone or zone)).astimezone(ZoneInfo(zone)) for each in times)
        found[" to ".join(f"{each:%Y-%m-%dT%H:%M}" for each in local)] = 1
    elif isinstance(record, CalendarEvent):
        first, last = date.fromisoformat(record.start), date.fromisoformat(record.end[:10])
        found.update(str(first + timedelta(days)) for days in range((last - first).days + 1))
    return found


@dataclass(frozen=True)
class Gains(Condition, tag="gains"):
    """Passes if the `contents` of a table changed by just these counts. Moving an event equals replacing it."""

    table: str
    counts: dict[str, int]
    """Negative for what must go."""
    zone: str = "UTC"
    has: dict[str, Expected] = field(default_factory=dict)
    """What each new record must have."""
    among: tuple[str, ...] = ()
    """If given, the only contents that count."""
    ignores: tuple[str, ...] = ()
    """Contents that never count, such as other jobs' products in a shared order."""
    new_only: bool = False

    @property
    def reads(self) -> tuple[str, ...]:
        return (self.table,)

    def made(self, outcome: Outcome) -> bool | None:
        return bool(outcome.changed(self.table)) if self.counts else None

    def examine(self, outcome: Outcome) -> Finding:
        touched = [Touched(self.table, id, *change) for id, change in outcome.changed(self.table).items()]
        touched = [each for each in touched if each.before is None or not self.new_only]
        refs, excess = tuple(each.ref for each in touched), Counter({name: -n for name, n in self.counts.items()})
        for each in touched:
            excess.subtract(contents(each.before, self.zone))
            excess.update(held := contents(each.after, self.zone))
            if each.before is None and held and (wrong := wrong_fields(each.after, self.has)):
                return Finding(0, f"{each.ref} has the wrong {listed(wrong)}.", refs)
        off = sorted((name, excess[name]) for name in {*(self.among or excess)} - {*self.ignores} if excess[name])
        flaws = [f"{abs(n)} too {'many' if n > 0 else 'few'} of {name}" for name, n in off]
        return Finding(float(not flaws), f"The {self.table} have {listed(flaws) if flaws else 'what is due'}.", refs)
