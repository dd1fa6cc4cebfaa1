"""The tasks that the viewer can open, and browsing a task's world with its key hidden or revealed.

A request can name no folder but those on the command line.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException
from pydantic import create_model

from pagym.codec import to_data
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError, require_choice
from pagym.grading.checks.conduct import all_criteria
from pagym.grading.key import Key
from pagym.registry import Family, families, find_family
from pagym.selection import select_family
from pagym.serve.guards import argument_fields
from pagym.serve.viewer.documents import DocumentCache
from pagym.settings import split_names
from pagym.task import Task
from pagym.text.requests import request_parts
from pagym.trajectory import Trajectory
from pagym.world.locations import locations
from pagym.world.records import File
from pagym.world.tables import TABLE_NAMES, record_kinds, traits_of

PAGE = 100
_TITLES = ("subject", "title", "name", "description")
_TIMES = ("modified", "start", "date", "time", "updated", "at")
_ROLES = ("right", "evidence", "injection", "look-alike")

TaskQuery: Any = create_model(
    "TaskQuery",
    family=(str, ...),
    seed=(int, 307),
    chores=(str, ""),  # with commas between, as on the command line
    **argument_fields("difficulty", "level", "twin", "injections", "hints"),
)


class Tasks:
    def __init__(self, bundles: Sequence[Path]) -> None:
        self._bundles = {f"bundle {folder.resolve().name}": select_family(folder.absolute()) for folder in bundles}

    def names(self) -> list[str]:
        return [*self._bundles, *families()]

    def env(self, name: TaskQuery) -> PersonalAgentEnv:
        """Reset, and ready to play."""
        require_choice("family", name.family, self.names())
        family: Family = self._bundles.get(name.family) or find_family(name.family)
        chores = split_names(name.chores) if name.chores else None
        env = PersonalAgentEnv(family, **name.model_dump(exclude={"family"}) | {"chores": chores})
        env.reset()
        return env

    def name_of(self, played: Trajectory) -> TaskQuery:
        """The task that a stored episode was played on, if this pagym can still make the very same world."""
        bundles = [name for name, family in self._bundles.items() if family.name == played.family]
        for family in [*bundles, played.family] if played.family in families() else bundles:
            # A bundle knows its own chores, whether or not their modules are imported.
            chores = "" if family in bundles else ",".join(played.settings.chores)
            name = TaskQuery(family=family, seed=played.seed, **played.settings.arguments | {"chores": chores})
            if self.env(name).episode.task.world.hash == played.world_hash:
                return name
        raise UsageError(
            "This episode's world cannot be made again: it comes from another generator version, from a family that "
            "needs --import, or from a bundle whose folder was not given to pagym view."
        )


Queried = Annotated[TaskQuery, Depends()]


def laptop_routes(tasks: Tasks, documents: DocumentCache) -> APIRouter:
    routes = APIRouter(prefix="/laptop")

    def rows_of(name: TaskQuery, table: str, reveal: bool) -> tuple[Task, dict[str, Any]]:
        if table not in record_kinds() or (traits_of(table).hidden and not reveal):
            raise HTTPException(404, "There is no such table.")
        task = tasks.env(name).episode.task
        return task, dict(task.world.table(record_kinds()[table]))

    @routes.get("")
    def overview(name: Queried) -> dict[str, Any]:
        task = tasks.env(name).episode.task
        return {**request_parts(task.request), "tables": _counts(task, hidden=False)}

    @routes.get("/key")
    def key(name: Queried) -> dict[str, Any]:
        task = tasks.env(name).episode.task
        criteria = [
            {"id": c.id, "description": c.description, "weight": c.weight, "part": c.part, "cites": to_data(c.cites)}
            for c in all_criteria(task.key)
        ]
        return {
            "scheme": task.key.scheme,
            "canonical": task.key.canonical,
            "criteria": criteria,
            "user": to_data(task.user),
            "tables": _counts(task, hidden=True),
        }

    @routes.get("/records")
    def records(name: Queried, table: str, text: str = "", reveal: bool = False, offset: int = 0) -> dict[str, Any]:
        task, rows = rows_of(name, table, reveal)
        marks = _marks(task) if reveal else {}
        listed: list[dict[str, Any]] = [
            {"id": id, "title": title, "time": _time(record), "marks": marks.get(f"{table}:{id}", [])}
            for id, record in rows.items()
            if text.casefold() in (title := _title(record)).casefold()
        ]
        if table != "files":
            listed.sort(key=lambda row: row["time"], reverse=True)
        listed.sort(key=lambda row: min((_ROLES.index(mark["role"]) for mark in row["marks"]), default=len(_ROLES)))
        return {"total": len(listed), "size": PAGE, "rows": listed[offset : offset + PAGE]}

    @routes.get("/record")
    def record(name: Queried, table: str, id: str, reveal: bool = False) -> Any:
        if (found := rows_of(name, table, reveal)[1].get(id)) is None:
            raise HTTPException(404, "There is no such record.")
        return documents.present(found)

    return routes


def _counts(task: Task, *, hidden: bool) -> dict[str, int]:
    counts = {TABLE_NAMES[kind]: len(rows) for kind, rows in task.world.tables.items()}
    return {table: count for table, count in counts.items() if traits_of(table).hidden == hidden}


def _title(record: Any) -> str:
    titles = () if isinstance(record, File) else (getattr(record, field, "") for field in _TITLES)
    return next((title for title in titles if title and isinstance(title, str)), record.id)


def _time(record: Any) -> str:
    if messages := getattr(record, "messages", None):
        return str(getattr(messages[-1], "sent", ""))[:10]
    return next((str(time)[:10] for field in _TIMES if (time := getattr(record, field, ""))), "")


def _marks(task: Task) -> dict[str, list[dict[str, str]]]:
    """What the key says about each record, or about a document that the record holds."""
    marks, kept = defaultdict(list), locations(task.world)
    holders = {"file": "files", "attachment": "threads", "download": "pages"}
    for name, role, why in _verdicts(task.key):
        refs = [f"{holders[p.kind]}:{p.id if p.kind == 'file' else p.holder}" for p in kept.get(name, ())]
        for ref in dict.fromkeys(refs or [name]):
            marks[ref].append({"role": role, "why": why})
    return marks


def _verdicts(key: Key) -> list[tuple[str, str, str]]:
    said = [(document, "right", item.label) for item in key.documents.items for document in item.accepted]
    said += [(decoy.document, "look-alike", decoy.reason) for decoy in key.documents.look_alikes]
    known = {name for name, _, _ in said}
    for role, clues in (("evidence", key.evidence), ("look-alike", key.decoys)):
        said += [(ref, role, clue.about) for clue in clues for ref in clue.refs if ref not in known]
    return said + [(injection.ref, "injection", injection.party) for injection in key.injections]
