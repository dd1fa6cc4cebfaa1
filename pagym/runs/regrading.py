"""Grading a stored run again, from its folder alone, with the answers that people have saved there."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pagym.grading.grade import Grade
from pagym.grading.grader import grade
from pagym.grading.judge import Judge
from pagym.grading.judge.ladder import Ladder
from pagym.grading.judge.questions import Question, Ruling
from pagym.runs.annotations import Annotations
from pagym.runs.manifest import read_manifest
from pagym.runs.store import Run, RunWriter, load_run
from pagym.settings import checked_count
from pagym.trajectory import Trajectory

_BATCH_PER_THREAD = 8


class Regraded(NamedTuple):
    run: Run
    changed: int
    """How many episodes got a grade that differs from their last."""


def regrade(
    path: str | os.PathLike[str],
    judge: Judge | bool | None = None,
    *,
    concurrency: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Regraded:
    """Grades every valid episode with today's grader and the saved human answers, and stores the grades that differ.

    `judge=None` asks no model and keeps each episode's judge and rulings. False drops them. True or a Judge asks.
    Any damage to the run is repaired first.
    """
    concurrency = checked_count("concurrency", concurrency)
    read_manifest(folder := Path(path).absolute(), or_spare=True)  # or the writer would start a run there
    chosen = judge if judge is None or judge is False else Judge.of(judge).for_run(folder)
    writer = RunWriter(folder, verify=True)
    run, annotations = load_run(folder), Annotations(folder)

    def redo(id: str) -> bool:
        trajectory = run[id]
        new, _ = graded_again(trajectory, annotations.answers, chosen)
        if new != trajectory.grade:
            writer.regrade(id, new)
        return new != trajectory.grade

    valid = [summary.id for summary in run.summaries() if not summary.invalid]
    left, done, changed = iter(valid), 0, 0
    pool = ThreadPoolExecutor(concurrency)
    try:
        # In batches, so that answers which people save during a long regrade are not overruled.
        while batch := list(islice(left, concurrency * _BATCH_PER_THREAD)):
            annotations.catch_up()
            for differs in pool.map(redo, batch) if concurrency > 1 else map(redo, batch):
                done, changed = done + 1, changed + differs
                if progress:
                    progress(done, len(valid))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return Regraded(load_run(run.path), changed)


def graded_again(
    trajectory: Trajectory, answers: Mapping[str, Ruling], judge: Judge | bool | None = None
) -> tuple[Grade, dict[str, Question]]:
    """The new grade, and the questions that code could not answer, by id."""
    old, asking = trajectory.grade, judge if isinstance(judge, Judge) else None
    same_judge = old.judge and (judge is None or (asking and asking.name == old.judge))
    ladder = Ladder(trajectory.request, asking, answers, old if same_judge else None)
    return grade(trajectory.key, trajectory.steps, trajectory.changes, ladder, trajectory.request), ladder.asked
