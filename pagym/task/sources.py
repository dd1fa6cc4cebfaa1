"""What can be read at the places that a key points to."""

from typing import NamedTuple

from pagym.codec import parts_of, to_data
from pagym.lazy import force
from pagym.task import Task
from pagym.tools import toolbox
from pagym.world.locations import Location, locations
from pagym.world.records import Thread
from pagym.world.refs import (
    is_document,
)
from pagym.world.tables import record_kinds

_DATE_FIELDS = ("modified", "updated", "date", "time", "placed", "start")


class DatedText(NamedTuple):
    written: str
    """Its ISO date or time, if it has one."""
    text: str


def places_of(task: Task, fingerprint: str) -> list[Location]:
    return locations(task.world, lazy_too=False).get(fingerprint) or locations(task.world).get(fingerprint, [])


def text_of(task: Task, source: str) -> str | None:
    """What an agent can read at a citation's or a clue's source, or None if there is no such place."""
    table, _, id = source.partition(":")
    if is_document(source):
        return next((place.document.text for place in places_of(task, source)), None)
    if source == "request":
        return task.request
    if source == "user":
        found: object = task.user
    elif table == "tool":
        found = toolbox(task.apps)[id].spec if id in toolbox(task.apps) else None
    else:
        found = _record(task, source)
    return None if found is None else "\n".join(parts_of(to_data(found), str))


def passages(task: Task, source: str) -> list[DatedText]:
    """The same, apart from when it was written. A thread has one passage for each message."""
    if is_document(source):
        return [DatedText(place.time, place.document.text) for place in places_of(task, source)[:1]]
    if (record := _record(task, source)) is None:
        return []
    if isinstance(record, Thread):
        return [DatedText(message.sent, f"{message.sender}\n{force(message.body)}") for message in record.messages]
    written = next((str(getattr(record, name)) for name in _DATE_FIELDS if hasattr(record, name)), "")
    if hasattr(record, "document"):
        return [DatedText(written, record.document.text)]
    return [DatedText(written, "\n".join(text for text in parts_of(to_data(record), str) if text != written))]


def _record(task: Task, ref: str) -> object:
    table, _, id = ref.partition(":")
    kind = record_kinds().get(table)
    return task.world.table(kind).get(id) if kind else None
