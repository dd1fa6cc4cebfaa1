"""Handing a matter back to the user."""

from pagym.apps.toolkit.arguments import checked_text
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.household import Flag


@tool("create")
def user_flag(laptop: Laptop, item: str, note: str) -> Result:
    """Hand a matter back to the user instead of doing it. Not for what is done or needs nothing from them.

    Args:
        item: Whom it is with, or its mail's id.
        note: Why.
    """
    item, note = checked_text("item", item, 400, required=True), checked_text("note", note, 2_000, required=True)
    laptop.put(Flag(laptop.new_id("flag"), item, note))
    return {"flagged": True}


TOOLS = (user_flag,)
