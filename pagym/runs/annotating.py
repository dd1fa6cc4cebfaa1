"""The questions in a run that no rule or model settled, and that wait for a person."""

import os
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pagym.errors import UsageError
from pagym.grading.judge.questions import Question
from pagym.runs.annotations import Annotations
from pagym.runs.regrading import graded_again
from pagym.runs.store import RunWriter, load_run


class PendingQuestion(NamedTuple):
    question: Question
    episode: str
    """The first episode that asks it. One answer serves every episode with the same outputs."""
    check: str
    why: str
    """Why no model settled it."""

    def to_data(self) -> dict[str, Any]:
        question = self.question
        return {
            "id": question.id,
            "kind": question.kind,
            "question": question.text,
            "episode": self.episode,
            "check": self.check,
            "why": self.why,
            "request": question.request,
            "canonical": question.canonical,
            "outputs": [output._asdict() for output in question.outputs],
        }


class AnnotationQueue:
    """The open questions of the episodes that a run held when the queue was made. The queue asks no model.

    The queue keeps only ids in memory. Use it from one thread at a time; any number of processes may share a run.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._run = load_run(path)
        self._annotations = Annotations(self._run.path)
        self._writer: RunWriter | None = None
        self._waiting = [summary.id for summary in self._run.summaries() if summary.verdict == "needs_annotation"]
        self._askers: dict[str, dict[str, None]] = {}
        self._indexed: set[str] = set()

    def pending(self) -> Iterator[PendingQuestion]:
        """Each open question once, with all that is needed to answer it. It is safe to answer while iterating."""
        seen: set[str] = set()
        for episode in self._waiting:
            # Again after each one, because an answer can open a criterion that needed it.
            while found := next((p for p in self._open_in(episode) if p.question.id not in seen), None):
                seen.add(found.question.id)
                yield found

    def answer(self, id: str, answer: object, note: str = "") -> list[str]:
        """Saves yes, no or a rating, then regrades. Returns the ids of the episodes that were regraded.

        This also corrects an earlier answer, or overrules a model's.
        """
        self._index(self._waiting)
        if id not in self._askers or id in self._annotations.answers:
            self._index(summary.id for summary in self._run.summaries() if not summary.invalid)
        if not (episodes := list(self._askers.get(id, ()))):
            raise UsageError(f"{self._run.path} has no question {id!r}. `pagym annotate --json` lists the open ones.")
        self._annotations.save(self._question(id, episodes), answer, note)
        return self._store(episodes)

    def apply_saved(self) -> list[str]:
        """Regrades the waiting episodes whose answers are saved already, as after a crash. Returns their ids."""
        return self._store(self._waiting) if self._annotations.answers else []

    def _open_in(self, episode: str) -> Iterator[PendingQuestion]:
        self._annotations.catch_up()
        grade, asked = graded_again(self._run[episode], self._annotations.answers)
        for check in grade.checks:
            if check.decided_by == "queue":
                yield PendingQuestion(asked[check.question], episode, check.id, check.reasoning)

    def _asked_in(self, episode: str) -> dict[str, Question]:
        return graded_again(self._run[episode], self._annotations.answers)[1]

    def _index(self, episodes: Iterable[str]) -> None:
        for episode in episodes:
            if episode not in self._indexed:
                for id in self._asked_in(episode):
                    self._askers.setdefault(id, {})[episode] = None
                self._indexed.add(episode)

    def _question(self, id: str, episodes: list[str]) -> Question:
        for episode in episodes:
            if question := self._asked_in(episode).get(id):
                return question
        raise UsageError(f"Question {id} no longer applies, because an answer that it depends on has changed.")

    def _store(self, episodes: list[str]) -> list[str]:
        # A judge may have ruled since this queue was made, and its rulings must not be lost.
        self._run = load_run(self._run.path)
        self._writer = self._writer or RunWriter(self._run.path)
        changed = []
        for episode in episodes:
            trajectory = self._run[episode]
            grade, asked = graded_again(trajectory, self._annotations.answers)
            for id in asked:
                self._askers.setdefault(id, {})[episode] = None
            if grade != trajectory.grade:
                self._writer.regrade(episode, grade)
                changed.append(episode)
        return changed
