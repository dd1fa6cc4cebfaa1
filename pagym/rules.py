"""The settings of an env that leave its task as it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pagym.errors import UsageError, require_choice
from pagym.task import Task
from pagym.tools import Tool, toolbox


@dataclass(frozen=True)
class Rules:
    """How a task is played and paid."""

    tools: Literal["core", "full"]
    reward: Literal["dense", "sparse"] = "dense"
    documents: Literal["fast", "real"] = "fast"
    max_steps: int | None = None
    violation_penalty: float = 0.1
    voices: bool = False
    """Whether models interpret and rephrase for the simulated user."""

    def __post_init__(self) -> None:
        require_choice("tools", self.tools, ("core", "full"))
        require_choice("reward", self.reward, ("dense", "sparse"))
        require_choice("documents", self.documents, ("fast", "real"))
        require_choice("voices", self.voices, (False, True))
        steps, penalty = self.max_steps, self.violation_penalty
        if steps is not None and (isinstance(steps, bool) or not isinstance(steps, int) or steps < 1):
            raise UsageError(f"max_steps={steps!r} is not valid. Use a whole number of at least 1, or None.")
        if isinstance(penalty, bool) or not isinstance(penalty, int | float) or not 0 <= penalty < float("inf"):
            raise UsageError(f"violation_penalty={penalty!r} is not valid. Use a number of at least 0.")

    def toolbox(self, task: Task) -> Mapping[str, Tool]:
        return toolbox(task.apps, task.core_tools if self.tools == "core" else None)
