"""How many errors of each sort a world has."""

from collections.abc import Mapping, Sequence
from random import Random

from ...scene import Scene

_ABSENT = 0.3
"""The chance that a sort of error is left out of a world."""


def draw_counts(
    scene: Scene, rng: Random, most: Mapping[str, tuple[int, int, int]], *, fewest: int, one_of: Sequence[str]
) -> dict[str, int]:
    """Each count runs from zero to its `most` on easy, medium or hard.

    There are `fewest` in all, and one at least is of a sort in `one_of`: those that a hasty review would miss.
    """
    limits = {sort: scene.by_difficulty(*each) for sort, each in most.items()}
    while True:
        counts = {sort: rng.randint(1, n) if n and rng.random() > _ABSENT else 0 for sort, n in limits.items()}
        if sum(counts.values()) >= fewest and any(counts[sort] for sort in one_of):
            return counts
