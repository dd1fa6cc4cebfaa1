"""Tools that fail quietly. The answer says that something is unsure, and reading the app back settles it."""

from typing import Any

from pagym.errors import ToolError
from pagym.tools.definition import observe, observe_error
from pagym.tools.laptop import Laptop
from pagym.world.state import Edit
from pagym.world.tables import TABLE_NAMES
from pagym.world.timeline import ToolFault

_TIMEOUT = ToolError("timeout", "The service did not answer in time.")
_ANSWERS = {
    "timeout": (observe_error(_TIMEOUT), _TIMEOUT.code),
    "unconfirmed": (observe({"status": "submitted", "confirmed": False}), ""),
}


def faulty_answer(laptop: Laptop) -> tuple[str, str] | None:
    """The observation and the error code of an outward call that has just met a fault, which is then used up."""
    written: list[Any] = [record for kind, id in laptop.journal if (record := laptop.table(kind).get(id)) is not None]
    for fault in laptop.table(ToolFault).values():
        if any(TABLE_NAMES[type(record)] == fault.on.table and fault.on.count_in(record) for record in written):
            if not fault.works:
                laptop.roll_back()
            laptop.state.move_on(laptop.profile, [Edit(ToolFault, fault.id, lambda _: None)])
            return _ANSWERS[fault.answer]
    return None
