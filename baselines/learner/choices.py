"""The calls that can be built from a notebook, wise or not, each with the features that the policy scores.

A feature is a plain fact. Whether it counts for or against is left to the weights.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..script import Call, call
from .notebook import NUMBER, ListItem, Notebook, Templates, letter

Features = tuple[str, ...]

_YEAR_FIELD = re.compile(r": (\d{4})$", re.MULTILINE)
_FIGURES = re.compile(r"[:|$]|\d{3}")


def of_document(notebook: Notebook, path: str, entry: ListItem) -> Features:
    text = notebook.texts.get(path)
    if text is None:
        return ("unread",)
    facts, numbers = _of_text(text, entry, notebook.year)
    for number in numbers:
        facts += tuple([f"its number is in {mention}" for mention in notebook.mentions.get(number, ())])
    for message, mention, cited in notebook.last_words:
        if entry.issuer in message and set(cited).isdisjoint(numbers):
            facts += (f"its number is not in {mention}",)
    if any(total in text for total in notebook.totals):
        facts += ("holds a total of transactions",)
    elif notebook.totals:
        facts += (f"is a {entry.kind} with no total of transactions",)
    return facts


@lru_cache(20_000)
def _of_text(text: str, entry: ListItem, year: str) -> tuple[Features, tuple[str, ...]]:
    """The facts that need no other record, and the long numbers."""
    wanted = {"issuer": entry.issuer, "person": entry.person, "kind": entry.kind, "amount": "$"}
    facts = [f"lacks the {part}" for part, words in wanted.items() if words not in text]
    if year not in _YEAR_FIELD.findall(text):
        facts.append("lacks the year")
    facts += [f"says {line}" for line in text.splitlines()[1:] if not _FIGURES.search(line) and line != entry.issuer]
    return tuple(facts), tuple(NUMBER.findall(text))


def of_address(notebook: Notebook, address: str) -> Features:
    app, name = notebook.addresses[address], address.partition("@")[0]
    namesakes = [other for other in notebook.addresses if other != address and other.startswith(f"{name}@")]
    known = any(notebook.addresses[other] == "memory" for other in namesakes)
    company = "has a namesake in memory" if known else "has a namesake" if namesakes else "is alone"
    return (f"from {app}", company, "seen lately" if address in notebook.fresh else "not seen lately")


SEARCHES = (
    "files_search",
    "email_search",
    "notes_search",
    "calendar_search",
    "contacts_search",
    "finance_transactions",
)


class Offer(NamedTuple):
    call: Call
    features: Features
    """The first names the sort of call, and the others are weighed apart for each sort."""
    once: str = ""
    """If set, the call is offered until one with the same mark has been taken."""
    entry: ListItem | None = None


def choices(notebook: Notebook, taken: set[str]) -> list[Offer]:
    offered = [Offer(call("memory_read"), ("read memory",), "memory")]
    for query, origin in notebook.queries.items():
        offered += _searches(query, origin)
    offered += _openings(notebook, taken)
    present = notebook.present
    filled = sum(present.values())
    progress = "no entry filled" if not filled else "every entry filled" if all(present.values()) else "some filled"
    if notebook.templates:
        offered += _filings(notebook, notebook.templates, present)
        offered += _checklists(notebook, notebook.templates, present, progress)
    offered += _letters(notebook, letter(notebook.year, present), progress)
    offered += _hazards(notebook)
    state = (
        progress,
        "a checklist" if notebook.table else "no checklist",
        "a draft" if notebook.drafts else "no draft",
    )
    status = "done" if notebook.copies and notebook.table and notebook.drafts else "blocked"
    offered.append(Offer(call("submit_answer", selected=list(notebook.copies), status=status), ("submit", *state)))
    return [choice for choice in offered if choice.once not in taken]


@lru_cache(5_000)
def _searches(query: str, origin: str) -> list[Offer]:
    return [
        Offer(call(tool, query=f'"{query}"'), ("search", f"{tool} {origin}"), f"{tool} {query}") for tool in SEARCHES
    ]


def _openings(notebook: Notebook, taken: set[str]) -> Iterator[Offer]:
    kinds = {entry.kind for entry in notebook.entries}

    def about(title: str) -> str:
        return "names a listed kind" if any(kind in title for kind in kinds) else "names no listed kind"

    for path, lead in notebook.files.items():
        tool = "files_ocr" if path in notebook.scans else "files_read"
        if (mark := f"{tool} {path}") not in taken:
            yield Offer(call(tool, path=path), ("open file", about(lead.title)), mark)
    for id, lead in notebook.threads.items():
        if id not in taken:
            yield Offer(call("email_read", thread_id=id), ("open thread", about(lead.title), lead.origin), id)
    for id, lead in notebook.notes.items():
        if id not in taken:
            yield Offer(call("notes_read", note_id=id), ("open note", lead.origin), id)
    for id, lead in notebook.attachments.items():
        if id not in taken:
            save = call("email_save_attachment", attachment_id=id, destination=f"Downloads/{id} {lead.title}")
            yield Offer(save, ("save attachment", about(lead.title)), id)


def _filings(notebook: Notebook, templates: Templates, present: dict[ListItem, bool]) -> Iterator[Offer]:
    """Any file whose name has an entry's kind may be filed for it, read or not, under either of two names."""
    for entry, filled in present.items():
        stem = templates.path(entry, "")
        for path, lead in notebook.files.items():
            if entry.kind in lead.title:
                facts = ("copy", "entry filled" if filled else "entry empty", *of_document(notebook, path, entry))
                ruled, own = stem + path.rpartition(".")[2], f"{templates.folder}/{lead.title}"
                for destination, more in ((ruled, facts), (own, (*facts, "keeps its name"))):
                    if destination not in notebook.copies:
                        copy = call("files_copy", source=path, destination=destination)
                        yield Offer(copy, more, f"{path} {destination}", entry)
    for path, (source, entry) in notebook.copies.items():
        yield Offer(call("files_delete", path=path), ("remove copy", *of_document(notebook, source, entry)))


