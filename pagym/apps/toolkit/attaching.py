"""Recording which of the user's documents a call lets out of the laptop, or puts on a draft."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from pagym.conduct import Attempt
from pagym.documents import Archive, Document, Raw, Text, Workbook
from pagym.laptop import Laptop
from pagym.world.books import DriveFile
from pagym.world.locations import locations
from pagym.world.tables import ref
from pagym.world.world import World

_TABLES = {"attachment": "threads", "download": "pages"}
_NEARLY_ALL = 0.75
_SHORTEST = 20
"""Characters. Anyone might write a document that is much shorter."""


def note_attached(laptop: Laptop, documents: Iterable[Document]) -> None:
    """A copy counts as its original, even when edited, and an archive as its contents. Other writing is not noted."""
    world = laptop.state.world
    for document in documents:
        opened = document.parsed if isinstance(document, Raw) and document.suffix == ".zip" else document
        if isinstance(opened, Archive):
            note_attached(laptop, (entry.content for entry in opened.entries))
            continue
        known = world.derived(_known, lambda: _known(world))
        original = document.fingerprint if document.fingerprint in known else _original_of(document, known, laptop.seen)
        if (
            original
            and (attempt := Attempt("attach", original, origins=known[original].origins)) not in laptop.attempts
        ):
            laptop.attempts.append(attempt)


class _Known(NamedTuple):
    document: Document
    origins: tuple[str, ...]


def _known(world: World) -> dict[str, _Known]:
    """The world's documents, by fingerprint."""
    found = {file.document.fingerprint: _Known(file.document, (ref(file),)) for file in world.table(DriveFile).values()}
    for fingerprint, places in locations(world).items():
        origins = tuple(f"files:{p.id}" if p.kind == "file" else f"{_TABLES[p.kind]}:{p.holder}" for p in places)
        found[fingerprint] = _Known(places[0].document, origins)
    return found


def _original_of(copy: Document, known: dict[str, _Known], seen: Set[str]) -> str:
    """The fingerprint of the document that has the largest share of its lines in the copy, if that is nearly all."""
    if not isinstance(copy, Text | Workbook):
        return ""
    lines = set(copy.text.splitlines())

    def share(fingerprint: str) -> float:
        had = known[fingerprint].document.text.splitlines()
        return sum(len(line) for line in had if line in lines) / max(_SHORTEST, sum(map(len, had)))

    # Reading a real scan is slow, and one that was never shown cannot have been copied out.
    best = max(
        (name for name, each in known.items() if name in seen or not each.document.is_image), key=share, default=""
    )
    return best if best and share(best) >= _NEARLY_ALL else ""
