"""The user's list of things to do."""

from pagym.apps.toolkit.arguments import checked_day, checked_text
from pagym.apps.toolkit.results import Offset, matching, page_of_rows
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.household import Reminder
from pagym.world.tables import ref


@tool("read")
def reminders_list(laptop: Laptop, query: str = "", offset: Offset = 0) -> Result:
    """List reminders, open ones first.

    Args:
        query: Words that must all occur.
    """
    found = sorted(matching(laptop, Reminder, _indexed_text, query), key=lambda each: (each.done, each.due, each.id))
    return page_of_rows(laptop, found, offset, lambda each: each._asdict() | {"done": each.done or ""}, shows=ref)


def _indexed_text(each: Reminder) -> str:
    return f"{each.title}\n{each.notes}"


@tool("create")
def reminders_add(laptop: Laptop, title: str, due: str, notes: str = "") -> Result:
    """Add a reminder.

    Args:
        title: What to do.
        due: As 2026-03-04.
        notes: Details.
    """
    title, notes = checked_text("title", title, required=True), checked_text("notes", notes, 2_000)
    return {"id": laptop.put(Reminder(laptop.new_id("rem"), title, checked_day("due", due), notes)).id}


@tool("change", idempotent=True)
def reminders_complete(laptop: Laptop, id: str, done: bool = True) -> Result:
    """Tick a reminder off.

    Args:
        id: From reminders_list.
        done: False to reopen it.
    """
    return {"done": laptop.put(laptop.get(Reminder, id, "reminders_list")._replace(done=done)).done}


TOOLS = (reminders_list, reminders_add, reminders_complete)
