"""Reading a bundle's files, and noting every problem on the way."""

import json
import math
import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from pagym import limits
from pagym.bundle import FILESYSTEM, FORMAT_VERSION
from pagym.codec import from_data
from pagym.documents import Raw
from pagym.documents.readers import CannotRead, decoded
from pagym.documents.spelling import plain
from pagym.errors import ToolError
from pagym.text.words import encodable
from pagym.world.addresses import clean_path

T = TypeVar("T")

_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_MOST_NESTING = 64


class Problem(NamedTuple):
    file: str
    field: str
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


class Reader:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[Problem] = []

    def note(self, file: str, field: str, message: str) -> None:
        self.problems.append(Problem(file, field, message))

    def json(self, name: str, required: bool = True) -> dict[str, Any] | None:
        path = self.folder / name
        if not os.path.lexists(path):
            if required:
                self.note(name, "", "the file is missing")
            return None
        if (content := self._bytes(path)) is None:
            return None
        try:
            data = json.loads(decoded(content), object_pairs_hook=_without_repeats)
            _require_plain(data)
        except (ValueError, RecursionError, CannotRead) as error:
            self.note(name, "", f"it is not valid JSON: {error}")
            return None
        if not isinstance(data, dict):
            self.note(name, "", "it must hold a JSON object")
            return None
        version = data.pop("format_version", FORMAT_VERSION)
        if version != FORMAT_VERSION:
            self.note(name, "format_version", f"this pagym reads version {FORMAT_VERSION}, not {version!r}; upgrade it")
            return None
        return data

    def typed(self, kind: type[T], data: object, file: str, field: str = "") -> T | None:
        try:
            return from_data(kind, data)
        except ValidationError as error:
            # A field that may be lazy is a union, which reports each mistake once for each member.
            found = {_field_path(field, e["loc"]): e["msg"].removeprefix("Value error, ") for e in error.errors()}
            for where, message in found.items():
                self.note(file, where, message.replace("Unexpected keyword argument", "there is no such field"))
            return None

    def filesystem(self) -> tuple[dict[str, Raw], list[str]]:
        """Every file by its path from the home folder, and every folder that is empty.

        Paths are spelt as they would be typed, except where that would give two files one path.
        """
        root, files, empty = self.folder / FILESYSTEM, {}, []
        if root.is_symlink() or not root.is_dir():
            self.note(FILESYSTEM, "", "it must be a folder, and not a link")
            return {}, []
        for parent, folders, names in os.walk(root):
            here = Path(parent)
            if not folders and not names and here != root:
                empty.append(plain(here.relative_to(root).as_posix()))
            for path in (here / name for name in [*names, *(name for name in folders if (here / name).is_symlink())]):
                if (
                    path.name not in _CLUTTER
                    and (name := self._name(path, root))
                    and (data := self._bytes(path)) is not None
                ):
                    files[name] = Raw.of(data, path.suffix)
        for name in sorted(files):
            if plain(name) not in files:
                files[plain(name)] = files.pop(name)
        return dict(sorted(files.items())), sorted(empty)

    def _name(self, path: Path, root: Path) -> str:
        name = path.relative_to(root).as_posix()
        try:
            if clean_path(typed := plain(name)) == typed and name.encode():
                return name
        except (ToolError, UnicodeEncodeError):
            pass
        self.note(
            f"{FILESYSTEM}/{name!a}", "", "rename it: it is too long, not UTF-8, or has a backslash or stray space"
        )
        return ""

    def _bytes(self, path: Path) -> bytes | None:
        name = path.relative_to(self.folder).as_posix()
        try:
            if path.is_symlink() or not path.is_file():
                self.note(name, "", "it is a link or a special file, and only plain files are read")
            elif path.stat().st_size > limits.BUNDLE_FILE_BYTES:
                self.note(name, "", f"it is larger than {limits.BUNDLE_FILE_BYTES:,} bytes")
            else:
                return path.read_bytes()
        except OSError as error:
            self.note(name, "", error.strerror or "it cannot be read")
        return None


def listed_path(path: str, files: dict[str, Raw]) -> str:
    """The path under which the file that is meant was listed."""
    return path if path in files else plain(path)


def is_day(text: str) -> bool:
    try:
        return datetime.strptime(text, "%Y-%m-%d").replace(tzinfo=UTC).date().isoformat() == text
    except ValueError:
        return False


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for name, value in pairs:
        if name in data:
            raise ValueError(f"the key {name!r} appears twice in one object")
        data[name] = value
    return data


def _require_plain(value: object, depth: int = 0) -> None:
    """Python's reader lets these through, and each would break an episode later."""
    if depth > _MOST_NESTING:
        raise ValueError(f"it is nested more than {_MOST_NESTING} levels deep")
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"{value} is not a JSON number")
    if isinstance(value, str) and encodable(value) != value:
        raise ValueError(f"{value[:60]!a} has half of a surrogate pair")
    for item in [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ():
        _require_plain(item, depth + 1)


def _field_path(start: str, location: tuple[int | str, ...]) -> str:
    for part in location:
        if isinstance(part, int):
            start += f"[{part}]"
        elif "[" not in part and part != "str":
            start += f".{part}"
    return start.removeprefix(".")
