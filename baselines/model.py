"""An agent played by a language model behind an endpoint."""

import logging
import math
import re
from collections.abc import Mapping
from typing import Any

from pagym.agents import Action
from pagym.conversation import NUDGES, SYSTEM, Conversation
from pagym.endpoints import ContentFlagged, Endpoint, EndpointDown, ModelMessage, ModelReply, RequestRefused
from pagym.endpoints.wire import ApiName, opening
from pagym.errors import ContextFull, UsageError
from pagym.tools.markup import split_turn

KEY_VARIABLE = "PAGYM_AGENT_API_KEY"
SMALLEST_CONTEXT = 200
"""A server that counts fewer tokens than this in a prompt is not really counting."""
_NAMES_AN_OPTION = re.compile(
    r"tool.choice|--api responses|(unsupported|unknown|unrecognized) (param|value|field)", re.I
)


class ModelAgent:
    """An agent factory, for `run_episode` and `rollout`. It pickles, and threads may share it.

    `temperature` and `max_tokens`, which limits one turn, are left to the server when they are None.
    """

    def __init__(
        self,
        model: str,
        base_url: str | None = None,
        *,
        api: ApiName = "openai",
        temperature: float | None = None,
        max_tokens: int | None = None,
        extra_body: Mapping[str, Any] | None = None,
        system: str | None = SYSTEM,
        nudges: int = NUDGES,
        key_variable: str = KEY_VARIABLE,
        timeout: float = Endpoint.timeout,
        retries: int = Endpoint.retries,
    ) -> None:
        if temperature is not None and not (isinstance(temperature, int | float) and 0 <= temperature < math.inf):
            raise UsageError(f"temperature={temperature!r} is not valid. Use a number of at least 0.")
        if max_tokens is not None and not (type(max_tokens) is int and max_tokens >= 1):
            raise UsageError(f"max_tokens={max_tokens!r} is not valid. Use a whole number of at least 1.")
        if type(nudges) is not int or nudges < 0:
            raise UsageError(f"nudges={nudges!r} is not valid. Use a whole number of at least 0.")
        self.endpoint = Endpoint(model, base_url, api, key_variable, extra_body, timeout=timeout, retries=retries)
        self.temperature = temperature
        self.max_tokens = max_tokens
        self.system = system
        self.nudges = nudges
        self._warned: set[str] = set()

    @property
    def config(self) -> dict[str, Any]:
        """All that can change the model's play, which a resumed run must agree on. It holds no secrets."""
        sampling = {"temperature": self.temperature, "max_tokens": self.max_tokens}
        return {"name": "model", **self.endpoint.config, **sampling, "system": self.system, "nudges": self.nudges}

    def __call__(self, request: str, tools: list[dict[str, Any]]) -> "ModelPlayer":
        return ModelPlayer(self, request, tools)

    def warn_once(self, warning: str, detail: object) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            logging.getLogger("pagym").warning("%s %s", warning, detail)


class ModelPlayer:
    """One episode of a ModelAgent."""

    def __init__(self, agent: ModelAgent, request: str, tools: list[dict[str, Any]]) -> None:
        self._agent = agent
        self._tools = tools
        self._conversation = Conversation(request, tools, agent.system, agent.nudges)
        self._usage = {"input_tokens": 0, "output_tokens": 0}
        self._turns = 0
        self._prompt = PromptSize()

    @property
    def record(self) -> dict[str, Any]:
        record = {"model": self._agent.endpoint.model, **self._conversation.record, "usage": dict(self._usage)}
        return record | ({"prompt_cut": True} if self._prompt.was_cut else {})

    def act(self, observations: list[str]) -> list[Action]:
        conversation = self._conversation
        if observations:
            conversation.answer(observations)
        while not conversation.end:
            if actions := conversation.hear(self._next_turn()):
                return actions
        if conversation.end == "context_full":
            raise ContextFull("The turn ran to the end of the model's context.")
        return []

    def _next_turn(self) -> ModelReply:
        messages = self._conversation.messages
        try:
            reply = self._ask(messages)
        except ContextFull as full:
            if not self._turns:
                self._agent.warn_once("The model's context is full before its first turn.", full)
            raise
        except RequestRefused as refusal:
            if not self._turns and self._is_about_the_options(refusal):
                raise
            # The options work, so this episode is lost but the run need not stop.
            raise EndpointDown(str(refusal)) from None
        self._turns += 1
        self._usage["input_tokens"] += reply.input_tokens
        self._usage["output_tokens"] += reply.output_tokens
        if reply.ending == "flagged":
            raise EndpointDown(f"The provider flagged the model's turn ({reply.reason}).")
        if shrank := self._prompt.note(reply, messages[-1]):
            self._agent.warn_once("The server seems to cut the prompt, so the scores may not be the model's.", shrank)
        return reply

    def _ask(self, messages: list[ModelMessage]) -> ModelReply:
        agent = self._agent
        return agent.endpoint.chat(messages, self._tools, temperature=agent.temperature, max_tokens=agent.max_tokens)

    def _is_about_the_options(self, refusal: RequestRefused) -> bool:
        """Unless the words say whose fault it is, the options are sent again without this episode's text."""
        if isinstance(refusal, ContentFlagged):
            return False
        if _NAMES_AN_OPTION.search(str(refusal)):
            return True
        try:
            self._ask(opening("Say hello.", self._agent.system))
        except RequestRefused:
            return True
        return False


class PromptSize:
    """Notices a server that drops part of a long prompt without a word, as Ollama does: its count stops rising."""

    def __init__(self) -> None:
        self.was_cut = False
        self._tokens = 0
        self._reasoning = 0

    def note(self, reply: ModelReply, last_sent: ModelMessage) -> str:
        """What shows that this reply's prompt was cut, if anything does."""
        before, now = self._tokens, reply.input_tokens
        # Chat templates rightly drop earlier reasoning once the user speaks.
        dropped = self._reasoning if last_sent["role"] == "user" else 0
        self._tokens, self._reasoning = now or before, self._reasoning - dropped
        pieces = split_turn(reply.text)
        if reply.message.keys() & {"reasoning_content", "echo"} or any(piece.kind == "reasoning" for piece in pieces):
            self._reasoning += reply.output_tokens
        if not SMALLEST_CONTEXT <= now <= before - dropped:
            return ""
        self.was_cut = True
        return f"It counted {before:,} tokens, and then {now:,} for a longer one. Give the server a larger context."
