"""An OpenEnv server. Each WebSocket session plays its own episodes."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pydantic import Field

from pagym.env import PersonalAgentEnv
from pagym.env.environment import arguments_by_family
from pagym.errors import UsageError, require_extra
from pagym.selection import Families, select_families

from .chat import ChatWrapper
from .endings import Ending, conclude

require_extra("openenv", "openenv")

from openenv.core import env_server


class PagymAction(env_server.Action):
    call: Any = Field(None, description="One tool call, as {name, arguments} or as the model's text.")
    turn: Any = Field(None, description="A whole turn in place of a call: the model's text, message or response.")
    finish: bool = Field(False, description="Sent in place of a call when the model stops. It pays what is owed.")


class PagymObservation(env_server.Observation):
    """`metadata` stays empty, because OpenEnv sends it inside the observation, which clients show to the model."""

    text: str = Field(description="The request after a reset, and then each call's result.")
    messages: list[dict[str, Any]] = Field(
        default_factory=list, description="After a reset or a turn, the conversation so far, to send to the model."
    )
    tools: list[dict[str, Any]] = Field(default_factory=list, description="After a reset, the tools in OpenAI's form.")


class PagymState(env_server.State):
    outcome: dict[str, Any] | None = Field(None, description="The return and the grade, once the episode has ended.")


class PagymEnvironment(env_server.Environment):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, families: Mapping[str, Mapping[str, Any]]) -> None:
        """`families` has the arguments of each."""
        super().__init__()
        self._families = families
        self._env: PersonalAgentEnv | None = None
        self._chat: ChatWrapper | None = None
        self._episode_id: str | None = None

    def reset(
        self, seed: int | None = None, episode_id: str | None = None, family: str | None = None, **unknown: object
    ) -> PagymObservation:
        if unknown:
            raise UsageError(f"Unknown argument {', '.join(unknown)}. reset takes seed, episode_id and family.")
        # A client chooses among the server's families only: any other name could be a folder or module on the host.
        if family is not None and family not in self._families:
            raise UsageError(f"This server has no family {family!r}. Use one of: {', '.join(self._families)}.")
        family = family or next(iter(self._families))
        env = PersonalAgentEnv(family, **self._families[family])
        chat = ChatWrapper(env)
        opening, _ = chat.reset(seed=seed)
        self._env, self._chat, self._episode_id = env, chat, episode_id
        return PagymObservation(text=opening[-1]["content"], messages=opening, tools=env.tools("openai"))

    def step(self, action: PagymAction, timeout_s: float | None = None, **_: object) -> PagymObservation:
        if self._env is None or self._chat is None:
            raise UsageError("Call reset first, in the same WebSocket session. Plain HTTP keeps no episode.")
        if action.finish + (action.call is not None) + (action.turn is not None) > 1:
            raise UsageError("Send only one of call, turn and finish.")
        if action.turn is not None:
            answers, paid, terminated, truncated, _info = self._chat.step(action.turn)
            text = "\n".join(answer["content"] for answer in answers)
            messages = self._chat.messages
            return PagymObservation(text=text, messages=messages, reward=float(paid), done=terminated or truncated)
        text, reward, terminated, truncated, _info = (
            self._env.finish() if action.finish else self._env.step(action.call)
        )
        return PagymObservation(text=text, reward=reward, done=terminated or truncated)

    @property
    def state(self) -> PagymState:
        if self._env is None:
            return PagymState()
        episode = self._env.episode
        outcome: Ending | None = conclude(self._env) if episode.end_reason else None
        return PagymState(episode_id=self._episode_id, step_count=len(episode.steps), outcome=outcome)


def create_app(families: Families, *, max_sessions: int = 64, **settings: Any) -> Any:
    """An ASGI app. `settings` are those of `gym.make`."""
    arguments = arguments_by_family(select_families(families), settings)
    for family in arguments:
        PersonalAgentEnv(family, **arguments[family])
    return env_server.create_app(
        partial(PagymEnvironment, arguments),
        PagymAction,
        PagymObservation,
        env_name="pagym",
        max_concurrent_envs=max_sessions,
        state_cls=PagymState,
    )
