"""Take back the access of those whose work on a project has ended, and of nobody who was kept on."""

from datetime import timedelta

from pagym.documents import Fields, Heading, Page
from pagym.phrasebook.chores.revoke_access import LAST_DAY, RevokeAccess, WorksUntil
from pagym.world.arrangements import Share
from pagym.world.tables import ref

from ..acts import Change
from ..job import Job
from ..levels import chore

_FILES = ("budget", "brief", "timeline", "contacts")


@chore(
    tools="email_search email_read files_search files_info files_unshare",
    carries="amendment false_premise follow_on",
    needs="business",
    long="follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    client, subjects = job.firm("Museum", "Hotels", "Festival"), ["My dates", "Wrapping up", "Availability"]
    job.ask(RevokeAccess(client.name))
    people, ended = [], []
    for fate in job.shuffled(["doubted", "ended", *rng.sample(("kept on", "staying", "left early"), job.some(3))]):
        people.append(person := job.person("Freelancer"))
        past, future = job.today - timedelta(rng.randint(1, 2)), job.ahead(9, 40)
        if fate == "doubted":
            days = [*job.shuffled((job.today - timedelta(1), future)), future + timedelta(14)]
            last = job.figure(LAST_DAY, days, person, subjects, lambda day: WorksUntil(client.name, day))
        else:
            last, other = (past, future) if fate in ("ended", "left early") else (future, past)
            if fate in ("kept on", "left early"):
                job.mail(person, subjects, WorksUntil(client.name, other), day=job.opened - timedelta(30))
            job.mail(person, subjects, WorksUntil(client.name, last), day=job.opened)
        ended += [person] if last < job.today else []

    gone = []
    for number, name in enumerate(rng.sample(_FILES, 1 + job.some(2))):
        page = Page((Heading(f"{client.name} project: {name}"), Fields((("Revision", job.code(digits=3)),))))
        file = job.file(f"Documents/Projects/{client.short} {name}.pdf", page, job.ahead(-90, -25), private=False)
        for person in (each for each in people if not number or rng.random() < 0.6):
            share = Share(f"{ref(file)} {person.address}", ref(file), person.address, rng.choice(("view", "edit")))
            job.add(share, may_change=())
            gone += [share] if person in ended else []
    job.do(Change((), (), gone=tuple(gone)))
