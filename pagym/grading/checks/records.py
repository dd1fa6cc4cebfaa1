"""Conditions on the records that the agent made or changed, in any app."""

from dataclasses import dataclass, field

from pagym.grading.key import Condition, Finding, Place
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.lazy import force


@dataclass(frozen=True)
class RecordWritten(Condition, tag="record_written"):
    """Exactly `count` of the records written in this place have these field values."""

    place: Place
    fields: dict[str, Value] = field(default_factory=dict)
    count: int = 1

    @property
    def watches(self) -> tuple[str, ...]:
        return (self.place.table,)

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
