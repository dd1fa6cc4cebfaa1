"""People's answers to a run's questions. Each is a line that is never rewritten, and the newest one counts."""

import time
from pathlib import Path

from filelock import FileLock

from pagym.errors import UsageError
from pagym.grading.judge.questions import TOP_RATING, Question, Ruling
from pagym.runs.index import START, LineFile, to_line
from pagym.runs.writer import writing_to

ANNOTATIONS = "annotations.jsonl"
ANNOTATIONS_VERSION = 1


class Annotations:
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
