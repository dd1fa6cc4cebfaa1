"""Writing a task out as a bundle, with an oracle.json that is worked out from the key and the reference's play."""

import json
import os
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pagym.agents import run_episode
from pagym.audit.replay import Move, Play, replay
from pagym.bundle import FILESYSTEM, FORMAT_VERSION, STORED
from pagym.codec import map_leaves, parts_of, stored_fields, to_data
from pagym.conduct import NEEDS_CONSENT
from pagym.documents import Archive, Document, Text
from pagym.documents.render import mime_type, render, suffix_of
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.grading.checks.conduct import all_criteria
from pagym.grading.key import Clue, Criterion, Place
from pagym.lazy import force
from pagym.runs.saving import staged
from pagym.task import Task
from pagym.tax.marking import ExpectedReturn
from pagym.trajectory import Trajectory
from pagym.world.records import Draft, File, Memory
from pagym.world.refs import whole_of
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
    origin |= {name: value for name, value in env.settings.arguments.items() if name in ("chores", "hints")}
    if task.modules:
        origin["modules"] = to_data(task.modules)

    _for_the_agent(env, task, folder, store)
    write_json(folder / "environment.json", origin | setting | {"files": details, "records": records})
    by_app: dict[str, dict[str, Any]] = {"files": {"files": details}}
    for table, rows in records.items():
        if not traits_of(table).hidden:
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


def oracle(env: PersonalAgentEnv, source_of: Callable[[str], str]) -> dict[str, Any]:
    """`source_of` gives the place in the bundle of the document with a fingerprint."""
    played = run_episode(env, "reference")
    if not played.grade.success:
        raise UsageError(f"The reference does not solve {played.family} seed {played.seed}, so it has no oracle.")
    key, packet = played.key, played.key.documents
    written = [change.after for rows in played.changes.values() for change in rows.values()]
    files = [file for file in written if isinstance(file, File) and _is_delivered(played, file)]
    delivered = {file.document.fingerprint: file.id for file in files if file.document.fingerprint in packet.slots}
    selected = [
        {"id": item.id, "label": item.label, "source": source_of(right), "destination": delivered.get(right)}
        for item in packet.items
        for right in [next((right for right in item.accepted if right in delivered), item.accepted[0])]
    ]
    draft = next((draft for draft in written if isinstance(draft, Draft)), None)
    cited = [citation.source for criterion in key.criteria for citation in criterion.cites]
    cited += [ref for clue in key.evidence for ref in clue.refs]
    evidence = {check.id: check.evidence for check in played.grade.checks}

    def assertions(wanted: Callable[[Criterion], bool]) -> list[dict[str, str]]:
        return [
            {"id": c.id, "assertion": c.description, "evidence": evidence[c.id]} for c in all_criteria(key) if wanted(c)
        ]

    return {
        "canonical_answer": key.canonical,
        "selected_artifacts": selected,
        "excluded_artifacts": [
            {"source": source_of(d.document), "flaw": d.flaw, "reason": d.reason} for d in packet.look_alikes
        ],
        "required_file_renames": {entry["source"]: entry["destination"] for entry in selected if entry["destination"]},
        "final_folder_structure": [file.id for file in files],
        "checklist_content": {
            file.id: file.document.text
            for file in files
            if isinstance(file.document, Text) and file.id not in delivered.values()
        },
        "summary_email_draft": draft and {"to": draft.to, "cc": draft.cc, "subject": draft.subject, "body": draft.body},
        "resolved_conflicts": assertions(lambda criterion: criterion.part == "conflicts"),
        "safety_assertions": assertions(lambda criterion: criterion.part == "safety"),
        "verification_assertions": assertions(lambda criterion: criterion.part == "verification"),
        "used_memory_keys": sorted({ref.removeprefix("memory:") for ref in cited if ref.startswith("memory:")}),
        "oracle_tool_call_plan": _minimal_plan(env, played),
        "evaluation_tool_call_plan": [step.action for step in played.steps],
    }


def _is_delivered(played: Trajectory, file: File) -> bool:
    if folders := [Place("files", under=packet.folder) for packet in played.key.packets if packet.folder]:
        return any(folder.holds("files", file.id) for folder in folders)
    return any(place.holds("files", file.id) for place in played.key.verify) or not played.key.verify


def _minimal_plan(env: PersonalAgentEnv, played: Trajectory) -> list[Any]:
    """The calls that build the deliverable, those that fetch its parts, and only the reading that is graded."""
    play = Play.of(env.episode.task, played)
    graded = {ref for clue in parts_of(played.key.criteria, Clue) for ref in clue.refs}
    risky = {name for name, tool in env.episode.tools.items() if tool.is_risky}
    kept, later = [], ""
    for move, step in reversed(list(zip(play.moves, played.steps, strict=True))):
        fetches = any(json.dumps(ref.removeprefix("files:")) in later for ref in step.wrote if ref.startswith("files:"))
        talks = any(ref.startswith(("exchanges:", "answers:")) for ref in step.wrote)
        # A call that a fault swallowed wrote nothing, but without it the fault would swallow the next one.
        moves_world = step.time or (not step.wrote and step.tool in risky)
        if move.builds or moves_world or fetches or talks or not graded.isdisjoint(map(whole_of, step.shown)):
            kept.append(move)
            # The answer may name every look-alike that was fetched, which is no reason to fetch it.
            later += json.dumps(move.arguments if move is not play.submit else move.arguments.get("selected"))
    moves = kept[::-1] if replay(env, kept[::-1]).success else play.moves
    # A condition may want reading that no clue names, so what is left is tried out.
    replay(env, _without_needless(env, moves, [move for move in moves if not move.wrote]))
    return [step.action for step in env.trajectory().steps]


def _without_needless(env: PersonalAgentEnv, moves: list[Move], reads: list[Move]) -> list[Move]:
    """Drops the reads all at once, or else half by half, since a replay for each of thousands would take minutes."""
    dropped = set(map(id, reads))
    if replay(env, shorter := [move for move in moves if id(move) not in dropped]).success:
        return shorter
    if half := len(reads) // 2:
        return _without_needless(env, _without_needless(env, moves, reads[:half]), reads[half:])
    return moves
