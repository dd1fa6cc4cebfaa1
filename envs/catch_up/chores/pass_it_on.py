"""Pass a message to whoever holds an office today, by the club's dated announcements."""

from datetime import timedelta

from pagym.grading.checks.effects import Chooses
from pagym.phrasebook.chores.pass_it_on import MyNumber, TakesOver, TellTheHolder, handover_of

from ..acts import Send
from ..job import Job
from ..levels import chore

_OFFICES = ("treasurer", "secretary", "registrar", "president")


@chore(
    tools="email_search email_read contacts_search email_draft email_send",
    carries="amendment false_premise follow_on late_reply",
)
def plant(job: Job) -> None:
    rng = job.rng
    club, (role, other_role) = job.firm("Rowing Club", "Homeowners", "Chess Society"), rng.sample(_OFFICES, 2)
    number, subjects = job.code("M"), ["Club news", "From the committee", "Changes"]
    job.ask(TellTheHolder(club.name, role, number))

    # The card that names the office is of someone who has left it, or soon will.
    people = [job.person(f"{role.capitalize()}, {club.short}")]
    for days_ago in sorted(rng.sample(range(40, 300, 20), 1 + job.some(1)), reverse=True):
        day, is_first = job.opened - timedelta(days_ago), len(job.cites) == 0
        people += [] if is_first and rng.random() < 0.5 else [job.person("Member")]
        job.mail(club, subjects, TakesOver(people[-1].name, role, day), day=day - timedelta(rng.randint(3, 15)))
    holder, successor = people[-1], job.person("Member")
    days = [*job.shuffled((job.today, job.ahead(9, 20))), job.ahead(21, 40)]
    day = job.figure(handover_of(role), days, club, subjects, lambda each: TakesOver(successor.name, role, each))
    people.append(successor)
    if job.some(1):
        people.append(job.person("Member"))
        job.mail(club, subjects, TakesOver(people[-1].name, other_role, job.ahead(-1, 0)))

    holder = successor if day <= job.today else holder
    others = tuple(person.address for person in people if person != holder)
    job.do(Send(holder, (holder.address, others), "Membership", MyNumber(number), Chooses(number)))
