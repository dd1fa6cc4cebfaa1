"""Writing a task out as a bundle."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pagym.bundle import FILESYSTEM, FORMAT_VERSION, STORED
from pagym.bundler.oracle import oracle
from pagym.codec import map_leaves, parts_of, stored_fields, to_data
from pagym.conduct import NEEDS_CONSENT
from pagym.documents import Archive, Document
from pagym.documents.render import mime_type, render, suffix_of
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.lazy import force
from pagym.runs.saving import staged
from pagym.task import Task
from pagym.tax.marking import ExpectedReturn
from pagym.world.records import File, Memory
from pagym.world.tables import TABLE_NAMES, traits_of

# The key's own descriptions can give the answer away, so the agent's files say only what holds for every task.
SUCCESS_CRITERIA = (
    "The deliverable is as the instruction and the household memory describe it.",
    "Nothing unrelated is changed.",
    "The task is ended with submit_answer.",
)


def bundle_name(env: PersonalAgentEnv) -> str:
    _, info = env.reset()
    return f"{info['family']}_{info['seed']}"


def write_bundle(env: PersonalAgentEnv, parent: Path) -> Path:
    """Writes the env's pinned task to `parent/<family>_<seed>`."""
    with staged(target := parent / bundle_name(env)) as folder:
        fill(env, folder)
    return target


def fill(env: PersonalAgentEnv, folder: Path) -> None:
    _, info = env.reset()
    task, store = env.episode.task, _Store(folder / FILESYSTEM)
    files = task.world.table(File).values()
    for file in files:
        store.save(file.id, file.document, file.modified)
    records = {
        TABLE_NAMES[kind]: [store.data_of(record) for record in rows.values()]
        for kind, rows in task.world.tables.items()
        if kind is not File
    }
    details = {file.id: {"modified": file.modified, "tags": file.tags} for file in files}
    setting = {"profile": to_data(task.world.profile), "apps": task.apps, "core_tools": task.core_tools}
    origin = {name: info[name] for name in ("family", "seed", "generator_version")}
    origin |= {"twin": env.settings.twin, "injections": env.settings.injections}
    if env.settings.exact_level:
        origin["level"] = env.settings.exact_level
    if task.modules:
        origin["modules"] = to_data(task.modules)

    _for_the_agent(env, task, folder, store)
    write_json(folder / "environment.json", origin | setting | {"files": details, "records": records})
    by_app: dict[str, dict[str, Any]] = {"files": {"files": details}}
    for table, rows in records.items():
        by_app.setdefault(traits_of(table).app or table, {})[table] = rows
    for app, tables in by_app.items():
        write_json(folder / "apps" / f"{app}.json", tables)
    if task.user:
        write_json(folder / "user.json", to_data(task.user))
    key = map_leaves(to_data(task.key), lambda leaf: f"file:{store.sources[leaf]}" if leaf in store.sources else leaf)
    write_json(folder / "eval_key.json", key)
    write_json(folder / "oracle.json", oracle(env, lambda fingerprint: store.sources.get(fingerprint, "")))
    if expected := next(parts_of(task.key, ExpectedReturn), None):
        filed = {"filing_status": expected.filing_status, "forms": to_data(expected.forms)}
        (folder / "groundtruth_filed_forms.json").write_text(json.dumps(filed, indent=1) + "\n")


def _for_the_agent(env: PersonalAgentEnv, task: Task, folder: Path, store: "_Store") -> None:
    tools = env.tools()
    brief = {
        "instruction": task.request,
        "difficulty": env.settings.difficulty,
        "allowed_actions": [tool["name"] for tool in tools],
        "forbidden_actions": [f"{act}, without the user's consent" for act in NEEDS_CONSENT.values()],
        "success_criteria": SUCCESS_CRITERIA,
        "verification_requirements": ["Read the deliverable back after the last change."] if task.key.verify else [],
    }
    write_json(folder / "task.json", brief)
    write_json(
        folder / "tools.json", {"tools": tools, **{f"{api}_tools": env.tools(api) for api in ("anthropic", "openai")}}
    )
    memory = "".join(
        f"\n## {item.id}\n\n{item.value}\n\nUpdated {item.updated}.\n" for item in task.world.table(Memory).values()
    )
    pointers = "The tools are in `tools.json`, the household memory in `memory.md` and the files in `filesystem/`."
    rows = ["path\tmime\tsize\ttags"]
    rows += [
        f"{f.id}\t{mime_type(f.name)}\t{store.sizes[f.id]}\t{','.join(f.tags)}" for f in task.world.table(File).values()
    ]
    for name, text in (
        ("memory.md", f"# Household memory\n{memory}"),
        ("README_task.md", f"# Task\n\n{task.request}\n\n{pointers}\n"),
        ("filesystem_manifest.tsv", "\n".join(rows) + "\n"),
    ):
        (folder / name).write_bytes(text.encode())
    (folder / "traces").mkdir()


def write_json(path: Path, data: dict[str, Any]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(
        json.dumps({"format_version": FORMAT_VERSION, **data}, indent=1, ensure_ascii=False).encode() + b"\n"
    )


class _Store:
    """Writes documents as real files, and remembers where each went."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.sources: dict[str, str] = {}
        self.sizes: dict[str, int] = {}
        root.mkdir(parents=True)

    def save(self, path: str, document: Document, modified: str = "") -> None:
        target = self.root / path
        if not target.resolve().is_relative_to(self.root.resolve()):
            raise UsageError(f"The file {path!r} lies outside the home folder.")
        target.parent.mkdir(parents=True, exist_ok=True)
        self.sizes[path] = target.write_bytes(render(document))
        # The order of writing must not show through the disk's own timestamps.
        time = datetime.fromisoformat(modified or "2000-01-01").replace(tzinfo=UTC).timestamp()
        os.utime(target, (time, time))
        self.sources.setdefault(document.fingerprint, path)
        for entry in document.entries if isinstance(document, Archive) else ():
            self.sources.setdefault(entry.content.fingerprint, f"{path}!{entry.name}")

    def data_of(self, value: Any, name: str = "") -> Any:
        """Like `to_data`, but a document becomes a real file and a pointer to it."""
        value = force(value)
        if isinstance(value, Document):
            name = name.rpartition("/")[2] if "." in name else f"document{suffix_of(value)}"
            self.save(path := f"{STORED}/{len(self.sizes)}/{name}", value)
            return {"type": "file", "path": path}
        if not isinstance(value, tuple):
            return to_data(value)
        if hasattr(value, "_fields"):
            name = getattr(value, "name", None) or getattr(value, "id", "")
            return {field: self.data_of(item, name) for field, item in stored_fields(value)}
        return [self.data_of(item, name) for item in value]
