from pagym.phrasebook.chores.remove_duplicates import KeepTheNewestCopy, KeepTheOldestCopy, RemoveDuplicates

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(RemoveDuplicates)
def solve(case: Case) -> Play[list[Act]]:
    saved = {
        row["path"]: row["modified"] for row in (yield from case.reader.rows("files_search", query=f'"{case.party}"'))
    }
    keeps_newest = (yield from case.wish(KeepTheOldestCopy, KeepTheNewestCopy)) == KeepTheNewestCopy()
    groups = (
        row["paths"] for row in (yield from case.reader.rows("files_find_duplicates")) if row["paths"][0] in saved
    )
    spare = (path for paths in groups for path in sorted(paths, key=saved.__getitem__, reverse=keeps_newest)[1:])
    return [Call("files_delete", {"path": path}) for path in spare]
