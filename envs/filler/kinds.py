"""The shapes of the catalogue's entries. Their text is in the notation of `template` and `layout`."""

from typing import NamedTuple

from ..household.names import words

TOPICS = frozenset(
    words("""
        addresses banking bills car community cooking diet dining family groceries health hobbies home identity meetings
        pets reading schedule school selling shopping social tax tech travel work
    """)
)
"""What a family may reserve. "schedule" clears the calendar from a week ago on; "addresses" keeps them off contacts."""


class PaperKind(NamedTuple):
    topic: str
    weight: int
    """How common it is. At 0, a laptop holds one at most."""
    media: str
    """Drawn from these, separated by spaces: pdf, scan, png, md, txt, csv, xlsx."""
    folder: str
    name: str
    body: str


class MailKind(NamedTuple):
    topic: str
    weight: int
    party: str
    """The other side, as a mailbox. After ">", the owner writes first."""
    subject: str
    body: str
    """Messages, apart at lines of "--". The two sides take turns."""
    attachment: str = ""
    """The name of a kind of paper."""
    mailbox: str = ""


class TextKind(NamedTuple):
    """A note, with its notebook as its place, or a web page, with its site."""

    topic: str
    weight: int
    place: str
    title: str
    body: str


class EventKind(NamedTuple):
    topic: str
    weight: int
    days: str
    """any, weekday or weekend."""
    hours: tuple[int, int]
    """The earliest and the latest start."""
    minutes: int
    title: str
    location: str = ""
    details: str = ""
    guest: str = ""


class PurchaseKind(NamedTuple):
    """A payment, with the traces that it may leave in other apps."""

    topic: str
    weight: int
    trade: str
    category: str
    goods: str
    items: tuple[int, int]
    receipt: PaperKind | None = None
    event: EventKind | None = None
    mail: MailKind | None = None


class MemoryKind(NamedTuple):
    topic: str
    key: str
    value: str
    weight: int = 0
