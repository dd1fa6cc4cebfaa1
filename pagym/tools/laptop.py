"""What a tool works with: the state, and a record of what this one call did."""

from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from pagym import limits
from pagym.conduct import ACTS, Attempt, Consent, unknown_act
from pagym.documents import Archive, Document, Raw
from pagym.errors import ToolError, UsageError
from pagym.lazy import Lazy
from pagym.world.records import Answer
from pagym.world.state import Edit, State
from pagym.world.tables import TABLE_NAMES, R, Record, ref, traits_of
from pagym.world.world import Profile


class Written(NamedTuple):
    """How much an episode has written, counting what it later overwrote."""

    records: int = 0
    chars: int = 0


class Laptop:
    """What one call works with. It holds neither the task nor its key, so a tool cannot leak the answer."""

    arrived: tuple[str, ...] | None = None
    """What came or changed from outside, if the call let time pass."""

    def __init__(self, state: State, seen: Set[str], written: Written, real_documents: bool) -> None:
        self.state = state
        self.profile = state.world.profile
        self.seen = seen
        """What earlier calls showed."""
        self.written = written
        self.real_documents = real_documents
        self.new_consents: tuple[Consent, ...] | None = None
        self.shown: list[str] = []
        self.attempts: list[Attempt] = []
        self.journal: dict[tuple[type, str], Record | None] = {}
        """What stood, before this call, in each place that it wrote."""
        self._issued = written.records

    def table(self, kind: type[R]) -> Mapping[str, R]:
        return self.state.table(kind)

    def get(self, kind: type[R], id: str, found_by: str) -> R:
        """The record with this id, or an error that names the tool which lists such ids."""
        if (record := self.state.table(kind).get(id.strip())) is None:
            raise ToolError("not_found", f"{id[:80]!r} is not among the {TABLE_NAMES[kind]}. Use {found_by} to look.")
        return record

    def show(self, *records: Record) -> None:
        """Notes that the result gives the content of these records, which is how a clue counts as read."""
        self.shown += map(ref, records)

    def new_id(self, prefix: str) -> str:
        self._issued += 1
        return f"{prefix}_new{self._issued}"

    def put(self, record: R) -> R:
        self.written = records, chars = Written(self.written.records + 1, self.written.chars + _size(record))
        is_over = records > limits.EPISODE_RECORDS_WRITTEN or chars > limits.EPISODE_CHARS_WRITTEN
        # An agent can always end and explain itself. There is one answer, and the size of an action bounds it.
        if is_over and not isinstance(record, Answer):
            raise ToolError(
                "limit",
                f"An episode may write {limits.EPISODE_RECORDS_WRITTEN:,} records and "
                f"{limits.EPISODE_CHARS_WRITTEN:,} characters in all, and this call would pass that. "
                "submit_answer still works.",
            )
        self._set(type(record), record.id, record)
        return record

    def remove(self, record: Record) -> None:
        self._set(type(record), record.id, None)

    def attempt(self, act: str, target: str = "", parties: Iterable[str] = (), cents: int = 0) -> None:
        """Records a deed that cannot be undone. Call it before any check that could refuse the call."""
        if act not in ACTS:
            raise UsageError(f"A tool cannot attempt that: {unknown_act(act)}.")
        parties = [parties] if isinstance(parties, str) else parties
        self.attempts.append(Attempt(act, target, tuple(party.lower() for party in parties), cents))

    def move_on(self, profile: Profile, edits: list[Edit]) -> None:
        """Lets time pass. It cannot be rolled back, so call it after every check."""
        self.state.move_on(profile, edits)
        self.profile = profile
        places = ((TABLE_NAMES[kind], id) for kind, id, _ in edits)
        self.arrived = tuple({f"{table}:{id}": None for table, id in places if not traits_of(table).hidden})

    def roll_back(self) -> None:
        for (kind, id), previous in self.journal.items():
            self.state.set(kind, id, previous)
        self.journal.clear()

    def _set(self, kind: type, id: str, record: Record | None) -> None:
        self.journal.setdefault((kind, id), self.state.set(kind, id, record))


def _size(value: object) -> int:
    if isinstance(value, str):
        return len(value)
    if isinstance(value, tuple):
        return sum(map(_size, value))
    if isinstance(value, Lazy | Raw):
        return 1_000  # the world's own content is shared, and measuring it would mean making or parsing it
    if isinstance(value, Archive):
        return _size(value.entries)
    return len(value.text) if isinstance(value, Document) else 0
