"""The append-only JSON Lines files of a run.

A line counts once its newline is written, so a torn last line is simply absent. Each line ends with a checksum of the
rest of it, which lines from format version 1 lack.
"""

import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pagym.errors import MissingModule, UsageError

CHECKSUM = "crc32"
REMEDY = "Resume the run's rollout, or else run `pagym grade` on it. Both keep all that is sound."
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)
"""What reading data of the wrong shape can raise."""

_ENDING = b',"%b":"%%08x"}\n' % CHECKSUM.encode()
_ENDING_SIZE = len(_ENDING % 0)


class Damaged(UsageError):
    """A run's file is not as it was written."""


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


def to_json(data: object) -> bytes:
    # ASCII, because a model's text can hold lone surrogates, which UTF-8 cannot.
    return json.dumps(data, separators=(",", ":")).encode("ascii")


def to_line(entry: dict[str, Any]) -> bytes:
    return with_checksum(to_json(entry))


def with_checksum(entry: bytes) -> bytes:
    """The line for a JSON object."""
    body = entry[:-1]
    return body + _ENDING % zlib.crc32(body)


def checksum_matches(line: bytes) -> bool:
    return line.endswith(_ENDING % zlib.crc32(memoryview(line)[:-_ENDING_SIZE]))


class LineFile(NamedTuple):
    path: Path
    checksummed: bool = False
    """Whether a line with no checksum is damaged."""
    has_spare: bool = False
    """Whether each line also goes to a second file, because playing again could not bring it back."""

    def size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def lines(self, after: LineSpan = START) -> Iterator[tuple[LineSpan, bytes]]:
        """Unchecked, and with any torn line at the end."""
        if self.size() > after.end:
            with self.blame(after.next(0)), self.path.open("rb", buffering=2**16) as file:
                file.seek(after.end)
                for line in file:
                    yield (after := after.next(len(line))), _without_cr(line)
                    if not line.endswith(b"\n"):
                        return  # whatever has been written since is the rest of it, and no new line

    def has_crlf(self) -> bool:
        """As after a checkout by git on Windows."""
        return any(span.size > len(line) for span, line in islice(self.lines(), 1))

    def scan(self, after: LineSpan = START) -> Iterator[tuple[LineSpan, Any]]:
        for span, line in self.lines(after):
            if not line.endswith(b"\n"):
                return
            with self.blame(span):
                entry = self.parse(line)
            yield span, entry

    def line(self, span: LineSpan) -> bytes:
        with self.blame(span), self.path.open("rb") as file:
            file.seek(span.offset)
            return _without_cr(file.read(span.size))

    def read(self, span: LineSpan) -> Any:
        with self.blame(span):
            return self.parse(self.line(span))

    def parse(self, line: bytes) -> Any:
        entry = json.loads(line)
        if (self.checksummed or CHECKSUM in entry) and not checksum_matches(line):
            raise ValueError("it does not match its checksum")
        return entry

    def append(self, after: LineSpan, line: bytes, *, sync: bool = True) -> LineSpan:
        """Writes over whatever a crash left beyond the last whole line. The caller holds the folder's lock."""
        try:
            with self.path.open("ab") as file:
                if file.tell() > after.end:
                    file.truncate(after.end)
                file.write(line)
                file.flush()
                if sync:
                    os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                os.truncate(self.path, after.end)  # or a retry would store the line twice
            raise
        if self.has_spare:
            with spare_of(self.path).open("ab") as file:
                file.write(line)
        return after.next(len(line))

    @contextmanager
    def blame(self, span: LineSpan) -> Iterator[None]:
        """Reports any failure to make sense of a line as damage to that line."""
        try:
            yield
        except (MissingModule, Damaged):
            raise
        except FileNotFoundError as error:
            raise self.damaged(span, "the file is missing") from error
        except OSError as error:
            raise UsageError(f"Cannot read {self.path}: {error.strerror or error}.") from error
        except UNREADABLE as error:
            if isinstance(error, UsageError) and str(error).startswith(str(self.path.parent)):
                raise
            raise self.damaged(span, cause_of(error)) from error

    def damaged(self, span: LineSpan, cause: str) -> Damaged:
        return Damaged(f"{self.path}, line {span.number} is damaged ({cause}). {REMEDY}")


def _without_cr(line: bytes) -> bytes:
    return line[:-2] + b"\n" if line.endswith(b"\r\n") else line


def cause_of(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError | UnicodeDecodeError):
        return "it is not JSON"
    cause = str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
    return " ".join(cause.split())[:200]


def spare_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.spare")


def change_stamp(path: Path) -> tuple[int, ...]:
    """Differs once the file has been written to, or replaced."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def replace_file(path: Path, lines: Iterable[bytes]) -> None:
    """The new content appears whole or not at all. The caller holds the folder's lock."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.writelines(lines)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
