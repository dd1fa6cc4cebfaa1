"""Chat messages in and out, for trainers that generate a whole assistant turn at a time."""

from copy import deepcopy
from typing import Any, Literal, SupportsFloat

import gymnasium
from gymnasium.error import ResetNeeded
from gymnasium.utils import RecordConstructorArgs

from pagym.conversation import NUDGES, SYSTEM, Conversation, as_message
from pagym.endpoints import ModelMessage
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError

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


class ChatWrapper(gymnasium.Wrapper[Any, Any, Any, Any], RecordConstructorArgs):
    """`reset` gives the opening messages. `step` takes an assistant turn and gives the messages that answer it.

    A turn is text, or a message in OpenAI's or Anthropic's form. Its calls run in order, and their rewards are summed.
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
        """A copy of the whole conversation so far."""
        return deepcopy(self.conversation.messages)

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
        calls = conversation.hear(as_message(action))
        if conversation.stalled:
            return self.finish()
        if not calls:
            info = {"process": dict(self._base_env.episode.process)}
            return deepcopy(conversation.messages[-1:]), 0.0, False, False, info
        observations, total = [], 0.0
        for call in calls:
            observation, reward, terminated, truncated, info = self.env.step(call)
            observations.append(observation)
            total += float(reward)
            if terminated or truncated:
                break
        known = len(conversation.messages)
        conversation.answer(observations)
        return deepcopy(conversation.messages[known:]), total, terminated, truncated, info

    def finish(self, reason: Literal["stopped", "context_full", "max_steps"] = "stopped") -> ChatStep:
        """Ends an open episode and pays what it is still owed. It adds no message."""
        _, reward, terminated, truncated, info = self.env.get_wrapper_attr("finish")(reason)
        return [], reward, terminated, truncated, info
