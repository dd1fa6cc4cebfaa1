"""One episode's view of a world."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple

from pagym.codec import to_data
from pagym.world.tables import TABLE_NAMES, R, Record
from pagym.world.world import Profile, World


class Change(NamedTuple, Generic[R]):
    """A record that differs from the world's. `before` is None for a new one and `after` for a deleted one."""

    before: R | None
    after: R | None


Changes = Mapping[str, Mapping[str, Change[Any]]]
"""Table name, then record id."""


class Edit(NamedTuple):
    """Something that happens to a record from outside."""

    kind: type
    id: str
    apply: Callable[[Any], Record | None]
    """From the record as it stands, or None, to the record as it becomes."""


_NOTHING: dict[str, Any] = {}


class State:
    """A table is shared with the world, and with forks, until it is first written."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.changes: dict[str, dict[str, Change[Any]]] = {}
        self._tables = dict(world.tables)
        self._owned: set[type] = set()

    def table(self, kind: type[R]) -> Mapping[str, R]:
        return self._tables.get(kind, _NOTHING)

    def changed(self, kind: type[R]) -> Mapping[str, Change[R]]:
        return self.changes.get(TABLE_NAMES[kind], _NOTHING)

    def set(self, kind: type, id: str, record: Record | None) -> Record | None:
        """Stores the record, or removes it for None, and returns what was there."""
        name = TABLE_NAMES[kind]
        if kind not in self._owned:
            self._tables[kind] = dict(self._tables.get(kind, _NOTHING))
            self.changes[name] = dict(self.changes.get(name, _NOTHING))
            self._owned.add(kind)
        rows = self._tables[kind]
        previous: Record | None = rows.get(id)
        if record is None:
            rows.pop(id, None)
        else:
            rows[id] = record
        original = self.world.table(kind).get(id)
        if record == original:
            self.changes[name].pop(id, None)
        else:
            self.changes[name][id] = Change(original, record)
        return previous

    def move_on(self, profile: Profile, edits: Iterable[Edit]) -> None:
        """Makes each edit to the world and to the agent's version alike, so that none counts as the agent's change."""
        theirs: dict[tuple[type, str], Record | None] = {}
        ours: dict[tuple[type, str], Record | None] = {}
        for kind, id, apply in edits:
            at = kind, id
            original = theirs.get(at, self.world.table(kind).get(id))
            if id not in self.changed(kind):
                theirs[at] = ours[at] = apply(original)
                continue
            if original is not None:
                theirs[at] = apply(original)
            current = ours.get(at, self.table(kind).get(id))
            ours[at] = current and apply(current)
        self.world = self.world.after(profile, theirs)
        for (kind, id), record in ours.items():
            self.set(kind, id, record)

    def fork(self) -> "State":
        other = State.__new__(State)
        other.world = self.world
        other.changes = dict(self.changes)
        other._tables = dict(self._tables)
        other._owned = set()
        self._owned = set()
        return other

    def snapshot(self) -> Changes:
        """The changes so far, in an order that does not depend on the order of calls."""
        return {name: dict(sorted(rows.items())) for name, rows in sorted(self.changes.items()) if rows}

    def hash(self) -> str:
        world, parts = self.world, [self.world.origin.hash, to_data(self.snapshot())]
        if world is not world.origin:
            arrivals = {f"{TABLE_NAMES[kind]}:{id}": record for (kind, id), record in world.arrivals.items()}
            parts += world.profile.now, to_data(sorted(arrivals.items()))
        text = json.dumps(parts)
        return hashlib.sha256(text.encode()).hexdigest()[:16]
