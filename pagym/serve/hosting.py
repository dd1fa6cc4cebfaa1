"""The live episodes of a server, their keys, and their way into a stored run."""

import dataclasses
import hashlib
import logging
import os
import secrets
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.grading.grade import Grade
from pagym.runs.locks import QUIET_SECONDS
from pagym.runs.store import RunWriter, load_run
from pagym.tools.definition import Tool
from pagym.trajectory import Trajectory

LISTING_SECONDS = 60.0
"""How long a key can still list its tools after its episode has ended. MCP clients do that to check a call's result."""
_CONFIG = {"agent": "served"}

_log = logging.getLogger(__name__)


class Refused(Exception):
    """A request that the server turns down, with its HTTP status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class CallResult(NamedTuple):
    """All that an agent learns from a call: no reward, no info."""

    observation: str
    done: bool


@dataclasses.dataclass
class LiveEpisode:
    id: str
    key: str = dataclasses.field(repr=False)
    env: PersonalAgentEnv
    request: str
    last_used: float
    started: float = dataclasses.field(default_factory=time.time)
    lock: threading.RLock = dataclasses.field(default_factory=threading.RLock)
    record: Trajectory | None = None
    """Set once the episode has ended. The episode stays live, without a key, until the record is on disk."""

    @property
    def tools(self) -> Mapping[str, Tool]:
        return self.env.episode.tools


class EndedEpisode(NamedTuple):
    tools: Mapping[str, Tool]
    ended: float


class Host:
    """Safe to use from many threads. Calls to one episode run one at a time."""

    def __init__(
        self,
        out: str | os.PathLike[str],
        *,
        max_episodes: int = 2_000,
        idle_seconds: float = 3_600,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.writer = RunWriter(out, _CONFIG, verify=True, patience=QUIET_SECONDS)
        self.max_episodes = max_episodes
        self.idle_seconds = idle_seconds
        self._clock = clock
        self._live: dict[str, LiveEpisode] = {}
        self._by_key: dict[bytes, LiveEpisode] = {}
        self._ended: dict[bytes, EndedEpisode] = {}
        self._stored: dict[str, str] = {}
        self._recent: dict[str, dict[str, Any]] = {}
        self._lock = threading.Lock()

    def start(self, env: PersonalAgentEnv, id: str = "", key: str = "") -> LiveEpisode:
        """The id and the key are random unless they had to be agreed beforehand."""
        self._require_room()
        request, _ = env.reset()
        live = LiveEpisode(
            id or f"ep_{secrets.token_hex(8)}", key or secrets.token_urlsafe(32), env, request, self._clock()
        )
        with self._lock:
            self._require_room()
            self._live[live.id] = self._by_key[_digest(live.key)] = live
        return live

    def authorise(self, key: str) -> LiveEpisode:
        if (live := self._by_key.get(_digest(key))) is None:
            raise Refused(401, "This key is unknown, or its episode has ended.")
        live.last_used = self._clock()
        return live

    def just_ended(self, key: str) -> EndedEpisode | None:
        ended = self._ended.get(_digest(key))
        return ended if ended and self._clock() - ended.ended <= LISTING_SECONDS else None

    def call(self, live: LiveEpisode, action: object) -> CallResult:
        with live.lock:
            self.authorise(live.key)  # the episode may have ended while this call waited
            try:
                observation, _, terminated, truncated, _ = live.env.step(action)
            except Exception as error:
                _log.exception("The episode %s is invalid.", live.id)
                self._end(live, "error", repr(error))
                raise Refused(500, "The environment failed, and the episode is stored as invalid.") from error
            if terminated or truncated:
                self._end(live, "agent")
            return CallResult(observation, terminated or truncated)

    def finish(self, id: str, by: str = "operator") -> dict[str, Any]:
        if live := self._live.get(id):
            self._end(live, by)
        return self.result(id)

    def result(self, id: str) -> dict[str, Any]:
        """For the operator alone: it holds the grade."""
        if live := self._live.get(id):
            with live.lock:
                return _result(id, live.record or live.env.trajectory(), self._stored.get(id))
        if id not in self._stored:
            raise Refused(404, "There is no such episode.")
        return self._recent.get(id) or _result(id, load_run(self.writer.path)[self._stored[id]], self._stored[id])

    def live_ids(self) -> list[str]:
        return list(self._live)

    def sweep(self) -> None:
        """Ends idle episodes, and tries again to store any that the disk refused."""
        for live in list(self._live.values()):
            if live.record or self._clock() - live.last_used > self.idle_seconds:
                self._end(live, "expiry")
        for digest, ended in list(self._ended.items()):
            if self._clock() - ended.ended > LISTING_SECONDS:
                self._ended.pop(digest, None)

    def close(self) -> None:
        """Stores every live episode. There is no later try, so what the run refuses goes to a new run."""
        if all(self._end(live, "shutdown") for live in list(self._live.values())):
            return
        run = self.writer.path
        for parent in (run.parent, Path(tempfile.gettempdir())):
            with suppress(UsageError):
                self.writer = RunWriter(parent / f"{run.name}-{secrets.token_hex(4)}", _CONFIG)
                _log.warning("The episodes that %s did not take go to %s.", run, self.writer.path)
                if all(self._end(live, "shutdown") for live in list(self._live.values())):
                    return
        raise UsageError(f"Episodes that could not be stored anywhere: {len(self._live):,}.")

    def _require_room(self) -> None:
        if len(self._live) >= self.max_episodes:
            raise Refused(429, f"{self.max_episodes:,} episodes are live, which is the limit. Finish some first.")

    def _end(self, live: LiveEpisode, by: str, failure: str = "") -> bool:
        """Returns whether the episode is stored."""
        with live.lock:
            if live.id not in self._live:
                return True
            if live.record is None:
                self._ended[_digest(live.key)] = EndedEpisode(live.tools, self._clock())
                self._by_key.pop(_digest(live.key), None)
                served = {"episode": live.id, "ended_by": by, "revocation_checked": self._is_refused(live.key)}
                live.record = dataclasses.replace(_final(live.env, failure), agent={"served": served})
            try:
                self._stored[live.id] = self.writer.append(live.record, started=live.started).id
            except UsageError as error:
                _log.error("%s It will be tried again.", error)
                return False
            with self._lock:
                self._recent[live.id] = _result(live.id, live.record, self._stored[live.id])
                if len(self._recent) > self.max_episodes:
                    del self._recent[next(iter(self._recent))]
                del self._live[live.id]
            return True

    def _is_refused(self, key: str) -> bool:
        """Tries the key just as a client would, and says whether it is refused."""
        try:
            self.authorise(key)
        except Refused:
            return True
        return False


def _final(env: PersonalAgentEnv, failure: str) -> Trajectory:
    if not failure:
        try:
            env.finish()
        except Exception as error:
            # One episode that cannot be graded must not stop the sweep, or a shutdown from storing the others.
            _log.exception("An episode could not be graded, and is invalid.")
            failure = repr(error)
    if failure:
        env.episode.final_grade = Grade(0.0, False, "invalid", note=failure)
    return env.trajectory()


def _result(id: str, trajectory: Trajectory, stored_as: str | None) -> dict[str, Any]:
    return {
        "episode_id": id,
        "family": trajectory.family,
        "seed": trajectory.seed,
        "steps": len(trajectory.steps),
        "end_reason": trajectory.end_reason,
        "reward": trajectory.reward,
        "step_rewards": [step.reward for step in trajectory.steps],
        "grade": trajectory.grade,
        "stored_as": stored_as,
    }


def _digest(key: str) -> bytes:
    """Looking keys up by digest keeps the time taken from revealing anything about them."""
    return hashlib.sha256(key.encode(errors="replace")).digest()
