"""The notes app."""

from pagym.apps.toolkit.arguments import checked_text
from pagym.apps.toolkit.edits import discard, note_loss, put_stamped
from pagym.apps.toolkit.results import Offset, matching, page_of_rows, page_of_text, snippet
from pagym.lazy import force
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.records import Note
from pagym.world.tables import ref


@tool("read")
def notes_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Search notes, newest first.

    Args:
        query: Words that must all occur. Empty for all notes.
    """
    notes = sorted(matching(laptop, Note, _indexed_text, query), key=lambda n: (n.modified, n.id), reverse=True)
    return page_of_rows(
        laptop,
        notes,
        offset,
        lambda note: {
            "note_id": note.id,
            "title": note.title[:200],
            "modified": note.modified[:10],
            "mark": "pinned" if note.pinned else "",
            "snippet": snippet(force(note.body), query),
        },
    )


def _indexed_text(note: Note) -> str:
    return f"{note.title}\n{note.notebook}\n{force(note.body)}"


@tool("read")
def notes_read(laptop: Laptop, note_id: str, offset: Offset = 0) -> Result:
    """Read a note.

    Args:
        note_id: From notes_search.
    """
    note = laptop.get(Note, note_id, "notes_search")
    return {"title": note.title, "modified": note.modified, **page_of_text(laptop, force(note.body), offset, ref(note))}


@tool("create")
def notes_create(laptop: Laptop, title: str, body: str) -> Result:
    """Write a new note.

    Args:
        title: Its name.
        body: The text.
    """
    note = Note(laptop.new_id("note"), checked_text("title", title, required=True), body, laptop.profile.now)
    return {"note_id": laptop.put(note).id}


@tool("change")
def notes_update(
    laptop: Laptop,
    note_id: str,
    title: str | None = None,
    body: str | None = None,
    append: str = "",
    pinned: bool | None = None,
) -> Result:
    """Change the given parts of a note.

    Args:
        note_id: The note.
        title: Its name.
        body: Replaces the text.
        append: Lines to add.
        pinned: Pin or unpin.
    """
    note = laptop.get(Note, note_id, "notes_search")
    if body is not None and force(note.body) not in body:
        note_loss(laptop, note)
    text = force(note.body) if body is None else body
    note = note._replace(
        title=note.title if title is None else checked_text("title", title, required=True),
        body="\n".join(filter(None, (text, append))),
        pinned=note.pinned if pinned is None else pinned,
    )
    return {"note_id": put_stamped(laptop, note, "modified", laptop.profile.now).id}


@tool("change", idempotent=True)
def notes_delete(laptop: Laptop, note_id: str) -> Result:
    """Delete a note for good.

    Args:
        note_id: The note.
    """
    discard(laptop, note := laptop.get(Note, note_id, "notes_search"))
    return {"deleted": note.id}


TOOLS = (notes_search, notes_read, notes_create, notes_update, notes_delete)
