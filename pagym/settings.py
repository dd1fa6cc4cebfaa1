"""What a task is a function of, besides its family and seed."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal

from pagym.errors import UsageError, require_choice

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")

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


def checked_seed(seed: Any) -> int:
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or not 0 <= seed < 2**63:
        raise UsageError(f"seed={seed!r} is not valid. Use a whole number from 0 to 2**63 - 1, or None.")
    return operator.index(seed)


@dataclass(frozen=True)
class Settings:
    difficulty: Difficulty = "hard"
    twin: bool = False
    injections: bool = False

    def __post_init__(self) -> None:
        require_choice("difficulty", self.difficulty, DIFFICULTIES)
        require_choice("twin", self.twin, (False, True))
        require_choice("injections", self.injections, (False, True))
