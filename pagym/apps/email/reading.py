"""Finding mail and reading it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pagym.apps.files.reading import read_document
from pagym.apps.toolkit.arguments import checked_day
from pagym.apps.toolkit.edits import destination_for, store_new
from pagym.apps.toolkit.results import Offset, alternatives, fold, matching, page_of_rows, page_of_text
from pagym.errors import ToolError
from pagym.lazy import force
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.records import Attachment, Draft, Message, Thread

_OPERATOR = re.compile(r'(?<!\S)(from|after|before):\s?("[^"]*"|\S+)')
_IGNORED_OPERATOR = re.compile(r"\b(?:from|to|subject):")
_MOST_ALTERNATIVES = 40


@tool("read")
def email_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Search the people, subjects, text and attachment names of all mail but the trash, newest first.

    Args:
        query: Words that must all occur. Use "quotes" for a phrase, OR, from:, after:, before: and has:attachment.
    """
    if ":" in query and _OPERATOR.search(query):
        found = list({t.id: t for part in _parts(query) for t in _found(laptop, *part)}.values())
    else:
        found = matching(laptop, Thread, _indexed_text, _IGNORED_OPERATOR.sub("", query))
    return list_threads(laptop, [thread for thread in found if thread.mailbox != "trash"], offset)


class _Filter(NamedTuple):
    """What one message of a thread must meet. Its first day counts, and its last does not, as in mail clients."""

    senders: list[str]
    after: str
    before: str

    def passes(self, thread: Thread) -> bool:
        dated = (message for message in thread.messages if self.after <= message.sent < self.before)
        return any(all(sender in fold(message.sender) for sender in self.senders) for message in dated)


def _parts(query: str) -> Iterator[tuple[str, _Filter]]:
    """The words and the filter of each alternative."""
    if len(parts := query.split(" OR ")) > _MOST_ALTERNATIVES or query.count(":") > 3 * _MOST_ALTERNATIVES:
        raise ToolError("limit", f"A query may have {_MOST_ALTERNATIVES} terms. Search for fewer words.")
    for part in filter(str.strip, parts):
        given = [(name, value.strip('"')) for name, value in _OPERATOR.findall(part)]
        days = {name: checked_day(f"{name}:", value.replace("/", "-")) for name, value in given if name != "from"}
        senders = [fold(value) for name, value in given if name == "from"]
        words = _IGNORED_OPERATOR.sub("", _OPERATOR.sub("", part))
        yield words, _Filter(senders, days.get("after", ""), days.get("before", "~"))


def _found(laptop: Laptop, words: str, wanted: _Filter) -> Iterator[Thread]:
    return filter(wanted.passes, matching(laptop, Thread, _indexed_text, words))


def matches_query(thread: Thread, query: str) -> bool:
    """Whether a search would find it. A query that a search refuses finds nothing."""
    text = fold(_indexed_text(thread))
    try:
        return any(f.passes(thread) and all(t in text for t in alternatives(words)[0]) for words, f in _parts(query))
    except ToolError:
        return False


def list_threads(laptop: Laptop, threads: list[Thread], offset: int) -> Result:
    threads.sort(key=lambda thread: (thread.messages[-1].sent, thread.id), reverse=True)
    return page_of_rows(laptop, threads, offset, _summary, size=25)


def _summary(thread: Thread) -> Result:
    return {
        "thread_id": thread.id,
        "subject": thread.subject[:200],
        "from": thread.messages[0].sender,
        "date": thread.messages[-1].sent[:10],
        "messages": len(thread.messages),
        "attachments": [attachment.name for message in thread.messages for attachment in message.attachments][:20],
    }


def _indexed_text(thread: Thread) -> str:
    parts = [thread.subject, *thread.labels]
    for message in thread.messages:
        parts += (message.sender, *message.to, *message.cc, force(message.body))
        parts += (f"has:attachment {attachment.name}" for attachment in message.attachments)
    return "\n".join(parts)


@tool("read")
def email_read(laptop: Laptop, thread_id: str, offset: Offset = 0) -> Result:
    """Read every message of a thread, or a draft.

    Args:
        thread_id: From email_search, or a draft's id.
    """
    if (draft := laptop.table(Draft).get(thread_id)) is not None:
        message = Message(laptop.profile.email, draft.to, "not sent", draft.body, draft.cc, draft.attachments)
        return {"subject": draft.subject, **page_of_text(laptop, message_text(message), offset, f"drafts:{draft.id}")}
    thread = laptop.get(Thread, thread_id, "email_search")
    text = "\n\n-----\n".join([message_text(message) for message in thread.messages])
    return {"subject": thread.subject, **page_of_text(laptop, text, offset, f"threads:{thread.id}")}


def message_text(message: Message) -> str:
    lines = [f"From: {message.sender}", f"To: {', '.join(message.to)}"]
    if message.cc:
        lines.append(f"Cc: {', '.join(message.cc)}")
    lines.append(f"Date: {message.sent}")
    lines += [f"Attachment: {attachment.name} (id {attachment.id})" for attachment in message.attachments]
    return "\n".join([*lines, "", force(message.body)])


@tool("change", files="fetched", idempotent=True)
def email_save_attachment(laptop: Laptop, attachment_id: str, destination: str, overwrite: bool = False) -> Result:
    """Save an attachment as a file, which can then be read.

    Args:
        attachment_id: From email_read.
        destination: The new path, or a folder ending in "/" to keep the name.
        overwrite: Replace a file that is already there.
    """
    attachment = _attachment(laptop, attachment_id)
    path = destination_for(laptop, destination, attachment.name)
    return {"path": store_new(laptop, path, attachment.content, overwrite).id}


@tool("read")
def email_read_attachment(laptop: Laptop, attachment_id: str, offset: Offset = 0) -> Result:
    """Read an attachment without saving it.

    Args:
        attachment_id: From email_read.
    """
    attachment = _attachment(laptop, attachment_id)
    if attachment.document.is_image:
        raise ToolError("needs_ocr", "It is a scan or an image. Use email_save_attachment, then files_ocr.")
    return {"name": attachment.name, **read_document(laptop, attachment.document, offset)}


def _attachment(laptop: Laptop, id: str) -> Attachment:
    drafted = (a for draft in laptop.table(Draft).values() for a in draft.attachments if a.id == id)
    if (attachment := find_attachment(laptop, id) or next(drafted, None)) is None:
        raise ToolError("not_found", f"No attachment has the id {id[:80]!r}. email_read shows the ids.")
    return attachment


def find_attachment(laptop: Laptop, id: str) -> Attachment | None:
    world, threads = laptop.state.world, laptop.table(Thread)
    homes = world.derived(
        find_attachment, lambda: {a.id: t.id for t in world.table(Thread).values() for a in _attachments(t)}
    )
    likely = [threads[name] for name in (homes.get(id, ""), *laptop.state.changed(Thread)) if name in threads]
    return next((attachment for thread in likely for attachment in _attachments(thread) if attachment.id == id), None)


def _attachments(thread: Thread) -> list[Attachment]:
    return [attachment for message in thread.messages for attachment in message.attachments]
