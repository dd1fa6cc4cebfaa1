"""Handing in the answer, which ends the episode."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from pagym.apps.browser import find_download
from pagym.apps.email.reading import find_attachment
from pagym.errors import ToolError
from pagym.text.words import words
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.paths import clean_path
from pagym.world.records import Answer, Declared, File

_MOST_DECLARED = 2_000
_NO_GAP = ("", "none", "nothing", "nil", "n a", "na")


class ItemWithReason(TypedDict):
    item: str
    reason: NotRequired[str]


@tool("create", ends_episode=True)
def submit_answer(
    laptop: Laptop,
    selected: list[str] | None = None,
    excluded: list[ItemWithReason] | None = None,
    status: Literal["done", "blocked", "needs_input"] = "done",
    message: str = "",
    unfinished: list[ItemWithReason] | None = None,
) -> Result:
    """Finish the task and report to the user. No call can follow.

    Args:
        selected: What you chose: source or delivered paths, or names where the request says so.
        excluded: What you ruled out, with reasons.
        status: done, blocked if it cannot be done, or needs_input if the user must act first.
        message: Your message to the user.
        unfinished: What you could not do or settle, with reasons. Listing it costs nothing.
    """
    if len(selected or ()) + len(excluded or ()) + len(unfinished or ()) > _MOST_DECLARED:
        raise ToolError("limit", f"An answer may name {_MOST_DECLARED:,} items in all.")
    chosen = tuple(Declared(name, _fingerprint(laptop, name)) for name in selected or ())
    ruled_out = tuple(Declared(e["item"], _fingerprint(laptop, e["item"]), e.get("reason", "")) for e in excluded or ())
    gaps = (entry for entry in unfinished or () if words(entry["item"]).strip() not in _NO_GAP)
    left = tuple(Declared(entry["item"], reason=entry.get("reason", "")) for entry in gaps)
    laptop.put(Answer("answer", chosen, ruled_out, status, message, left))
    return {"submitted": True}


def _fingerprint(laptop: Laptop, name: str) -> str:
    """The document that a path, an attachment's id or a download's id points to."""
    try:
        path = clean_path(name)
    except ToolError:
        return ""
    found = laptop.table(File).get(path) or laptop.state.world.table(File).get(path)
    source = found or (name.startswith("att_") and (find_attachment(laptop, name) or find_download(laptop, name)))
    return source.document.fingerprint if source else ""
