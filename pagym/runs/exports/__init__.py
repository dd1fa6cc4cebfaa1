"""Datasets from stored runs: which episodes an export holds, and which function writes each format."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pagym.codec import to_data
from pagym.errors import UsageError, require_choice
from pagym.extensions import resolve
from pagym.runs.reports import agent_name, is_scripted, shortfall
from pagym.runs.saving import staged
from pagym.runs.store import Run
from pagym.runs.summary import Summary
from pagym.trajectory import Trajectory

EXPORT_VERSION = 1

WRITERS = {
    "sft": "chats:write_sft",
    "preference": "chats:write_preference",
    "atif": "chats:write_atif",
    "tables": "tables:write_parquet",
    "files": "files:write",
    "minari": "tables:write_minari",
}
"""Each is a function `(selection, path) -> count` in this package, imported only when its format is asked for."""


class Filter(NamedTuple):
    success: bool | None = None
    min_score: float | None = None
    max_score: float | None = None

    def keeps(self, episode: Summary) -> bool:
        return (
            self.success in (None, episode.success)
            and (self.min_score is None or episode.score >= self.min_score)
            and (self.max_score is None or episode.score <= self.max_score)
        )


class SelectedEpisode(NamedTuple):
    id: str
    """The episode's id, behind its run's number when several runs are combined."""
    summary: Summary
    run: Run

    @property
    def agent(self) -> str:
        return agent_name(self.run)

    @property
    def scripted(self) -> bool:
        return is_scripted(self.run)

    def load(self) -> Trajectory:
        return self.run[self.summary.id]


class Selection(NamedTuple):
    runs: Sequence[Run]
    filter: Filter
    whole_turns: bool = False

    def valid(self) -> Iterator[SelectedEpisode]:
        for number, run in enumerate(self.runs, 1):
            prefix = f"run{number}-" if len(self.runs) > 1 else ""
            yield from (
                SelectedEpisode(prefix + summary.id, summary, run) for summary in run.summaries() if not summary.invalid
            )

    def kept(self) -> Iterator[SelectedEpisode]:
        return (entry for entry in self.valid() if self.filter.keeps(entry.summary))


def jobs_and_waits(played: Trajectory) -> dict[str, Any]:
    """How each job went, and what each step that let time pass brought. Either is left out if there is none."""
    steps = enumerate(played.steps)
    waits = [{"step": number, "time": step.time, "arrived": step.arrived} for number, step in steps if step.time]
    return {name: to_data(found) for name, found in (("jobs", played.grade.jobs), ("waits", waits)) if found}


def export(
    runs: Sequence[Run], format: str, out: Path, filter: Filter | None = None, *, whole_turns: bool = False
) -> int:
    require_choice("format", format, WRITERS)
    if whole_turns and format not in ("sft", "preference"):
        raise UsageError("--whole-turns is for the formats sft and preference. The others never split a turn.")
    for run in runs:
        run.verify()
        for note in shortfall(run):
            logging.getLogger(__name__).warning("%s", note)
    selection = Selection(runs, filter or Filter(), whole_turns)
    if next(selection.kept(), None) is None:
        raise UsageError("No valid episode passes the filters, so there is nothing to export.")
    with staged(out) as path:
        return int(resolve(f"pagym.runs.exports.{WRITERS[format]}")(selection, path))
