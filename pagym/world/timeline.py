"""What is yet to happen. No tool lists these records, and each is gone from the world once it has happened."""

from typing import Any, Literal, NamedTuple

from pagym.codec import from_data, parts_of, to_data
from pagym.world.addresses import address_of
from pagym.world.records import Message, Thread
from pagym.world.tables import TABLE_NAMES, Record, record_kinds, table


class Trigger(NamedTuple):
    """Something that the agent may do, by whichever tool."""

    table: str
    about: str
    """A value in the record that it writes, such as a payee's id. For "threads", an address that it sends to."""
    times: int = 1

    def count_in(self, record: Record) -> int:
        if isinstance(record, Thread):
            return sum(m.by_agent and self.about in map(address_of, m.to + m.cc) for m in record.messages)
        return int(self.about in parts_of(record, str))


class Carried(NamedTuple):
    """A record of any table, as plain data."""

    table: str
    data: dict[str, Any]

    @classmethod
    def of(cls, record: Record) -> "Carried":
        return cls(TABLE_NAMES[type(record)], to_data(record))

    @property
    def record(self) -> Record:
        record: Record = from_data(record_kinds()[self.table], self.data)
        return record


@table("timeline", is_output=False, hidden=True)
class Happening(NamedTuple):
    """Mail or other records that arrive at a time, or some hours after one of the agent's effects."""

    id: str
    at: str = ""
    """As "2026-03-04T14:30". One that waits for `after` has none."""
    after: Trigger | None = None
    hours: int = 0
    mail: Message | None = None
    thread: str = ""
    """The id of the thread that the mail joins or starts. An answer to the agent's mail joins that thread."""
    subject: str = ""
    records: tuple[Carried, ...] = ()
    """Each is added, or takes the place of the record with its id."""


@table("faults", is_output=False, hidden=True)
class ToolFault(NamedTuple):
    """The first outward call that has this effect gets an answer that does not say whether it worked."""

    id: str
    on: Trigger
    answer: Literal["timeout", "unconfirmed"]
    works: bool
