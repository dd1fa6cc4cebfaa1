"""The manifest makes a folder a run. It holds the format version, the configuration, and what was planned."""

import json
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import Any

from pagym.errors import UsageError
from pagym.runs.lines import CHECKSUM, REMEDY, UNREADABLE, Damaged, cause_of, replace_file, spare_of, to_json
from pagym.settings import Settings

FORMAT = "pagym-run"
FORMAT_VERSION = 2
MANIFEST = "run.json"

Manifest = dict[str, Any]

_BUNDLE = re.compile(
    r"(?P<kind>.+-(easy|medium|hard|level\d+)(-only_[\w.]+)?(-hints)?(-twin)?)"
    r"(?P<injections>-injections)?-(?P<seed>\d+)"
)
"""A bundle is planned under the id of its one task."""


def new_manifest(config: Mapping[str, Any]) -> Manifest:
    created = datetime.now(UTC).isoformat(timespec="seconds")
    return {"format": FORMAT, "version": FORMAT_VERSION, "created": created, "config": config}


def write_manifest(folder: Path, manifest: Manifest) -> None:
    text = json.dumps(manifest | {CHECKSUM: _checksum(manifest)}) + "\n"
    for path in (folder / MANIFEST, spare_of(folder / MANIFEST)):
        replace_file(path, [text.encode()])


def read_manifest(folder: Path, *, or_spare: bool = False) -> Manifest:
    try:
        return read_copy(folder / MANIFEST)
    except Damaged as damage:
        spare = None
        with suppress(Damaged):
            spare = read_copy(spare_of(folder / MANIFEST))
        if spare is not None and or_spare:
            return spare
        if spare is not None:
            raise Damaged(f"{damage} {REMEDY}") from damage
        # Nothing else says which agent played, so a resume could mix two agents' episodes.
        advice = f" If it is a run, start the same command in a new folder and copy {MANIFEST} from there."
        advice = advice if (folder / "episodes.jsonl").exists() else ""
        if (folder / MANIFEST).exists():
            raise UsageError(f"{damage}{advice}") from damage
        reason = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise UsageError(f"{folder} is not a run: {reason}.{advice}") from None


def read_copy(path: Path) -> Manifest:
    try:
        manifest = json.loads(path.read_bytes())
        if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
            raise ValueError("it is not the manifest of a pagym run")
        if type(version := manifest["version"]) is not int:
            raise ValueError("it has no format version")
        if version <= FORMAT_VERSION:
            _check(manifest)
            return manifest
    except (FileNotFoundError, NotADirectoryError):
        raise Damaged(f"{path} is missing.") from None
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    except UNREADABLE as error:
        raise Damaged(f"{path}, line {getattr(error, 'lineno', 1)} is damaged ({cause_of(error)}).") from error
    raise UsageError(
        f"{path}, line 1: the run has format version {version}, "
        f"and this pagym reads up to {FORMAT_VERSION}. Upgrade pagym."
    )


def _check(manifest: Manifest) -> None:
    stated = manifest.pop(CHECKSUM, None)
    if (stated or manifest["version"] > 1) and stated != _checksum(manifest):
        raise ValueError("it does not match its checksum")
    if not isinstance(manifest.get("config"), dict):
        raise ValueError("it has no configuration")
    planned_episodes(manifest)


def _checksum(manifest: Manifest) -> str:
    return f"{zlib.crc32(to_json(manifest)):08x}"


def as_stored(config: Mapping[str, Any]) -> dict[str, Any]:
    """The configuration as it will read back, so that a tuple does not differ from its own list."""
    try:
        return dict(json.loads(json.dumps(dict(config), allow_nan=False)))
    except (TypeError, ValueError) as error:
        raise UsageError(f"A run's configuration must be plain JSON data: {error}.") from error


def is_rollout(config: Mapping[str, Any]) -> bool:
    """Other runs are served or recorded, and have no plan."""
    return {"families", "seeds", "trials"} <= config.keys()


