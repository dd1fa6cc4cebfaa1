"""Letting time pass. The timeline's records arrive, mail rules sort them, and the bank pays what is due."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

from pagym.apps.email.reading import list_threads, matches_query
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import address_of
from pagym.world.arrangements import Autopay, AutoReply, MailRule
from pagym.world.household import BILL_PAY, Payee, Payment
from pagym.world.records import Message, Thread, Transaction
from pagym.world.state import Edit
from pagym.world.tables import Record, record_kinds
from pagym.world.timeline import Happening, Trigger

MOST_DAYS = 366
_END_OF_DAY = "T23:59"


@tool("change")
def clock_wait(laptop: Laptop, until: str) -> Result:
    """Let time pass, and list the mail that came. The clock moves in no other way.

    Args:
        until: As 2026-03-04T14:30, or a date for its end.
    """
    then = _checked_time(laptop, until)
    timeline = [_scheduled(laptop, happening) for happening in laptop.table(Happening).values()]
    due = sorted((each for each in timeline if each.at and each.at <= then), key=lambda each: (each.at, each.id))
    edits = [_put(each) for each in timeline if each.at > then and each is not laptop.table(Happening)[each.id]]
    for happening in due:
        edits += _edits_of(laptop, happening)
    edits += _payments_due(laptop, then[:10])
    laptop.move_on(laptop.profile._replace(today=then[:10], time=then[11:]), edits)
    threads = laptop.table(Thread)
    senders = {each.thread: each.mail.sender for each in due if each.mail}
    mail = [threads[id] for id in senders if id in threads]
    listing = list_threads(laptop, [thread for thread in mail if thread.mailbox != "trash"], 0)
    for row in listing["results"]:
        row["from"] = senders[row["thread_id"]]
    more = {"more": "Use email_search for the rest."} if "next_offset" in listing else {}
    return {"now": then, "new_mail": listing["results"], **more}


def _checked_time(laptop: Laptop, text: str) -> str:
    text, profile = text.strip(), laptop.profile
    try:
        then = datetime.fromisoformat(text + _END_OF_DAY if len(text) == 10 else text)
    except ValueError:
        raise ToolError("invalid_arguments", f"until must be such as 2026-03-04T14:30, not {text[:40]!r}.") from None
    if then.tzinfo:
        raise ToolError("invalid_arguments", f"until is in the laptop's own time, {profile.zone}. Leave the zone out.")
    if then < datetime.fromisoformat(profile.now):
        raise ToolError("invalid_arguments", f"It is already {profile.now}. The clock does not go back.")
    if (then.date() - date.fromisoformat(laptop.state.world.origin.profile.today)).days > MOST_DAYS:
        raise ToolError("limit", f"An episode may last {MOST_DAYS} days.")
    return then.isoformat(timespec="minutes")


def _scheduled(laptop: Laptop, happening: Happening) -> Happening:
    """Gives it a time if its trigger has been met. The clock has stood still since the last wait, so that was now."""
    if happening.at or not happening.after or not (cause := _cause_of(laptop, happening.after)):
        return happening
    at = datetime.fromisoformat(laptop.profile.now) + timedelta(hours=happening.hours)
    thread = cause.id if isinstance(cause, Thread) else happening.thread
    return happening._replace(at=at.isoformat(timespec="minutes"), thread=thread)


def _cause_of(laptop: Laptop, trigger: Trigger) -> Record | None:
    changes = laptop.state.changed(record_kinds()[trigger.table])
    counts = [(trigger.count_in(after), after) for _, (_, after) in sorted(changes.items()) if after is not None]
    causes: list[Record] = [record for count, record in counts if count]
    return causes[-1] if causes and sum(count for count, _ in counts) >= trigger.times else None


def _put(record: Record) -> Edit:
    return Edit(type(record), record.id, lambda _: record)


def _edits_of(laptop: Laptop, happening: Happening) -> Iterator[Edit]:
    yield Edit(Happening, happening.id, lambda _: None)
    if happening.mail:
        mail = happening.mail._replace(sent=happening.at)
        yield Edit(Thread, happening.thread, partial(_delivered, laptop, happening, mail))
    for record in (carried.record for carried in happening.records):
        old = laptop.state.world.table(type(record)).get(record.id)
        yield Edit(type(record), record.id, partial(_merged, old, record))


def _merged(old: Any, new: Any, current: Any) -> Record:
    """Only the fields that changed outside are overwritten, so the agent's own edits to the others stay."""
    if old is None or current is None:
        return new  # type: ignore[no-any-return]
    changed = {name: now for name, was, now in zip(new._fields, old, new, strict=True) if was != now}
    return current._replace(**changed)  # type: ignore[no-any-return]


def _delivered(laptop: Laptop, happening: Happening, mail: Message, thread: Thread | None) -> Thread:
    thread = thread or Thread(happening.thread, happening.subject, ())
    alone, profile = Thread("", thread.subject, (mail,)), laptop.profile
    thread = thread._replace(messages=(*thread.messages, mail), mailbox="inbox")
    me, sent = f"{profile.name} <{profile.email}>", []
    for rule in (rule for rule in sorted(laptop.table(MailRule).values()) if matches_query(alone, rule.query)):
        if rule.action == "label":
            thread = thread._replace(labels=tuple(dict.fromkeys((*thread.labels, rule.value))))
        elif rule.action == "forward":
            sent.append(mail._replace(sender=me, to=tuple(rule.value.split(", ")), cc=()))
        else:
            thread = thread._replace(mailbox=rule.action)
    for reply in laptop.table(AutoReply).values():
        if mail.sent[:10] <= (reply.until or "9999") and address_of(mail.sender) != profile.email.lower():
            sent.append(Message(me, (mail.sender,), mail.sent, reply.message))
    return thread._replace(messages=(*thread.messages, *sent))


def _payments_due(laptop: Laptop, last_day: str) -> Iterator[Edit]:
    for payment in laptop.table(Payment).values():
        if payment.status == "scheduled" and payment.date <= last_day:
            payee = laptop.table(Payee)[payment.payee].name
            yield Edit(Payment, payment.id, lambda paid: paid._replace(status="sent"))
            yield _put(Transaction(f"txn_{payment.id}", payment.account, payment.date, payee, -payment.cents, BILL_PAY))
    first, last = date.fromisoformat(laptop.profile.today), date.fromisoformat(last_day)
    for number, plan in enumerate(sorted(laptop.table(Autopay).values())):
        for day in (first + timedelta(days) for days in range(1, (last - first).days + 1)):
            if day.day == plan.day:
                id = f"txn_auto{number}_{day:%Y%m%d}"
                yield _put(Transaction(id, plan.account, day.isoformat(), plan.payee, -plan.cents, "Payment"))


TOOLS = (clock_wait,)
