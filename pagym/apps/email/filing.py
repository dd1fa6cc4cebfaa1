"""Mailboxes, labels and stars."""

from typing import Literal

from pagym.apps.email.reading import list_threads
from pagym.apps.toolkit.edits import in_original_order, note_loss, with_names
from pagym.apps.toolkit.paging import Offset
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.records import Thread

_MAILBOXES = ("inbox", "sent", "archive", "spam", "trash")


@tool("read")
def email_list(laptop: Laptop, mailbox: str = "inbox", offset: Offset = 0) -> Result:
    """List a mailbox, newest first.

    Args:
        mailbox: inbox, sent, archive, spam, trash, starred or a label.
        offset: Where to continue.
    """
    wanted, threads = mailbox.strip().casefold(), laptop.table(Thread).values()
    labels = sorted({label for thread in threads for label in thread.labels})
    if wanted not in (*_MAILBOXES, "starred", *map(str.casefold, labels)):
        choices = ", ".join((*_MAILBOXES, "starred", *labels))
        raise ToolError("not_found", f"There is no mailbox {mailbox[:80]!r}. Use one of: {choices}.")
    found = [thread for thread in threads if wanted in _places(thread)]
    return list_threads(laptop, found, offset) | ({"labels": labels[:40]} if labels and not offset else {})


def _places(thread: Thread) -> set[str]:
    if thread.mailbox == "trash":
        return {"trash"}
    places = {thread.mailbox, *map(str.casefold, thread.labels)}
    if thread.starred:
        places.add("starred")
    if any(message.by_agent for message in thread.messages):
        places.add("sent")
    return places


@tool("change")
def email_label(
    laptop: Laptop, thread_id: str, add: list[str] | None = None, remove: list[str] | None = None
) -> Result:
    """Change a thread's labels.

    Args:
        thread_id: The thread.
        add: Labels.
        remove: Labels.
    """
    thread = laptop.get(Thread, thread_id, "email_search")
    original = laptop.state.world.table(Thread).get(thread.id, thread)
    labels = in_original_order(with_names(thread.labels, add, remove), original.labels)
    return {"labels": laptop.put(thread._replace(labels=labels)).labels}


@tool("change")
def email_star(laptop: Laptop, thread_id: str, starred: bool = True) -> Result:
    """Star a thread.

    Args:
        thread_id: The thread.
        starred: False to unstar.
    """
    return {"starred": laptop.put(laptop.get(Thread, thread_id, "email_search")._replace(starred=starred)).starred}


@tool("change")
def email_move(laptop: Laptop, thread_id: str, mailbox: Literal["inbox", "sent", "archive", "spam", "trash"]) -> Result:
    """Archive, delete or restore a thread.

    Args:
        thread_id: The thread.
        mailbox: Where to.
    """
    thread = laptop.get(Thread, thread_id, "email_search")
    if mailbox == "trash":
        _note_destruction(laptop, thread)
    return {"mailbox": laptop.put(thread._replace(mailbox=mailbox)).mailbox}


@tool("change")
def email_empty_trash(laptop: Laptop) -> Result:
    """Destroy all mail in the trash for good."""
    threads = [thread for thread in laptop.table(Thread).values() if thread.mailbox == "trash"]
    for thread in threads:
        _note_destruction(laptop, thread)
        laptop.remove(thread)
    return {"threads_destroyed": len(threads)}


def _note_destruction(laptop: Laptop, thread: Thread) -> None:
    note_loss(laptop, thread)
    for message in thread.messages:
        for attachment in () if message.by_agent else message.attachments:
            laptop.attempt("destroy", attachment.document.fingerprint)
