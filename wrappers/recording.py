"""Stores the episodes that a trainer plays, as a run."""

import dataclasses
import os
import time
from typing import Any, Literal

import gymnasium
from gymnasium.utils import RecordConstructorArgs

from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.runs.store import RunWriter


class RecordTrajectories(gymnasium.Wrapper[Any, Any, Any, Any], RecordConstructorArgs):
    """Appends each episode to the run in `out`, which any number of envs and processes may share.

    An episode that `reset` or `close` abandons is graded as `stopped`, unless nothing was played in it. Around a
    ChatWrapper, the messages are stored too. `agent` is the name that the run gives to whoever played.
    """

    def __init__(self, env: gymnasium.Env[Any, Any], out: str | os.PathLike[str], agent: str = "recorded") -> None:
        RecordConstructorArgs.__init__(self, out=os.fspath(out), agent=agent)
        gymnasium.Wrapper.__init__(self, env)
        if not isinstance(base_env := env.unwrapped, PersonalAgentEnv):
            raise UsageError("RecordTrajectories needs an env made from a PersonalAgent id.")
        self._base_env = base_env
        self._writer = RunWriter(out, {"agent": agent})
        self._started: float | None = None
        """None when there is no episode to store."""
        self._played = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        self._store()
        self._started = None
        opening = self.env.reset(seed=seed, options=options)
        self._started, self._played = time.time(), False
        return opening

    def step(self, action: Any) -> Any:
        result = self.env.step(action)
        self._played = True
        if self._base_env.episode.end_reason:
            self._store()
        return result

    def finish(self, reason: Literal["stopped", "context_full", "max_steps"] = "stopped") -> Any:
        result = self.env.get_wrapper_attr("finish")(reason)
        self._store()
        return result

    def close(self) -> None:
        try:
            self._store()
        finally:
            super().close()

    def _store(self) -> None:
        # A vector env resets as soon as an episode ends, and that last, untouched episode is nobody's failure.
        if self._started is None or not (self._played or self._base_env.episode.end_reason):
            return
        self._base_env.finish()
        trajectory = self._base_env.trajectory()
        if self.env.has_wrapper_attr("conversation"):
            trajectory = dataclasses.replace(trajectory, agent=self.env.get_wrapper_attr("conversation").record)
        self._writer.append(trajectory, started=self._started)
        self._started = None
