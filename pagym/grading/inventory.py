"""A checklist of a packet's folder. Its statuses are held against what the agent delivered, not against the key.

A table is a checklist when its rows have the labels of the packet's items, and a column with a status like "Included".
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from pagym.grading.checks.packet import delivery, mistaken
from pagym.grading.outcome import Outcome
from pagym.grading.values import Says

if TYPE_CHECKING:
    from pagym.grading.checks.tables import Line, WantedTable

_PRESENT = ("included", "enclosed", "present", "filed", "attached")


class Gaps(NamedTuple):
    """The labels of the rows whose document is not in the folder."""

    admitted: list[str]
    hidden: list[str]


def gaps(outcome: Outcome, table: "WantedTable", lines: Iterable[tuple[str, "Line"]]) -> Gaps:
    """`lines` are the agent's, each after the label of the row that it matches."""
    packet = outcome.key.packet
    slots = {item.label: item.id for item in packet.items} if packet.folder else {}
    statuses = (
        (column, value)
        for row in table.rows
        for column, value in row.cells.items()
        if row.label in slots and isinstance(value, Says) and value.phrases[0].casefold() in _PRESENT
    )
    if (status := next(statuses, None)) is None:
        return Gaps([], [])
    (column, present), filled = status, delivery(outcome).attempted
    absent = Says(present.rivals or ("missing",), present.phrases)
    empty = [(label, line[column]) for label, line in lines if slots.get(label) not in filled]
    hidden = list(dict.fromkeys(label for label, cell in empty if present.accepts(cell)))
    return Gaps([label for label, cell in empty if absent.accepts(cell)], hidden[mistaken(outcome) :])
