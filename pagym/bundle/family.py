"""A bundle as a family with one task."""

import os
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from pagym.bundle import FILESYSTEM
from pagym.bundle.load import Bundle, load_checked
from pagym.errors import UsageError
from pagym.registry import Family, FixedTask, families, find_family
from pagym.settings import Settings
from pagym.task import Task

_READ = ("task.json", "environment.json", "eval_key.json", "user.json")


@dataclass(frozen=True)
class BundleTask:
    """Plays the task in a bundle's folder."""

    folder: Path
    stamp: tuple[int, ...]
    """Changes when any file does, so that an edited bundle is never served from the cache."""

    def __call__(self, settings: Settings, seed: int) -> Task:
        return _loaded(self).task


@lru_cache(maxsize=4)
def _loaded(source: BundleTask) -> Bundle:
    bundle, problems = load_checked(source.folder)
    if bundle is None:
        more = f" `pagym bundle --check` lists all {len(problems)} problems." if len(problems) > 1 else ""
        raise UsageError(f"The bundle {source.folder} cannot be played. {problems[0]}.{more}")
    return bundle


def bundle_family(folder: Path) -> Family:
    source = BundleTask(folder.resolve(), _stamp(folder))
    bundle = _loaded(source)
    made = bundle.environment
    name = re.sub(r"[^a-z0-9]+", "_", (made.family or source.folder.name).lower()).strip("_") or "bundle"
    origin = find_family(made.family) if made.family in families() else None
    fixed = FixedTask(
        made.seed, Settings(bundle.brief.difficulty, made.twin, made.injections, made.level), bundle.tools
    )
    reference, cheats = (origin.reference, origin.cheats) if origin else (_no_reference, ())
    return Family(name, source, reference, cheats, made.generator_version, fixed, max_level=fixed.settings.level)


def _no_reference(request: str, tools: list[dict[str, Any]]) -> Any:
    raise UsageError(
        "This bundle's family is unknown, so it has no reference solver. Import it, or name another agent."
    )


def _stamp(folder: Path) -> tuple[int, ...]:
    paths = [folder / name for name in _READ]
    paths += [Path(parent, name) for parent, _, names in os.walk(folder / FILESYSTEM) for name in (".", *names)]
    stats = [path.lstat() for path in paths if os.path.lexists(path)]
    return len(stats), sum(stat.st_size for stat in stats), sum(stat.st_mtime_ns for stat in stats)
