"""The vocabulary in which a family plants a world."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple, TypeVar

from pagym.errors import UsageError
from pagym.lazy import Lazy
from pagym.settings import Settings, is_held_out
from pagym.world.records import (
    Account,
    Attachment,
    CalendarEvent,
    Contact,
    Content,
    File,
    Memory,
    Message,
    Note,
    Prose,
    Thread,
    Transaction,
    Visit,
    WebPage,
)
from pagym.world.tables import R, Record
from pagym.world.world import Profile, World

from .household import Person, draw_household

T = TypeVar("T")


class Scale(NamedTuple):
    """How full the laptop is. Filler tops each app up to its count."""

    files: int
    threads: int
    events: int
    contacts: int
    notes: int
    transactions: int
    memories: int
    visits: int


SCALES = {
    "easy": Scale(40, 12, 8, 8, 5, 20, 8, 15),
    "medium": Scale(300, 80, 50, 50, 25, 120, 16, 100),
    "hard": Scale(1200, 300, 200, 200, 100, 400, 24, 300),
}


class Scene:
    """A household, and the records that a generator has planted on its laptop so far."""

    def __init__(self, settings: Settings, seed: int, today: date) -> None:
        self.settings = settings
        self.seed = seed
        self.today = today
        self.scale = SCALES[settings.difficulty]
        self.held_out = is_held_out(seed)
        self.household = draw_household(seed)
        self.reserved_topics: set[str] = set()
        """Subjects that the family tells in full, so filler must add no facts about them."""
        self._tables: dict[type, dict[str, Any]] = {}
        self._ids = self.stream("ids")
        self._used_ids: set[str] = set()
        for account in self.household.accounts:
            self.add(account)

    def stream(self, name: str) -> Random:
        """A part's own random numbers, so that a change to one part, or a twin, leaves the others as they were."""
        return stream(self.seed, name)

    def by_difficulty(self, easy: T, medium: T, hard: T) -> T:
        return {"easy": easy, "medium": medium, "hard": hard}[self.settings.difficulty]

    def pick(self, rng: Random, training: Sequence[T], held_out: Sequence[T]) -> T:
        """A layout or phrasing. Test seeds draw from their own, which training never shows."""
        return rng.choice(held_out if self.held_out else training)

    def days_ago(self, days: int) -> date:
        return self.today - timedelta(days)

    def new_id(self, prefix: str, rng: Random | None = None) -> str:
        """Random, so that an id says nothing about what was planted or when."""
        while (id := f"{prefix}_{(rng or self._ids).getrandbits(24):06x}") in self._used_ids:
            pass
        self._used_ids.add(id)
        return id

    def add(self, record: R) -> R:
        """Plants a record, or replaces the one with its id."""
        self._tables.setdefault(type(record), {})[record.id] = record
        return record

    def planted(self, kind: type[R]) -> dict[str, R]:
        return self._tables.setdefault(kind, {})

    def file(self, path: str, content: Content, modified: str) -> File:
        """A name that is taken gets a number, as a browser would give it."""
        files, free, copy = self.planted(File), path, 0
        while free in files:
            copy += 1
            stem, dot, suffix = path.rpartition(".")
            free = f"{stem} ({copy}).{suffix}" if dot else f"{path} ({copy})"
        return self.add(File(free, content, modified))

    def attachment(self, name: str, content: Content) -> Attachment:
        return Attachment(self.new_id("att"), name, content)

    def incoming(self, sender: str | Person, sent: str, body: Prose, attachments: Iterable[Attachment] = ()) -> Message:
        """A message for `thread`, from a person or from a mailbox such as "Kim Vale <kim@vale.example>"."""
        return Message(_mailbox(sender), (self.household.owner.mailbox,), sent, body, (), tuple(attachments))

    def outgoing(self, to: str | Person, sent: str, body: Prose, attachments: Iterable[Attachment] = ()) -> Message:
        return Message(self.household.owner.mailbox, (_mailbox(to),), sent, body, (), tuple(attachments))

    def thread(self, subject: str, *messages: Message, mailbox: str = "inbox") -> Thread:
        return self.add(Thread(self.new_id("thr"), subject, messages, mailbox))

    def event(self, title: str, start: str, end: str, **details: Any) -> CalendarEvent:
        return self.add(CalendarEvent(self.new_id("evt"), title, start, end, **details))

    def contact(self, name: str, email: str = "", **details: Any) -> Contact:
        return self.add(Contact(self.new_id("con"), name, email, **details))

    def note(self, title: str, body: str | Lazy[str], modified: str, notebook: str = "Notes") -> Note:
        return self.add(Note(self.new_id("note"), title, body, modified, notebook))

    def page(self, url: str, title: str, body: Prose, **details: Any) -> WebPage:
        return self.add(WebPage(url, title, body, **details))

    def visit(self, url: str, title: str, time: str, profile: str = "") -> Visit:
        return self.add(Visit(self.new_id("vis"), url, title, time, profile or self.household.owner.first))

    def transaction(
        self, account: Account, day: date, description: str, cents: int, category: str = "", memo: str = ""
    ) -> Transaction:
        return self.add(
            Transaction(self.new_id("txn"), account.id, day.isoformat(), description, cents, category, memo)
        )

    def remember(self, key: str, value: str, updated: date) -> Memory:
        return self.add(Memory(key, value, updated.isoformat()))

    def world(self) -> World:
        owner = self.household.owner
        records: list[Record] = [record for rows in self._tables.values() for record in rows.values()]
        return World(Profile(owner.name, owner.email, self.today.isoformat(), self.household.zone), records)


def _mailbox(who: str | Person) -> str:
    if not isinstance(who, str | Person):
        raise UsageError(f"A {type(who).__name__} cannot send or get mail. For a firm, give firm.mailbox('billing').")
    return who if isinstance(who, str) else who.mailbox


def stream(seed: int, name: str) -> Random:
    return Random(f"{seed}/{name}")


def moment(rng: Random, day: date) -> str:
    """A waking time on that day."""
    minute = 420 + int(rng.random() * 900)
    return f"{day.isoformat()}T{minute // 60:02}:{minute % 60:02}"


def day_between(rng: Random, first: date, last: date) -> date:
    return date.fromordinal(first.toordinal() + int(rng.random() * ((last - first).days + 1)))


class SeedPair:
    """Seeds 2k and 2k+1 share `rng`, and each toss lands on opposite sides, so no fixed guess wins more than half."""

    def __init__(self, seed: int, name: str) -> None:
        self.rng = stream(seed // 2, name)
        self._parity = seed % 2

    def toss(self) -> bool:
        return self._parity == self.rng.randrange(2)

    def toss_bit(self) -> bool:
        """Tosses with a single bit, as the errands do. Using `toss` there would change their worlds."""
        return self._parity != self.rng.getrandbits(1)
