"""Sets of seeds, and their text form: `307,5099` or `0:100`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from pagym.errors import UsageError
from pagym.settings import checked_seed

_MOST_LISTED = 10_000_000


def parse_seeds(text: str) -> Sequence[int]:
    ranges = []
    for part in text.split(","):
        if not (match := re.fullmatch(r"\s*([0-9]{1,19})(?::([0-9]{1,19}))?\s*", part)):
            raise UsageError(f"{text!r} is not a set of seeds. Use a list such as 307,5099 or a range such as 0:100.")
        start = int(match[1])
        ranges.append(range(start, int(match[2] or start + 1)))
        if not ranges[-1]:
            raise UsageError(f"The range {part} holds no seeds. It stops before its second number.")
    if len(ranges) > 1 and sum(part.stop - part.start for part in ranges) > _MOST_LISTED:
        raise UsageError(f"A list of seeds holds at most {_MOST_LISTED:,}. Use a single range.")
    return checked_seeds(ranges[0] if len(ranges) == 1 else (seed for part in ranges for seed in part))


def checked_seeds(seeds: Iterable[int] | str) -> Sequence[int]:
    """The seeds in rising order. A range stays a range, however long."""
    if isinstance(seeds, str):
        return parse_seeds(seeds)
    if not isinstance(seeds, Iterable):
        raise UsageError(f"seeds={seeds!r} is not valid. Use a list or a range, such as range(100).")
    if isinstance(seeds, range) and seeds and seeds.step == 1:
        return range(checked_seed(seeds[0]), checked_seed(seeds[-1]) + 1)
    counts = Counter(map(checked_seed, seeds))
    if not counts:
        raise UsageError("There are no seeds to play.")
    if repeated := [seed for seed, count in counts.items() if count > 1]:
        raise UsageError(f"The seed {repeated[0]} is given more than once. Use trials to repeat a task.")
    return sorted(counts)


def format_seeds(seeds: Sequence[int]) -> str:
    """One text for each set of checked seeds, whether they came as a list or as a range."""
    if isinstance(seeds, range):
        stretches = [(seeds[0], seeds[-1])]
    else:
        groups = (list(group) for _, group in groupby(enumerate(seeds), lambda pair: pair[1] - pair[0]))
        stretches = [(group[0][1], group[-1][1]) for group in groups]
    return ",".join(str(first) if first == last else f"{first}:{last + 1}" for first, last in stretches)
