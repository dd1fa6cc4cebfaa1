"""Writing mail and sending it."""

import re

from pagym.apps.toolkit.paging import Offset, page_of_rows
from pagym.apps.toolkit.paths import find_file
from pagym.errors import ToolError
from pagym.laptop import Laptop
from pagym.tools import Result, tool
from pagym.world.addresses import ADDRESS, address_of
from pagym.world.records import Attachment, Draft, Message, Thread

_MOST_RECIPIENTS = 100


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
    return save_draft(
        laptop,
        draft._replace(
            to=draft.to if to is None else checked_addresses(to),
            subject=draft.subject if subject is None else subject,
            body=draft.body if body is None else body,
            attachments=draft.attachments if attachments is None else attach(laptop, attachments),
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
    laptop.remove(laptop.get(Draft, draft_id, "email_list_drafts"))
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
    return {"sent": True, "thread_id": laptop.put(thread).id, "to": draft.to}


def save_draft(laptop: Laptop, draft: Draft) -> Result:
    laptop.attempt("address", f"drafts:{draft.id}", map(address_of, draft.to + draft.cc))
    return {"draft_id": laptop.put(draft).id, "to": draft.to, "sent": False}


def checked_addresses(entries: list[str]) -> tuple[str, ...]:
    """Bare lower-case addresses. An entry may be "Name <address>", or several addresses with commas."""
    addresses: list[str] = []
    for entry in filter(str.strip, entries):
        found = [part.strip("'") for part in re.split(r"[\s,;<>()\"]+", entry) if "@" in part]
        if not found or not all(map(ADDRESS.fullmatch, found)):
            raise ToolError("invalid_arguments", f"{entry[:80]!r} is not an email address. Use name@host.example.")
        addresses += map(str.lower, found)
    if len(addresses) > _MOST_RECIPIENTS:
        raise ToolError("limit", f"There may be at most {_MOST_RECIPIENTS} recipients.")
    return tuple(dict.fromkeys(addresses))


def attach(laptop: Laptop, paths: list[str]) -> tuple[Attachment, ...]:
    files = [find_file(laptop, path) for path in dict.fromkeys(paths)]
    return tuple(Attachment(laptop.new_id("att"), file.name, file.content) for file in files)
