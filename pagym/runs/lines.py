"""Append-only JSON Lines files. A line counts once its newline is written, so a torn last line is simply absent."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pagym.errors import MissingModule, UsageError


class Span(NamedTuple):
    """Where a line is in its file."""

    number: int = 0
    offset: int = 0
    size: int = 0

    @property
    def end(self) -> int:
        return self.offset + self.size

    def next(self, size: int) -> "Span":
        return Span(self.number + 1, self.end, size)


START = Span()


def to_line(data: object) -> bytes:
    # ASCII, because a model's text can hold lone surrogates, which UTF-8 cannot.
    return json.dumps(data, separators=(",", ":")).encode("ascii") + b"\n"


class LineFile(NamedTuple):
    path: Path
    remedy: str = ""
    """What to do if the file is damaged."""

    def size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def scan(self, after: Span = START) -> Iterator[tuple[Span, Any]]:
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

    def read(self, span: Span) -> Any:
        with self.blame(span), self.path.open("rb") as file:
            file.seek(span.offset)
            return json.loads(file.read(span.size))

    def append(self, after: Span, line: bytes, *, sync: bool = True) -> Span:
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
    def blame(self, span: Span) -> Iterator[None]:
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

    def damaged(self, span: Span, cause: str) -> UsageError:
        cause = " ".join(cause.split())[:200]
        return UsageError(f"{self.path}, line {span.number} is damaged ({cause}). {self.remedy}".rstrip())
