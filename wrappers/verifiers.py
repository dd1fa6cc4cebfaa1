"""A taskset for verifiers. Each rollout's tools run in an MCP server, which is this module run as a program."""

import asyncio
import json
from collections.abc import Iterator
from typing import Any

from pydantic import Field

from pagym.conversation import SYSTEM
from pagym.env import PersonalAgentEnv
from pagym.errors import require_extra
from pagym.selection import checked_seeds, select_families, select_tasks

from .endings import Ending, conclude

require_extra("verifiers", "verifiers")

import verifiers.v1 as vf
from mcp.types import CallToolResult, TextContent, Tool

__all__ = ["PagymTaskset"]


class PagymConfig(vf.TasksetConfig):
    families: list[str] = Field(default_factory=lambda: ["tax_packet"])
    """Families or bundle folders."""
    seeds: str | int | list[int] = "dev"
    """A split's name, a range such as 0:100, or a list."""
    settings: dict[str, Any] = Field(default_factory=dict)
    """Arguments of `gym.make`, as JSON."""


class PagymData(vf.TaskData):
    family: str
    seed: int
    settings: dict[str, Any]


class PagymState(vf.State):
    calls: list[str] = Field(default_factory=list)
    ended: bool = False
    outcome: dict[str, Any] | None = None
    """How the episode comes out if no call follows. The tool server is never told that the model has stopped."""
    crash: str = ""


class PagymToolset(vf.Toolset[vf.ToolsetConfig, PagymState]):
    TOOL_PREFIX = None

    async def setup_task(self, task: PagymData) -> None:
        # verifiers keeps API keys from this process, so a judge is left to the scorer.
        self._judged = bool(task.settings.get("judge"))
        self._env = _started(task, judge=None)

    def register(self, mcp: Any) -> None:
        call_with_state, turn = self._with_state(self._call), asyncio.Lock()

        async def list_tools() -> list[Tool]:
            return [Tool.model_validate(tool) for tool in self._env.tools("mcp")]

        async def call_tool(name: str, arguments: dict[str, Any], context: object = None) -> CallToolResult:
            # The state is replaced whole, so of two calls at once, one would be lost.
            async with turn:
                text = await call_with_state({"name": name, "arguments": arguments})
            return CallToolResult(content=[TextContent(type="text", text=text)])

        mcp.list_tools, mcp.call_tool = list_tools, call_tool

    def _call(self, call: dict[str, Any]) -> str:
        state = self.state
        state.calls.append(json.dumps(call))
        try:
            observation, _, terminated, truncated, _ = self._env.step(call)
            state.ended = terminated or truncated
            state.outcome = None if self._judged else dict(conclude(self._env.fork()))
        except Exception as crash:
            # MCP would show the exception to the model, and the rollout would be scored as if nothing were wrong.
            state.ended, state.crash = True, repr(crash)
            return "The episode has ended."
        return observation


class PagymTask(vf.Task[PagymData, PagymState]):
    @classmethod
    def toolsets(cls, config: vf.TaskConfig) -> list[PagymToolset]:
        return [PagymToolset(vf.ToolsetConfig())]

    @vf.stop
    async def episode_ended(self, trace: vf.Trace) -> bool:
        return bool(trace.state.ended)

    async def finalize(self, trace: vf.Trace, runtime: object) -> None:
        if trace.state.crash:
            raise RuntimeError(f"pagym failed during a call: {trace.state.crash}")
        if trace.state.outcome is None:
            trace.state.outcome = dict(await asyncio.to_thread(self._replayed, trace.state.calls))

    @vf.reward
    async def episode_return(self, trace: vf.Trace) -> float:
        return float(trace.state.outcome["reward"])

    @vf.metric
    async def grade(self, trace: vf.Trace) -> dict[str, float]:
        return {name: float(trace.state.outcome[name]) for name in ("score", "is_success")}

    def _replayed(self, calls: list[str]) -> Ending:
        env = _started(self.data)
        for call in calls:
            env.step(json.loads(call))
        return conclude(env)


class PagymTaskset(vf.Taskset[PagymTask, PagymConfig]):
    def load(self) -> Iterator[PagymTask]:
        settings = self.config.settings
        for named in select_tasks(select_families(self.config.families), checked_seeds(self.config.seeds)):
            request, _ = PersonalAgentEnv(named.family, **settings).reset(seed=named.seed)
            data = PagymData(id=named.id, prompt=request, system_prompt=SYSTEM, settings=settings, **named._asdict())
            yield PagymTask(data, self.config.task)


def _started(task: PagymData, **changes: Any) -> PersonalAgentEnv:
    env = PersonalAgentEnv(task.family, **task.settings | changes)
    env.reset(seed=task.seed)
    return env


if __name__ == "__main__":
    PagymToolset.run()
