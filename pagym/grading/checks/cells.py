"""The condition on a sheet of the user's that the agent keeps up to date."""

from dataclasses import dataclass

from pagym.documents.model import cell_text, cell_value
from pagym.grading.checks.tables import open_sheets
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.text.words import listed


@dataclass(frozen=True)
class SheetReads(Condition, tag="sheet_reads"):
    """Passes if the first sheet has each of these rows once, in any order. A row is known by its first cell.

    Further columns, and rows that begin with anything else, are free.
    """

    file: str
    rows: tuple[tuple[Value, ...], ...]
    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return outcome.made_file(self.file)

    def examine(self, outcome: Outcome) -> Finding:
        problem, name, sheets, refs = open_sheets(outcome, self.file)
        if problem or not sheets:
            return Finding(0, f"{self.file} was not updated.", refs)
        for first, *rest in self.rows:
            lines = [line for line in sheets[0].rows if line and first.accepts(cell_text(line[0]))]
            if len(lines) != 1:
                return Finding(0, f"{name} has {len(lines)} rows for {first}.", refs)
            cells = zip(rest, (*lines[0][1:], *[None] * len(rest)), strict=False)
            if wrong := [f"{cell_text(c)!r} for {value}" for value, c in cells if not value.accepts(cell_value(c))]:
                return Finding(0, f"The row of {first} has {listed(wrong)}.", refs)
        return Finding(1, f"All {len(self.rows)} rows of {name} are right.", refs)
