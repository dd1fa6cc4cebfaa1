"""A bundle's folder as a Task, and as a family with that one task.

Only task.json, environment.json, eval_key.json, user.json and filesystem/ are read.
"""

import dataclasses
import os
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import available_timezones

from pagym.bundle import FILESYSTEM, STORED
from pagym.bundle.files import Problem, Reader, is_day, listed_path
from pagym.bundle.keys import KEY as KEY
from pagym.bundle.keys import PATH_TABLES, expanded_key, with_fingerprints, with_plain_paths
from pagym.bundle.recorded import SOLVED_FROM_VERSION, RecordedReference
from pagym.chore_registry import CHORES
from pagym.codec import Strict, later
from pagym.documents import Raw
from pagym.documents.spelling import plain
from pagym.errors import UsageError
from pagym.extensions import NeededModule, missing_module
from pagym.grading.checks.dialogue import needless_question_criterion
from pagym.grading.key import Key
from pagym.registry import AgentFactory, Family, FixedTask, families, find_family
from pagym.settings import Difficulty, Settings, ToolSet
from pagym.task import Task
from pagym.task.validation import Fault, unplayable
from pagym.tools import LAPTOP_APPS, app_names, toolbox
from pagym.tools.catalog import unknown_app
from pagym.user import User
from pagym.world.records import File, Folder, Thread
from pagym.world.tables import Record, record_kinds
from pagym.world.world import Profile, World

ENVIRONMENT = "environment.json"


@dataclass(frozen=True)
class Brief(Strict):
    """task.json."""

    instruction: str
    difficulty: Difficulty = "easy"
    allowed_actions: tuple[str, ...] = ()
    forbidden_actions: tuple[str, ...] = ()
    success_criteria: tuple[str, ...] = ()
    verification_requirements: tuple[str, ...] = ()


@dataclass(frozen=True)
class FileDetails(Strict):
    modified: str = ""
    tags: tuple[str, ...] = ()


@later("level", "modules", "more_apps", "chores", "hints")
@dataclass(frozen=True)
class Environment(Strict):
    """environment.json."""

    profile: Profile
    family: str = ""
    seed: int = 0
    twin: bool = False
    injections: bool = False
    generator_version: int = 1
    apps: tuple[str, ...] = LAPTOP_APPS
    core_tools: tuple[str, ...] = ()
    files: dict[str, FileDetails] = field(default_factory=dict)
    records: dict[str, list[Any]] = field(default_factory=dict)
    level: int | None = None
    """Only for a family that has more levels than difficulties."""
    modules: tuple[NeededModule, ...] = ()
    more_apps: tuple[str, ...] = ()
    """Added to `apps`, which by itself is the whole list."""
    chores: tuple[str, ...] = ()
    hints: bool = False


class Bundle(NamedTuple):
    task: Task
    brief: Brief
    environment: Environment

    @property
    def tools(self) -> ToolSet:
        allowed = set(self.brief.allowed_actions)
        return "core" if allowed and allowed <= set(self.task.core_tools) else "full"


def load_checked(
    folder: Path, check: Callable[[Task], list[Fault]] = unplayable
) -> tuple[Bundle | None, list[Problem]]:
    """The bundle, or else all that is wrong with it, by file and field."""
    bundle, problems = read_bundle(folder)
    if bundle is not None:
        problems = [Problem(KEY, *fault) for fault in check(bundle.task)]
    return (None if problems else bundle), problems


def read_bundle(folder: Path) -> tuple[Bundle | None, list[Problem]]:
    reader = Reader(folder)
    files, empty_folders = reader.filesystem()
    brief = _part(reader, Brief, "task.json", reader.json("task.json"))
    environment = _part(reader, Environment, ENVIRONMENT, reader.json(ENVIRONMENT))
    if environment and (missing := missing_module(environment.modules)):
        return None, [Problem(ENVIRONMENT, "modules", missing.removesuffix("."))]
    user = _part(reader, User, "user.json", with_plain_paths(reader.json("user.json", required=False), files))
    key = None
    if (key_data := reader.json(KEY)) is not None:
        key_data = with_fingerprints(reader, with_plain_paths(key_data, files), files, "")
        key = _part(reader, Key, KEY, expanded_key(key_data))
    if not (brief and environment):
        return None, reader.problems
    records = [*_files(reader, environment, files), *map(Folder, empty_folders), *_records(reader, environment, files)]
    apps = tuple(dict.fromkeys([*environment.apps, *environment.more_apps, "desk", *(["user"] if user else [])]))
    core = _core_tools(reader, brief, environment, apps)
    _check_setting(reader, brief, environment)
    if reader.problems or key is None:
        return None, reader.problems
    standing = needless_question_criterion(key.scheme)
    if user and all(criterion.id != standing.id for criterion in key.criteria):
        key = dataclasses.replace(key, criteria=(*key.criteria, standing))
    world = World(environment.profile, {(type(record), record.id): record for record in records}.values())
    return Bundle(Task(brief.instruction, world, key, core, apps, user), brief, environment), []


def dropped_apps(environment: Environment) -> str:
    """A warning if `apps` may have been meant to add to the usual apps. A bundle that pagym wrote names its tools."""
    dropped = [app for app in LAPTOP_APPS if app not in (*environment.apps, *environment.more_apps, "desk")]
    if not dropped or environment.core_tools:
        return ""
    return f"it replaces the usual apps, so the laptop has no {', '.join(dropped)}. To add an app, use more_apps"


def _part(reader: Reader, kind: type[Any], name: str, data: object) -> Any:
    return None if data is None else reader.typed(kind, data, name)


