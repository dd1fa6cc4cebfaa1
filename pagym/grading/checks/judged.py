"""The condition that code cannot decide."""

from dataclasses import dataclass

from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome


@dataclass(frozen=True)
class Judged(Condition, tag="judged"):
    """Holds when the judge ladder answers yes. It must be a criterion's whole condition: combine it with `needs`.

    Its points are always multiplied by item credit. For a fault in `signed`, yes means that the fault is there.
    """

    question: str
    file: str = ""
    """The path, with any extension or none, of the one file that it is about. Empty means all the outputs."""
    judged = True

    def __post_init__(self) -> None:
        if not self.question.strip():
            raise ValueError("a judged condition needs a question")

    def examine(self, outcome: Outcome) -> Finding:
        raise ValueError("Judged must be a criterion's whole condition. Combine it with others through `needs`.")
