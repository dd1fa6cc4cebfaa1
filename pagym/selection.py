"""Which tasks are meant. The commands, `rollout`, the env and the adapters all read families and seeds here."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pagym.errors import UsageError
from pagym.extensions import import_named, is_module_name
from pagym.registry import Family, find_family
from pagym.registry import families as registered
from pagym.settings import SPLITS, checked_seed, is_whole

FamilyName = str | os.PathLike[str] | Family
"""A registered name, "module:name" to import its module first, or a bundle's folder."""
Families = FamilyName | Iterable[FamilyName]
Seeds = int | str | Iterable[int]
"""One, several, a split's name, or text such as "307,5099" or "0:100"."""

NO_SEEDS = "Say which tasks to play: --seeds 0:100, --seeds 307,5099 or --split demo|dev|test."
_MOST_LISTED = 10_000_000


class TaskName(NamedTuple):
    family: str
    seed: int

    @property
    def id(self) -> str:
        return f"{self.family}_{self.seed}"


def select_family(name: FamilyName, *, imports: bool = True) -> Family:
    """`imports=False` is for a name that came over the network."""
    if isinstance(name, Family):
        return name
    if not isinstance(name, str | os.PathLike):
        raise UsageError(f"family={name!r} is not valid. Use a family's name or a bundle's folder.")
    if _is_folder(name := os.fspath(name)):
        from pagym.bundle.load import bundle_family

        return bundle_family(Path(name))
    module, colon, family = name.partition(":")
    if colon and imports and is_module_name(module):
        import_named(module)
        return find_family(family)
    return find_family(name)


def select_families(given: Families) -> dict[str, Family]:
    """Each under a name that means the same in any process. A folder of bundles stands for each bundle in it."""
    found: dict[str, Family] = {}
    for entry in given if isinstance(given, Iterable) and not isinstance(given, str) else [given]:
        if isinstance(entry, str | os.PathLike) and _is_folder(os.fspath(entry)):
            found |= {str(folder.resolve()): select_family(folder.absolute()) for folder in bundles_in(Path(entry))}
            continue
        family = select_family(entry)
        if found.setdefault(entry if isinstance(entry, str) else family.name, family) != family:
            raise UsageError(f"Two different families are named {family.name!r}.")
    if not found:
        raise UsageError("Name at least one family or bundle folder.")
    return found


def select_tasks(families: Mapping[str, Family], seeds: Sequence[int]) -> Iterator[TaskName]:
    """Each bundle once, and then the families in turn at each seed, so that any first few are a fair mix."""
    yield from (TaskName(name, family.fixed.seed) for name, family in families.items() if family.fixed)
    if generated := [name for name, family in families.items() if not family.fixed]:
        yield from (TaskName(name, seed) for seed in seeds for name in generated)


def max_level(family: FamilyName) -> int:
    """The family's highest level. Its lowest is 1."""
    return select_family(family).max_level


def bundles_in(folder: Path) -> list[Path]:
    """The folder itself if it is a bundle, or else the bundles directly inside it."""
    inside = sorted(path.parent for path in folder.glob("*/task.json"))
    return inside if inside and not (folder / "task.json").exists() else [folder]


def _is_folder(name: str) -> bool:
    return name not in registered() and os.path.isdir(name)


def parse_seeds(text: str) -> Sequence[int]:
    ranges = []
    for part in text.split(","):
        if not (match := re.fullmatch(r"\s*([0-9]{1,19})(?::([0-9]{1,19}))?\s*", part)):
            raise UsageError(f"{text!r} is not a set of seeds. Use 307,5099, a range such as 0:100, or a split.")
        start = int(match[1])
        ranges.append(range(start, int(match[2] or start + 1)))
        if not ranges[-1]:
            raise UsageError(f"The range {part} holds no seeds. It stops before its second number.")
    if len(ranges) > 1 and sum(part.stop - part.start for part in ranges) > _MOST_LISTED:
        raise UsageError(f"A list of seeds holds at most {_MOST_LISTED:,}. Use a single range.")
    return checked_seeds(ranges[0] if len(ranges) == 1 else (seed for part in ranges for seed in part))


def checked_seeds(seeds: Seeds) -> Sequence[int]:
    """The seeds in rising order. A range stays a range, however long."""
    if isinstance(seeds, str):
        return checked_seeds(SPLITS[seeds]) if seeds in SPLITS else parse_seeds(seeds)
    if is_whole(seeds):
        return [checked_seed(seeds)]
    # An array with no dimensions claims to be iterable.
    if not isinstance(seeds, Iterable) or getattr(seeds, "ndim", 1) != 1:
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
