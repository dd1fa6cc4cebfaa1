"""Chat messages in and out, for trainers that generate a whole assistant turn at a time."""

import json
import multiprocessing
from copy import deepcopy
from typing import Any, Literal, SupportsFloat

import gymnasium
from gymnasium.error import ResetNeeded
from gymnasium.utils import RecordConstructorArgs
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

from pagym.conversation import NUDGES, SYSTEM, Conversation
from pagym.endpoints import ModelMessage
from pagym.endpoints.wire import APIS, chat_messages
from pagym.env import PersonalAgentEnv
from pagym.env.spaces import SharedTexts, TextSpace
from pagym.errors import UsageError, require_choice

ChatStep = tuple[list[ModelMessage], SupportsFloat, bool, bool, dict[str, Any]]


class MessagesSpace(gymnasium.Space[list[ModelMessage]]):
    """Lists of OpenAI-style messages."""

    is_np_flattenable = False

    def contains(self, x: Any) -> bool:
        return isinstance(x, list) and all(isinstance(item, dict) and {"role", "content"} <= item.keys() for item in x)

    def sample(self, mask: Any = None, probability: Any = None) -> list[ModelMessage]:
        return [{"role": "user", "content": str(self.np_random.integers(10**9))}]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MessagesSpace)


_SHARED = TextSpace(4_000_000)
"""Room in an async vector env for the longest results of 200 calls in one turn."""


@create_shared_memory.register(MessagesSpace)
def _create(space: MessagesSpace, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return create_shared_memory(_SHARED, n, ctx)


@read_from_shared_memory.register(MessagesSpace)
def _read(space: MessagesSpace, shared_memory: Any, n: int = 1) -> Any:
    return SharedTexts(shared_memory, json.loads)


@write_to_shared_memory.register(MessagesSpace)
def _write(space: MessagesSpace, index: int, value: list[ModelMessage], shared_memory: Any) -> None:
    text: Any = json.dumps(value, ensure_ascii=False)
    write_to_shared_memory(_SHARED, index, text, shared_memory)


class ChatWrapper(gymnasium.Wrapper[Any, Any, Any, Any], RecordConstructorArgs):
    """`reset` gives the opening messages. `step` takes an assistant turn and gives the messages that answer it.

    A turn is text, or a provider's message or whole response. Its calls run in order, and their rewards are summed.
    """

    def __init__(self, env: gymnasium.Env[str, Any], system: str | None = SYSTEM, nudges: int = NUDGES) -> None:
        RecordConstructorArgs.__init__(self, system=system, nudges=nudges)
        gymnasium.Wrapper.__init__(self, env)
        if not isinstance(base_env := env.unwrapped, PersonalAgentEnv):
            raise UsageError("ChatWrapper needs an env made from a PersonalAgent id.")
        self.observation_space = MessagesSpace()
        self._base_env = base_env
        self._system = system
        self._nudges = nudges
        self._conversation: Conversation | None = None

    @property
    def conversation(self) -> Conversation:
        if self._conversation is None:
            raise ResetNeeded("Call reset() first.")
        return self._conversation

    @property
    def messages(self) -> list[ModelMessage]:
        """A copy of the whole conversation so far, as chat completions accept it."""
        return deepcopy(chat_messages(self.conversation.messages))

    def request(self, api: str = "openai") -> dict[str, Any]:
        """The conversation and the tools, as arguments for the next request to "openai", "anthropic" or "responses"."""
        require_choice("api", api, tuple(APIS))
        return deepcopy(APIS[api].request(self.conversation.messages, self._base_env.tools()))

    def tools(self, format: str = "openai", *, strict: bool = False) -> list[dict[str, Any]]:
        return self._base_env.tools(format, strict=strict)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[list[ModelMessage], dict[str, Any]]:
        request, info = self.env.reset(seed=seed, options=options)
        self._conversation = Conversation(request, self._base_env.tools(), self._system, self._nudges)
        return self.messages, info

    def step(self, action: object) -> ChatStep:
        conversation = self.conversation
        if self._base_env.episode.end_reason:
            return self.finish()
        known = len(conversation.messages) + 1
        calls = conversation.hear(action)
        if conversation.end:
            return self.finish(conversation.end)
        if not calls:
            info = {"process": dict(self._base_env.episode.process)}
            return deepcopy(conversation.messages[known:]), 0.0, False, False, info
        observations, total = [], 0.0
        for call in calls:
            observation, reward, terminated, truncated, info = self.env.step(call)
            observations.append(observation)
            total += float(reward)
            if terminated or truncated:
                break
        conversation.answer(observations)
        return deepcopy(conversation.messages[known:]), total, terminated, truncated, info

    def finish(self, reason: Literal["stopped", "context_full", "max_steps"] = "stopped") -> ChatStep:
        """Ends an open episode and pays what it is still owed. It adds no message."""
        _, reward, terminated, truncated, info = self.env.get_wrapper_attr("finish")(reason)
        return [], reward, terminated, truncated, info
