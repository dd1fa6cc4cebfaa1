"""An episode's messages in the one shape that every chat template with tool calls renders."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from pagym.conversation import call_id, messages_of, tagged
from pagym.endpoints.turns import ModelMessage
from pagym.endpoints.wire import NOTHING_SAID, as_it_ran, legal_name
from pagym.step import Step
from pagym.tools.calls import UNREAD
from pagym.tools.markup import split_turn
from pagym.trajectory import Trajectory

Call = tuple[str, dict[str, Any], str]
"""A tool's name, its arguments and its result."""

_TAGGED = re.compile(r"<tool_response>\n.*\n</tool_response>")


def template_chat(played: Trajectory, *, whole_turns: bool = False) -> list[ModelMessage]:
    """Calls are structured however the model wrote them, with arguments as objects and ids that Mistral accepts.

    Llama and gpt-oss take one call a turn, and gpt-oss no words beside reasoning and a call. So a turn is split at each
    call, and such words join the reasoning, unless `whole_turns`.
    """
    chat: list[ModelMessage] = []
    ids = map(call_id, count())
    for message, calls in _turns(played):
        if message["role"] != "assistant":
            chat.append({"role": message["role"], "content": message["content"]})
            continue
        words, reasoning = _words_and_reasoning(message, calls_ran=bool(calls) and "tool_calls" not in message)
        if calls and words and reasoning and not whole_turns:
            words, reasoning = "", f"{reasoning}\n\n{words}"
        turn = {"role": "assistant", "content": words if words or calls else NOTHING_SAID}
        turn |= {"reasoning_content": reasoning} if reasoning else {}
        if not calls:
            chat.append(turn)
            continue
        for group in [calls] if whole_turns else [[call] for call in calls]:
            named = [(next(ids), *call) for call in group]
            made = [{"id": id, "type": "function", "function": {"name": n, "arguments": a}} for id, n, a, _ in named]
            chat.append(turn | {"tool_calls": made})
            chat += [{"role": "tool", "content": result, "tool_call_id": id} for id, _, _, result in named]
            turn = {"role": "assistant", "content": ""}
    return chat


def _turns(played: Trajectory) -> Iterator[tuple[ModelMessage, list[Call]]]:
    """Each message but the results, with the calls that it made."""
    messages, steps = messages_of(played), iter(played.steps)
    position = 0
    while position < len(messages):
        message, position = messages[position], position + 1
        calls: list[Call] = []
        for call in message.get("tool_calls", ()):
            result, position = messages[position]["content"], position + 1
            _step_that_gave(tagged(result), steps)
            calls.append((*as_it_ran(call["function"]), result))
        if message["role"] == "assistant" and not calls and position < len(messages):
            found = [_step_that_gave(result, steps) for result in _TAGGED.findall(messages[position]["content"])]
            if found and all(found):
                calls, position = [_as_call(step, message["content"]) for step in found if step], position + 1
        yield message, calls


def _step_that_gave(result: str, steps: Iterator[Step]) -> Step | None:
    return next((step for step in steps if tagged(step.observation) == result), None)


def _as_call(step: Step, written: str) -> Call:
    if isinstance(step.action, str):
        # The step for a call that the server could not read holds the server's words, and not the model's.
        text = written if step.action.startswith(f'{{"{UNREAD}"') else step.action
        return "invalid_call", {"malformed_arguments": text}, step.observation
    arguments = step.action["arguments"]
    return legal_name(step.tool), arguments if isinstance(arguments, dict) else {}, step.observation


def _words_and_reasoning(message: ModelMessage, *, calls_ran: bool) -> tuple[str, str]:
    """A template adds its own markup, so the model's is taken out."""
    pieces = split_turn(message.get("content") or "")
    thoughts = [message.get("reasoning_content", ""), *(piece.text for piece in pieces if piece.kind == "reasoning")]
    words = "".join(p.text for p in pieces if p.kind == "words" or (p.kind != "reasoning" and not calls_ran))
    if calls_ran:
        # What is left of a code fence or a list that held the calls.
        words = re.sub(r"```\w*+\s*+```|\[[\s,]*+\]|^[\s,\]]++$", "", words)
    return words.strip(), "\n\n".join(filter(None, map(str.strip, thoughts)))
