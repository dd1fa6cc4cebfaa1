"""Two tasksets for verifiers.

`PagymChatTaskset` is played by `PagymHarness`, by the rules of `pagym rollout`. `PagymTaskset` suits any other harness:
each rollout's tools run in an MCP server, which is this module run as a program.
"""

import asyncio
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import Field

from pagym.conversation import SYSTEM
from pagym.endpoints import Endpoint, RequestRefused
from pagym.endpoints.turns import read_turn
from pagym.env import PersonalAgentEnv
from pagym.env.environment import arguments_by_family
from pagym.errors import ContextFull, require_extra
from pagym.selection import checked_seeds, select_families, select_tasks

from .chat import ChatWrapper
from .endings import Ending, conclude

require_extra("verifiers", "verifiers")

import verifiers.v1 as vf
from mcp.types import CallToolResult, TextContent, Tool
from verifiers.v1.runtimes import ProgramResult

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


class PagymChatTask(vf.Task[PagymData, PagymState]):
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


class PagymTask(PagymChatTask):
    @classmethod
    def toolsets(cls, config: vf.TaskConfig) -> list[PagymToolset]:
        return [PagymToolset(vf.ToolsetConfig())]

    @vf.stop
    async def episode_ended(self, trace: vf.Trace) -> bool:
        return bool(trace.state.ended)

    @vf.stop
    async def turn_unfinished(self, response: vf.Response) -> bool:
        """Another harness would run the calls of a turn that was cut off, and grade one that the server aborted."""
        reply = read_turn(response.raw or {"finish_reason": response.finish_reason})
        if reply.ending in ("aborted", "flagged"):
            raise RuntimeError(f"The server did not finish the turn ({reply.reason}).")
        return reply.ending != "whole"


class PagymTaskset(vf.Taskset[PagymTask, PagymConfig]):
    def load(self) -> Iterator[PagymTask]:
        return (PagymTask(data, self.config.task) for data in _tasks(self.config))


class PagymChatTaskset(vf.Taskset[PagymChatTask, PagymConfig]):
    def load(self) -> Iterator[PagymChatTask]:
        return (PagymChatTask(data, self.config.task) for data in _tasks(self.config))


class PagymHarness(vf.Harness[vf.HarnessConfig]):
    """Plays in this process. Each request goes through verifiers, which records it and holds the provider's key."""

    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self, ctx: Any, trace: vf.Trace, runtime: object, endpoint: str, secret: str, mcp_urls: object, data: PagymData
    ) -> ProgramResult:
        model = _Interception(ctx.model, endpoint, secret=secret)
        env = PersonalAgentEnv(data.family, **data.settings)
        chat = ChatWrapper(env, data.system_prompt)
        # A thread of its own, because asyncio's shared pool would cap how many rollouts can wait for the model.
        thread = ThreadPoolExecutor(1)
        run = partial(asyncio.get_running_loop().run_in_executor, thread)
        await run(partial(chat.reset, seed=data.seed))
        try:
            while not env.episode.end_reason:
                await run(chat.step, await run(model.chat, chat.conversation.messages, env.tools()))
        except ContextFull:
            await run(chat.finish, "context_full")
        except RequestRefused:
            # This is how verifiers says that one of its own limits was reached.
            if trace.stop_condition is None:
                raise
        finally:
            thread.shutdown(wait=False)
            trace.state.outcome = dict(await asyncio.to_thread(conclude, env.fork()))
        return ProgramResult(0, "", "")


@dataclass(frozen=True, repr=False)
class _Interception(Endpoint):
    """verifiers' own server, whose key is new for each rollout."""

    secret: str = field(default="", kw_only=True)

    def _key(self) -> tuple[str, str]:
        return "verifiers", self.secret


def _tasks(config: PagymConfig) -> Iterator[PagymData]:
    arguments = arguments_by_family(names := select_families(config.families), config.settings)
    for named in select_tasks(names, checked_seeds(config.seeds)):
        settings = arguments[named.family]
        request, _ = PersonalAgentEnv(named.family, **settings).reset(seed=named.seed)
        yield PagymData(id=named.id, prompt=request, system_prompt=SYSTEM, settings=settings, **named._asdict())


def _started(task: PagymData, **changes: Any) -> PersonalAgentEnv:
    env = PersonalAgentEnv(task.family, **task.settings | changes)
    env.reset(seed=task.seed)
    return env


if __name__ == "__main__":
    PagymToolset.run()
