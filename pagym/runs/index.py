"""The index of where each episode is in a run's logs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pagym.runs.lines import START, LineFile, LineSpan
from pagym.runs.summary import Summary


class EpisodeLines(NamedTuple):
    """Where one episode is in a run's files, and its place in the order of episodes."""

    order: tuple[str, str, int, int]
    invalid: bool
    episode: LineSpan
    grade: LineSpan | None
    """The newest regrade."""
    summary: LineSpan | None
    """The newest line in the index file, unless that has yet to be written."""


class Index:
    """The index file is only a shortcut: what it lacks is read from the logs."""

    def __init__(self, folder: Path, version: int) -> None:
        checksummed = version > 1
        self.file = LineFile(folder / "index.jsonl", checksummed)
        self.logs = {
            "episodes": LineFile(folder / "episodes.jsonl", checksummed),
            "grades": LineFile(folder / "grades.jsonl", checksummed, has_spare=True),
        }
        self.tools = LineFile(folder / "tools.jsonl", checksummed, has_spare=True)
        self.shifted = any(log.has_crlf() for log in self.logs.values())
        """Whether other line ends have moved the lines from where the index file says."""
        self._forget()

    def _forget(self) -> None:
        self.places: dict[str, EpisodeLines] = {}
        self.last = START
        self.ends = dict.fromkeys(self.logs, START)
        self._last_line = b""

    def catch_up(self) -> None:
        """Takes in the lines that were added to the index file since the last call."""
        if self.shifted:
            return
        if self.last.size and (self.file.size() < self.last.end or self.file.line(self.last) != self._last_line):
            self._forget()  # a repair has moved the lines
        for line, entry in self.file.scan(self.last):
            with self.file.blame(line):
                log, span = entry["log"], LineSpan(*entry["span"])
                if span != self.ends[log].next(span.size):
                    raise ValueError("it does not follow from the line before it")
                self.note(log, span, Summary.from_data(entry["summary"]), line)
            self.last, self._last_line = line, b""
        if self.last.size and not self._last_line:
            self._last_line = self.file.line(self.last)
        for name, log in self.logs.items():
            if log.size() < self.ends[name].end:
                raise log.damaged(self.ends[name], "the file is shorter than its index says")

    def unindexed(self) -> Iterator[tuple[str, LineSpan, Summary]]:
        """Lines that reached a log but not the index. The caller notes each one before asking for the next."""
        for name, log in self.logs.items():
            for span, entry in log.scan(self.ends[name]):
                with log.blame(span):
                    summary = Summary.from_data(entry["summary"])
                    if name == "grades" and summary.id not in self.places:
                        raise LookupError(f"there is no episode {summary.id}")
                yield name, span, summary

    def note(self, log: str, span: LineSpan, summary: Summary, line: LineSpan | None) -> None:
        if log == "grades":
            self.places[summary.id] = self.places[summary.id]._replace(grade=span, summary=line)
        elif summary.id not in self.places or self.places[summary.id].invalid:
            variant = summary.task_id.removesuffix(str(summary.seed))
            order = (summary.family, variant, summary.seed, summary.trial)
            self.places[summary.id] = EpisodeLines(order, summary.invalid, span, None, line)
        self.ends[log] = span

    def summary(self, place: EpisodeLines) -> Summary:
        if place.summary:
            file, span = self.file, place.summary
        else:
            file, span = (self.logs["grades"], place.grade) if place.grade else (self.logs["episodes"], place.episode)
        entry: dict[str, Any] = file.read(span)
        with file.blame(span):
            return Summary.from_data(entry["summary"])
