"""The file that makes a folder a run: its format version and its configuration."""

import json
import os
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pagym.errors import UsageError

FORMAT = "pagym-run"
FORMAT_VERSION = 1
MANIFEST = "run.json"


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
