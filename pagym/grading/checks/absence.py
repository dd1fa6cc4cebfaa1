"""Conditions on what a table must leave out."""

from dataclasses import dataclass

from pagym.grading.checks.tables import WantedTable, reading
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.text.words import listed


@dataclass(frozen=True)
class RowsAbsent(Condition, tag="rows_absent"):
    """Passes if the agent's table lists none of the rows of `table`. No file passes too, so it must be gated."""

    table: WantedTable
    reads = ("files",)

    def examine(self, outcome: Outcome) -> Finding:
        _, matched, others, refs = reading(outcome, self.table)
        # A row that is listed twice is not among the matched ones.
        present = [
            row.label
            for row in self.table.rows
            if row.label in matched
            or any(all(value.accepts(line.get(name)) for name, value in row.match.items()) for line in others)
        ]
        return Finding(float(not present), f"Rows that must not be listed: {listed(present) or 'none'}.", refs)
