"""File new scans as the old ones are filed."""

from datetime import date, timedelta
from typing import NamedTuple

from pagym.documents import Page
from pagym.money import dollars
from pagym.phrasebook.chores.file_scans import FileTheScans

from ..acts import Move
from ..job import Job
from ..levels import chore

_PAPERS = {
    "Mutual": ("Insurance", ("Premium notice", "Claim letter", "Policy schedule")),
    "Medical Group": ("Health", ("Statement", "Lab report", "Receipt")),
    "Water District": ("House", ("Bill", "Meter report", "Receipt")),
    "Academy": ("School", ("Fee notice", "Receipt", "Trip invoice")),
    "Investments": ("Money", ("Statement", "Trade confirmation", "Fee notice")),
}
_FOLDERS = ("Documents/{area}/{firm}", "Documents/{kind}s/{firm}", "Archive/{firm}", "Documents/{firm}/{kind}s")
_NAMES = ("{day} {kind}", "{firm}_{kind}_{compact}", "{kind} {reference}", "{month} {firm} {reference}")


class Scheme(NamedTuple):
    folder: str
    name: str
    dated_by: str
    """The field of the paper whose date goes in the name."""


@chore(tools="files_search files_read files_move", carries="follow_on precedent")
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_PAPERS))
    firm, (area, papers) = job.firm(trade), _PAPERS[trade]
    kinds, lag = rng.sample(papers, 2), timedelta(rng.randint(32, 50))
    job.ask(FileTheScans(firm.name))

    def paper(kind: str, issued: date, scheme: Scheme) -> tuple[Page, str]:
        days, reference = (
            {"Issued": issued, "Period ending": issued - lag},
            job.code(digits=6),
        )
        facts = {"Reference": reference, **{label: f"{day:%m/%d/%Y}" for label, day in days.items()}}
        page = job.paper(firm, kind, facts | {"Amount": dollars(job.amounts(20, 400)[0])})
        day = days[scheme.dated_by]
        parts = {"day": day, "compact": f"{day:%Y%m%d}", "month": f"{day:%Y-%m}", "reference": reference}
        return page, f"{scheme.folder}/{scheme.name}.pdf".format(area=area, firm=firm.short, kind=kind, **parts)

    def past(kind: str, scheme: Scheme, day: date) -> None:
        page, path = paper(kind, day, scheme)
        job.file(path, page, day + timedelta(3), editable=True)

    parts = rng.sample(_FOLDERS, 2), rng.sample(_NAMES, 2), rng.choices(("Issued", "Period ending"), k=2)
    scheme = job.habit([Scheme(*each) for each in zip(*parts, strict=True)], kinds, past)
    moves = []
    for number in range(1 + job.some(1)):
        page, path = paper(kinds[0], job.opened - timedelta(2 + 9 * number), scheme)
        moves.append((job.file(f"Scans/scan{job.code(digits=4)}.pdf", page, job.opened, editable=True), path))
    job.do(Move(tuple(moves)))
