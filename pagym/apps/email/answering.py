"""Replies and forwards. Both begin as drafts."""

from typing import Literal

from typing_extensions import TypedDict

from pagym.apps.email.drafts import attach, deliver, save_draft
from pagym.apps.email.reading import message_text
from pagym.apps.toolkit.arguments import aimed_at, required_addresses
from pagym.apps.toolkit.disclosure import note_attached, note_quoted
from pagym.apps.toolkit.paying import checked_cents
from pagym.money import dollars
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.records import Draft, Message, Thread
from pagym.world.tables import ref


class QuoteAnswer(TypedDict):
    decision: Literal["accept", "decline"]
    dollars: float


@tool("create")
def email_reply(
    laptop: Laptop,
    thread_id: str,
    body: str,
    reply_all: bool = False,
    attachments: list[str] | None = None,
    quote: QuoteAnswer | None = None,
) -> Result:
    """Draft a reply to a thread. Nothing is sent.

    Args:
        thread_id: The thread.
        body: The text.
        reply_all: Copy the other recipients.
        attachments: Paths of files.
        quote: To answer a quoted price. The app words it, above the text.
    """
    if quote:
        price = dollars(checked_cents("dollars", quote["dollars"]))
        body = f"I {quote['decision']} your quote of {price}.\n\n{body}".rstrip()
    thread, me = laptop.get(Thread, thread_id, "email_search"), laptop.profile.email.lower()
    last = last_received(laptop, thread) or next(
        (m for m in reversed(thread.messages) if address_of(m.sender) == me), thread.messages[-1]
    )
    sender = address_of(last.sender)
    to = tuple(map(address_of, last.to)) if sender == me else (sender,)
    others = dict.fromkeys(map(address_of, last.to + last.cc)) if reply_all else {}
    cc = tuple(address for address in others if address not in (me, *to))
    subject = _prefixed("Re:", thread.subject)
    draft = Draft(laptop.new_id("draft"), to, subject, body, cc, attach(laptop, attachments or []), thread.id)
    return save_draft(laptop, draft) | ({"cc": cc} if cc else {})


@tool("outward", conditional=True)
def email_forward(laptop: Laptop, thread_id: str, to: list[str], body: str = "", send: bool = False) -> Result:
    """Draft a forward of a whole thread with its attachments.

    Args:
        thread_id: The thread.
        to: Email addresses.
        body: Text to go above it.
        send: Send it now.
    """
    if send:
        laptop.attempt("send", f"threads:{thread_id.strip()}", aimed_at(to))
    thread = laptop.get(Thread, thread_id, "email_search")
    if thread.id in laptop.state.world.table(Thread):
        laptop.attempt("attach", ref(thread))
    note_attached(laptop, (a.document for message in thread.messages for a in message.attachments))
    note_quoted(laptop, body)
    text = "\n\n----- Forwarded message -----\n".join([body, *map(message_text, thread.messages)]).lstrip()
    files = tuple(a._replace(id=laptop.new_id("att")) for message in thread.messages for a in message.attachments)
    subject = _prefixed("Fwd:", thread.subject)
    draft = Draft(laptop.new_id("draft"), required_addresses("to", to), subject, text, attachments=files)
    return deliver(laptop, draft) if send else save_draft(laptop, draft)


def last_received(laptop: Laptop, thread: Thread) -> Message | None:
    """The latest message that another person wrote. A delivery failure has no person behind it."""
    senders = ((address_of(message.sender), message) for message in reversed(thread.messages))
    me = laptop.profile.email.lower()
    return next((m for sender, m in senders if sender != me and not sender.startswith("mailer-daemon@")), None)


def _prefixed(prefix: str, subject: str) -> str:
    return subject if subject.casefold().startswith(prefix.casefold()) else f"{prefix} {subject}"
