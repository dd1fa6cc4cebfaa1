"""The answers that people have saved in a run's folder."""

import time
from pathlib import Path
from typing import Any

from pagym.errors import UsageError
from pagym.grading.judge.questions import TOP_RATING, Question, Ruling
from pagym.runs.lines import START, LineFile, change_stamp, to_line
from pagym.runs.locks import write_lock

ANNOTATIONS = "annotations.jsonl"
ANNOTATIONS_VERSION = 1


class Annotations:
    """People's answers to a run's questions. Each is a line that is never rewritten, and the newest one counts."""

    def __init__(self, folder: Path) -> None:
        self.answers: dict[str, Ruling] = {}
        """By question id."""
        self._file = annotations_file(folder)
        self._last = START
        self._stamp: tuple[int, ...] = ()
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in the answers that anyone has saved since the last call."""
        if (stamp := change_stamp(self._file.path)) == self._stamp:
            return
        # From the start, because a repair may have moved the lines.
        self._last = START
        for span, entry in self._file.scan():
            with self._file.blame(span):
                if entry["version"] > ANNOTATIONS_VERSION:
                    raise UsageError(
                        f"{self._file.path}, line {span.number}: the answer has format version {entry['version']}, "
                        f"and this pagym reads up to {ANNOTATIONS_VERSION}. Upgrade pagym."
                    )
                self.answers[entry["question"]] = ruling_of(entry)
            self._last = span
        self._stamp = stamp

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
        with write_lock(self._file.path.parent):
            self.catch_up()
            self._file.append(self._last, to_line(entry))
            self.catch_up()


def annotations_file(folder: Path) -> LineFile:
    return LineFile(folder / ANNOTATIONS, has_spare=True)


def ruling_of(entry: dict[str, Any]) -> Ruling:
    answer = float(entry["answer"])
    if not (0 <= answer <= TOP_RATING if entry["kind"] == "rating" else answer in (0, 1)):
        raise ValueError(f"{answer} is out of range")
    return Ruling(answer, "human", str(entry["note"]))
