"""A run's files: the append-only JSON Lines logs, the index of where each episode is in them, and the manifest.

A line counts once its newline is written, so a torn last line is simply absent. The manifest makes a folder a run,
and holds its format version and its configuration.
"""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from pagym.errors import MissingModule, UsageError
from pagym.runs.summary import Summary

FORMAT = "pagym-run"
FORMAT_VERSION = 1
MANIFEST = "run.json"
LOGS = ("episodes", "grades")


class LineSpan(NamedTuple):
    """Where a line is in its file."""

    number: int = 0
    offset: int = 0
    size: int = 0

    @property
    def end(self) -> int:
        return self.offset + self.size

    def next(self, size: int) -> "LineSpan":
        return LineSpan(self.number + 1, self.end, size)


START = LineSpan()


def to_line(data: object) -> bytes:
    # ASCII, because a model's text can hold lone surrogates, which UTF-8 cannot.
    return json.dumps(data, separators=(",", ":")).encode("ascii") + b"\n"


class LineFile(NamedTuple):
    path: Path
    remedy: str = ""
    """What to do if the file is damaged."""

    def size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def scan(self, after: LineSpan = START) -> Iterator[tuple[LineSpan, Any]]:
        if self.size() <= after.end:
            return
        with self.path.open("rb") as file:
            file.seek(after.end)
            for line in file:
                if not line.endswith(b"\n"):
                    return
                after = after.next(len(line))
                with self.blame(after):
                    data = json.loads(line)
                yield after, data

    def read(self, span: LineSpan) -> Any:
        with self.blame(span), self.path.open("rb") as file:
            file.seek(span.offset)
            return json.loads(file.read(span.size))

    def append(self, after: LineSpan, line: bytes, *, sync: bool = True) -> LineSpan:
        """Writes over whatever a crash left beyond the last whole line. The caller holds the folder's lock."""
        with self.path.open("ab") as file:
            if file.tell() > after.end:
                file.truncate(after.end)
            file.write(line)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        return after.next(len(line))

    @contextmanager
    def blame(self, span: LineSpan) -> Iterator[None]:
        """Reports any failure to make sense of a line as damage to that line."""
        try:
            yield
        except MissingModule:
            raise
        except UsageError as error:
            if str(error).startswith(str(self.path.parent)):
                raise
            raise self.damaged(span, str(error)) from error
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OSError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else f"{type(error).__name__}: {error}"
            raise self.damaged(span, cause) from error

    def damaged(self, span: LineSpan, cause: str) -> UsageError:
        cause = " ".join(cause.split())[:200]
        return UsageError(f"{self.path}, line {span.number} is damaged ({cause}). {self.remedy}".rstrip())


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

    def __init__(self, folder: Path) -> None:
        self.file = LineFile(folder / "index.jsonl", "Delete that file: the run is whole without it.")
        self.logs = {name: LineFile(folder / f"{name}.jsonl") for name in LOGS}
        self.tools = LineFile(folder / "tools.jsonl")
        self.places: dict[str, EpisodeLines] = {}
        self.last = START
        self.ends = dict.fromkeys(LOGS, START)

    def catch_up(self) -> None:
        """Takes in the lines that were added to the index file since the last call."""
        for line, entry in self.file.scan(self.last):
            with self.file.blame(line):
                self.note(entry["log"], LineSpan(*entry["span"]), Summary.from_data(entry["summary"]), line)
            self.last = line
        for name, log in self.logs.items():
            if log.size() < self.ends[name].end:
                remedy = f"Delete {self.file.path.name} to keep the lines that are whole."
                raise log._replace(remedy=remedy).damaged(self.ends[name], "the file is shorter than its index says")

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
        else:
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


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_text("utf-8", "replace"))
    except (FileNotFoundError, NotADirectoryError):
        reason = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise UsageError(f"{folder} is not a run: {reason}.") from None
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}, line {error.lineno} is damaged ({error.msg}).") from error
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT or type(manifest.get("version")) is not int:
        raise UsageError(f"{path}, line 1: this is not the manifest of a pagym run.")
    if manifest["version"] > FORMAT_VERSION:
        raise UsageError(
            f"{path}, line 1: the run has format version {manifest['version']}, "
            f"and this pagym reads up to {FORMAT_VERSION}. Upgrade pagym."
        )
    if not isinstance(manifest.get("config"), dict):
        raise UsageError(f"{path}, line 1 is damaged (it has no configuration).")
    return manifest


def write_manifest(folder: Path, config: Mapping[str, Any]) -> None:
    created = datetime.now(UTC).isoformat(timespec="seconds")
    manifest = {"format": FORMAT, "version": FORMAT_VERSION, "created": created, "config": config}
    draft = folder / f".{MANIFEST}.part"
    with draft.open("w", encoding="ascii") as file:
        file.write(json.dumps(manifest) + "\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / MANIFEST)


def as_stored(config: Mapping[str, Any]) -> dict[str, Any]:
    """The configuration as it will read back, so that a tuple does not differ from its own list."""
    try:
        return dict(json.loads(json.dumps(dict(config), allow_nan=False)))
    except (TypeError, ValueError) as error:
        raise UsageError(f"A run's configuration must be plain JSON data: {error}.") from error


def require_same(folder: Path, stored: Mapping[str, Any], wanted: Mapping[str, Any]) -> None:
    if changes := list(_differences(stored, wanted)):
        raise UsageError(
            f"{folder} holds a run with another configuration: {'; '.join(changes)}. "
            "Use the same settings to resume it, or another folder."
        )


def _differences(stored: Mapping[str, Any], wanted: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for name in dict.fromkeys([*stored, *wanted]):
        old, new = stored.get(name), wanted.get(name)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _differences(old, new, f"{prefix}{name}.")
        elif old != new:
            yield f"{prefix}{name} was {_shown(old)} and is now {_shown(new)}"


def _shown(value: object) -> str:
    text = "absent" if value is None else json.dumps(value)
    return text if len(text) <= 120 else text[:120] + "…"
