"""An agent played by a language model behind an endpoint."""

import logging
import math
from collections.abc import Mapping
from typing import Any, Literal

from pagym.agents import Action
from pagym.conversation import NUDGES, SYSTEM, Conversation
from pagym.endpoints import Endpoint, EndpointDown, RequestRefused
from pagym.errors import ContextFull, UsageError

KEY_VARIABLE = "PAGYM_AGENT_API_KEY"


class ModelAgent:
    """An agent factory, for `run_episode` and `rollout`. It pickles, and threads may share it.

    `temperature` and `max_tokens`, which limits one turn, are left to the server when they are None.
    """

    def __init__(
        self,
        model: str,
        base_url: str | None = None,
        *,
        api: Literal["openai", "anthropic"] = "openai",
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
        self.warned = False

    @property
    def config(self) -> dict[str, Any]:
        """All that can change the model's play, which a resumed run must agree on. It holds no secrets."""
        sampling = {"temperature": self.temperature, "max_tokens": self.max_tokens}
        return {"name": "model", **self.endpoint.config, **sampling, "system": self.system, "nudges": self.nudges}

    def __call__(self, request: str, tools: list[dict[str, Any]]) -> "ModelPlayer":
        return ModelPlayer(self, request, tools)


class ModelPlayer:
    """One episode of a ModelAgent."""

    def __init__(self, agent: ModelAgent, request: str, tools: list[dict[str, Any]]) -> None:
        self._agent = agent
        self._tools = tools
        self._conversation = Conversation(request, tools, agent.system, agent.nudges)
        self._usage = {"input_tokens": 0, "output_tokens": 0}
        self._turns = 0

    @property
    def record(self) -> dict[str, Any]:
        return {"model": self._agent.endpoint.model, **self._conversation.record, "usage": dict(self._usage)}

    def act(self, observations: list[str]) -> list[Action]:
        if observations:
            self._conversation.answer(observations)
        while not self._conversation.stalled:
            if actions := self._take_turn():
                return actions
        return []

    def _take_turn(self) -> list[Action]:
        agent, conversation = self._agent, self._conversation
        try:
            reply = agent.endpoint.chat(
                conversation.messages, self._tools, temperature=agent.temperature, max_tokens=agent.max_tokens
            )
        except ContextFull as full:
            if not self._turns and not agent.warned:
                agent.warned = True
                logging.getLogger("pagym").warning("The model's context is full before its first turn. %s", full)
            raise
        except RequestRefused as refusal:
            if not self._turns:
                raise
            # The same options worked a turn ago, so this episode is lost but the run need not stop.
            raise EndpointDown(str(refusal)) from None
        self._turns += 1
        self._usage["input_tokens"] += reply.input_tokens
        self._usage["output_tokens"] += reply.output_tokens
        return conversation.hear(reply.message, cut_short=reply.cut_short)
