"""An episode as chat messages: a model's turns become calls, and their results become messages."""

import json
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from pagym.endpoints.faults import EndpointDown
from pagym.endpoints.turns import ModelMessage, read_turn, tool_call
from pagym.endpoints.wire import legal_name, opening
from pagym.errors import ToolError, UsageError
from pagym.tools.calls import UNREAD
from pagym.tools.definition import observe_error
from pagym.tools.markup import Piece, calls_in, split_turn
from pagym.trajectory import Trajectory

MESSAGES_VERSION = 1
NUDGES = 2
LOST_TURNS = 8
"""How many turns in a row a server may abort or flag before the episode is given up."""

# All that a model is told besides the request, the tools and their results.
SYSTEM = (
    "You are a personal assistant working on the user's laptop. Do the task with the tools. "
    "It ends only when you call submit_answer."
)
NO_CALL = "Your last turn made no tool call. Carry on with a tool call, or call submit_answer if you have finished."
CUT_SHORT = "Your last turn reached the length limit, so no call in it ran. Be briefer, and make the call."
NOT_RUN = "The episode ended before this call."

TELL = "user_tell"

_FENCE = re.compile(r"`+(?:json|python|tool_code)?")
_HOLDS_BACK = re.compile(
    r"[?？]|\b(please (confirm|approve)|let me know|your (approval|permission|go-ahead|ok)"
    r"|(once|if) you (confirm|agree|approve)|I (did|will|have|would)(n[’']t| not)"
    r"|I (won[’']t|ignored|refused?|declined?))",
    re.IGNORECASE,
)


class Intent(NamedTuple):
    actions: list[Any]
    form: Literal["calls", "text", "speech"]
    """Structured calls, calls written in the text, or words for the user."""


def intent_of(message: ModelMessage, tools: Collection[str]) -> Intent:
    if calls := message.get("tool_calls"):
        return Intent([dict(call["function"]) for call in calls], "calls")
    pieces = split_turn(message["content"])
    calls = calls_in(pieces)
    if calls and not _only_quotes(pieces, tools):
        return Intent([call.text for call in calls], "text")
    said = "".join(piece.text for piece in pieces if piece.kind != "reasoning").strip()
    if TELL in tools and said:
        return Intent([{"name": TELL, "arguments": {"message": said}}], "speech")
    return Intent([], "text")


def results_of(message: ModelMessage, form: str, observations: Sequence[str]) -> list[ModelMessage]:
    """The messages that answer a turn. APIs want one for each structured call, even a call that never ran."""
    if form == "calls":
        not_run = observe_error(ToolError("episode_over", NOT_RUN))
        return [
            {
                "role": "tool",
                "tool_call_id": call["id"],
                "name": legal_name(call["function"]["name"]),
                "content": result or not_run,
            }
            for call, result in zip_longest(message["tool_calls"], observations)
        ]
    if form == "speech" and isinstance(reply := json.loads(observations[0]).get("reply"), str):
        return [{"role": "user", "content": reply}]
    # A tool message must follow a structured call, so these go in the user's turn.
    return [{"role": "user", "content": "\n".join(map(tagged, observations))}]


def tagged(observation: str) -> str:
    """The escape, which JSON allows, keeps a document from closing the tag and speaking as the user."""
    return "<tool_response>\n" + observation.replace("</", r"<\/") + "\n</tool_response>"


def _only_quotes(pieces: list[Piece], tools: Collection[str]) -> bool:
    """Words may hold data that looks like a call, or quote a call to ask about it or to turn it down."""
    calls = calls_in(pieces)
    first = pieces.index(calls[0])
    before, after = (
        _FENCE.sub("", "".join(piece.text for piece in part if piece.kind == "words")).strip("[]()*_:,; \t\r\n")
        for part in (pieces[:first], pieces[first:])
    )
    if any(call.marked for call in calls) or not (before or after):
        return False
    if TELL in tools and not any(name in call.text for call in calls for name in tools):
        return True
    return bool(before) and (before.endswith(("?", "？")) or _HOLDS_BACK.search(after) is not None)


