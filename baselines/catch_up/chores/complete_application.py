from datetime import timedelta

from pagym.phrasebook.chores.complete_application import ChecklistAttached, CompleteIt, PaperAccepted, PaperNeededAgain
from pagym.phrasebook.chores.send_document import Attached

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(CompleteIt)
def solve(case: Case) -> Play[list[Act]]:
    checklist = yield from case.attached((yield from case.said(ChecklistAttached))[-1])
    last_words = {each.what.paper: each.what for each in (yield from case.said(PaperAccepted, PaperNeededAgain))}
    paths = []
    for row in checklist.rows:
        if not isinstance(last_words.get(row["Paper"].lower()), PaperAccepted):
            oldest = str(case.today - timedelta(int(row["No older than"].split()[0])))
            papers = yield from case.papers(f'"{row["Paper"]}"')
            paths.append(next(paper.path for paper in papers if paper.fields["Issued"] >= oldest))
    return [Send(case.party, (yield from case.address(case.party)), "My application", Attached(), tuple(paths))]
