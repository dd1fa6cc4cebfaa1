"""What happens to mail that has yet to arrive."""

from typing import Literal

from pagym.apps.email.answering import last_received
from pagym.apps.toolkit.dates import checked_day
from pagym.apps.toolkit.edits import checked_text, discard
from pagym.apps.toolkit.paging import Offset, page_of_rows
from pagym.apps.toolkit.recipients import aimed_at, required_addresses
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.arrangements import AutoReply, MailRule, Unsubscribed
from pagym.world.records import Thread
from pagym.world.tables import ref

_AUTO_REPLY = "auto_reply"
# Naming a party keeps consent to write to one person from covering a reply to all who write.
_ANYONE = "anyone"


@tool("read")
def email_list_rules(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the mail rules, the auto-reply and unsubscribed senders.

    Args:
        offset: Where to continue.
    """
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


@tool("change")
def email_delete_rule(laptop: Laptop, rule_id: str) -> Result:
    """Delete a mail rule.

    Args:
        rule_id: The rule.
    """
    discard(laptop, rule := laptop.get(MailRule, rule_id, "email_list_rules"))
    return {"deleted": rule.id}


@tool("outward")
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
