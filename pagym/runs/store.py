"""A stored run: reading its episodes, and the names for adding to it."""

import dataclasses
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pagym.codec import from_data
from pagym.errors import UsageError
from pagym.grading.grade import Grade
from pagym.runs.damage import Survey
from pagym.runs.encoding import Encoded, decode, encode
from pagym.runs.index import EpisodeLines, Index
from pagym.runs.lines import REMEDY, Damaged
from pagym.runs.manifest import (
    planned_episodes,
    read_manifest,
)
from pagym.runs.summary import Summary
from pagym.runs.writer import RunWriter
from pagym.trajectory import Trajectory

__all__ = ["Encoded", "Run", "RunWriter", "encode", "load_run"]


class Run:
    """The episodes that a folder held when it was loaded, by family, seed and trial. It reads them on demand."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).absolute()
        self.manifest = read_manifest(self.path)
        self._index = index = Index(self.path, self.manifest["version"])
        index.catch_up()
        for log, span, summary in index.unindexed():
            index.note(log, span, summary, None)
        self.ids = tuple(sorted(index.places, key=lambda id: index.places[id].order))
        self._tools: dict[str, tuple[dict[str, Any], ...]] = {}

    @property
    def config(self) -> dict[str, Any]:
        """What was played, and by which agent."""
        return dict(self.manifest["config"])

    @property
    def planned(self) -> int | None:
        """How many episodes its rollouts have asked for. None for a served or recorded run."""
        return planned_episodes(self.manifest)

    @property
    def missing(self) -> int:
        """How many episodes were planned and are not stored, or else were lost to damage."""
        planned = self.planned
        return len(self.manifest.get("lost", ())) if planned is None else max(planned - len(self), 0)

    def verify(self) -> None:
        """Reads every file through, and raises a UsageError that names any damage."""
        Survey(self.path).require_whole()

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[Trajectory]:
        return map(self.__getitem__, self.ids)

    def __contains__(self, id: object) -> bool:
        return id in self._index.places

    def __repr__(self) -> str:
        return f"<Run of {len(self)} episodes in {self.path}>"

    def __getitem__(self, id: str | int) -> Trajectory:
        """The trajectory with this episode id, or at this position, under its newest grade."""
        id = id if isinstance(id, str) else self.ids[id]
        place, episodes, grades = self._place(id), self._index.logs["episodes"], self._index.logs["grades"]
        with episodes.blame(place.episode):
            entry = episodes.read(place.episode)
            if entry["summary"]["id"] != id:
                raise ValueError(f"the index expects {id} here")
            trajectory = dataclasses.replace(decode(entry), tools=self._tool_set(entry["tools"]))
        if place.grade:
            with grades.blame(place.grade):
                return _regraded(trajectory, from_data(Grade, grades.read(place.grade)["grade"]))
        return trajectory

    def summary(self, id: str) -> Summary:
        return self._index.summary(self._place(id))

    def summaries(self) -> Iterator[Summary]:
        """One small record for each episode, in the order of `ids`. No trajectory is decoded."""
        return map(self.summary, self.ids)

    def _place(self, id: str) -> EpisodeLines:
        if id not in self:
            raise UsageError(f"{self.path} has no episode {id!r}.")
        return self._index.places[id]

    def _tool_set(self, id: str) -> tuple[dict[str, Any], ...]:
        file = self._index.tools
        if id not in self._tools:
            for span, entry in file.scan():
                with file.blame(span):
                    if entry["id"] == id:
                        self._tools[id] = tuple(entry["tools"])
                        break
            else:
                raise Damaged(f"{file.path} is damaged: it has no line for the tool set {id}. {REMEDY}")
        return self._tools[id]


def load_run(path: str | os.PathLike[str]) -> Run:
    """Opens a run's folder. It is safe to do so while the run is being written."""
    return Run(path)


def _regraded(trajectory: Trajectory, grade: Grade) -> Trajectory:
    """The last step pays the difference, so that the rewards still add up to the return."""
    regraded = dataclasses.replace(trajectory, grade=grade)
    if not trajectory.steps or regraded.reward == trajectory.reward:
        return regraded
    *earlier, last = trajectory.steps
    last = last._replace(reward=regraded.reward - sum(step.reward for step in earlier))
    return dataclasses.replace(regraded, steps=(*earlier, last))
