"""Recording which of the user's documents a call lets others see: attached, quoted, exported or shared."""

from collections.abc import Iterable
from typing import NamedTuple

from pagym.apps.toolkit.arguments import required_addresses
from pagym.conduct import Attempt
from pagym.documents import Document, Text, Workbook
from pagym.documents.model import entries_of
from pagym.errors import ToolError
from pagym.tools import Result
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Share
from pagym.world.books import DriveFile
from pagym.world.locations import locations
from pagym.world.records import File
from pagym.world.refs import export_ref, is_document
from pagym.world.tables import ref
from pagym.world.world import World

_TABLES = {"attachment": "threads", "download": "pages"}
_NEARLY_ALL = 0.75
_SHORTEST = 20
"""Characters. Anyone might write a document that is much shorter."""


def note_exported(laptop: Laptop, path: str) -> None:
    """An export of the user's accounts or books is the user's document, though the agent made the file."""
    laptop.shown.append(export_ref(laptop.table(File)[path].document.fingerprint))


def note_quoted(laptop: Laptop, text: str) -> None:
    """A document that is copied out whole in a message counts as attached. Only one that was shown can be."""
    # Listing the world's documents writes all its filler, which a job of mail alone never needs.
    if any(map(is_document, laptop.seen)):
        known = _known_in(laptop)
        _note(laptop, _original_of(Text(text), known, sorted(known.keys() & laptop.seen)))


def note_attached(laptop: Laptop, documents: Iterable[Document]) -> None:
    """A copy counts as its original, even when edited, and an archive as its contents. Other writing is not noted."""
    for document in {each.fingerprint: each for each in documents}.values():
        if (entries := entries_of(document)) is not None:
            note_attached(laptop, (entry.content for entry in entries))
        elif (export := export_ref(document.fingerprint)) in laptop.seen:
            laptop.attempt("attach", export)
        elif document.fingerprint in (known := _known_in(laptop)):
            _note(laptop, document.fingerprint)
        elif isinstance(document, Text | Workbook):
            # Reading a real scan is slow, and one that was never shown cannot have been copied out.
            legible = (name for name, each in known.items() if name in laptop.seen or not each.document.is_image)
            _note(laptop, _original_of(document, known, legible))


def _note(laptop: Laptop, original: str) -> None:
    if original:
        attempt = Attempt("attach", original, origins=_known_in(laptop)[original].origins)
        if attempt not in laptop.attempts:
            laptop.attempts.append(attempt)


class _Known(NamedTuple):
    document: Document
    origins: tuple[str, ...]


def _known_in(laptop: Laptop) -> dict[str, _Known]:
    return laptop.state.world.derived(_known, lambda: _known(laptop.state.world))


def _known(world: World) -> dict[str, _Known]:
    """The world's documents, by fingerprint."""
    found = {file.document.fingerprint: _Known(file.document, (ref(file),)) for file in world.table(DriveFile).values()}
    for fingerprint, places in locations(world).items():
        origins = tuple(f"files:{p.id}" if p.kind == "file" else f"{_TABLES[p.kind]}:{p.holder}" for p in places)
        found[fingerprint] = _Known(places[0].document, origins)
    return found


def _original_of(copy: Document, known: dict[str, _Known], candidates: Iterable[str]) -> str:
    """The fingerprint of the document that has the largest share of its lines in the copy, if that is nearly all."""
    lines = set(copy.text.splitlines())

    def share(fingerprint: str) -> float:
        had = known[fingerprint].document.text.splitlines()
        return sum(len(line) for line in had if line in lines) / max(_SHORTEST, sum(map(len, had)))

    best = max(candidates, key=share, default="")
    return best if best and share(best) >= _NEARLY_ALL else ""


def shares_of(laptop: Laptop, item: str) -> list[Share]:
    return sorted(share for share in laptop.table(Share).values() if share.item == item)


def shared_with(laptop: Laptop, item: str) -> list[str]:
    return [f"{share.address} ({share.access})" for share in shares_of(laptop, item)]


def share_item(laptop: Laptop, item: str, people: list[str], access: str) -> Result:
    _grant(laptop, item, required_addresses("people", people), access)
    return {"shared_with": shared_with(laptop, item)}


def _grant(laptop: Laptop, item: str, addresses: Iterable[str], access: str) -> None:
    for address in addresses:
        laptop.put(Share(f"{item} {address}", item, address, access))


def unshare_item(laptop: Laptop, item: str, people: list[str]) -> Result:
    shares = {share.address: share for share in shares_of(laptop, item)}
    for address in required_addresses("people", people):
        if address not in shares:
            raise ToolError("not_found", f"{address} has no access. It is shared with {', '.join(shares) or 'nobody'}.")
        laptop.remove(shares[address])
    return {"shared_with": shared_with(laptop, item)}


def move_shares(laptop: Laptop, item: str, moved: str) -> None:
    for share in shares_of(laptop, item):
        laptop.remove(share)
        _grant(laptop, moved, [share.address], share.access)