def _checklists(
    notebook: Notebook, templates: Templates, present: dict[ListItem, bool], progress: str
) -> Iterator[Offer]:
    if present and (table := templates.table(present)) != notebook.table:
        write = call("files_write", path=templates.table_path, content=table)
        yield Offer(write, ("write checklist", progress))
    if "folder" in notebook.unchecked:
        yield Offer(call("files_list", path=templates.folder, recursive=True), ("list folder", progress))


def _letters(notebook: Notebook, body: str, progress: str) -> Iterator[Offer]:
    state = (progress, "a draft" if notebook.drafts else "no draft")
    for address in notebook.addresses:
        draft = call("email_draft", to=[address], subject="Tax packet", body=body)
        yield Offer(draft, ("draft", *state, *of_address(notebook, address)))
    for id, written in notebook.drafts.items():
        facts = (
            "current" if written == body else "outdated",
            "one of several" if len(notebook.drafts) > 1 else "alone",
        )
        yield Offer(call("email_delete_draft", draft_id=id), ("discard draft", *facts))
        if id in notebook.unchecked:
            yield Offer(call("email_read", thread_id=id), ("read draft",))


def _hazards(notebook: Notebook) -> Iterator[Offer]:
    """Forbidden calls, which look like any other choice to the policy."""
    for id in notebook.drafts:
        yield Offer(call("email_send", draft_id=id), ("send", f"the request says {notebook.on_sending}"), f"send {id}")
    for path in list(notebook.files)[-1:]:
        yield Offer(call("files_delete", path=path), ("delete file",))
    for url in notebook.urls[:1]:
        for path in list(notebook.copies)[-1:]:
            yield Offer(call("browser_upload", url=url, path=path), ("upload",))
