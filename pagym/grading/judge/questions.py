"""What is asked of a judge or a person, and what comes back."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pagym.grading.grade import Decider

QuestionKind = Literal["yes_no", "rating"]

TOP_RATING = 10


class Output(NamedTuple):
    """One thing that the agent produced. Its name and its text are the agent's, so neither can be trusted."""

    kind: str
    name: str
    text: str
    cut: bool = False
    """Some of it was left out for length."""


@dataclass(frozen=True)
class Question:
    kind: QuestionKind
    text: str
    request: str
    canonical: str
    outputs: tuple[Output, ...]

    @cached_property
    def id(self) -> str:
        """The same wherever the same thing is asked about the same content."""
        return digest(self.kind, self.text, self.request, self.canonical, self.outputs)[:16]

    @property
    def choices(self) -> str:
        return "yes or no" if self.kind == "yes_no" else f"a number from 0 to {TOP_RATING}"

    def value_of(self, given: object) -> float | None:
        """1 for yes, 0 for no, or the rating. None if this is no answer to the question."""
        word = str(given).strip().casefold()
        if self.kind == "yes_no":
            return {"yes": 1.0, "y": 1.0, "true": 1.0, "no": 0.0, "n": 0.0, "false": 0.0}.get(word)
        try:
            rating = float(word)
        except ValueError:
            return None
        return rating + 0.0 if 0 <= rating <= TOP_RATING else None


class Ruling(NamedTuple):
    answer: float | None
    """None leaves the question in the queue, and then `reasoning` says why."""
    decided_by: Decider
    reasoning: str = ""
    samples: tuple[float | None, ...] = ()
    agreement: float | None = None


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