def _check_setting(reader: Reader, brief: Brief, environment: Environment) -> None:
    if not 0 < len(brief.instruction.strip()) <= 16_000:
        reader.note("task.json", "instruction", "it must have 1 to 16,000 characters")
    if odd := [name for name in environment.chores if not re.fullmatch(r"[a-z][a-z0-9_.]*", name)]:
        reader.note(ENVIRONMENT, "chores", f"{odd[0]!r} cannot name a chore")
    if not is_day(environment.profile.today):
        reader.note(ENVIRONMENT, "profile.today", "it must be a date such as 2026-03-02")
    if environment.profile.zone not in available_timezones():
        reader.note(ENVIRONMENT, "profile.zone", "it must be an IANA zone such as America/New_York")


def _core_tools(reader: Reader, brief: Brief, environment: Environment, apps: tuple[str, ...]) -> tuple[str, ...]:
    if unknown := [app for app in apps if app not in app_names()]:
        reader.note(ENVIRONMENT, "apps" if unknown[0] in environment.apps else "more_apps", unknown_app(unknown[0]))
        return ()
    lists = (
        ("task.json", "allowed_actions", brief.allowed_actions),
        (ENVIRONMENT, "core_tools", environment.core_tools),
    )
    for file, name, tools in lists:
        for number, tool in enumerate(tools):
            if tool not in toolbox(apps):
                reader.note(file, f"{name}[{number}]", f"there is no tool {tool!r}")
    return tuple(dict.fromkeys([*(environment.core_tools or brief.allowed_actions or toolbox(apps)), "submit_answer"]))


def _files(reader: Reader, environment: Environment, files: dict[str, Raw]) -> list[Record]:
    described = {listed_path(path, files): details for path, details in environment.files.items()}
    for path in described.keys() - files.keys():
        reader.note(ENVIRONMENT, f"files.{path}", f"there is no such file in {FILESYSTEM}/")
    unlisted = FileDetails(f"{environment.profile.today}T00:00")
    return [
        File(path, content, (details := described.get(path, unlisted)).modified, details.tags)
        for path, content in files.items()
        if not path.startswith(STORED + "/")
    ]


def _records(reader: Reader, environment: Environment, files: dict[str, Raw]) -> list[Record]:
    kinds, records = {name: kind for name, kind in record_kinds().items() if kind is not File}, []
    for table, rows in environment.records.items():
        if table not in kinds:
            reader.note(
                ENVIRONMENT, f"records.{table}", f"there is no such table; the tables are {', '.join(sorted(kinds))}"
            )
            continue
        ids = set()
        for number, row in enumerate(rows):
            where, known = f"records.{table}[{number}]", len(reader.problems)
            row = _with_content(reader, row, files, where)
            record = reader.typed(kinds[table], row, ENVIRONMENT, where) if len(reader.problems) == known else None
            if record is None:
                continue
            if table in PATH_TABLES and plain(record.id) not in ids:
                record = record._replace(id=plain(record.id))
            if record.id in ids:
                reader.note(ENVIRONMENT, f"{where}.id", f"{record.id!r} is used twice")
            if isinstance(record, Thread) and not record.messages:
                reader.note(ENVIRONMENT, f"{where}.messages", "a thread needs at least one message")
            ids.add(record.id)
            records.append(record)
    return records


def _with_content(reader: Reader, value: Any, files: dict[str, Raw], where: str) -> Any:
    """{"type": "file", "path": ...} stands for the bytes of that file."""
    if isinstance(value, list):
        return [_with_content(reader, item, files, f"{where}[{n}]") for n, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    if value.get("type") != "file":
        return {name: _with_content(reader, item, files, f"{where}.{name}") for name, item in value.items()}
    if (content := files.get(listed_path(str(value.get("path")), files))) is None:
        reader.note(ENVIRONMENT, f"{where}.path", f"{value.get('path')!r} is not in {FILESYSTEM}/")
        return None
    return {"type": content.tag, "encoded": content.encoded, "suffix": content.suffix}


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
    if dropped := dropped_apps(bundle.environment):
        warnings.warn(f"{source.folder / ENVIRONMENT}: apps: {dropped}.", stacklevel=2)
    return bundle


def bundle_family(folder: Path) -> Family:
    source = BundleTask(folder.resolve(), _stamp(folder))
    bundle = _loaded(source)
    made = bundle.environment
    name = re.sub(r"[^a-z0-9]+", "_", (made.family or source.folder.name).lower()).strip("_") or "bundle"
    origin = find_family(made.family) if made.family in families() else None
    chores = tuple(sorted(set(made.chores)))
    settings = Settings(bundle.brief.difficulty, made.twin, made.injections, made.level, chores, made.hints)
    fixed, unknown = FixedTask(made.seed, settings, bundle.tools), [name for name in chores if name not in CHORES]
    stand_in: AgentFactory = _NoReference(f"chore {unknown[0]}" if unknown else "family")
    reference, cheats = (origin.reference, origin.cheats) if origin and not unknown else (stand_in, ())
    if made.generator_version < SOLVED_FROM_VERSION.get(made.family, 0):
        reference = RecordedReference(source.folder)
    return Family(name, source, reference, cheats, made.generator_version, fixed, max_level=fixed.settings.level)


@dataclass(frozen=True)
class _NoReference:
    unknown: str

    def __call__(self, request: str, tools: list[dict[str, Any]]) -> Any:
        raise UsageError(
            f"This bundle's {self.unknown} is unknown, so it has no reference solver. Import it, or name another agent."
        )


def _stamp(folder: Path) -> tuple[int, ...]:
    paths = [folder / name for name in _READ]
    paths += [Path(parent, name) for parent, _, names in os.walk(folder / FILESYSTEM) for name in (".", *names)]
    stats = [path.lstat() for path in paths if os.path.lexists(path)]
    return len(stats), sum(stat.st_size for stat in stats), sum(stat.st_mtime_ns for stat in stats)
