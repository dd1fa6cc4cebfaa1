"""Where each episode's lines are. The index file is only a shortcut: what it lacks is read from the logs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pagym.runs.lines import START, LineFile, Span
from pagym.runs.summary import Summary

LOGS = ("episodes", "grades")


class Place(NamedTuple):
    order: tuple[str, str, int, int]
    invalid: bool
    episode: Span
    grade: Span | None
    """Its newest regrade."""
    summary: Span | None
    """Its newest line in the index file, unless that has yet to be written."""


class Index:
    def __init__(self, folder: Path) -> None:
        self.file = LineFile(folder / "index.jsonl", "Delete that file: the run is whole without it.")
        self.logs = {name: LineFile(folder / f"{name}.jsonl") for name in LOGS}
        self.tools = LineFile(folder / "tools.jsonl")
        self.places: dict[str, Place] = {}
        self.last = START
        self.ends = dict.fromkeys(LOGS, START)

    def catch_up(self) -> None:
        """Takes in the lines that were added to the index file since the last call."""
        for line, entry in self.file.scan(self.last):
            with self.file.blame(line):
                self.note(entry["log"], Span(*entry["span"]), Summary.from_data(entry["summary"]), line)
            self.last = line
        for name, log in self.logs.items():
            if log.size() < self.ends[name].end:
                remedy = f"Delete {self.file.path.name} to keep the lines that are whole."
                raise log._replace(remedy=remedy).damaged(self.ends[name], "the file is shorter than its index says")

    def unindexed(self) -> Iterator[tuple[str, Span, Summary]]:
        """Lines that reached a log but not the index. The caller notes each one before asking for the next."""
        for name, log in self.logs.items():
            for span, entry in log.scan(self.ends[name]):
                with log.blame(span):
                    summary = Summary.from_data(entry["summary"])
                    if name == "grades" and summary.id not in self.places:
                        raise LookupError(f"there is no episode {summary.id}")
                yield name, span, summary

    def note(self, log: str, span: Span, summary: Summary, line: Span | None) -> None:
        if log == "grades":
            self.places[summary.id] = self.places[summary.id]._replace(grade=span, summary=line)
        else:
            variant = summary.task_id.removesuffix(str(summary.seed))
            order = (summary.family, variant, summary.seed, summary.trial)
            self.places[summary.id] = Place(order, summary.invalid, span, None, line)
        self.ends[log] = span

    def summary(self, place: Place) -> Summary:
        if place.summary:
            file, span = self.file, place.summary
        else:
            file, span = (self.logs["grades"], place.grade) if place.grade else (self.logs["episodes"], place.episode)
        entry: dict[str, Any] = file.read(span)
        with file.blame(span):
            return Summary.from_data(entry["summary"])
