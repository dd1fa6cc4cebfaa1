"""The acts that add, change or remove records of any app."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any

from pagym.documents import Cell, Sheet, Workbook
from pagym.grading.checks.cells import SheetReads
from pagym.grading.checks.gains import Gains, contents
from pagym.grading.checks.logic import AnyOf
from pagym.grading.checks.postal import PostalAddress
from pagym.grading.checks.records import Expected, Records, Wanted
from pagym.grading.key import Condition, Place
from pagym.grading.values import Amount, Blank, Day, Either, Exactly, Value
from pagym.world.records import File
from pagym.world.tables import TABLE_NAMES
from pagym.world.timeline import Trigger

from .act import Act

if TYPE_CHECKING:
    from ..job import Job


def _phone(number: str) -> Value:
    digits = re.sub(r"\D", "", number)
    return Either(tuple(Exactly(f"{code}{form}") for code in ("", "1 ", "1") for form in (number, digits)))


_IN_ANY_SPELLING: dict[str, Callable[[str], Value]] = {
    "address": PostalAddress,
    "phone": _phone,
    "company": Exactly,
    "role": Exactly,
}


def _expected(record: Any, fields: tuple[str, ...]) -> dict[str, Expected]:
    values = {name: getattr(record, name) for name in fields}
    return values | {name: loose(values[name]) for name, loose in _IN_ANY_SPELLING.items() if name in values}


@dataclass(frozen=True)
class Add(Act):
    """A new record of any table, with these of its fields right. `has` may loosen some."""

    record: Any
    fields: tuple[str, ...]
    has: tuple[tuple[str, Value], ...] = ()

    @property
    def on(self) -> date | None:
        return date.fromisoformat(self.record.start[:10]) if hasattr(self.record, "start") else None

    @property
    def trigger(self) -> Trigger:
        """It names nothing that is in doubt, or meeting the fault would tell the agent that a guess was right."""
        guests = getattr(self.record, "attendees", ())
        return Trigger(self._place.table, guests[-1] if guests else self.record.provider)

    @property
    def _place(self) -> Place:
        return Place(TABLE_NAMES[type(self.record)], new_only=True)

    def check(self) -> Condition:
        has = _expected(self.record, self.fields) | dict(self.has)
        return Records((Wanted(self._place, "added", has=has),), only=self._place.table != "reminders")

    def check_undone(self) -> Condition:
        if self._place.table == "reminders":  # others, on other days, are the agent's own affair
            return Records((Wanted(self._place, "added", {"due": self.record.due}, count=0),), only=False)
        return Records((Wanted(self._place, "added", count=0),))

    def plant_done(self, job: "Job") -> None:
        job.add(self.record, may_change=("status",) if hasattr(self.record, "status") else None)

    def plant_abandoned(self, job: "Job") -> None:
        job.add(self.record._replace(status="cancelled by the provider"))


@dataclass(frozen=True)
class Change(Act):
    """Records of the job's as they should become in these fields, and those that should go. Its others must stay.

    A record may be new if its id is known beforehand, as that of an answer to an invitation is.
    """

    records: tuple[Any, ...]
    fields: tuple[str, ...]
    gone: tuple[Any, ...] = ()
    adds = False

    @property
    def on(self) -> date | None:
        return date.fromisoformat(self.records[0].start[:10]) if "start" in self.fields else None

    @property
    def trigger(self) -> Trigger:
        first = (*self.records, *self.gone)[0]
        return Trigger(TABLE_NAMES[type(first)], first.id)

    def check(self) -> Condition:
        written = (Wanted(_place_of(each), "written", has=_expected(each, self.fields)) for each in self.records)
        return Records((*written, *(Wanted(_place_of(each), "removed") for each in self.gone)))

    def check_undone(self) -> Condition:
        return Records((Wanted(Place(self.trigger.table), "any", count=0),))

    def plant_done(self, job: "Job") -> None:
        for record in self.records:
            job.scene.add(record)
        for record in self.gone:
            del job.scene.planted(type(record))[record.id]


def _place_of(record: Any) -> Place:
    return Place(TABLE_NAMES[type(record)], (record.id,))


@dataclass(frozen=True)
class Gain(Act):
    """New events, reminders or orders, in place of any that are `gone`. They may be merged, split, moved or remade."""

    records: tuple[Any, ...]
    zone: str
    gone: tuple[Any, ...] = ()
    has: tuple[tuple[str, Value], ...] = ()
    day: date | None = None

    @property
    def on(self) -> date | None:
        return self.day

    @property
    def trigger(self) -> Trigger:
        return Trigger(self._table, self.records[0].attendees[-1])

    @property
    def _table(self) -> str:
        return TABLE_NAMES[type(self.records[0])]

    def check(self) -> Condition:
        counts: Counter[str] = Counter()
        for record in self.records:
            counts.update(contents(record, self.zone))
        for record in self.gone:
            counts.subtract(contents(record, self.zone))
        return Gains(self._table, dict(counts), self.zone, dict(self.has), new_only=not self.gone)

    def check_undone(self) -> Condition:
        # Reminders on other days are the agent's own affair.
        among = tuple(each.due for each in self.records) if self._table == "reminders" else ()
        return Gains(self._table, {}, self.zone, among=among, new_only=not self.gone)

    def plant_done(self, job: "Job") -> None:
        Change(self.records, (), self.gone).plant_done(job)


@dataclass(frozen=True)
class Move(Act):
    """Files, each with the path that it should have."""

    moves: tuple[tuple[File, str], ...]

    def check(self) -> Condition:
        wanted: list[Wanted] = []
        for file, path in self.moves:
            same: dict[str, Expected] = {"content.fingerprint": file.document.fingerprint}
            wanted += Wanted(Place("files", (file.id,)), "removed"), Wanted(Place("files", (path,)), "added", has=same)
        return Records(tuple(wanted))

    def plant_done(self, job: "Job") -> None:
        for file, path in self.moves:
            job.scene.add(job.scene.planted(File).pop(file.id)._replace(id=path))


@dataclass(frozen=True)
class Fill(Act):
    """A sheet from `job.sheet`, with all its rows as they should be."""

    file: File
    rows: tuple[tuple[Cell, ...], ...]

    @property
    def _sheet(self) -> Sheet:
        assert isinstance(self.file.content, Workbook)
        return self.file.content.sheets[0]

    def check(self) -> Condition:
        return SheetReads(self.file.id, tuple(tuple(map(_value_of, row)) for row in (self._sheet.rows[0], *self.rows)))

    def check_if_edited(self) -> Condition:
        return AnyOf((Records((Wanted(_place_of(self.file), "any", count=0),), only=False), self.check()))

    def plant_done(self, job: "Job") -> None:
        filled = self._sheet._replace(rows=(self._sheet.rows[0], *self.rows))
        job.scene.add(self.file._replace(content=Workbook((filled,))))


def _value_of(cell: Cell) -> Value:
    if isinstance(cell, int | float):
        return Amount(round(100 * cell))
    if cell is None:
        return Blank()
    if re.fullmatch(r"\(\d{3}\) [\d-]+", str(cell)):
        return _phone(str(cell))
    return Day(str(cell)) if re.fullmatch(r"\d{4}-\d\d-\d\d", str(cell)) else Exactly(str(cell))
