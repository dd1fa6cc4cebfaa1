"""Handing batches of assignments to workers, and handing them out again when a worker dies."""

import queue
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, Protocol

from pagym.errors import UsageError
from pagym.runs.plan import Assignment, Plan
from pagym.runs.store import Encoded
from pagym.runs.workers.playing import Played, invalid

BATCH = 16
DEATHS = 3
"""An assignment is invalid once it has been in this many dying workers, the last time alone."""


class WorkerDied(Exception):
    """A worker's process or actor has gone. The message says how."""


class Worker(Protocol):
    """A `ThreadWorker`, wherever it runs."""

    def start(self) -> None:
        """Returns once it can take assignments."""

    def exchange(self, assignments: list[Assignment]) -> list[Played]: ...

    def close(self) -> None:
        """Safe to call twice, and from another thread."""


class Workload(NamedTuple):
    """The part of a plan that remains, and how widely to spread it."""

    stored: set[str]
    left: int
    """It only sizes the pool and the batches."""
    workers: int | None
    concurrency: int

    def assignments(self, plan: Plan) -> Iterator[Assignment]:
        return (assignment for assignment in plan.assignments() if assignment.id not in self.stored)

    def worker_count(self, cpus: int) -> int:
        return min(self.workers or cpus, max(self.left, 1))


class Backlog:
    """The assignments that no worker holds. The caller serialises access."""

    def __init__(self, assignments: Iterator[Assignment], count: int, workers: int, concurrency: int) -> None:
        self._fresh = assignments
        self._left = count
        self._workers = workers
        self._concurrency = concurrency
        self._retries: deque[Assignment] = deque()
        self._suspects: deque[list[Assignment]] = deque()
        self._deaths: Counter[Assignment] = Counter()

    def take(self, held: list[Assignment]) -> list[Assignment]:
        """Enough to fill a worker's threads, and a batch in reserve, which shrinks as the run nears its end."""
        if self._suspects or any(self._deaths[assignment] > 1 for assignment in held):
            return [] if held else self._suspects.popleft()
        if len(held) > self._concurrency + 1:
            return []
        free = max(self._concurrency - len(held), 0)
        reserve = max(self._left - self._workers * self._concurrency, 0) // (2 * self._workers)
        wanted = free + min(reserve, BATCH)
        assignments = [self._retries.popleft() for _ in range(min(wanted, len(self._retries)))]
        assignments += islice(self._fresh, wanted - len(assignments))
        self._left -= len(assignments)
        return assignments

    def give_back(self, held: list[Assignment]) -> list[Assignment]:
        """Takes back a dead worker's assignments, and returns any to give up on.

        One death is bad luck. Those that were present at two are played apart from the rest, in halves, until the one
        that kills workers stands alone.
        """
        self._deaths.update(held)
        if len(held) == 1 and self._deaths[held[0]] >= DEATHS:
            return held
        suspects = [assignment for assignment in held if self._deaths[assignment] > 1]
        middle = len(suspects) // 2
        self._suspects.extend(half for half in (suspects[:middle], suspects[middle:]) if half)
        self._retries.extend(assignment for assignment in held if self._deaths[assignment] == 1)
        self._left += len(held) - len(suspects)
        return []


class Dispatcher:
    """One thread drives each worker. Finished episodes come back to the calling thread through a bounded queue."""

    def __init__(self, plan: Plan, workload: Workload, start_worker: Callable[[], Worker], cpus: int) -> None:
        self._plan = plan
        self._workload = workload
        self._start_worker = start_worker
        self._size = workload.worker_count(cpus)
        self._workers: set[Worker] = set()
        self._lock = threading.Lock()
        self._stop = threading.Event()
        self._finished: queue.Queue[Encoded | BaseException] = queue.Queue(BATCH)

    def run(self, store: Callable[[Encoded], None]) -> None:
        workload = self._workload
        backlog = Backlog(workload.assignments(self._plan), workload.left, self._size, workload.concurrency)
        threads = [threading.Thread(target=self._run_worker, args=(backlog,), daemon=True) for _ in range(self._size)]
        try:
            for thread in threads:
                thread.start()
            for _ in workload.assignments(self._plan):
                result = self._next()
                if isinstance(result, BaseException):
                    raise result
                store(result)
        finally:
            with self._lock:
                self._stop.set()
                workers = list(self._workers)
            for worker in workers:
                worker.close()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join(5)

    def _next(self) -> Encoded | BaseException:
        # In short waits, because a signal that lands on another thread does not end a long one.
        while True:
            with suppress(queue.Empty):
                return self._finished.get(timeout=0.2)

    def _run_worker(self, backlog: Backlog) -> None:
        false_starts = 0
        try:
            while worker := self._new_worker():
                held: list[Assignment] = []
                try:
                    false_starts += 1
                    worker.start()
                    false_starts = 0
                    self._feed(worker, backlog, held)
                except WorkerDied as death:
                    if false_starts >= DEATHS:
                        raise UsageError(f"A worker died {DEATHS} times while starting: {death}") from death
                    with self._lock:
                        hopeless = backlog.give_back(held)
                    for assignment in hopeless:
                        self._deliver(
                            invalid(
                                self._plan.env(assignment.family), assignment, f"It keeps killing its worker: {death}"
                            )
                        )
                finally:
                    worker.close()
                    with self._lock:
                        self._workers.remove(worker)
        except BaseException as error:
            self._deliver(error)

    def _new_worker(self) -> Worker | None:
        with self._lock:
            if self._stop.is_set():
                return None
            self._workers.add(worker := self._start_worker())
            return worker

    def _feed(self, worker: Worker, backlog: Backlog, held: list[Assignment]) -> None:
        # An idle worker stays, because another's assignments may yet come back.
        while not self._stop.is_set():
            with self._lock:
                assignments = backlog.take(held)
            held += assignments
            if not held:
                self._stop.wait(0.05)
                continue
            for result in worker.exchange(assignments):
                if isinstance(result, UsageError):
                    raise result
                del held[[assignment.id for assignment in held].index(result.summary.id)]
                self._deliver(result)

    def _deliver(self, result: Encoded | BaseException) -> None:
        while not self._stop.is_set():
            with suppress(queue.Full):
                return self._finished.put(result, timeout=0.1)
        return None
