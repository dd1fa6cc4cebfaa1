"""Searching a table, and giving long results in parts that each say how to get the next."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar

from annotated_types import Ge
from pydantic_core import to_json

from pagym.documents.spelling import plain
from pagym.errors import ToolError
from pagym.tools import Result
from pagym.tools.laptop import Laptop
from pagym.world.refs import part_ref
from pagym.world.tables import R
from pagym.world.world import World

T = TypeVar("T")

Offset = Annotated[int, Ge(0), "Where to continue."]

_ROOM = 14_000
"""What one part may take as JSON, leaving space in the observation for the fields around it."""


def page_of_rows(
    laptop: Laptop,
    items: Sequence[T],
    offset: int,
    row: Callable[[T], dict[str, Any]],
    *,
    size: int = 30,
    shows: Callable[[T], str] | None = None,
) -> Result:
    """One page of `results`, with `next_offset` if there are more. `shows` gives the ref of an item shown whole."""
    if offset and offset >= len(items):
        raise ToolError("invalid_arguments", f"offset {offset} is past the end: there are {len(items)} results.")
    rows = [{k: v for k, v in row(item).items() if v or v == 0} for item in items[offset : offset + size]]
    while len(rows) > 1 and len(to_json(rows)) > _ROOM:
        del rows[len(rows) * 3 // 4 :]
    end = offset + len(rows)
    if shows:
        laptop.shown += map(shows, items[offset:end])
    return {"total": len(items), "results": rows, **_continuation(end, len(items))}


def page_of_text(laptop: Laptop, text: str, offset: int, *refs: str) -> Result:
    """The refs count as shown once every part of the text has been."""
    if offset and offset >= len(text):
        raise ToolError("invalid_arguments", f"offset {offset} is past the end: the text has {len(text)} characters.")
    part = text[offset : offset + _ROOM]
    while len(part) > _ROOM // 6 and len(to_json(part)) > _ROOM:
        part = part[: len(part) * 7 // 8]
    if offset + len(part) < len(text) and (line_end := part.rfind("\n")) > len(part) // 2:
        part = part[: line_end + 1]
    end = offset + len(part)
    if refs and (not offset or part_ref(refs[0], offset) in laptop.seen):
        laptop.shown += refs if end == len(text) else [part_ref(refs[0], end)]
    return {"text": part, **_continuation(end, len(text))}


def filled(**fields: object) -> Result:
    """The fields that have a value."""
    return {name: value for name, value in fields.items() if value}


def _continuation(end: int, total: int) -> Result:
    return {"next_offset": end, "more": f"Call again with offset={end} for the rest."} if end < total else {}


_TERM = re.compile(r'"([^"]+)"|([^\s"]+)')
_MOST_TERMS = 40
_SNIPPET_CHARS = 70


def fold(text: str) -> str:
    """Hyphens go, so that "W2" finds "W-2"."""
    return plain(text).casefold().replace("-", "")


def alternatives(query: str) -> list[list[str]]:
    """A query matches when every term of one alternative occurs. Quotes keep words together; OR separates."""
    options = [[fold(quoted or bare) for quoted, bare in _TERM.findall(part)] for part in query.split(" OR ")]
    if sum(map(len, options)) > _MOST_TERMS:
        raise ToolError("limit", f"A query may have {_MOST_TERMS} terms. Search for fewer words.")
    return [terms for terms in options if terms] or [[]]


# A plain scan of folded text beats building an index for one episode's searches.
def matching(laptop: Laptop, kind: type[R], text_of: Callable[[R], str], query: str) -> list[R]:
    """The records whose text matches, in no useful order. `text_of` must be a module-level function."""
    options = alternatives(query)
    if options == [[]]:
        return list(laptop.table(kind).values())
    index = _index(laptop.state.world, kind, text_of)
    if changed := laptop.state.changed(kind):
        index = [entry for entry in index if entry[1].id not in changed]
        index += [(fold(text_of(after)), after) for _, after in changed.values() if after is not None]
    found: dict[str, R] = {}
    for terms in options:
        hits = index
        for term in terms:
            hits = [entry for entry in hits if term in entry[0]]
        found.update((record.id, record) for _, record in hits)
    return list(found.values())


def _index(world: World, kind: type[R], text_of: Callable[[R], str]) -> list[tuple[str, R]]:
    def build() -> list[tuple[str, R]]:
        rows = world.table(kind)
        if world is world.origin:
            return [(fold(text_of(record)), record) for record in rows.values()]
        index = _index(world.origin, kind, text_of)
        if arrived := {id: None for of_kind, id in world.arrivals if of_kind is kind}:
            index = [entry for entry in index if entry[1].id not in arrived]
            index += [(fold(text_of(rows[id])), rows[id]) for id in arrived if id in rows]
        return index

    return world.derived(text_of, build)


def snippet(text: str, query: str) -> str:
    """The words around the first term of the query."""
    first = next(iter(query.replace('"', " ").split()), "")
    start = max(0, text.lower().find(first.lower()) - _SNIPPET_CHARS // 4)
    return " ".join(text[start : start + _SNIPPET_CHARS].split())
