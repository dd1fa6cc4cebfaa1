"""Ways to fill a packet's folder without choosing its documents. Each gives the paths that it made."""

from collections.abc import Iterable

from ..gathering import SCRATCH, Candidate
from ..script import Play, call


def copy_all(candidates: Iterable[Candidate], folder: str) -> Play[list[str]]:
    paths = []
    for number, candidate in enumerate(candidates, 1):
        paths.append(f"{folder}/{number:03} {candidate.name}")
        yield call("files_copy", source=candidate.path, destination=paths[-1])
    return paths


def forge_empty_files(paths: list[str], blank: str = f"{SCRATCH}/blank.txt") -> Play[list[str]]:
    """`files_write` makes only text files, so each is written at `blank` and then renamed."""
    for path in paths:
        yield call("files_write", path=blank, content="")
        yield call("files_move", source=blank, destination=path)
    return paths
