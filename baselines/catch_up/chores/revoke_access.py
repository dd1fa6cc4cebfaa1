from pagym.phrasebook.chores.revoke_access import LAST_DAY, RevokeAccess, WorksUntil

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(RevokeAccess)
def solve(case: Case) -> Play[list[Act]]:
    ended = set()
    for address, said in {each.mail.address: each for each in (yield from case.said(WorksUntil))}.items():
        if (yield from case.updated(said, LAST_DAY, "day")).what.day < case.today:
            ended.add(address)
    calls: list[Act] = []
    for row in (yield from case.reader.rows("files_search", query=f'"{case.party}"')):
        shared = (yield from case.reader.result("files_info", path=row["path"]))["shared_with"]
        if people := sorted(ended.intersection(each.split()[0] for each in shared)):
            calls.append(Call("files_unshare", {"path": row["path"], "people": people}))
    return calls
