"""Agents and families that misbehave in the ways a run must survive. Importable, so that workers can load them."""

import os
import time
from pathlib import Path

import toy

from pagym.registry import Family
from pagym.task import Task


def generate(settings, seed):
    task = toy.generate(settings, seed)
    return Task(f"{task.request} #{seed}", task.world, task.key, task.core_tools)


FAMILY = Family("numbered", "unruly:generate", "toy:Reference")
"""The toy task with its seed at the end of the request, so that an agent can single one out."""


def seed_of(request):
    return int(request.rpartition("#")[2])


def hooked(hook):
    """The reference agent, calling `hook(seed)` before its third step."""

    class Hooked(toy.Reference):
        def __init__(self, request, tools):
            super().__init__(request, tools)
            self.seed = seed_of(request)

        def act(self, observations):
            if len(self.left) == len(toy.SOLUTION) - 2:
                hook(self.seed)
            return super().act(observations)

    return Hooked


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


def is_first(marker):
    """True for one caller only, however many threads and processes ask at once."""
    try:
        marker.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def is_running(pid):
    try:
        os.kill(pid, 0)
        return not Path("/proc").is_dir() or Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (ProcessLookupError, FileNotFoundError):
        return False


def _stall(seed):
    if seed >= 4 and Path("stall").exists():
        Path(f"{os.getpid()}.pid").touch()
        time.sleep(600)


Stalling = hooked(_stall)
"""Hangs from seed 4 on while the current folder has a file named `stall`, and leaves its process id there."""
