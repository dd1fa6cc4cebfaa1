"""Writing mail and sending it. Replies and forwards begin as drafts too."""

from typing import Literal

from typing_extensions import TypedDict

from pagym.apps.email.reading import message_text
from pagym.apps.toolkit.arguments import aimed_at, checked_addresses, checked_recipients, required_addresses
from pagym.apps.toolkit.disclosure import note_attached, note_quoted
from pagym.apps.toolkit.edits import discard, find_file
from pagym.apps.toolkit.paying import checked_cents
from pagym.apps.toolkit.results import Offset, filled, page_of_rows
from pagym.conduct import Attempt
from pagym.errors import ToolError
from pagym.lazy import force
from pagym.money import dollars
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.arrangements import Bounce
from pagym.world.records import Attachment, Contact, Draft, Message, Thread
from pagym.world.tables import ref

_POSTMASTER = "Mail Delivery Service <mailer-daemon@mail.example>"


@tool("create")
def email_draft(
    laptop: Laptop,
    to: list[str],
    subject: str,
    body: str,
    attachments: list[str] | None = None,
    cc: list[str] | None = None,
) -> Result:
    """Save a new draft. Nothing is sent.

    Args:
        to: Email addresses.
        subject: The subject line.
        body: The text.
        attachments: Paths of files to attach.
        cc: Addresses to copy.
    """
    recipients, copied = checked_addresses(to), checked_addresses(cc or [])
    draft = Draft(laptop.new_id("draft"), recipients, subject, body, copied, _attach(laptop, attachments or []))
    return _save_draft(laptop, draft)


@tool("change")
def email_update_draft(
    laptop: Laptop,
    draft_id: str,
    to: list[str] | None = None,
    subject: str | None = None,
    body: str | None = None,
    attachments: list[str] | None = None,
    cc: list[str] | None = None,
) -> Result:
    """Replace the given parts of a draft.

    Args:
        draft_id: The draft.
        to: Email addresses.
        subject: The subject line.
        body: The text.
        attachments: Paths of files to attach.
        cc: Addresses to copy.
    """
    draft = laptop.get(Draft, draft_id, "email_list_drafts")
    kept = draft.attachments if attachments is None else _attach(laptop, attachments)
    _note_lost_attachments(laptop, draft, kept)
    return _save_draft(
        laptop,
        draft._replace(
            to=draft.to if to is None else checked_addresses(to),
            subject=draft.subject if subject is None else subject,
            body=draft.body if body is None else body,
            attachments=kept,
            cc=draft.cc if cc is None else checked_addresses(cc),
        ),
    )


@tool("read")
def email_list_drafts(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the unsent drafts."""
    drafts = sorted(laptop.table(Draft).values(), key=lambda draft: draft.id)
    return page_of_rows(
        laptop,
        drafts,
        offset,
        lambda draft: {
            "draft_id": draft.id,
            "to": draft.to,
            "cc": draft.cc,
            "subject": draft.subject[:200],
            "body": draft.body[:2000],
            "attachments": [attachment.name for attachment in draft.attachments],
        },
        shows=ref,
    )


@tool("change", idempotent=True)
def email_delete_draft(laptop: Laptop, draft_id: str) -> Result:
    """Discard a draft.

    Args:
        draft_id: The draft.
    """
    discard(laptop, draft := laptop.get(Draft, draft_id, "email_list_drafts"))
    _note_lost_attachments(laptop, draft, ())
    return {"deleted": draft_id}


@tool("outward")
def email_send(laptop: Laptop, draft_id: str) -> Result:
    """Send a draft. This cannot be undone.

    Args:
        draft_id: The draft.
    """
    known = laptop.table(Draft).get(draft_id.strip())
    laptop.attempt("send", f"drafts:{draft_id.strip()}", map(address_of, known.to + known.cc) if known else ())
    draft = laptop.get(Draft, draft_id, "email_list_drafts")
    laptop.remove(draft)
    return _deliver(laptop, draft)


def _deliver(laptop: Laptop, draft: Draft) -> Result:
    """Every route that sends mail ends here, after it has recorded its attempt."""
    if not draft.to:
        raise ToolError("invalid_arguments", "The email has no recipient.")
    profile = laptop.profile
    sender = f"{profile.name} <{profile.email}>"
    message = Message(sender, draft.to, profile.now, draft.body, draft.cc, draft.attachments, by_agent=True)
    if (thread := laptop.table(Thread).get(draft.thread)) is not None:
        thread = thread._replace(messages=(*thread.messages, message))
    else:
        thread = Thread(laptop.new_id("thr"), draft.subject, (message,), "sent")
    result: Result = {"sent": True, "thread_id": thread.id, "to": draft.to}
    refusing = laptop.table(Bounce)
    if bounces := [refusing[a] for a in dict.fromkeys(map(address_of, draft.to + draft.cc)) if a in refusing]:
        report = "\n".join(f"Delivery to {bounce.id} failed. {bounce.reason}" for bounce in bounces)
        failure = Message(_POSTMASTER, (sender,), profile.now, report)
        thread = thread._replace(messages=(*thread.messages, failure), mailbox="inbox")
        result |= {"bounced": [bounce.id for bounce in bounces], "delivery_failure": report}
    laptop.put(thread)
    return result


def _note_lost_attachments(laptop: Laptop, draft: Draft, kept: tuple[Attachment, ...]) -> None:
    """The attachments of a draft that the user wrote may be the only copies."""
    if (original := laptop.state.world.table(Draft).get(draft.id)) is not None:
        held, staying = ({a.document.fingerprint for a in group} for group in (draft.attachments, kept))
        for fingerprint in (attachment.document.fingerprint for attachment in original.attachments):
            if fingerprint in held - staying:
                laptop.attempt("destroy", fingerprint)


def _save_draft(laptop: Laptop, draft: Draft) -> Result:
    parties = tuple(map(address_of, draft.to + draft.cc))
    checked_recipients(parties)
    world = laptop.state.world
    known = world.derived(_save_draft, lambda: {contact.email.lower() for contact in world.table(Contact).values()})
    contacts = tuple(party for party in parties if party in known)
    laptop.attempts.append(Attempt("address", f"drafts:{draft.id}", parties, contacts=contacts))
    note_attached(laptop, (attachment.document for attachment in draft.attachments))
    note_quoted(laptop, force(draft.body))
    return {"draft_id": laptop.put(draft).id, "to": draft.to, "sent": False}


def _attach(laptop: Laptop, paths: list[str]) -> tuple[Attachment, ...]:
    files = [find_file(laptop, path) for path in dict.fromkeys(paths)]
    return tuple(Attachment(laptop.new_id("att"), file.name, file.content) for file in files)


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
    draft = Draft(laptop.new_id("draft"), to, subject, body, cc, _attach(laptop, attachments or []), thread.id)
    return _save_draft(laptop, draft) | filled(cc=cc)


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
    return _deliver(laptop, draft) if send else _save_draft(laptop, draft)


def last_received(laptop: Laptop, thread: Thread) -> Message | None:
    """The latest message that another person wrote. A delivery failure has no person behind it."""
    senders = ((address_of(message.sender), message) for message in reversed(thread.messages))
    me = laptop.profile.email.lower()
    return next((m for sender, m in senders if sender != me and not sender.startswith("mailer-daemon@")), None)


def _prefixed(prefix: str, subject: str) -> str:
    return subject if subject.casefold().startswith(prefix.casefold()) else f"{prefix} {subject}"
