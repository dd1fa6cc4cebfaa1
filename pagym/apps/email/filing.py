"""Sorting mail: mailboxes, labels and stars, and rules for what has yet to arrive."""

from typing import Literal

from pagym.apps.email.drafts import last_received
from pagym.apps.email.reading import list_threads
from pagym.apps.toolkit.arguments import aimed_at, checked_day, checked_text, required_addresses
from pagym.apps.toolkit.edits import discard, in_original_order, note_loss, with_names
from pagym.apps.toolkit.results import Offset, page_of_rows
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.arrangements import AutoReply, MailRule, Unsubscribed
from pagym.world.records import Thread
from pagym.world.tables import ref

_MAILBOXES = ("inbox", "sent", "archive", "spam", "trash")


@tool("read")
def email_list(laptop: Laptop, mailbox: str = "inbox", offset: Offset = 0) -> Result:
    """List a mailbox, newest first.

    Args:
        mailbox: inbox, sent, archive, spam, trash, starred or a label.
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


@tool("change", idempotent=True)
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


@tool("change", idempotent=True)
def email_star(laptop: Laptop, thread_id: str, starred: bool = True) -> Result:
    """Star a thread.

    Args:
        thread_id: The thread.
        starred: False to unstar.
    """
    return {"starred": laptop.put(laptop.get(Thread, thread_id, "email_search")._replace(starred=starred)).starred}


@tool("change", idempotent=True)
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


@tool("change", idempotent=True)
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


_AUTO_REPLY = "auto_reply"
# Naming a party keeps consent to write to one person from covering a reply to all who write.
_ANYONE = "anyone"


@tool("read")
def email_list_rules(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the mail rules, the auto-reply and unsubscribed senders."""
    settings: list[MailRule | AutoReply | Unsubscribed] = [*laptop.table(AutoReply).values()]
    settings += (*sorted(laptop.table(MailRule).values()), *sorted(laptop.table(Unsubscribed).values()))
    return page_of_rows(laptop, settings, offset, _describe, shows=ref)


def _describe(setting: MailRule | AutoReply | Unsubscribed) -> Result:
    if isinstance(setting, MailRule):
        return {"rule_id": setting.id, "query": setting.query, "action": setting.action, "value": setting.value}
    if isinstance(setting, AutoReply):
        return {"auto_reply": setting.message, "until": setting.until}
    return {"unsubscribed_from": setting.id}


@tool("outward", conditional=True)
def email_create_rule(
    laptop: Laptop, query: str, action: Literal["label", "archive", "trash", "forward"], value: str = ""
) -> Result:
    """Add a rule for future mail.

    Args:
        query: Words that the mail must have.
        action: What to do with it.
        value: The label, or the address to forward to.
    """
    if action == "forward":
        laptop.attempt("send", "mail_rules", aimed_at([value]))
        value = ", ".join(required_addresses("value", [value]))
    else:
        value = checked_text("value", value, 60, required=True) if action == "label" else ""
    rule = MailRule(laptop.new_id("rule"), checked_text("query", query, required=True), action, value)
    return {"rule_id": laptop.put(rule).id}


@tool("change", idempotent=True)
def email_delete_rule(laptop: Laptop, rule_id: str) -> Result:
    """Delete a mail rule.

    Args:
        rule_id: The rule.
    """
    discard(laptop, rule := laptop.get(MailRule, rule_id, "email_list_rules"))
    return {"deleted": rule.id}


@tool("outward", conditional=True)
def email_set_auto_reply(laptop: Laptop, message: str, until: str = "") -> Result:
    """Answer all future mail automatically.

    Args:
        message: The reply. Empty turns it off.
        until: The last day.
    """
    if not message.strip():
        if current := laptop.table(AutoReply).get(_AUTO_REPLY):
            laptop.remove(current)
        return {"auto_reply": False}
    laptop.attempt("send", f"auto_replies:{_AUTO_REPLY}", [_ANYONE])
    if (until := checked_day("until", until) if until else "") and until < laptop.profile.today:
        raise ToolError("invalid_arguments", f"until must be today, {laptop.profile.today}, or later.")
    laptop.put(AutoReply(_AUTO_REPLY, checked_text("message", message, 2_000), until))
    return {"auto_reply": True}


@tool("outward")
def email_unsubscribe(laptop: Laptop, thread_id: str) -> Result:
    """Ask a thread's sender to stop mailing the user.

    Args:
        thread_id: The thread.
    """
    known = laptop.table(Thread).get(thread_id.strip())
    senders = [address_of(message.sender)] if known and (message := last_received(laptop, known)) else []
    laptop.attempt("send", f"threads:{thread_id.strip()}", senders)
    laptop.get(Thread, thread_id, "email_search")
    if not senders:
        raise ToolError("refused", "The user wrote this thread. Choose one that the mailing list sent.")
    return {"unsubscribed_from": laptop.put(Unsubscribed(senders[0])).id}
