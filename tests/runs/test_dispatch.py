import dataclasses
import threading

import pytest
import toy

from pagym.errors import UsageError
from pagym.runs.plan import Plan
from pagym.runs.workers.dispatch import BATCH, Backlog, Dispatcher, WorkerDied, Workload
from pagym.runs.workers.playing import ThreadWorker, play


def plan_of(count):
    return Plan({"toy": toy.FAMILY}, range(count), 1, toy.replaying([]), {"tools": "core"})


def test_a_worker_holds_a_bounded_share_of_a_vast_run():
    backlog = Backlog(plan_of(10**9).assignments(), 10**9, workers=2, concurrency=5)
    held = backlog.take([])
    assert len(held) == 5 + BATCH
    assert backlog.take(held) == []


def test_the_first_worker_to_start_leaves_the_others_their_share():
    backlog = Backlog(plan_of(200).assignments(), 200, workers=2, concurrency=100)
    held = backlog.take([])
    assert (len(held), len(backlog.take(held)), len(backlog.take([]))) == (100, 0, 100)


@pytest.mark.parametrize("workers", [1, 3])
def test_only_the_job_that_kills_workers_is_given_up_on(workers):
    plan, stored = plan_of(24), []

    class Fragile:
        start = close = lambda self: None

        def exchange(self, jobs):
            if any(job.seed == 5 for job in jobs):
                raise WorkerDied("out of memory.")
            return [play(plan, job) for job in jobs]

    Dispatcher(plan, Workload(set(), 24, workers, 8), Fragile, 1).run(lambda episode: stored.append(episode.summary))
    assert sorted(summary.seed for summary in stored) == list(range(24))
    assert [(s.seed, s.error) for s in stored if s.invalid] == [(5, "It keeps killing its worker: out of memory.")]


def test_workers_that_cannot_start_stop_the_run():
    class Stillborn:
        def start(self):
            raise WorkerDied("no interpreter.")

        def close(self):
            pass

    with pytest.raises(UsageError, match="while starting: no interpreter"):
        Dispatcher(plan_of(1), Workload(set(), 1, 1, 1), Stillborn, 1).run(print)


@pytest.mark.parametrize("left", [0, 2, 4])
def test_a_wrong_count_or_a_repeated_job_cannot_hang_the_run(left):
    plan, stored = dataclasses.replace(plan_of(0), seeds=[0, 1, 1]), []
    dispatcher = Dispatcher(plan, Workload(set(), left, 2, 4), lambda: ThreadWorker(plan, 4), 1)
    (thread := threading.Thread(target=dispatcher.run, args=(stored.append,), daemon=True)).start()
    thread.join(60)
    assert not thread.is_alive() and sorted(episode.summary.seed for episode in stored) == [0, 1, 1]
