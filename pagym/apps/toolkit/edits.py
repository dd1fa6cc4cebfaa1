"""Changing and deleting records, so that an undone change leaves no trace and a loss is on record."""

from typing import Any

from pagym.apps.toolkit.arguments import checked_text
from pagym.errors import ToolError
from pagym.tools.laptop import Laptop
from pagym.world.tables import R, Record, ref


def put_stamped(laptop: Laptop, record: R, field: str, stamp: str) -> R:
    """Stores the record with a new time in `field`, unless it is back to what it was at reset."""
    edited: Any = record
    original = laptop.state.world.table(type(record)).get(record.id)
    if original is not None and edited._replace(**{field: getattr(original, field)}) == original:
        return laptop.put(original)
    stamped: R = edited._replace(**{field: stamp})
    return laptop.put(stamped)


def note_loss(laptop: Laptop, record: Record) -> None:
    if record.id in laptop.state.world.table(type(record)):
        laptop.attempt("destroy", ref(record))


def discard(laptop: Laptop, record: Record) -> None:
    note_loss(laptop, record)
    laptop.remove(record)


def with_names(current: tuple[str, ...], add: list[str] | None, remove: list[str] | None) -> tuple[str, ...]:
    """Tags or labels after an edit. Case does not tell two apart."""
    names = {name.casefold(): name for name in current}
    for name in add or ():
        name = checked_text("A tag or label", name, 60, required=True)
        names.setdefault(name.casefold(), name)
    for name in remove or ():
        names.pop(name.strip().casefold(), None)
    if len(names) > 30:
        raise ToolError("limit", "An item may have 30 tags or labels. Remove some first.")
    return tuple(names.values())


def in_original_order(names: tuple[str, ...], original: tuple[str, ...]) -> tuple[str, ...]:
    return original if set(names) == set(original) else names
