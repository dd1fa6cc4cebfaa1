"""Conditions on the records that the agent made, changed or removed, in any app."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pagym.codec import Strict, parts_of
from pagym.documents import Document
from pagym.grading.checks.packet import item_credit
from pagym.grading.key import Condition, Finding, Place
from pagym.grading.outcome import Outcome
from pagym.grading.values import Amount, Value
from pagym.lazy import force
from pagym.money import dollars
from pagym.text.words import listed
from pagym.world.records import MAIL_TABLES

Expected = Value | str | int | bool | tuple[str, ...]
"""A `Value` accepts every honest spelling. Anything else must be equal, and a tuple is a set."""


_CHANGES = {"written": ("added", "changed"), "any": ("added", "changed", "removed")}


class Touched(NamedTuple):
    """A record that differs from the world's."""

    table: str
    id: str
    before: Any
    after: Any

    @property
    def ref(self) -> str:
        return f"{self.table}:{self.id}"

    @property
    def change(self) -> str:
        return "added" if self.before is None else "removed" if self.after is None else "changed"

    def matches(self, fields: Mapping[str, Expected]) -> bool:
        """As it was at reset, so that an edit cannot turn one record into another. A new one, as it is."""
        return not wrong_fields(self.after if self.before is None else self.before, fields)


@dataclass(frozen=True)
class Wanted(Strict):
    """One change that the job calls for. A field's name may lead into its parts, as in "lines.product"."""

    place: Place
    change: Literal["added", "changed", "written", "removed", "any"]
    """ "written" is either "added" or "changed"."""
    where: dict[str, Expected] = field(default_factory=dict)
    """Picks the records: an old one by its fields at reset, and a new one by its fields now."""
    has: dict[str, Expected] = field(default_factory=dict)
    """The fields that they must have afterwards."""
    keeps: tuple[str, ...] = ()
    """The fields that must be as they were at reset, in a record that is "changed"."""
    count: int = 1
    """Exactly this many. With 0, such a change is wrong."""
    label: str = ""
    """What the evidence calls it."""

    def __post_init__(self) -> None:
        if self.change not in (*_CHANGES, *_CHANGES["any"]) or self.count < 0:
            raise ValueError("`change` must be added, changed, written, removed or any, and `count` at least 0")
        if self.has and self.change in ("removed", "any"):
            raise ValueError("a removed record has no fields; pick it with `where`")
        if self.keeps and self.change != "changed":
            raise ValueError("only a changed record can keep its fields; say change='changed'")

    def picks(self, record: Touched) -> bool:
        return self.place.holds(record.table, record.id, record.before is None) and record.matches(self.where)

    def flaw_in(self, record: Touched) -> str:
        """What is wrong with a record that it picks. Empty if nothing is."""
        if record.change not in _CHANGES.get(self.change, (self.change,)):
            return f"was {record.change}"
        wrong = wrong_fields(record.after, self.has)
        wrong += [name for name in self.keeps if _field(record.before, name) != _field(record.after, name)]
        return f"has the wrong {listed(wrong)}" if wrong else ""

    def fits(self, record: Touched) -> bool:
        return self.picks(record) and not self.flaw_in(record)

    def is_near(self, record: Touched) -> bool:
        """Whether the record is in its table, and in its folder if it has one."""
        return Place(self.place.table, under=self.place.under).holds(record.table, record.id)

    def __str__(self) -> str:
        which = [*self.place.ids, *(f"{name} {value}" for name, value in (self.where | self.has).items())]
        return self.label or f"{self.place.table} {self.change}" + (f" ({', '.join(which)})" if which else "")


