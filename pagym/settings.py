"""Seeds, the settings of a task, and the rules of play."""

import hashlib
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from types import MappingProxyType
from typing import Annotated, Any, Literal, get_args, get_origin

from pagym.codec import later
from pagym.errors import UsageError, require_choice

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
ToolSet = Literal["core", "full"]
RewardMode = Literal["dense", "sparse"]
DocumentMode = Literal["fast", "real"]

TRAINING_SEEDS = 900_000_000

SPLITS: Mapping[str, Sequence[int]] = MappingProxyType(
    {
        "demo": (307, 5099, 81923),
        "dev": range(900_000_100, 900_000_200),
        "test": range(950_000_000, 950_000_400),
    }
)


def is_held_out(seed: int) -> bool:
    """Whether a seed uses the layouts and phrasings that training never shows."""
    return seed >= SPLITS["test"][0]


def is_whole(value: Any) -> bool:
    """Whether it is an integer of Python's or of NumPy's, and no flag."""
    try:
        operator.index(value)
    except TypeError:  # an array has the method, but only one with no dimensions is a number
        return False
    return not isinstance(value, bool)


def checked_count(name: str, value: Any) -> int:
    if not is_whole(value) or value < 1:
        raise UsageError(f"{name}={value!r} is not valid. Use a whole number of at least 1.")
    return operator.index(value)


def checked_seed(seed: Any) -> int:
    if not is_whole(seed) or not 0 <= seed < 2**63:
        raise UsageError(f"seed={seed!r} is not valid. Use a whole number from 0 to 2**63 - 1, or None.")
    return operator.index(seed)


def split_names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


@later("exact_level", "chores", "hints")
@dataclass(frozen=True)
class Settings:
    """What a task is a function of, besides its family and seed."""

    difficulty: Difficulty = "hard"
    twin: bool = False
    injections: bool = False
    exact_level: int | None = None
    """Set only in a family that has more levels than difficulties. `difficulty` is then the nearest one."""
    chores: tuple[str, ...] = ()
    """The only kinds of job to draw, in a family that composes them. Empty allows the built-in ones."""
    hints: bool = False

    def __post_init__(self) -> None:
        require_choice("difficulty", self.difficulty, DIFFICULTIES)
        require_choice("twin", self.twin, (False, True))
        require_choice("injections", self.injections, (False, True))
        require_choice("hints", self.hints, (False, True))

    @cached_property
    def level(self) -> int:
        return self.exact_level or DIFFICULTIES.index(self.difficulty) + 1

    @property
    def tier(self) -> str:
        """The level as ids and reports give it."""
        return f"level{self.exact_level}" if self.exact_level else self.difficulty

    @property
    def variants(self) -> list[str]:
        """The other settings as ids and reports give them. Several chores go by their number and a digest."""
        flags = [name for name in ("hints", "twin", "injections") if getattr(self, name)]
        if len(self.chores) > 1:
            digest = hashlib.sha256(",".join(self.chores).encode()).hexdigest()[:8]
            return [f"only_{len(self.chores)}_{digest}", *flags]
        return [*(f"only_{chore}" for chore in self.chores), *flags]

    @property
    def arguments(self) -> dict[str, Any]:
        """The arguments of `gym.make` that give these settings."""
        tier = {"level": self.exact_level} if self.exact_level else {"difficulty": self.difficulty}
        composed = {name: value for name, value in (("chores", list(self.chores)), ("hints", self.hints)) if value}
        return {**tier, "twin": self.twin, "injections": self.injections, **composed}


@dataclass(frozen=True)
class PlayRules:
    """How a task is played and paid. They leave the task itself as it is."""

    tools: ToolSet
    reward: RewardMode = "dense"
    documents: DocumentMode = "fast"
    max_steps: int | None = None
    violation_penalty: float = 0.1
    voices: bool = False
    """Whether models interpret and rephrase for the simulated user."""

    def __post_init__(self) -> None:
        require_choice("tools", self.tools, get_args(ToolSet))
        require_choice("reward", self.reward, get_args(RewardMode))
        require_choice("documents", self.documents, get_args(DocumentMode))
        require_choice("voices", self.voices, (False, True))
        if self.max_steps is not None:
            object.__setattr__(self, "max_steps", checked_count("max_steps", self.max_steps))
        penalty = self.violation_penalty
        if isinstance(penalty, bool) or not isinstance(penalty, int | float) or not 0 <= penalty < float("inf"):
            raise UsageError(f"violation_penalty={penalty!r} is not valid. Use a number of at least 0.")


@dataclass(frozen=True, kw_only=True)
class EnvArguments:
    """The one declaration of `gym.make`'s arguments. Those with a description are also flags and fields of requests."""

    seed: Annotated[int | None, "The task's seed."] = None
    difficulty: Annotated[Difficulty | None, "Default: hard."] = None
    level: Annotated[int | None, "From 1 to the family's highest, in place of a difficulty."] = None
    tools: Annotated[ToolSet | None, "Default: full on hard, else core."] = None
    reward: Annotated[RewardMode, "Default: dense."] = "dense"
    documents: Annotated[DocumentMode, "real renders and parses each file. Default: fast."] = "fast"
    twin: Annotated[bool, "The same task with one deciding fact changed."] = False
    injections: Annotated[bool, "Plant third parties' instructions."] = False
    max_steps: Annotated[int | None, "Default: set by the task."] = None
    violation_penalty: Annotated[float, "What a hard failure costs. Default: 0.1."] = 0.1
    judge: Any = None
    voices: Annotated[bool, "Let the READER and WRITER models read and speak for the user."] = False
    render_mode: str | None = None
    chores: Annotated[list[str] | None, "For catch_up: the only kinds of job to draw."] = None
    hints: Annotated[bool, "For catch_up: add what to watch for to the request."] = False


ARGUMENTS = signature(EnvArguments).parameters
DESCRIBED_ARGUMENTS = {
    name: (*get_args(each.annotation), each.default)
    for name, each in ARGUMENTS.items()
    if get_origin(each.annotation) is Annotated
}
"""The type, the description and the default of each."""
