"""Workers as child processes.

Each is a fresh interpreter that talks over its standard input and output. multiprocessing would import the caller's
script again, which fails without a `__main__` guard, and its workers outlive a killed parent.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from queue import SimpleQueue
from typing import IO, Any, TypeVar, cast

from pagym.errors import UsageError
from pagym.runs.plan import Assignment, Plan
from pagym.runs.workers.dispatch import WorkerDied
from pagym.runs.workers.playing import Played, ThreadWorker
from pagym.runs.workers.shipping import Packed, import_path, pack

T = TypeVar("T")

# The pipes move out of the way before any import, so that nothing an agent prints or reads can disturb them.
# os._exit, because threads that an agent started could keep the process alive.
_BOOT = """
import os, pickle, sys, traceback
orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
try:
    sys.path[:] = pickle.load(orders)
    pickle.load(orders)(orders, replies)
except (EOFError, BrokenPipeError, pickle.UnpicklingError, KeyboardInterrupt):
    pass
except BaseException:
    traceback.print_exc()
    os._exit(1)
os._exit(0)
"""


class Child:
    """A process that runs `main(orders, replies)`, where both are pipes that carry pickles."""

    def __init__(
        self, main: Callable[[IO[bytes], IO[bytes]], None], environment: Mapping[str, str] | None = None
    ) -> None:
        # In a session of its own, Ctrl-C reaches only the parent, which then ends it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", _BOOT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            env={**os.environ, **environment} if environment else None,
        )
        assert self._process.stdin and self._process.stdout
        self._orders, self._replies = self._process.stdin, self._process.stdout
        with suppress(OSError):
            send(self._orders, import_path())
            send(self._orders, main)

    def send(self, message: object) -> None:
        with self._alive():
            send(self._orders, message)

    def receive(self) -> Any:
        with self._alive():
            return pickle.load(self._replies)

    def close(self, grace: float = 0) -> None:
        """With `grace`, it first gets that many seconds to notice its closed pipes and tidy up."""
        if not grace:
            self._process.kill()
        for pipe in (self._orders, self._replies):
            with suppress(OSError):
                pipe.close()
        try:
            self._process.wait(grace or None)
        except subprocess.TimeoutExpired:
            self.close()

    @contextmanager
    def _alive(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise WorkerDied(f"the process ended with status {self._process.returncode}.") from error


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


class ProcessWorker:
    def __init__(self, packed: Packed[Plan], concurrency: int) -> None:
        self._work = (packed, concurrency)
        self._child = Child(_serve)

    def start(self) -> None:
        self._child.send(self._work)
        if mistake := self._child.receive():
            raise mistake

    def exchange(self, assignments: list[Assignment]) -> list[Played]:
        self._child.send(assignments)
        return list(self._child.receive())

    def close(self) -> None:
        self._child.close()


def _serve(orders: IO[bytes], replies: IO[bytes]) -> None:
    """A child's main loop. It touches a pipe several times a second, so it ends as soon as its parent is gone."""
    packed, concurrency = pickle.load(orders)
    try:
        player = ThreadWorker(packed.unpack(), concurrency)
    except UsageError as mistake:
        send(replies, mistake)
        return
    send(replies, None)
    while True:
        send(replies, player.exchange(pickle.load(orders)))


def map_in_children(
    function: Callable[[Any], T], items: Sequence[Any], workers: int, environment: Mapping[str, str] | None = None
) -> Iterator[T]:
    """`map`, in that many new processes. `environment` adds to their variables."""
    packed, idle = pack(function), SimpleQueue[Child]()
    children = [Child(_apply, environment) for _ in range(min(workers, len(items)))]

    def apply(item: object) -> T:
        child = idle.get()
        try:
            child.send(item)
            result = child.receive()
        except WorkerDied as death:
            raise UsageError(f"A worker died: {death}") from death
        finally:
            idle.put(child)
        if isinstance(result, UsageError):
            raise result
        return cast(T, result)

    pool = ThreadPoolExecutor(workers)
    try:
        for child in children:
            child.send(packed)
            idle.put(child)
        yield from pool.map(apply, items)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for child in children:
            child.close()


def _apply(orders: IO[bytes], replies: IO[bytes]) -> None:
    unpacked = cache(pickle.load(orders).unpack)
    while True:
        item = pickle.load(orders)
        try:
            send(replies, unpacked()(item))
        except UsageError as mistake:
            send(replies, mistake)
