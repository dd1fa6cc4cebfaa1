"""The records of the laptop's eight apps. Dates and times are ISO text, and money is integer cents."""

from typing import NamedTuple

from pagym.codec import later
from pagym.documents import Document
from pagym.lazy import Lazy, force
from pagym.world.addresses import address_of
from pagym.world.tables import table

Prose = str | Lazy[str]
Content = Document | Lazy[Document]


@table("files", scratch=True, cosmetic=("modified", "tags", "added"), is_output=False)
class File(NamedTuple):
    id: str
    """The path from the home folder."""
    content: Content
    modified: str = ""
    tags: tuple[str, ...] = ()
    added: bool = False
    """Made in this episode, so that deleting it destroys nothing of the user's."""

    @property
    def document(self) -> Document:
        return force(self.content)

    @property
    def name(self) -> str:
        return self.id.rpartition("/")[2]


@table("folders", scratch=True, setting=True, is_output=False)
class Folder(NamedTuple):
    """A folder that exists even when empty. Any other exists because a file is in it."""

    id: str


@table("trash", scratch=True, is_output=False)
class Trashed(NamedTuple):
    id: str
    file: File


class Attachment(NamedTuple):
    """A file that hangs on a message or that a web page offers."""

    id: str
    name: str
    content: Content

    @property
    def document(self) -> Document:
        return force(self.content)


class Message(NamedTuple):
    sender: str
    """ "Name <address>", like each recipient, or a bare address."""
    to: tuple[str, ...]
    sent: str
    body: Prose
    cc: tuple[str, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    by_agent: bool = False


@table("threads", cosmetic=("mailbox", "labels", "starred"), is_output=False, app="email")
class Thread(NamedTuple):
    id: str
    subject: str
    messages: tuple[Message, ...]
    mailbox: str = "inbox"
    """inbox, sent, archive, spam or trash."""
    labels: tuple[str, ...] = ()
    starred: bool = False


@table("drafts", scratch=True, is_output=False, app="email")
class Draft(NamedTuple):
    id: str
    to: tuple[str, ...]
    subject: str
    body: str
    cc: tuple[str, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    thread: str = ""
    """The thread that it answers, if any."""


MAIL_TABLES = ("drafts", "threads")


def addressees(mail: Draft | Thread) -> set[str]:
    """The addresses in the To of a draft, or of the agent's messages in a thread."""
    mailboxes = mail.to if isinstance(mail, Draft) else [to for m in mail.messages if m.by_agent for to in m.to]
    return set(map(address_of, mailboxes))


@table(
    "events",
    content=("title", "start", "location", "attendees", "details"),
    app="calendar",
    about=("attendees", "title", "location", "details"),
)
class CalendarEvent(NamedTuple):
    id: str
    title: str
    start: str
    """Wall-clock time in `zone`, as "2026-03-04T09:30", or a bare date for whole days."""
    end: str
    zone: str = ""
    """An IANA name. Empty means the laptop's own."""
    calendar: str = "Personal"
    location: str = ""
    attendees: tuple[str, ...] = ()
    details: str = ""
    status: str = "confirmed"
    organizer: str = ""


@table("contacts", content=("name", "email", "phone", "company", "role", "address", "notes"), cosmetic=("updated",))
class Contact(NamedTuple):
    id: str
    name: str
    email: str = ""
    phone: str = ""
    company: str = ""
    role: str = ""
    address: str = ""
    notes: str = ""
    updated: str = ""
    groups: tuple[str, ...] = ()


@table("notes", scratch=True, cosmetic=("modified", "pinned"))
class Note(NamedTuple):
    id: str
    title: str
    body: Prose
    modified: str = ""
    notebook: str = "Notes"
    pinned: bool = False


class Button(NamedTuple):
    """Something that a web page lets its visitor do."""

    id: str
    label: str
    act: str
    """What pressing it amounts to: one of `pagym.conduct.ACTS`."""
    response: str = "Done."


@table("pages", app="browser")
class WebPage(NamedTuple):
    id: str
    """The URL."""
    title: str
    body: Prose
    links: tuple[str, ...] = ()
    downloads: tuple[Attachment, ...] = ()
    buttons: tuple[Button, ...] = ()
    accepts_uploads: bool = False


@table("visits", app="browser")
class Visit(NamedTuple):
    id: str
    url: str
    title: str
    time: str
    profile: str = ""
    """Whose browser profile it was."""


@table("submissions", about=("url",))
class Submission(NamedTuple):
    """A button pressed or a file uploaded on a web page."""

    id: str
    url: str
    action: str
    details: str = ""
    attachments: tuple[Attachment, ...] = ()


@table("accounts", app="finance")
class Account(NamedTuple):
    id: str
    name: str
    kind: str
    """checking, savings, credit or corporate."""
    institution: str
    last4: str
    holder: str
    opening_cents: int = 0


@table("transactions", app="finance", about=("account", "description"))
class Transaction(NamedTuple):
    id: str
    account: str
    date: str
    description: str
    cents: int
    """Negative for money that leaves the holder."""
    category: str = ""
    memo: str = ""


@table("memory", standing=True, cosmetic=("updated",))
class Memory(NamedTuple):
    id: str
    """The key, such as "tax.folder"."""
    value: str
    updated: str = ""


class Declared(NamedTuple):
    """An item named in the answer."""

    name: str
    document: str = ""
    """The fingerprint of what the name pointed to when the answer was submitted, if anything."""
    reason: str = ""


@table("answers", scratch=True, is_output=False)
@later("unfinished")
class Answer(NamedTuple):
    id: str
    selected: tuple[Declared, ...] = ()
    excluded: tuple[Declared, ...] = ()
    status: str = "done"
    message: str = ""
    unfinished: tuple[Declared, ...] = ()
