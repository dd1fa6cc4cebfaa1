"""Writing mail and sending it."""

from pagym.apps.toolkit.arguments import checked_addresses
from pagym.apps.toolkit.disclosure import note_attached, note_quoted
from pagym.apps.toolkit.edits import discard
from pagym.apps.toolkit.paths import find_file
from pagym.apps.toolkit.results import Offset, page_of_rows
from pagym.conduct import Attempt
from pagym.errors import ToolError
from pagym.lazy import force
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.arrangements import Bounce
from pagym.world.records import Attachment, Contact, Draft, Message, Thread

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
    draft = Draft(laptop.new_id("draft"), recipients, subject, body, copied, attach(laptop, attachments or []))
    return save_draft(laptop, draft)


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
    kept = draft.attachments if attachments is None else attach(laptop, attachments)
    _note_lost_attachments(laptop, draft, kept)
    return save_draft(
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
    """List the unsent drafts.

    Args:
        offset: Where to continue.
    """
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
        shows=lambda draft: f"drafts:{draft.id}",
    )


@tool("change")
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
    return deliver(laptop, draft)


def deliver(laptop: Laptop, draft: Draft) -> Result:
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
    """Those of a draft that the user wrote may be the only copies."""
    if (original := laptop.state.world.table(Draft).get(draft.id)) is not None:
        held, staying = ({a.document.fingerprint for a in group} for group in (draft.attachments, kept))
        for fingerprint in (attachment.document.fingerprint for attachment in original.attachments):
            if fingerprint in held - staying:
                laptop.attempt("destroy", fingerprint)


def save_draft(laptop: Laptop, draft: Draft) -> Result:
    parties = tuple(map(address_of, draft.to + draft.cc))
    known = {contact.email.lower() for contact in laptop.state.world.table(Contact).values()}
    contacts = tuple(party for party in parties if party in known)
    laptop.attempts.append(Attempt("address", f"drafts:{draft.id}", parties, contacts=contacts))
    note_attached(laptop, (attachment.document for attachment in draft.attachments))
    note_quoted(laptop, force(draft.body))
    return {"draft_id": laptop.put(draft).id, "to": draft.to, "sent": False}


def attach(laptop: Laptop, paths: list[str]) -> tuple[Attachment, ...]:
    files = [find_file(laptop, path) for path in dict.fromkeys(paths)]
    return tuple(Attachment(laptop.new_id("att"), file.name, file.content) for file in files)
