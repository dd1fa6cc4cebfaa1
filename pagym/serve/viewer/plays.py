"""A person playing a task with the agent's tools. Like an agent, they see no reward before the end."""

import secrets
import threading
from typing import Any

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel

from pagym.env import PersonalAgentEnv
from pagym.serve.viewer.documents import DocumentCache
from pagym.serve.viewer.runs import present_episode
from pagym.serve.viewer.tasks import TaskQuery, Tasks

_KEPT = 100


class PlayedCall(BaseModel):
    name: str
    arguments: dict[str, Any]


def play_routes(tasks: Tasks, documents: DocumentCache) -> APIRouter:
    routes, lock = APIRouter(prefix="/plays"), threading.Lock()
    games: dict[str, PersonalAgentEnv] = {}

    def game(id: str) -> PersonalAgentEnv:
        if id not in games:
            raise HTTPException(404, "That game is over, or the viewer was restarted. Start a new one.")
        return games[id]

    @routes.post("")
    def start(name: TaskQuery) -> str:
        env = tasks.env(name)
        with lock:
            games[id := secrets.token_hex(8)] = env
            if len(games) > _KEPT:
                del games[next(iter(games))]
        return id

    @routes.get("/{id}")
    def state(id: str) -> dict[str, Any]:
        with lock:
            episode = (env := game(id)).episode
            if episode.end_reason:
                return {"ended": present_episode(env.trajectory(), documents)}
            steps = [{"action": s.action, "observation": s.observation, "error": s.error} for s in episode.steps]
            return {
                "request": episode.task.request,
                "tools": env.tools(),
                "steps": steps,
                "max_steps": episode.max_steps,
            }

    @routes.post("/{id}/call")
    def call(id: str, move: PlayedCall) -> dict[str, Any]:
        with lock:
            game(id).step(move.model_dump())
        return state(id)

    @routes.post("/{id}/finish")
    def finish(id: str) -> dict[str, Any]:
        with lock:
            game(id).finish()
        return state(id)

    return routes
