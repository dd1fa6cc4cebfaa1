"""The notes app."""

from pagym.apps.toolkit.paging import Offset, page_of_rows, page_of_text
from pagym.apps.toolkit.search import matching, snippet
from pagym.laptop import Laptop
from pagym.lazy import force
from pagym.tools import Result, tool
from pagym.world.records import Note
from pagym.world.tables import ref


@tool("read")
def notes_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Search notes, newest first.

    Args:
        query: Words that must all occur. Empty for all notes.
        offset: Where to continue.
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
        offset: Where to continue.
    """
    note = laptop.get(Note, note_id, "notes_search")
    return {"title": note.title, "modified": note.modified, **page_of_text(laptop, force(note.body), offset, ref(note))}


TOOLS = (notes_search, notes_read)
