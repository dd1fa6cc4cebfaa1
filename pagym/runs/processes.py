"""Workers as child processes.

Each is a fresh interpreter that talks over its standard input and output. multiprocessing would import the caller's
script again, which fails without a `__main__` guard, and its workers outlive a killed parent.
"""

import pickle
import subprocess
import sys
from contextlib import suppress
from typing import Any

from pagym.errors import UsageError
from pagym.runs.dispatch import WorkerDied
from pagym.runs.plan import Job
from pagym.runs.playing import Outcome
from pagym.runs.shipping import Parcel

# The pipes move out of the way before any import, so that nothing an agent prints or reads can disturb them.
_BOOT = """
import os, pickle, sys
orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
try:
    sys.path[:] = pickle.load(orders)
    from pagym.runs.processes import serve
    serve(orders, replies)
except (EOFError, BrokenPipeError, pickle.UnpicklingError):
    os._exit(0)
"""


class ProcessWorker:
    def __init__(self, parcel: Parcel) -> None:
        self._parcel = parcel
        # In a session of its own, Ctrl-C reaches only the parent, which then ends it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", _BOOT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def start(self) -> None:
        if isinstance(reply := self._ask(self._parcel.import_path, self._parcel), UsageError):
            raise reply

    def exchange(self, jobs: list[Job]) -> list[Outcome]:
        return list(self._ask(jobs))

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _ask(self, *messages: object) -> Any:
        orders, replies = self._process.stdin, self._process.stdout
        assert orders and replies
        try:
            for message in messages:
                pickle.dump(message, orders)
            orders.flush()
            return pickle.load(replies)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise WorkerDied(f"the process ended with status {self._process.returncode}.") from error


def serve(orders: Any, replies: Any) -> None:
    """The child's main loop. It touches a pipe several times a second, so it ends as soon as its parent is gone."""
    player = pickle.load(orders).unpack()
    reply = player if isinstance(player, UsageError) else None
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        reply = player.exchange(pickle.load(orders))
