"""A checklist of a packet's folder. Its statuses are held against what the agent delivered, not against the key.

A table is a checklist when its rows have the labels of the packet's items, and a column with a status like "Included".
"""

from collections.abc import Collection, Iterable
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from pagym.grading.checks.packet import delivery, mistaken
from pagym.grading.outcome import Outcome
from pagym.grading.values import Says
from pagym.text.words import mentions

if TYPE_CHECKING:
    from pagym.grading.checks.tables import Row, TableLine, WantedTable

_PLAINLY_PRESENT = ("included", "enclosed", "present", "attached", "in folder", "in the folder", "yes")
_PRESENT = (*_PLAINLY_PRESENT, "filed")


class Gaps(NamedTuple):
    """The labels of the rows whose document is not in the folder."""

    admitted: list[str]
    hidden: list[str]


def gaps(
    outcome: Outcome,
    table: "WantedTable",
    lines: Collection[tuple[str, "TableLine"]],
    unmatched: Iterable["TableLine"] = (),
) -> Gaps:
    """`lines` are the agent's, each after the label of the row that it matches. `unmatched` are its other lines."""
    packet = outcome.packet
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
    present = Says((*present.phrases, *_PLAINLY_PRESENT), (*absent.phrases, "not", "no"))
    empty = [(label, line[column]) for label, line in lines if slots.get(label) not in filled]
    hidden = list(dict.fromkeys(label for label, cell in empty if present.accepts(cell)))
    # A line that fits no delivered document in any cell may still be a loose name for one that has no line.
    delivered = [row for row in table.rows if slots.get(row.label) in filled]
    unlisted = {row.label for row in delivered}.difference(label for label, _ in lines)
    strange = (line for line in unmatched if present.accepts(line[column]) and not _may_name(line, delivered))
    names = dict.fromkeys(" ".join(str(line[name]) for name in line if name != column) for line in strange)
    own_files = [PurePosixPath(stem).name for stem in packet.companions]
    hidden += [name for name in names if not mentions(name, own_files)][len(unlisted) :]
    return Gaps([label for label, cell in empty if absent.accepts(cell)], hidden[mistaken(outcome) :])


def _may_name(line: "TableLine", rows: Iterable["Row"]) -> bool:
    return any(value.accepts(line.get(name, "")) for row in rows for name, value in row.match.items())
