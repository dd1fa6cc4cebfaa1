"""Adding episodes and grades to a run's folder."""

import dataclasses
import os
import threading
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from typing import Any

from pagym.codec import to_data
from pagym.errors import UsageError
from pagym.grading.grade import Grade
from pagym.runs.damage import Survey
from pagym.runs.encoding import Encoded, encode
from pagym.runs.index import Index
from pagym.runs.lines import START, Damaged, LineSpan, change_stamp, spare_of, to_line
from pagym.runs.locks import QUIET_SECONDS, showing_progress, write_lock, writing_to
from pagym.runs.manifest import (
    FORMAT_VERSION,
    MANIFEST,
    as_stored,
    extended,
    new_manifest,
    read_manifest,
    write_manifest,
)
from pagym.runs.repair import repair
from pagym.runs.summary import Summary, episode_id, task_id
from pagym.trajectory import Trajectory

OPENING_SECONDS = 15.0
"""How long a new writer waits for the lock. Unlike one with an episode in hand, it loses nothing by giving up."""


class RunWriter:
    """Appends to a run, making its folder if need be.

    Each write takes the folder's lock and is on disk when it returns, so there is nothing to close, and any number
    of threads and processes may share a folder. A `config` must equal the stored one or extend its plan; None accepts
    any. The writer repairs any damage that it meets, and with `verify` it first reads every file to look for some.
    `families` names those that are loaded but not registered. A write fails after waiting `patience` seconds.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        config: Mapping[str, Any] | None = None,
        *,
        verify: bool = False,
        families: Collection[str] = (),
        patience: float = inf,
    ) -> None:
        self.path = Path(path).absolute()
        wanted = as_stored(config or {})
        self._families = families
        self._patience = patience
        self._tool_sets: set[str] = set()
        self._last_tool_set = START
        self._tools_stamp: tuple[int, ...] = ()
        self._threads = threading.Lock()
        with writing_to(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
        with write_lock(self.path, OPENING_SECONDS):
            if _is_unused(self.path):
                write_manifest(self.path, new_manifest(wanted))
            stored = read_manifest(self.path, or_spare=True)
            manifest = stored if config is None else extended(self.path, stored, wanted)
        self._upgrades = config is not None
        # Reading a long run takes a while, so it is done before other writers are held up.
        looks_sound = self._load(verify)
        with write_lock(self.path, OPENING_SECONDS):
            # Another writer may have been in the middle of a write, or may have repaired the run since.
            if not looks_sound and not self._load(verify):
                self._repair()
            if manifest != stored:
                self._manifest = extended(self.path, read_manifest(self.path), wanted)
                write_manifest(self.path, self._manifest)
            self._catch_up()

    def __reduce__(self) -> tuple[Any, ...]:
        return RunWriter, (self.path,)

    def append(self, trajectory: Trajectory, *, started: float | None = None, finished: float | None = None) -> Summary:
        """Stores an episode under the first trial number, from its own, that its task has not used."""
        task, trial = task_id(trajectory.family, trajectory.settings, trajectory.seed), trajectory.trial
        finished = time.time() if finished is None else finished
        with self._up_to_date():
            while episode_id(task, trial) in self._index.places:
                trial += 1
            episode = encode(dataclasses.replace(trajectory, trial=trial), started, finished)
            self._store(episode)
        return episode.summary

    def put(self, episode: Encoded) -> None:
        """Stores an episode under its own id. It replaces an invalid one, and never any other."""
        with self._up_to_date():
            place = self._index.places.get(episode.summary.id)
            if place is None or place.invalid:
                self._store(episode)

    def regrade(self, id: str, grade: Grade) -> Summary:
        """Stores a newer grade, which runs loaded from now on show in place of the episode's own."""
        with self._up_to_date():
            if (place := self._index.places.get(id)) is None:
                raise UsageError(f"{self.path} has no episode {id!r}.")
            if place.invalid or grade.verdict == "invalid":
                raise UsageError(f"{id} cannot be regraded to or from invalid. Resume the rollout to play it again.")
            summary = self._index.summary(place).regraded(grade)
            line = to_line({"summary": summary.to_data(), "graded": time.time(), "grade": to_data(grade)})
            self._log("grades", line, summary)
        return summary

    def valid_ids(self) -> set[str]:
        with self._up_to_date():
            return {id for id, place in self._index.places.items() if not place.invalid}

    def forget_if_empty(self) -> None:
        """Removes the manifest of a run with no episodes, so that the folder accepts corrected settings."""
        with self._threads, write_lock(self.path, QUIET_SECONDS):
            self._catch_up()
            if not self._index.places:
                spare_of(self.path / MANIFEST).unlink(missing_ok=True)
                (self.path / MANIFEST).unlink(missing_ok=True)

    @contextmanager
    def _up_to_date(self) -> Iterator[None]:
        with self._threads, write_lock(self.path, self._patience):
            self._catch_up()
            yield

    def _load(self, verify: bool) -> bool:
        """Reads the index, and says whether the run can be used without a repair or an upgrade."""
        try:
            self._manifest = read_manifest(self.path)
            if (old := self._manifest["version"] < FORMAT_VERSION) and self._upgrades:
                return False
            if verify and ((survey := Survey(self.path)).damage or (survey.untidy and not old)):
                return False
            self._index = Index(self.path, self._manifest["version"])
            self._index.catch_up()
        except Damaged:
            return False
        return not self._index.shifted

    def _catch_up(self) -> None:
        if not (path := self.path / MANIFEST).exists() and not spare_of(path).exists():
            write_manifest(self.path, self._manifest)  # the folder was removed or emptied
        try:
            self._read_on()
        except Damaged:
            self._repair()

    def _repair(self) -> None:
        with showing_progress(self.path):
            self._manifest = repair(self.path, self._families)
            self._index = Index(self.path, FORMAT_VERSION)
            self._read_on()

    def _read_on(self) -> None:
        # All that this writer knows comes from the files, so it is right after another's writes and its own failures.
        self._index.catch_up()
        for log, span, summary in self._index.unindexed():
            self._enter(log, span, summary)
        file = self._index.tools
        if (stamp := change_stamp(file.path)) != self._tools_stamp:
            self._tool_sets, self._last_tool_set = set(), START
            for span, entry in file.scan():
                with file.blame(span):
                    self._tool_sets.add(entry["id"])
                self._last_tool_set = span
            self._tools_stamp = stamp

    def _store(self, episode: Encoded) -> None:
        if self._manifest["version"] < FORMAT_VERSION:
            self._repair()
        if episode.tools_id not in self._tool_sets:
            self._index.tools.append(self._last_tool_set, episode.tools_line)
        self._log("episodes", episode.line, episode.summary)

    def _log(self, log: str, line: bytes, summary: Summary) -> None:
        span = self._index.logs[log].append(self._index.ends[log], line)
        # The line is safe, so the caller must not try again. The next write enters it in the index, or fails.
        with suppress(OSError, UsageError):
            self._enter(log, span, summary)

    def _enter(self, log: str, span: LineSpan, summary: Summary) -> None:
        entry = {"log": log, "span": span, "summary": summary.to_data()}
        self._index.file.append(self._index.last, to_line(entry), sync=False)
        self._index.catch_up()


def _is_unused(folder: Path) -> bool:
    files = Index(folder, FORMAT_VERSION)
    return not ((folder / MANIFEST).exists() or files.file.size() or files.logs["episodes"].size())
