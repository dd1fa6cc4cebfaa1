"""A stored run: reading its episodes, and adding episodes and grades to its folder."""

import dataclasses
import hashlib
import os
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from pagym.codec import from_data, to_data
from pagym.errors import UsageError
from pagym.grading.grade import Grade
from pagym.runs.index import (
    MANIFEST,
    START,
    EpisodeLines,
    Index,
    LineSpan,
    as_stored,
    read_manifest,
    require_same,
    to_line,
    write_manifest,
)
from pagym.runs.summary import Summary, episode_id, summarise, task_id
from pagym.trajectory import Trajectory


class Run:
    """The episodes that a folder held when it was loaded, by family, seed and trial. It reads them on demand."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).absolute()
        self.manifest = read_manifest(self.path)
        self._index = index = Index(self.path)
        index.catch_up()
        for log, span, summary in index.unindexed():
            index.note(log, span, summary, None)
        self.ids = tuple(sorted(index.places, key=lambda id: index.places[id].order))
        self._tools: dict[str, tuple[dict[str, Any], ...]] = {}

    @property
    def config(self) -> dict[str, Any]:
        """What was played, and by which agent."""
        return dict(self.manifest["config"])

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
            trajectory = Trajectory.from_data(entry["trajectory"])
            trajectory = dataclasses.replace(trajectory, tools=self._tool_set(entry["tools"]))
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
                raise UsageError(f"{file.path} is damaged: it has no line for the tool set {id}.")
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


class Encoded(NamedTuple):
    """An episode that is ready for the disk. Workers make these, which leaves the one writer little to do."""

    summary: Summary
    line: bytes
    tools_id: str
    tools: bytes


def encode(trajectory: Trajectory, started: float | None, finished: float | None) -> Encoded:
    summary = summarise(trajectory, started, finished)
    tools = to_line(trajectory.tools).rstrip()
    tools_id = hashlib.sha256(tools).hexdigest()[:16]
    data = dataclasses.replace(trajectory, tools=()).to_data()
    line = to_line({"summary": summary.to_data(), "tools": tools_id, "trajectory": data})
    return Encoded(summary, line, tools_id, tools)


class RunWriter:
    """Appends to a run, making its folder if need be.

    Each write takes the folder's lock and is on disk when it returns, so there is nothing to close, and any number
    of threads and processes may share a folder. A `config` must equal the stored one; None accepts any.
    """

    def __init__(self, path: str | os.PathLike[str], config: Mapping[str, Any] | None = None) -> None:
        self.path = Path(path).absolute()
        wanted = as_stored(config or {})
        self._index = Index(self.path)
        self._tool_sets: set[str] = set()
        self._last_tool_set = START
        self._threads = threading.Lock()
        with writing_to(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
        with self._locked():
            if not (self.path / MANIFEST).exists() and not self._index.logs["episodes"].size():
                write_manifest(self.path, wanted)
            stored = read_manifest(self.path)["config"]
            if config is not None:
                require_same(self.path, stored, wanted)
            self._catch_up()

    def __reduce__(self) -> tuple[Any, ...]:
        return RunWriter, (self.path,)

    def append(self, trajectory: Trajectory, *, started: float | None = None, finished: float | None = None) -> Summary:
        """Stores an episode under the first trial number, from its own, that its task has not used."""
        task, trial = task_id(trajectory.family, trajectory.settings, trajectory.seed), trajectory.trial
        finished = time.time() if finished is None else finished
        with self._locked():
            self._catch_up()
            while episode_id(task, trial) in self._index.places:
                trial += 1
            episode = encode(dataclasses.replace(trajectory, trial=trial), started, finished)
            self._store(episode)
        return episode.summary

    def put(self, episode: Encoded) -> None:
        """Stores an episode under its own id. It replaces an invalid one, and never any other."""
        with self._locked():
            self._catch_up()
            place = self._index.places.get(episode.summary.id)
            if place is None or place.invalid:
                self._store(episode)

    def regrade(self, id: str, grade: Grade) -> Summary:
        """Stores a newer grade, which runs loaded from now on show in place of the episode's own."""
        with self._locked():
            self._catch_up()
            if (place := self._index.places.get(id)) is None:
                raise UsageError(f"{self.path} has no episode {id!r}.")
            if place.invalid or grade.verdict == "invalid":
                raise UsageError(f"{id} cannot be regraded to or from invalid. Resume the rollout to play it again.")
            summary = self._index.summary(place).regraded(grade)
            line = to_line({"summary": summary.to_data(), "graded": time.time(), "grade": to_data(grade)})
            self._log("grades", line, summary)
        return summary

    def valid_ids(self) -> set[str]:
        with self._locked():
            self._catch_up()
            return {id for id, place in self._index.places.items() if not place.invalid}

    def forget_if_empty(self) -> None:
        """Removes the manifest of a run with no episodes, so that the folder accepts corrected settings."""
        with self._locked():
            self._catch_up()
            if not self._index.places:
                (self.path / MANIFEST).unlink(missing_ok=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._threads, writing_to(self.path), FileLock(self.path / ".write.lock").acquire(poll_interval=0.005):
            yield

    def _catch_up(self) -> None:
        # All that this writer knows comes from the files, so it is right after another's writes and its own failures.
        self._index.catch_up()
        for log, span, summary in self._index.unindexed():
            self._enter(log, span, summary)

    def _store(self, episode: Encoded) -> None:
        file = self._index.tools
        for span, entry in file.scan(self._last_tool_set):
            with file.blame(span):
                self._tool_sets.add(entry["id"])
            self._last_tool_set = span
        if episode.tools_id not in self._tool_sets:
            file.append(self._last_tool_set, b'{"id":"%b","tools":%b}\n' % (episode.tools_id.encode(), episode.tools))
        self._log("episodes", episode.line, episode.summary)

    def _log(self, log: str, line: bytes, summary: Summary) -> None:
        self._enter(log, self._index.logs[log].append(self._index.ends[log], line), summary)

    def _enter(self, log: str, span: LineSpan, summary: Summary) -> None:
        entry = {"log": log, "span": span, "summary": summary.to_data()}
        self._index.file.append(self._index.last, to_line(entry), sync=False)
        self._index.catch_up()


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(
            f"Cannot write to {folder}: {error.strerror or error}. Any episodes stored so far are safe."
        ) from error
