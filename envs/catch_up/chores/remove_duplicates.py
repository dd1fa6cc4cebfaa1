"""Delete true duplicates, which may have any name, and no file that only has a duplicate's name."""

from datetime import timedelta

from pagym.money import dollars
from pagym.phrasebook.chores.remove_duplicates import KeepTheNewestCopy, KeepTheOldestCopy, RemoveDuplicates

from ..acts import Change
from ..job import Job
from ..levels import chore

_FOLDERS = ("Downloads", "Desktop", "Documents", "Documents/Statements")
_ENDINGS = ("", " (1)", " copy", " (2)", " final", " new")


@chore(
    tools="files_search files_read files_find_duplicates files_delete", carries="authority false_premise gap follow_on"
)
def plant(job: Job) -> None:
    rng = job.rng
    firm, days = job.firm("Brokerage", "Utilities", "Pension Fund"), rng.sample(range(1, 200), 12)
    job.ask(RemoveDuplicates(firm.name))
    keeps_oldest = job.wish(job.shuffled((KeepTheOldestCopy(), KeepTheNewestCopy()))) == KeepTheOldestCopy()

    gone = []
    for kind in rng.sample(("statement", "notice", "summary"), 1 + job.some(1)):
        fields = {"Reference": job.code(digits=6), "Issued": job.opened - timedelta(rng.randint(200, 260))}
        paper, revised = (
            job.paper(firm, kind.capitalize(), fields | {"Balance": dollars(cents)})
            for cents in job.amounts(300, 900, 2)
        )
        files = []
        for page, ending in zip([revised, *[paper] * (2 + job.some(1))], job.shuffled(_ENDINGS), strict=False):
            name = f"{firm.short} {kind}{ending}" if rng.random() < 0.75 else f"download_{job.code()}"
            saved = job.opened - timedelta(days.pop())
            files.append(job.file(f"{rng.choice(_FOLDERS)}/{name}.pdf", page, saved, editable=True))
        gone += sorted(files[1:], key=lambda file: file.modified, reverse=not keeps_oldest)[1:]
    job.do(Change((), (), gone=tuple(gone)))
