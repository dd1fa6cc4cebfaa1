"""Playing assignments in this process: one at a time, or many at once on threads."""

import dataclasses
import json
import queue
import threading
import time
import traceback
from contextlib import suppress
from typing import Any

import gymnasium

from pagym.agents import Agent, find_agent, record_of, run_episode
from pagym.codec import to_data
from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError
from pagym.grading.checks.packet import Delivered
from pagym.grading.grade import Grade
from pagym.grading.key import Criterion, Key
from pagym.runs.lines import to_json
from pagym.runs.plan import Assignment, Plan
from pagym.runs.store import Encoded, encode
from pagym.trajectory import Trajectory

Played = Encoded | UsageError

_WAIT_SECONDS = 0.25
_NO_KEY = Key("blend", Delivered(), (Criterion("unknown", "The task was not recorded.", Delivered(), 1),), par=1)


def play(plan: Plan, assignment: Assignment, stop: threading.Event | None = None) -> Encoded:
    """Any failure gives an invalid episode, except a UsageError, which every other episode would meet too."""
    started, env = time.time(), plan.env(assignment.family)
    player: Agent | None = None

    def remembered(request: str, tools: list[dict[str, Any]]) -> Agent:
        nonlocal player
        player = find_agent(plan.agent, env.family)(request, tools)
        return player

    try:
        trajectory = run_episode(_Stoppable(env, stop) if stop else env, remembered, seed=assignment.seed)
        return encode(dataclasses.replace(trajectory, trial=assignment.trial), started, time.time())
    except (UsageError, KeyboardInterrupt):
        raise
    except BaseException as error:
        headline = " ".join(f"{type(error).__name__}: {error}".split())[:500]
        return invalid(env, assignment, f"{headline}\n\n{traceback.format_exc()}", started, player)


def invalid(
    env: PersonalAgentEnv, assignment: Assignment, cause: str, started: float | None = None, player: Agent | None = None
) -> Encoded:
    """The episode as far as it got, with the cause as its grade's note."""
    grade = Grade(0.0, False, "invalid", note=cause)
    record: dict[str, Any] = {}
    # The agent's record may itself be what failed.
    with suppress(Exception):
        record = json.loads(to_json(to_data(record_of(player))))
    # If it was the generator or the grader that failed, there is no trajectory to be had.
    with suppress(Exception):
        so_far = dataclasses.replace(env.trajectory(), trial=assignment.trial, grade=grade, agent=record)
        return encode(so_far, started, time.time())
    blank = Trajectory(
        family=env.family.name,
        seed=assignment.seed,
        trial=assignment.trial,
        request="",
        steps=(),
        grade=grade,
        end_reason=None,
        settings=env.settings,
        rules=env.rules,
        generator_version=env.family.version,
        world_hash="",
        tools=(),
        key=_NO_KEY,
        changes={},
        agent=record,
    )
    return encode(blank, started, time.time())


class ThreadWorker:
    """Keeps up to `concurrency` episodes going. A thread takes the next one at once, whichever batch it came in."""

    def __init__(self, plan: Plan, concurrency: int) -> None:
        self._plan = plan
        self._concurrency = concurrency
        self._threads = 0
        self._jobs: queue.SimpleQueue[Assignment | None] = queue.SimpleQueue()
        self._results: queue.SimpleQueue[Played] = queue.SimpleQueue()
        self._stop = threading.Event()

    def start(self) -> None:
        """Threads need no start-up."""

    def exchange(self, assignments: list[Assignment]) -> list[Played]:
        """Takes more assignments and returns those that have finished, waiting a moment for the first."""
        for assignment in assignments:
            self._jobs.put(assignment)
            if self._threads < self._concurrency:
                self._threads += 1
                # A daemon, so that an agent stuck on the network cannot keep the process alive.
                threading.Thread(target=self._work, name="pagym-episode", daemon=True).start()
        results: list[Played] = []
        with suppress(queue.Empty):
            while True:
                results.append(self._results.get(block=not results, timeout=_WAIT_SECONDS))
        return results

    def close(self) -> None:
        self._stop.set()
        self._jobs.put(None)

    def _work(self) -> None:
        while (assignment := self._jobs.get()) and not self._stop.is_set():
            try:
                self._results.put(play(self._plan, assignment, self._stop))
            except UsageError as mistake:
                self._results.put(UsageError(str(mistake)))
            except BaseException as error:
                self._results.put(UsageError(f"{assignment.id} stopped the run: {error!r}."))
        self._jobs.put(None)


class _Stoppable(gymnasium.Wrapper[str, Any, str, Any]):
    """Ends an abandoned episode at its next step, so that its agent stops spending tokens."""

    def __init__(self, env: PersonalAgentEnv, stop: threading.Event) -> None:
        super().__init__(env)
        self._stop = stop

    def step(self, action: Any) -> Any:
        if self._stop.is_set():
            raise UsageError("The rollout has stopped.")
        return self.env.step(action)
