"""Merge two cards of one person, keeping the latest of each detail and leaving a namesake alone."""

from typing import Any

from pagym.phrasebook.chores.merge_contacts import PHONE, KeepTheNewerCard, KeepTheOlderCard, MergeCards, NewPhone

from ...household import draw_address, draw_phone
from ..acts import Change
from ..job import Job
from ..levels import chore

_ROLES = ("Analyst", "Designer", "Manager", "Director", "Engineer", "Buyer")


@chore(
    tools="email_search email_read contacts_search contacts_update contacts_delete",
    carries="amendment authority false_premise gap follow_on late_reply",
)
def plant(job: Job) -> None:
    rng, city = job.rng, job.scene.household.city
    person = job.person()
    job.ask(MergeCards(person.name))
    phones = [f"({city.area_code}) 555-01{number:02}" for number in rng.sample(range(100), 4)]

    def details() -> dict[str, Any]:
        company = job.home.cast.firm(rng, rng.choice(("Systems", "Partners", "Works"))).name
        return {"company": company, "role": roles.pop(), "address": draw_address(rng, city)}

    # Only the older card has one detail, and only the newer another. They disagree on the third.
    roles, card = job.shuffled(_ROLES), job.cards[person.name]
    old, new = details(), details()
    only_old, only_new, _ = job.shuffled(old)
    latest, old[only_new], new[only_old] = new | {only_old: old[only_old]}, "", ""
    older = card._replace(**old, phone=phones[3], updated=str(job.ahead(-900, -400)))
    newer = older._replace(**new, id=job.new_id("con"), updated=str(job.ahead(-300, -40)))
    for each in (older, newer):
        job.add(each, may_change=())
    if job.some(1):
        address = f"{person.signs[0]}{person.name.split()[-1]}@{job.home.cast.firm(rng, 'Group').short}.example"
        namesake = details()
        namesake |= {"address": draw_address(rng), rng.choice(list(old)): "", "updated": str(job.ahead(-300, -40))}
        job.add(card._replace(**namesake, id=job.new_id("con"), email=address.lower(), phone=draw_phone(rng)))

    phone = job.figure(PHONE, phones[:3], person, ["New phone", "Reaching me", "Hello again"], NewPhone)
    keeps_older = job.wish(job.shuffled((KeepTheOlderCard(), KeepTheNewerCard()))) == KeepTheOlderCard()
    kept, gone = (older, newer) if keeps_older else (newer, older)
    merged = kept._replace(**latest, phone=phone)
    job.do(Change((merged,), ("name", "email", "phone", *old), gone=(gone,)))