def extended(folder: Path, manifest: Manifest, wanted: Mapping[str, Any]) -> Manifest:
    """The manifest with any families, seeds and trials that `wanted` adds. Every other difference is refused."""
    stored = manifest["config"]
    # With no family in common, the folder is more likely a mistake than an extension.
    if not (is_rollout(stored) and is_rollout(wanted) and stored["families"].keys() & wanted["families"].keys()):
        _require_same(folder, stored, wanted)
        return manifest
    wider = {
        "families": stored["families"] | wanted["families"],
        "seeds": _seeds_text(_stretches([stored["seeds"], wanted["seeds"]])),
        "trials": max(stored["trials"], wanted["trials"]),
    }
    # What an earlier pagym did not record of a family, such as a bundle's digest, is taken on trust.
    before = {name: entry | stored["families"].get(name, {}) for name, entry in wider["families"].items()}
    _require_same(folder, stored | wider | {"families": before}, {**wanted, **wider})
    longer = manifest | {"config": stored | wider, "plans": [*_plans(manifest), _plan(wanted)]}
    if planned_episodes(longer) == planned_episodes(manifest):
        return manifest
    require_distinct_tasks(longer)
    return longer


def require_distinct_tasks(manifest: Manifest) -> None:
    """A bundle's episodes have the ids of the task that it was written from, so a run cannot hold both."""
    config, taken = manifest["config"], dict[str, str]()
    seeds: dict[str, tuple[str, list[tuple[int, int]]]] = {}
    for name, entry in config["families"].items():
        if not _BUNDLE.fullmatch(name):
            env = config["env"] | entry.get("env", {})
            settings = Settings(
                difficulty=env.get("difficulty") or "hard",
                twin=env["twin"],
                injections=env["injections"],
                exact_level=env.get("level"),
                chores=tuple(env.get("chores") or ()),
                hints=bool(env.get("hints")),
            )
            kind = "-".join([name, settings.tier, *settings.variants])
            seeds[kind] = name, _stretches(plan["seeds"] for plan in _plans(manifest) if name in plan["families"])
    for name, entry in config["families"].items():
        if bundle := _BUNDLE.fullmatch(name):
            injected = bundle["injections"] or (config["env"] | entry.get("env", {}))["injections"]
            kind, seed = bundle["kind"] + ("-injections" if injected else ""), int(bundle["seed"])
            family, stretches = seeds.get(kind, ("", []))
            rival = taken.setdefault(f"{kind}-{seed}", name)
            if rival != name or any(start <= seed < stop for start, stop in stretches):
                other = f"the bundle {rival}" if rival != name else f"seed {seed} of {family}"
                raise UsageError(
                    f"The bundle {name} and {other} are both the task {kind}-{seed}, and a run holds only one of "
                    "them. Play them into different folders."
                )


def planned_episodes(manifest: Manifest) -> int | None:
    """How many different episodes the run's rollouts have asked for. None if it has had no rollout."""
    if not is_rollout(manifest["config"]):
        return None
    count = 0
    for family in manifest["config"]["families"]:
        plans = [plan for plan in _plans(manifest) if family in plan["families"]]
        for fewer, trials in pairwise(sorted({0, *(plan["trials"] for plan in plans)})):
            seeds = _stretches(plan["seeds"] for plan in plans if plan["trials"] >= trials)
            tasks = 1 if _BUNDLE.fullmatch(family) else sum(stop - start for start, stop in seeds)
            count += tasks * (trials - fewer)
    return count


def _plans(manifest: Manifest) -> list[dict[str, Any]]:
    """The configuration holds the union of these, which may be more than any of them asked for."""
    return manifest.get("plans") or [_plan(manifest["config"])]


def _plan(config: Mapping[str, Any]) -> dict[str, Any]:
    return {"families": list(config["families"]), "seeds": config["seeds"], "trials": config["trials"]}


def _stretches(texts: Iterable[str]) -> list[tuple[int, int]]:
    """The union of sets of seeds such as "0:100,307". Ranges stay ranges, because they may be vast."""
    parts = (part.partition(":") for text in texts for part in text.split(",") if part)
    merged: list[tuple[int, int]] = []
    for start, stop in sorted((int(start), int(stop or int(start) + 1)) for start, _, stop in parts):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], stop)
        else:
            merged.append((start, stop))
    return merged


def _seeds_text(stretches: Iterable[tuple[int, int]]) -> str:
    return ",".join(str(start) if stop == start + 1 else f"{start}:{stop}" for start, stop in stretches)


def _require_same(folder: Path, stored: Mapping[str, Any], wanted: Mapping[str, Any]) -> None:
    if changes := list(_differences(stored, wanted)):
        apart = is_rollout(stored) and is_rollout(wanted) and stored["families"].keys().isdisjoint(wanted["families"])
        extension = " To add a family, name one of the run's too." if apart else ""
        raise UsageError(
            f"{folder} holds a run with another configuration: {'; '.join(changes)}. "
            f"Use the same settings to resume it, or another folder.{extension}"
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
