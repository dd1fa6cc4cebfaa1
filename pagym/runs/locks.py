"""Taking turns at a run's folder. Nobody waits in silence, because the holder of a lock may be suspended."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path

from filelock import FileLock, Timeout

from pagym.errors import UsageError
from pagym.runs.lines import change_stamp

QUIET_SECONDS = 2.0
_SECONDS_BETWEEN_WARNINGS = 60.0
_HOLDER = "If it is suspended, as by Ctrl-Z, continue it or end it."

_log = logging.getLogger(__name__)


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(
            f"Cannot write to {folder}: {error.strerror or error}. Any episodes stored so far are safe."
        ) from error


@contextmanager
def write_lock(folder: Path, patience: float = inf) -> Iterator[None]:
    """Says so if it has to wait, and gives up once the holder has shown no progress for `patience` seconds."""
    lock, stamp = FileLock(folder / ".write.lock"), change_stamp(folder)
    progressed, warned = time.monotonic(), -inf
    with writing_to(folder):
        while not _acquired(lock, min(QUIET_SECONDS, patience)):
            now = time.monotonic()
            if stamp != (stamp := change_stamp(folder)):
                progressed = now
            if now - progressed >= patience:
                raise UsageError(f"Another process has kept {folder} locked for {patience:g} s. {_HOLDER}")
            if now - warned >= _SECONDS_BETWEEN_WARNINGS:
                _log.warning("Waiting for another process that is writing to %s. %s", folder, _HOLDER)
                warned = now
        try:
            yield
        finally:
            lock.release()


@contextmanager
def showing_progress(folder: Path) -> Iterator[None]:
    """Touches the folder during long work, so that those who wait can tell this process from a suspended one."""
    done = threading.Event()

    def touch() -> None:
        with suppress(OSError):
            while not done.wait(QUIET_SECONDS / 2):
                os.utime(folder)

    threading.Thread(target=touch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


@contextmanager
def sole_rollout(folder: Path) -> Iterator[None]:
    """Locks out a second rollout. It could not corrupt the folder, but would pay to play the same episodes again."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if not _acquired(lock := FileLock(folder / ".rollout.lock"), 0):
            raise UsageError(f"Another rollout is writing to {folder}. {_HOLDER} Or use another folder.")
    try:
        yield
    finally:
        lock.release()


def _acquired(lock: FileLock, seconds: float) -> bool:
    try:
        lock.acquire(timeout=seconds, poll_interval=0.005)
    except Timeout:
        return False
    return True
