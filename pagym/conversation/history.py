"""The messages of an episode, while it is played and afterwards."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any

from pagym.conversation.prompts import CUT_SHORT, NO_CALL, SYSTEM
from pagym.conversation.turns import intent_of, results_of
from pagym.endpoints.replies import Message, tool_call
from pagym.errors import UsageError
from pagym.trajectory import Trajectory

MESSAGES_VERSION = 1
NUDGES = 2


class Conversation:
    """Takes turns and observations, and nothing else: neither rewards nor `info` can reach its messages."""

    def __init__(
        self, request: str, tools: Iterable[Mapping[str, Any]], system: str | None = SYSTEM, nudges: int = NUDGES
    ) -> None:
        self.messages = _opening(request, system)
        self.stalled = False
        """The model has made no call despite every nudge, so the episode should stop."""
        self._tools = frozenset(tool["name"] for tool in tools)
        self._nudges = nudges
        self._nudged = 0
        self._answered = 0
        self._form = ""
        self._ids: set[str] = set()
        self._last_reply = ""

    def hear(self, message: Message, *, cut_short: bool = False) -> list[Any]:
        """Adds an assistant turn and returns its calls. With none, it adds a nudge or else sets `stalled`."""
        for call in message.get("tool_calls", ()):
            # Some servers give no ids, or the same one to every call.
            spare = len(self._ids)
            while not call["id"] or call["id"] in self._ids:
                call["id"], spare = _call_id(spare), spare + 1
            self._ids.add(call["id"])
        self.messages.append(message)
        actions, self._form = intent_of(message, self._tools)
        if actions and self._form != "speech":
            self._nudged, self._last_reply = 0, ""
            return actions
        if actions and not cut_short and (not self._nudged or self._nudged < self._nudges):
            return actions
        if self._nudged >= self._nudges:
            self.stalled = True
        else:
            self._nudged += 1
            self.messages.append({"role": "user", "content": CUT_SHORT if cut_short else NO_CALL})
        return []

    def answer(self, observations: Sequence[str]) -> None:
        """Adds the results of the last turn's calls."""
        results = results_of(self.messages[-1], self._form, observations)
        if self._form == "speech":
            # A model that thinks it has finished would trade thanks with the user until the steps ran out.
            repeated, self._last_reply = results[0]["content"] == self._last_reply, results[0]["content"]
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


def messages_of(trajectory: Trajectory, system: str | None = SYSTEM) -> list[Message]:
    """An episode as OpenAI-style messages, in which every call has its result. Arguments are JSON text.

    A model's are those that it saw and wrote. Any other agent's are made from its steps, after `system`.
    """
    record = trajectory.agent
    if "messages_version" not in record:
        return _from_steps(trajectory, system)
    if record["messages_version"] > MESSAGES_VERSION:
        raise UsageError(f"These messages have format version {record['messages_version']}. Upgrade pagym.")
    messages: list[Message] = deepcopy(record["messages"])
    # An agent is never shown the results of the turn that ends its episode.
    if unseen := [step.observation for step in trajectory.steps[record["steps_answered"] :]]:
        form = intent_of(messages[-1], [tool["name"] for tool in trajectory.tools]).form
        messages += results_of(messages[-1], form, unseen)
    return messages


def _from_steps(trajectory: Trajectory, system: str | None) -> list[Message]:
    messages = _opening(trajectory.request, system)
    for index, step in enumerate(trajectory.steps):
        turn: Message = {"role": "assistant", "content": step.action if isinstance(step.action, str) else ""}
        if isinstance(step.action, dict):
            turn["tool_calls"] = [tool_call(_call_id(index), step.tool, step.action["arguments"])]
        messages += [turn, *results_of(turn, "calls" if "tool_calls" in turn else "text", [step.observation])]
    return messages


def _opening(request: str, system: str | None) -> list[Message]:
    return [*([{"role": "system", "content": system}] if system else []), {"role": "user", "content": request}]


def _call_id(index: int) -> str:
    # Mistral's templates insist on nine letters or digits.
    return f"call{index:05}"
