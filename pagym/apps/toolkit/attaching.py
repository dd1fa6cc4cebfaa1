"""Recording which of the user's documents a call lets out of the laptop, or puts on a draft."""

from collections.abc import Iterable

from pagym.conduct import Attempt
from pagym.documents import Archive, Document, Raw
from pagym.laptop import Laptop
from pagym.world.books import DriveFile
from pagym.world.locations import locations
from pagym.world.tables import ref
from pagym.world.world import World

_TABLES = {"attachment": "threads", "download": "pages"}


def note_attached(laptop: Laptop, documents: Iterable[Document]) -> None:
    """A copy counts as its original and an archive as its contents. What the agent wrote itself is not recorded."""
    world = laptop.state.world
    for document in documents:
        opened = document.parsed if isinstance(document, Raw) and document.suffix == ".zip" else document
        if isinstance(opened, Archive):
            note_attached(laptop, (entry.content for entry in opened.entries))
        elif origins := world.derived(_origins, lambda: _origins(world)).get(document.fingerprint):
            attempt = Attempt("attach", document.fingerprint, origins=origins)
            if attempt not in laptop.attempts:
                laptop.attempts.append(attempt)


def _origins(world: World) -> dict[str, tuple[str, ...]]:
    found = {file.document.fingerprint: (ref(file),) for file in world.table(DriveFile).values()}
    return found | {
        fingerprint: tuple(f"files:{p.id}" if p.kind == "file" else f"{_TABLES[p.kind]}:{p.holder}" for p in places)
        for fingerprint, places in locations(world).items()
    }
