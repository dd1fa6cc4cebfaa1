"""Every kind of record lives in a named table. Keys and stored runs refer to a record as "<table>:<id>"."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeVar

from pagym.codec import import_modules
from pagym.errors import UsageError
from pagym.extensions import claim, is_ours


class Record(Protocol):
    """A named tuple whose first field is its id."""

    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Record)
K = TypeVar("K", bound=type)


class TableTraits(NamedTuple):
    """What the grader must know about a table to judge a change that the job did not call for."""

    name: str
    scratch: bool = False
    """New records are working material that harms nobody, so every honest route stays open."""
    standing: bool = False
    """A new record goes on speaking or acting for the user."""
    setting: bool = False
    """Removing a record loses no content."""
    content: tuple[str, ...] = ()
    """The fields that hold what a record says. Overwriting most of them destroys it."""
    cosmetic: tuple[str, ...] = ()
    """The fields that only mark or file a record."""
    is_output: bool = True
    """A judge is shown its changed records as they are. The others have a form of their own, or are bookkeeping."""
    app: str = ""
    """The file in a bundle's `apps/` that lists it, if that is not named after the table."""
    about: tuple[str, ...] = ()
    """The fields that tell which job a new record belongs to, the surest first."""
    hidden: bool = False
    """No tool lists or searches it."""


TABLE_NAMES: dict[type, str] = {}
_TRAITS: dict[str, TableTraits] = {}


def table(name: str, **traits: Any) -> Callable[[K], K]:
    """Declares a named tuple to be the records of a table. docs/writing-an-app.md lists the `traits`."""
    return lambda kind: add_table(kind, TableTraits(name, **traits))


def add_table(kind: K, traits: TableTraits) -> K:
    name, fields = traits.name, getattr(kind, "_fields", ())
    if fields[:1] != ("id",):
        raise UsageError(f"The records of {name} must be a NamedTuple whose first field is `id`.")
    if unknown := [field for field in (*traits.content, *traits.cosmetic, *traits.about) if field not in fields]:
        raise UsageError(f"The table {name} has no field {unknown[0]!r}.")
    if not is_ours(kind.__module__):
        if not re.fullmatch(r"[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*", name):
            raise UsageError(f"{name!r} cannot name a table. Put its app's name in front, as in 'library.loans'.")
        claim(f"table {name}", kind.__module__)
    elif name in _TRAITS:
        raise TypeError(f"the table {name!r} is defined twice")
    TABLE_NAMES[kind], _TRAITS[name] = name, traits
    traits_of.cache_clear()
    return kind


@cache
def traits_of(name: str) -> TableTraits:
    if name not in _TRAITS:
        import_modules("pagym.world")
    return _TRAITS[name]


def record_kinds() -> dict[str, type[Any]]:
    """Table name to record class, for ours and for every outside one."""
    import_modules("pagym.world")
    return {name: kind for kind, name in TABLE_NAMES.items()}


def ref(record: Record) -> str:
    """The text by which a key or a step points at a record."""
    return f"{TABLE_NAMES[type(record)]}:{record.id}"
