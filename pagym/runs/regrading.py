"""Grading a stored run again, from its folder alone, with the answers that people have saved there."""

import os
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from pagym.errors import UsageError
from pagym.grading.grade import Grade
from pagym.grading.grader import grade
from pagym.grading.judge import Judge
from pagym.grading.judge.ladder import Ladder
from pagym.grading.judge.questions import TOP_RATING, Question, Ruling
from pagym.runs.index import START, LineFile, to_line
from pagym.runs.store import Run, RunWriter, load_run, writing_to
from pagym.settings import checked_count
from pagym.trajectory import Trajectory

ANNOTATIONS = "annotations.jsonl"
ANNOTATIONS_VERSION = 1


class Annotations:
    """People's answers to a run's questions. Each is a line that is never rewritten, and the newest one counts."""

    def __init__(self, folder: Path) -> None:
        self.answers: dict[str, Ruling] = {}
        """By question id."""
        self._file = LineFile(folder / ANNOTATIONS, "Correct or delete that line.")
        self._last = START
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in the answers that anyone has saved since the last call."""
        for span, entry in self._file.scan(self._last):
            with self._file.blame(span):
                if entry["version"] > ANNOTATIONS_VERSION:
                    raise UsageError(
                        f"{self._file.path}, line {span.number}: the answer has format version {entry['version']}, "
                        f"and this pagym reads up to {ANNOTATIONS_VERSION}. Upgrade pagym."
                    )
                answer = float(entry["answer"])
                if not (0 <= answer <= TOP_RATING if entry["kind"] == "rating" else answer in (0, 1)):
                    raise ValueError(f"{answer} is out of range")
                self.answers[entry["question"]] = Ruling(answer, "human", str(entry["note"]))
            self._last = span

    def save(self, question: Question, given: object, note: str = "") -> None:
        """The answer is on disk when this returns."""
        if (answer := question.value_of(given)) is None:
            raise UsageError(f"{given!r} does not answer question {question.id}. Give {question.choices}.")
        entry = {
            "version": ANNOTATIONS_VERSION,
            "question": question.id,
            "kind": question.kind,
            "text": question.text,
            "answer": answer,
            "note": note,
            "saved": time.time(),
        }
        folder = self._file.path.parent
        with writing_to(folder), FileLock(folder / ".annotate.lock"):
            self.catch_up()
            self._file.append(self._last, to_line(entry))
            self.catch_up()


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
    """
    concurrency = checked_count("concurrency", concurrency)
    run = load_run(path)
    chosen = judge if judge is None or judge is False else Judge.of(judge).for_run(run.path)
    annotations, writer = Annotations(run.path), RunWriter(run.path)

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
