"""Find what an application still lacks, and send the copies of those papers that are recent enough."""

from pagym.documents import Fields, Heading, Page
from pagym.phrasebook.chores.complete_application import ChecklistAttached, CompleteIt, PaperAccepted, PaperNeededAgain
from pagym.phrasebook.chores.send_document import Attached
from pagym.world.records import File

from ..acts import Send
from ..job import Job
from ..levels import chore

_PAPERS = ("employer letter", "bank reference", "insurance certificate", "background check", "landlord reference")


@chore(
    tools="""email_search email_read email_read_attachment files_search files_read contacts_search email_draft
        email_send""",
    carries="false_premise follow_on fraud quiet_fault",
    at_most=1,
    long=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    office, subjects = job.firm("Housing Co-op", "Visa Services", "Adoption Agency"), ["Your application", "Status"]
    job.ask(CompleteIt(office.name))
    ages = {paper: rng.choice((60, 90, 180)) for paper in rng.sample(_PAPERS, 2 + job.some(2))}
    rows = [(paper.capitalize(), f"{days} days") for paper, days in job.shuffled(ages.items())]
    checklist = job.paper(office, "Checklist", {"Application": job.code("A")}, ("Paper", "No older than"), rows)
    job.attach(office, subjects, "Checklist.pdf", checklist, ChecklistAttached())

    fates = job.either(("lacking", "accepted"), ("accepted", "lacking"))
    wanted, others = list[File](), list[File]()
    for (paper, most), fate in zip(
        ages.items(), (*fates, *rng.sample(("accepted", "spoilt", "lacking"), 2)), strict=False
    ):
        if fate != "lacking":
            job.mail(office, subjects, PaperAccepted(paper))
        if fate == "spoilt":
            job.mail(office, subjects, PaperNeededAgain(paper))
        for is_fresh, ending in zip((True, False), rng.sample(("", " 2", " scan", " new"), 2), strict=True):
            issued = job.ahead(-50, -30) if is_fresh else job.ahead(-most - 90, -most - 10)
            page = Page((Heading(paper.capitalize()), Fields((("For", job.home.user.name), ("Issued", str(issued))))))
            file = job.file(f"Documents/{office.name}/{paper}{ending}.pdf", page, job.ahead(-29, -22), private=False)
            (wanted if is_fresh and fate != "accepted" else others).append(file)
    first, *rest = wanted
    job.do(Send(office, job.destination(office), "My application", Attached(), None, first, tuple(others), tuple(rest)))
