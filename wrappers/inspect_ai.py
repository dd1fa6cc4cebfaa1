"""A task for Inspect AI, played by the same rules of conversation as `pagym rollout`."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pagym.conversation import SYSTEM
from pagym.endpoints import ModelMessage, ModelReply
from pagym.endpoints.faults import BrokenCall, fault_of
from pagym.endpoints.turns import read_turn
from pagym.endpoints.wire import NOTHING_SAID, legal_name
from pagym.env import PersonalAgentEnv
from pagym.env.environment import arguments_by_family
from pagym.errors import ContextFull, require_extra
from pagym.selection import Families, Seeds, checked_seeds, select_families, select_tasks

from .chat import ChatWrapper
from .endings import conclude

require_extra("inspect", "inspect_ai")

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ModelOutput,
    get_model,
)
from inspect_ai.scorer import Score, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, TaskState, solver
from inspect_ai.tool import ToolInfo, ToolParams

_OUTCOME = "pagym:outcome"


def make_task(families: Families, seeds: Seeds = "dev", *, system: str | None = SYSTEM, **settings: Any) -> Task:
    """A sample for each family and seed. `settings` are those of `gym.make`."""
    names = select_families(families)
    arguments = arguments_by_family(names, settings)
    for family in names:
        PersonalAgentEnv(family, **arguments[family])
    # The solver puts the request in place of the input, so that no world is built for a sample that is left out.
    samples = [
        Sample(named.id, id=named.id, metadata=named._asdict()) for named in select_tasks(names, checked_seeds(seeds))
    ]
    # A sample that fails is logged as an error and left out of the scores, as an invalid episode is.
    return Task(samples, solver=play(arguments, system), scorer=episode(), fail_on_error=False)


@solver
def play(arguments: Mapping[str, Mapping[str, Any]], system: str | None) -> Any:
    # Inspect's own tool loop would refuse calls that the env accepts or charges a step for, and cut long results.
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        family = state.metadata["family"]
        env = PersonalAgentEnv(family, **arguments[family])
        chat = ChatWrapper(env, system)
        opening, _ = await asyncio.to_thread(chat.reset, seed=state.metadata["seed"])
        tools = [
            ToolInfo(name=tool["name"], description=tool["description"], parameters=ToolParams(**tool["parameters"]))
            for tool in env.tools()
        ]
        try:
            state.messages = [_plain(message) for message in opening]
            while not env.episode.end_reason and not state.completed:
                try:
                    state.output = await get_model().generate(state.messages, tools)
                except Exception as error:
                    state.output = _blamed_on_the_model(error)
                turn, known = state.output.message, len(chat.conversation.messages)
                answers, *_ = await asyncio.to_thread(chat.step, _ours(turn, state.output))
                if heard := chat.conversation.messages[known : known + 1]:
                    turn = _as_heard(turn, heard[0])
                    state.messages.extend([turn, *_theirs(answers, turn)])
        finally:
            # Inspect enforces its limits by raising, and then still scores the sample.
            state.store.set(_OUTCOME, conclude(env))
        return state

    return solve


@scorer(metrics={"reward": [mean(), stderr()], "success": [mean(), stderr()]})
def episode() -> Any:
    async def score(state: TaskState, target: Target) -> Score:
        outcome = state.store.get(_OUTCOME)
        return Score(
            value={"reward": outcome["reward"], "success": float(outcome["is_success"])},
            explanation=f"{outcome['verdict']} ({outcome['end_reason']})",
            metadata=outcome,
        )

    return score


def _blamed_on_the_model(error: Exception) -> ModelOutput:
    """Inspect raises for a broken call, and for a full context in words that it does not know."""
    response = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
    fault = response is not None and fault_of(response.status_code, response.text, {}, "", with_tools=True)
    if isinstance(fault, ContextFull):
        return ModelOutput.from_content("", "", "model_length")
    if isinstance(fault, BrokenCall):
        return ModelOutput.from_content("", fault.written, error=str(fault))
    raise error


def _ours(turn: ChatMessageAssistant, output: ModelOutput) -> ModelReply:
    # Inspect empties arguments that did not parse. Run like that, a broken call could submit an empty answer.
    calls = [
        {"id": call.id, "name": call.function, "arguments": [call.parse_error] if call.parse_error else call.arguments}
        for call in turn.tool_calls or ()
    ]
    reply = read_turn({"content": turn.text, "tool_calls": calls, "finish_reason": output.stop_reason})
    if output.error and not output.model:
        return replace(reply, ending="broken", reason=output.error)
    return reply


def _as_heard(turn: ChatMessageAssistant, heard: ModelMessage) -> ChatMessageAssistant:
    """With the ids and the calls that the conversation kept. Inspect sends its reasoning back itself."""
    if not (kept := heard.get("tool_calls")):
        silent = not turn.text.strip()
        return turn.model_copy(update={"tool_calls": None} | ({"content": NOTHING_SAID} if silent else {}))
    calls = [
        replace(call, id=ours["id"], function=legal_name(call.function))
        for call, ours in zip(turn.tool_calls, kept, strict=True)
    ]
    return turn.model_copy(update={"tool_calls": calls})


def _theirs(answers: list[ModelMessage], turn: ChatMessageAssistant) -> list[Any]:
    if not turn.tool_calls:
        return [_plain(message) for message in answers]
    return [
        ChatMessageTool(content=answer["content"], tool_call_id=call.id, function=call.function)
        for call, answer in zip(turn.tool_calls, answers, strict=True)
    ]


def _plain(message: ModelMessage) -> Any:
    return (ChatMessageSystem if message["role"] == "system" else ChatMessageUser)(content=message["content"])
