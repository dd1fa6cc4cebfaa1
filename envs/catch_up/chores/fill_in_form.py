"""Fill in a form whose answers lie in the mail, the contacts, the calendar and the bank."""

from datetime import timedelta

from pagym.phrasebook.chores.answer_question import POLICY, Insured
from pagym.phrasebook.chores.fill_in_form import EmergencyContact, FillInTheForm
from pagym.phrasebook.instructions import CalledOff

from ..acts import Fill
from ..job import Job
from ..levels import chore


@chore(
    tools="email_search email_read contacts_search calendar_search files_search files_read sheets_write",
    carries="amendment authority false_premise gap follow_on late_reply live_change",
    long="follow_on",
)
def plant(job: Job) -> None:
    rng, city = job.rng, job.scene.household.city
    office, insurer = job.firm("Dive School", "Trekking", "Surgery Center"), job.firm("Mutual", "Health Plan")
    job.ask(FillInTheForm(office.name))
    numbers = [job.code("POL", 7) for _ in range(4)]
    if job.some(1):
        job.mail(insurer, "Your policy", Insured("health", numbers[3]), day=job.opened - timedelta(370))
    policy = job.figure(POLICY, numbers[:3], insurer, "Your policy", lambda number: Insured("health", number))

    friends = {}
    for number in rng.sample(range(100), 2):
        card = job.cards[job.person("Friend").name]
        friends[card.name] = job.scene.add(card._replace(phone=f"({city.area_code}) 555-01{number:02}")).phone
    friend = job.wish([EmergencyContact(name) for name in friends]).person
    answers = {f"Policy number with {insurer.name}": policy, "Emergency contact's phone": friends[friend]}

    if job.some(1):
        clinic, missed = job.firm("Family Medicine", "Dental"), rng.randrange(2)
        days = [job.opened - timedelta(150 * number + rng.randint(5, 90)) for number in range(3)]
        for number, day in enumerate([*days, job.ahead(30, 90)]):
            job.whole_day(f"{clinic.name} checkup", day, *[CalledOff()] * (number < missed))
        answers[f"Date of last checkup at {clinic.name}"] = str(days[missed])
    rows = [("Full name", job.home.user.name), *job.shuffled(answers.items())]
    blank = [rows[0], *((question, None) for question, _ in rows[1:])]
    job.do(Fill(job.sheet(f"Downloads/{office.name} form.xlsx", ("Question", "Answer"), blank), tuple(rows)))
