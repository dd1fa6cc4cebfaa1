"""The laptop as it is at reset, shared by every episode of a task."""

import copy
import hashlib
import json
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_type_hints

from pagym.codec import later, later_fields, stored_fields, to_data
from pagym.documents import Document
from pagym.lazy import Lazy
from pagym.world.tables import TABLE_NAMES, R, Record, traits_of

T = TypeVar("T")

_EMPTY: dict[str, Any] = {}


@later("time")
class Profile(NamedTuple):
    """Whose laptop it is, and when."""

    name: str
    email: str
    today: str
    zone: str = "America/New_York"
    time: str = "09:00"

    @property
    def now(self) -> str:
        """Only `clock_wait` moves the clock, so that the same calls always give the same state."""
        return f"{self.today}T{self.time}"


class World:
    def __init__(self, profile: Profile, records: Iterable[Record]) -> None:
        self.profile = profile
        grouped: dict[type, dict[str, Any]] = {}
        for record in records:
            if grouped.setdefault(type(record), {}).setdefault(record.id, record) is not record:
                raise ValueError(f"two {TABLE_NAMES[type(record)]} records have the id {record.id!r}")
        # Sorted, so that the order in which a generator planted things cannot show through a listing.
        self.tables: Mapping[type, dict[str, Any]] = {
            kind: {id: grouped[kind][id] for id in sorted(grouped[kind])}
            for kind in sorted(grouped, key=TABLE_NAMES.__getitem__)
        }
        self._derived: dict[Hashable, Any] = {}
        self._origin: World | None = None
        self.arrivals: Mapping[tuple[type, str], Record | None] = {}
        """How it differs from its origin, by kind and id."""

    @property
    def origin(self) -> "World":
        """The world at reset."""
        return self._origin or self

    def after(self, profile: Profile, arrivals: Mapping[tuple[type, str], Record | None]) -> "World":
        """The world at a later time, with these records added, replaced or, for None, gone."""
        other = copy.copy(self)
        other.__dict__.pop("hash", None)
        other.profile, other._origin = profile, self.origin
        if not all(traits_of(TABLE_NAMES[kind]).hidden for kind, _ in arrivals):
            other._derived = {}
        other.arrivals = {**self.arrivals, **arrivals}
        copied: dict[type, dict[str, Any]] = {
            kind: dict(self.table(kind)) for kind in dict.fromkeys(kind for kind, _ in arrivals)
        }
        for (kind, id), record in arrivals.items():
            if record is None:
                copied[kind].pop(id, None)
            else:
                copied[kind][id] = record
        other.tables = {**self.tables, **copied}
        return other

    def table(self, kind: type[R]) -> Mapping[str, R]:
        return self.tables.get(kind, _EMPTY)

    def derived(self, key: Hashable, build: Callable[[], T]) -> T:
        """An index over this world, built once for all its episodes."""
        if key not in self._derived:
            self._derived[key] = build()
        return cast(T, self._derived[key])

    @cached_property
    def hash(self) -> str:
        """Covers every record. Lazy content counts by its seed, so hashing does not write it."""
        tables = [(TABLE_NAMES[kind], _hashed(kind, list(rows.values()))) for kind, rows in self.tables.items()]
        text = json.dumps((_hashed(Profile, self.profile), tables), default=_stand_in, check_circular=False)
        return hashlib.sha256(text.encode()).hexdigest()[:16]


def _hashed(kind: type, value: object) -> object:
    """Records are hashed by position. Walking them is slow, so only kinds that have later fields are walked."""
    return _without_unset_fields(value) if _has_later_fields(kind) else value


@cache
def _has_later_fields(annotation: Any) -> bool:
    is_record = hasattr(annotation, "_fields")
    inside = get_type_hints(annotation).values() if is_record else get_args(annotation)
    return bool(is_record and later_fields(annotation)) or any(map(_has_later_fields, inside))


def _without_unset_fields(value: object) -> object:
    if not isinstance(value, tuple | list):
        return value
    if added := later_fields(type(value)):
        # A later field goes by name, or the second of two would pass for the first.
        value = [(name, item) if name in added else item for name, item in stored_fields(value)]
    return [_without_unset_fields(item) for item in value]


def _stand_in(content: object) -> object:
    if isinstance(content, Lazy):
        return content.seed
    return content.fingerprint if isinstance(content, Document) else to_data(content)
