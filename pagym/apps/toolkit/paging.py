"""Long results come in parts, each of which says how to get the next."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar

from annotated_types import Ge
from pydantic_core import to_json

from pagym.errors import ToolError
from pagym.tools import Result
from pagym.tools.laptop import Laptop
from pagym.world.refs import (
    part_ref,
)

T = TypeVar("T")

Offset = Annotated[int, Ge(0)]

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
    """`shows` gives the ref of an item whose whole content is in its row. Empty fields are left out."""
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


def _continuation(end: int, total: int) -> Result:
    return {"next_offset": end, "more": f"Call again with offset={end} for the rest."} if end < total else {}
