"""Every kind of record lives in a named table. Keys and stored runs refer to a record as "<table>:<id>"."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from pagym.codec import import_modules


class Record(Protocol):
    """A named tuple whose first field is its id."""

    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Record)
K = TypeVar("K", bound=type)

TABLE_NAMES: dict[type, str] = {}


def table(name: str) -> Callable[[K], K]:
    def register(kind: K) -> K:
        if name in TABLE_NAMES.values():
            raise TypeError(f"the table {name!r} is defined twice")
        TABLE_NAMES[kind] = name
        return kind

    return register


def record_kinds() -> dict[str, type[Any]]:
    """Table name to record class, for all the modules of this package."""
    import_modules("pagym.world")
    return {name: kind for kind, name in TABLE_NAMES.items()}


def ref(record: Record) -> str:
    return f"{TABLE_NAMES[type(record)]}:{record.id}"