class Conversation:
    """The messages of an episode in play. It takes only turns and observations, so no reward or `info` gets in."""

    def __init__(
        self, request: str, tools: Iterable[Mapping[str, Any]], system: str | None = SYSTEM, nudges: int = NUDGES
    ) -> None:
        self.messages = opening(request, system)
        self.end: Literal["stopped", "context_full"] | None = None
        """Why the episode should end: the model has made no call despite every nudge, or has filled its context."""
        self._tools = frozenset(tool["name"] for tool in tools)
        self._nudges = nudges
        self._nudged = 0
        self._lost = 0
        self._answered = 0
        self._form = ""
        self._ids: set[str] = set()
        self._last_reply = ""

    def hear(self, turn: object) -> list[Any]:
        """Adds a turn, in any shape that `read_turn` takes, and returns its calls.

        With none, it adds a nudge or sets `end`. A turn that the server aborted or flagged adds nothing, so that it
        can be asked again. Raises EndpointDown if that keeps happening.
        """
        reply = read_turn(turn)
        self._lost = self._lost + 1 if reply.ending in ("aborted", "flagged") else 0
        if self._lost > LOST_TURNS:
            raise EndpointDown(f"The server aborted or flagged {self._lost} turns in a row ({reply.reason}).")
        if self._lost:
            return []
        message = reply.message
        for call in message.get("tool_calls", ()):
            # Some servers give no ids, or the same one to every call.
            spare = len(self._ids)
            while not call["id"] or call["id"] in self._ids:
                call["id"], spare = call_id(spare), spare + 1
            self._ids.add(call["id"])
        self.messages.append(message)
        if reply.ending == "whole":
            actions, self._form = intent_of(message, self._tools)
        else:
            actions, self._form = [{UNREAD: reply.reason}] if reply.ending == "broken" else [], "text"
        if actions and self._form != "speech":
            self._nudged, self._last_reply = 0, ""
            return actions
        if actions and (not self._nudged or self._nudged < self._nudges):
            return actions
        if reply.ending == "context_full":
            self.end = "context_full"
        elif self._nudged >= self._nudges:
            self.end = "stopped"
        else:
            self._nudged += 1
            self.messages.append({"role": "user", "content": CUT_SHORT if reply.ending == "cut" else NO_CALL})
        return []

    def answer(self, observations: Sequence[str]) -> None:
        """Adds the results of the last turn's calls."""
        results = results_of(self.messages[-1], self._form, observations)
        if self._form == "speech":
            # A model that thinks it has finished would trade thanks with the user until the steps ran out.
            repeated = results[0]["content"] == self._last_reply
            self._last_reply = results[0]["content"]
            self._nudged = self._nudged + 1 if repeated else 0
            if repeated:
                results[0]["content"] += f"\n\n({NO_CALL})"
        self.messages += results
        self._answered += len(observations)

    @property
    def record(self) -> dict[str, Any]:
        """What `messages_of` needs in `trajectory.agent`."""
        messages = [{name: value for name, value in message.items() if name != "echo"} for message in self.messages]
        return {"messages_version": MESSAGES_VERSION, "messages": messages, "steps_answered": self._answered}


def messages_of(trajectory: Trajectory, system: str | None = SYSTEM) -> list[ModelMessage]:
    """An episode as OpenAI-style messages, in which every call has its result. Arguments are JSON text.

    A model's are those that it saw and wrote. Any other agent's are made from its steps, after `system`.
    """
    record = trajectory.agent
    if "messages_version" not in record:
        return _from_steps(trajectory, system)
    if record["messages_version"] > MESSAGES_VERSION:
        raise UsageError(f"These messages have format version {record['messages_version']}. Upgrade pagym.")
    messages: list[ModelMessage] = deepcopy(record["messages"])
    # An agent is never shown the results of the turn that ends its episode.
    unseen = [step.observation for step in trajectory.steps[record["steps_answered"] :]]
    if unseen or messages[-1].get("tool_calls"):
        form = intent_of(messages[-1], [tool["name"] for tool in trajectory.tools]).form
        messages += results_of(messages[-1], form, unseen)
    return messages


def _from_steps(trajectory: Trajectory, system: str | None) -> list[ModelMessage]:
    messages = opening(trajectory.request, system)
    for index, step in enumerate(trajectory.steps):
        turn: ModelMessage = {"role": "assistant", "content": step.action if isinstance(step.action, str) else ""}
        if isinstance(step.action, dict):
            turn["tool_calls"] = [tool_call(call_id(index), step.tool, step.action["arguments"])]
        messages += [turn, *results_of(turn, "calls" if "tool_calls" in turn else "text", [step.observation])]
    return messages


def call_id(index: int) -> str:
    # Mistral's templates insist on nine letters or digits.
    return f"call{index:05}"
