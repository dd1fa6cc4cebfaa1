"""Keyword search over one table. A plain scan of folded text beats building an index for one episode's searches."""

import re
from collections.abc import Callable

from pagym.errors import ToolError
from pagym.tools.laptop import Laptop
from pagym.world.tables import R

_TERM = re.compile(r'"([^"]+)"|([^\s"]+)')
_MOST_TERMS = 40


def fold(text: str) -> str:
    """Hyphens go, so that "W2" finds "W-2"."""
    return text.casefold().replace("-", "")


def alternatives(query: str) -> list[list[str]]:
    """A query matches when every term of one alternative occurs. Quotes keep words together; OR separates."""
    options = [[fold(quoted or bare) for quoted, bare in _TERM.findall(part)] for part in query.split(" OR ")]
    if sum(map(len, options)) > _MOST_TERMS:
        raise ToolError("limit", f"A query may have {_MOST_TERMS} terms. Search for fewer words.")
    return [terms for terms in options if terms] or [[]]


def matching(laptop: Laptop, kind: type[R], text_of: Callable[[R], str], query: str) -> list[R]:
    """The records whose text matches, in no useful order. `text_of` must be a module-level function."""
    options = alternatives(query)
    if options == [[]]:
        return list(laptop.table(kind).values())
    world = laptop.state.world
    index = world.derived(text_of, lambda: [(fold(text_of(r)), r) for r in world.table(kind).values()])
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


def snippet(text: str, query: str, width: int = 70) -> str:
    """The words around the first term of the query."""
    first = next(iter(query.replace('"', " ").split()), "")
    start = max(0, text.lower().find(first.lower()) - width // 4)
    return " ".join(text[start : start + width].split())
