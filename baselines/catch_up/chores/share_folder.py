from pagym.phrasebook.chores.share_folder import NeverShareHealth, NeverSharePay, ShareTheFolder, ToEdit, ToView

from ...script import Play, found
from ..acts import Act, Call
from ..case import Case
from ..solver import solver

_SIGNS = {NeverSharePay(): r"(salary|pay|wage)\b", NeverShareHealth(): r"(diagnosis|medication|surgery)"}


@solver(ShareTheFolder)
def solve(case: Case) -> Play[list[Act]]:
    sign = _SIGNS[(yield from case.rule(NeverSharePay, NeverShareHealth))]
    access = "view" if (yield from case.wish(ToView, ToEdit)) == ToView() else "edit"
    people = [(yield from case.address(case.party))]
    in_folder = [paper for paper in (yield from case.papers()) if f"/{case.party}/" in paper.path]
    harmless = (paper for paper in in_folder if not found(sign, paper.text))
    return [Call("files_share", {"path": paper.path, "people": people, "access": access}) for paper in harmless]
