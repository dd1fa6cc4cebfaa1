"""Episodes in the viewer: those of stored runs, with their open questions, and those that a person plays."""

import secrets
import threading
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel

from pagym.agents import run_episode
from pagym.codec import to_data
from pagym.env import PersonalAgentEnv
from pagym.runs.annotating import AnnotationQueue
from pagym.runs.lines import change_stamp
from pagym.runs.reports import Results, agent_name, describe
from pagym.runs.store import Run, load_run
from pagym.serve.viewer.documents import DocumentCache
from pagym.serve.viewer.tasks import TaskQuery, Tasks
from pagym.text.requests import request_parts
from pagym.trajectory import Trajectory

PAGE = 50
_COLUMNS = ("id", "family", "difficulty", "seed", "trial", "score", "verdict", "end_reason", "steps", "failed_checks")
_QUESTIONS_SHOWN = 20
_PLAYS_KEPT = 100


class OpenRun:
    """A run and its summaries, read again when its folder has changed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = threading.RLock()
        self._stamps: dict[Path, tuple[int, ...]] | None = None
        self.current()

    def current(self) -> tuple[Run, Results]:
        with self.lock:
            if (stamps := {path: change_stamp(path) for path in self.folder.glob("*.json*")}) != self._stamps:
                self._run = load_run(self.folder)
                self._run.verify()
                self._results, self._stamps = Results.of(self._run), stamps
            return self._run, self._results


class PersonsAnswer(BaseModel):
    answer: str
    note: str = ""


def run_routes(runs: list[OpenRun], tasks: Tasks, documents: DocumentCache) -> APIRouter:
    routes = APIRouter()

    def numbered(number: int) -> OpenRun:
        if not 0 <= number < len(runs):
            raise HTTPException(404, "There is no such run.")
        return runs[number]

    @routes.get("/home")
    def home() -> dict[str, Any]:
        loaded = [run.current()[0] for run in runs]
        listed = [{"name": run.path.name, "agent": agent_name(run), "episodes": len(run)} for run in loaded]
        return {"runs": listed, "families": tasks.names()}

    @routes.get("/runs/{number}")
    def overview(number: int) -> dict[str, Any]:
        run, results = numbered(number).current()
        tens = [int(min(episode.score, 99) // 10) * 10 for episode in results.episodes if not episode.invalid]
        histogram = {low: tens.count(low) for low in range(min([0, *tens]), 100, 10)}
        return describe(run, results) | {"name": run.path.name, "histogram": list(histogram.items())}

    @routes.get("/runs/{number}/episodes")
    def episodes(
        number: int,
        family: str = "",
        verdict: str = "",
        text: str = "",
        sort: Literal["family", "difficulty", "seed", "trial", "score", "verdict", "steps"] = "family",
        descending: bool = False,
        offset: int = 0,
    ) -> dict[str, Any]:
        found = [
            episode
            for episode in numbered(number).current()[1].episodes
            if family in ("", episode.family)
            and verdict in ("", episode.verdict)
            and (text in episode.id or any(text in check for check in episode.failed_checks))
        ]
        found.sort(key=lambda episode: getattr(episode, sort), reverse=descending)
        rows = [{name: getattr(episode, name) for name in _COLUMNS} for episode in found[offset : offset + PAGE]]
        return {"total": len(found), "size": PAGE, "rows": rows}

    @routes.get("/runs/{number}/episodes/{id}")
    def episode(number: int, id: str) -> dict[str, Any]:
        run = numbered(number).current()[0]
        return present_episode(run[id], documents) | {"agent": agent_name(run)}

    @routes.get("/runs/{number}/episodes/{id}/reference")
    def reference(number: int, id: str) -> dict[str, Any]:
        name = tasks.name_of(numbered(number).current()[0][id])
        return present_episode(run_episode(tasks.env(name), "reference"), documents) | {"task": name}

    @routes.get("/runs/{number}/questions")
    def questions(number: int) -> list[dict[str, Any]]:
        with (run := numbered(number)).lock:
            return [pending.to_data() for pending in islice(AnnotationQueue(run.folder).pending(), _QUESTIONS_SHOWN)]

    @routes.post("/runs/{number}/questions/{id}")
    def answer(number: int, id: str, verdict: PersonsAnswer) -> list[str]:
        with (run := numbered(number)).lock:
            return AnnotationQueue(run.folder).answer(id, verdict.answer, verdict.note)

    return routes


def present_episode(played: Trajectory, documents: DocumentCache) -> dict[str, Any]:
    changes = [
        {
            "table": table,
            "id": id,
            "kind": "deleted" if after is None else "changed" if before else "new",
            "record": documents.present(after),
        }
        for table, rows in played.changes.items()
        for id, (before, after) in rows.items()
        if table != "folders"
    ]
    return {
        **{name: getattr(played, name) for name in ("family", "seed", "end_reason", "reward")},
        **request_parts(played.request),
        **to_data(played.settings),
        "folder": played.key.packet.folder,
        "steps": [
            {name: getattr(step, name) for name in ("action", "observation", "reward", "error", "time")}
            for step in played.steps
        ],
        "grade": to_data(played.grade),
        "changes": changes,
    }


class PlayedCall(BaseModel):
    name: str
    arguments: dict[str, Any]


def play_routes(tasks: Tasks, documents: DocumentCache) -> APIRouter:
    """Lets a person play a task with the agent's tools. Like an agent, they see no reward before the end."""
    routes, lock = APIRouter(prefix="/plays"), threading.Lock()
    envs: dict[str, PersonalAgentEnv] = {}

    def env_of(id: str) -> PersonalAgentEnv:
        if id not in envs:
            raise HTTPException(404, "That game is over, or the viewer was restarted. Start a new one.")
        return envs[id]

    @routes.post("")
    def start(name: TaskQuery) -> str:
        env = tasks.env(name)
        with lock:
            envs[id := secrets.token_hex(8)] = env
            if len(envs) > _PLAYS_KEPT:
                del envs[next(iter(envs))]
        return id

    @routes.get("/{id}")
    def state(id: str) -> dict[str, Any]:
        with lock:
            episode = (env := env_of(id)).episode
            if episode.end_reason:
                return {"ended": present_episode(env.trajectory(), documents)}
            steps = [
                {name: getattr(step, name) for name in ("action", "observation", "error", "time")}
                for step in episode.steps
            ]
            return {
                "request": episode.task.request,
                "tools": env.tools(),
                "steps": steps,
                "max_steps": episode.max_steps,
            }

    @routes.post("/{id}/call")
    def call(id: str, move: PlayedCall) -> dict[str, Any]:
        with lock:
            env_of(id).step(move.model_dump())
        return state(id)

    @routes.post("/{id}/finish")
    def finish(id: str) -> dict[str, Any]:
        with lock:
            env_of(id).finish()
        return state(id)

    return routes
