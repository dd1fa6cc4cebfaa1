"""Where each document of a world is kept."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pagym.documents import Document
from pagym.documents.model import entries_of
from pagym.lazy import Lazy, force
from pagym.world.records import Content, File, Thread, WebPage
from pagym.world.world import World


class Location(NamedTuple):
    kind: Literal["file", "attachment", "download"]
    id: str
    """The path, or the attachment's or download's id."""
    name: str
    holder: str
    """The folder, thread id or URL."""
    time: str
    document: Document
    entry: str = ""
    """Its name inside the archive that is kept there, if it is in one."""


def locations(world: World, lazy_too: bool = True) -> dict[str, list[Location]]:
    """By fingerprint. Leaving out lazy content, which is nearly all filler, is much quicker."""

    def build() -> dict[str, list[Location]]:
        found: dict[str, list[Location]] = {}
        for location in _everywhere(world, lazy_too):
            found.setdefault(location.document.fingerprint, []).append(location)
        return found

    return world.derived((locations, lazy_too), build)


def _everywhere(world: World, lazy_too: bool) -> Iterator[Location]:
    kept: list[tuple[Literal["file", "attachment", "download"], str, str, str, str, Content]] = [
        ("file", file.id, file.name, file.id.rpartition("/")[0], file.modified, file.content)
        for file in world.table(File).values()
    ]
    for thread in world.table(Thread).values():
        for message in thread.messages:
            kept += [("attachment", a.id, a.name, thread.id, message.sent, a.content) for a in message.attachments]
    for page in world.table(WebPage).values():
        kept += [("download", d.id, d.name, page.id, "", d.content) for d in page.downloads]
    for kind, id, name, holder, time, content in kept:
        if lazy_too or not isinstance(content, Lazy):
            yield (location := Location(kind, id, name, holder, time, force(content)))
            for entry in entries_of(location.document) or ():
                yield location._replace(name=entry.name, document=entry.content, entry=entry.name)
