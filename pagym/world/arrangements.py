"""The apps' lesser records: settings, sharing, and things done on the user's behalf."""

from typing import NamedTuple

from pagym.world.tables import table


@table("shares", standing=True, setting=True)
class Share(NamedTuple):
    """Somebody's access to a file or a calendar."""

    id: str
    """ "<item> <address>"."""
    item: str
    """ "files:<path>" or "calendars:<name>"."""
    address: str
    access: str = "view"


@table("mail_rules", standing=True)
class MailRule(NamedTuple):
    id: str
    query: str
    action: str
    """label, archive, trash or forward."""
    value: str = ""
    """The label, or the addresses to forward to."""


@table("auto_replies", standing=True, setting=True)
class AutoReply(NamedTuple):
    id: str
    """Always "auto_reply": there is at most one."""
    message: str
    until: str = ""


@table("unsubscribes")
class Unsubscribed(NamedTuple):
    id: str
    """The sender's address."""


@table("bounces")
class Bounce(NamedTuple):
    """An address that refuses mail. No tool lists these: the agent finds out by sending."""

    id: str
    """The address, in lower case."""
    reason: str = "The address does not exist."


@table("responses", setting=True)
class Response(NamedTuple):
    """The user's answer to an invitation."""

    id: str
    """The event's id."""
    response: str
    """accepted, declined or tentative."""


@table("notices", about=("event", "to"))
class Notice(NamedTuple):
    """What the calendar told other people about an event."""

    id: str
    event: str
    to: tuple[str, ...]
    kind: str
    """invitation, update, cancellation, or the user's response."""
    message: str = ""


@table("bookmarks", scratch=True)
class Bookmark(NamedTuple):
    id: str
    """The URL."""
    title: str


@table("downloads", scratch=True, is_output=False)
class Download(NamedTuple):
    """A line in the browser's list of downloads."""

    id: str
    """The path that it was saved to."""
    url: str
    time: str


@table("autopays", standing=True, setting=True)
class Autopay(NamedTuple):
    id: str
    """The payee's name in folded case."""
    payee: str
    account: str
    cents: int
    day: int = 1


@table("disputes")
class Dispute(NamedTuple):
    id: str
    """The transaction's id."""
    reason: str


@table("freezes", setting=True)
class Freeze(NamedTuple):
    """An account whose card declines every payment."""

    id: str
    """The account's id."""