@dataclass(frozen=True)
class Records(Condition, tag="records"):
    """The item credit of a set of changes to records: added, changed or removed."""

    wanted: tuple[Wanted, ...]
    only: bool = True
    """Every other change in their tables or folders is wrong too. Otherwise it sees only the records picked."""
    in_order: bool = False
    """A change is right only if those listed before it were finished first."""

    def __post_init__(self) -> None:
        if not self.wanted:
            raise ValueError("`wanted` needs at least one entry. One with count=0 forbids a change")

    @property
    def reads(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(wanted.place.table for wanted in self.wanted))

    @property
    def grades_mail(self) -> bool:
        return any(table in MAIL_TABLES for table in self.reads)

    def made(self, outcome: Outcome) -> bool | None:
        tables = {wanted.place.table for wanted in self.wanted if wanted.count}
        return all(map(outcome.changed, tables)) if tables else None

    def examine(self, outcome: Outcome) -> Finding:
        touched = [Touched(table, id, *change) for table in self.reads for id, change in outcome.changed(table).items()]
        forbidden = {r.ref for r in touched if any(w.fits(r) for w in self.wanted if not w.count)}
        looks_at = [w.is_near if self.only else w.picks for w in self.wanted if self.only or w.count]
        seen = [record for record in touched if record.ref in forbidden or any(test(record) for test in looks_at)]
        slots = [wanted for wanted in self.wanted for _ in range(wanted.count)]
        filled = _paired(self.wanted, [record for record in seen if record.ref not in forbidden])
        early = self._out_of_order(outcome, slots, filled) if self.in_order else set()
        right = {slot: record for slot, record in filled.items() if record.ref not in early}
        right_refs = {record.ref for record in right.values()}
        wrong = [record for record in seen if record.ref not in right_refs]

        evidence = f"{len(right)} of {len(slots)} changes are right."
        if missing := dict.fromkeys(str(wanted) for slot, wanted in enumerate(slots) if slot not in right):
            evidence += f" Not right: {listed(missing)}."
        if wrong:
            flaws = (f"{r.ref} {'came too early' if r.ref in early else self._flaw_in(r)}" for r in wrong)
            evidence += f" Wrong: {listed(flaws)}."
        credit = item_credit(len(right), len(wrong), len(slots)) if slots else float(not wrong)
        precision = len(right) / len(seen) if seen else 1.0
        return Finding(credit, evidence, tuple(record.ref for record in wrong or seen), precision)

    def _flaw_in(self, record: Touched) -> str:
        flaws = (wanted.flaw_in(record) for wanted in self.wanted if wanted.count and wanted.picks(record))
        return next(filter(None, flaws), f"was {record.change} unasked")

    def _out_of_order(self, outcome: Outcome, slots: list[Wanted], filled: dict[int, Touched]) -> set[str]:
        """The refs that were first touched before the last touch of one that is wanted earlier."""
        first = {r: n for n, step in reversed(list(enumerate(outcome.steps))) for r in step.wrote + step.removed}
        return {
            record.ref
            for slot, record in filled.items()
            for other, earlier in filled.items()
            if other < slot and slots[other] is not slots[slot] and first[record.ref] < outcome.step_of[earlier.ref]
        }


def _paired(wanted: tuple[Wanted, ...], records: list[Touched]) -> dict[int, Touched]:
    """As many slots as possible, each with a record of its own. A loose slot never takes a strict one's only record."""
    fits: list[list[int]] = []
    for each in wanted:
        fits += [[n for n, record in enumerate(records) if each.fits(record)]] * each.count
    holder: dict[int, int] = {}

    def place(slot: int, tried: set[int]) -> bool:
        for n in sorted(fits[slot], key=holder.__contains__):
            if n not in tried:
                tried.add(n)
                if n not in holder or place(holder[n], tried):
                    holder[n] = slot
                    return True
        return False

    tried: set[int] = set()
    for slot in range(len(fits)):
        # After a failure nothing has moved, so the records that led nowhere need not be tried again.
        if place(slot, tried):
            tried = set()
    return {slot: records[n] for n, slot in holder.items()}


def _field(value: Any, path: str) -> Any:
    """A path through a tuple of parts gives a tuple, with that field of each."""
    value = force(value)
    if isinstance(value, tuple) and not hasattr(value, "_fields"):
        return tuple(_field(part, path) for part in value)
    if not path or value is None:
        return value.text if isinstance(value, Document) else value
    name, _, rest = path.partition(".")
    return _field(getattr(value, name), rest)


def wrong_fields(record: Any, fields: Mapping[str, Expected]) -> list[str]:
    return [name for name, expected in fields.items() if not _is_met(expected, _field(record, name))]


def _is_met(expected: Expected, given: Any) -> bool:
    parts = [part for part in parts_of(given, object) if not isinstance(part, tuple)]
    if isinstance(expected, Amount):
        parts = [dollars(part) if isinstance(part, int) else part for part in parts]  # records hold cents
    if isinstance(expected, Value):
        return expected.accepts(parts[0] if len(parts) == 1 else "\n".join(map(str, parts)))
    if isinstance(given, tuple):
        return set(map(str, parts)) == set(map(str, expected if isinstance(expected, tuple | list) else [expected]))
    return bool(expected == given)


@dataclass(frozen=True)
class RecordWritten(Condition, tag="record_written"):
    """Passes if exactly `count` of the records written in this place have these field values."""

    place: Place
    fields: dict[str, Value] = field(default_factory=dict)
    count: int = 1

    @property
    def reads(self) -> tuple[str, ...]:
        return (self.place.table,)

    @property
    def grades_mail(self) -> bool:
        return self.place.table in MAIL_TABLES

    def made(self, outcome: Outcome) -> bool | None:
        return bool(outcome.changed(self.place.table)) if self.count else None

    def examine(self, outcome: Outcome) -> Finding:
        table = self.place.table
        written = [
            after
            for id, (before, after) in outcome.changed(table).items()
            if after is not None and self.place.holds(table, id, before is None)
        ]
        fitting = [r for r in written if all(v.accepts(force(getattr(r, name))) for name, v in self.fields.items())]
        wanted = ", ".join(f"{name} {value}" for name, value in self.fields.items()) or "any content"
        evidence = f"{len(fitting)} of the {len(written)} {table} written have {wanted}; {self.count} should."
        return Finding(float(len(fitting) == self.count), evidence, tuple(f"{table}:{r.id}" for r in written))
