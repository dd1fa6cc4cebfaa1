"""Workers as Ray actors. Import this only once the cluster is up."""

import logging
import os
from functools import cache
from typing import Any

import ray
from ray.exceptions import GetTimeoutError, RayError, RayTaskError

from pagym.errors import UsageError
from pagym.runs.plan import Assignment, Plan
from pagym.runs.workers.dispatch import WorkerDied
from pagym.runs.workers.playing import Played, ThreadWorker
from pagym.runs.workers.shipping import Packed

_QUIET_SECONDS = 30


class PlayerActor:
    """An actor rather than tasks, so that episodes stay in flight from one batch to the next."""

    def start(self, packed: Packed[Plan], concurrency: int, home: str | None) -> UsageError | None:
        if home:
            # The cluster's scratch home would hide the user's caches and settings from their agent.
            os.environ.update(HOME=home, USERPROFILE=home)
        try:
            self._worker = ThreadWorker(packed.unpack(), concurrency)
        except UsageError as mistake:
            return mistake
        return None

    def exchange(self, assignments: list[Assignment]) -> list[Played]:
        return self._worker.exchange(assignments)


# Ray restarts an actor with its state wiped, so retries are left to the dispatcher, which replays whole episodes.
_REMOTE: Any = ray.remote(num_cpus=1, max_restarts=0)(PlayerActor)


class RayWorker:
    def __init__(self, packed: Packed[Plan], concurrency: int, home: str | None) -> None:
        self._work = (packed, concurrency, home)
        self._actor = _REMOTE.remote()
        self._closed = False

    def start(self) -> None:
        if mistake := self._call("start", *self._work, patience=_QUIET_SECONDS):
            raise mistake

    def exchange(self, assignments: list[Assignment]) -> list[Played]:
        return list(self._call("exchange", assignments))

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            ray.kill(self._actor)

    def _call(self, method: str, *arguments: object, patience: float | None = None) -> Any:
        # After a shutdown, any call would make Ray start a new cluster of its own accord.
        if self._closed:
            raise WorkerDied("it was closed.")
        try:
            reply = getattr(self._actor, method).remote(*arguments)
            try:
                return ray.get(reply, timeout=patience)
            except GetTimeoutError:
                _say_waiting()
                return ray.get(reply)
        except RayTaskError:
            raise
        except RayError as error:
            raise WorkerDied(" ".join(str(error).split())[-500:]) from error


@cache
def _say_waiting() -> None:
    """Once, because Ray says nothing while an actor waits for a CPU that other work holds."""
    logging.getLogger(__name__).warning(
        "A Ray actor has not started after %s s. Each waits for a free CPU; `ray status` shows them.", _QUIET_SECONDS
    )


def cluster_cpus() -> int:
    resources: Any = ray.cluster_resources
    return max(int(resources().get("CPU", 0)), 1)
