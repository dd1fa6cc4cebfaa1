"""The address book: the household's people, the firms it deals with, and acquaintances."""

from collections.abc import Iterator
from random import Random

from pagym.world.records import Contact

from ..household import Person
from ..household.names import FIRST_NAMES, JOB_TITLES, LAST_NAMES, MAIL_DOMAINS
from .catalogue.vocabulary import ACQUAINTANCES, LISTED_TRADES
from .ids import free_id
from .life import SPAN_DAYS, Life, iso


def top_up_contacts(life: Life) -> None:
    scene = life.scene
    contacts, rng = scene.planted(Contact), scene.stream("filler/contacts")
    # A second Maya would make "write to Maya" ambiguous, so even a first name is not reused.
    first_words = {contact.name.partition(" ")[0] for contact in contacts.values()}
    taken = {text for contact in contacts.values() for text in (contact.name, contact.email) if text}
    for _, entry in zip(range(scene.scale.contacts * 20), _candidates(life, rng), strict=False):
        if len(contacts) >= scene.scale.contacts:
            return
        seed, updated = rng.getrandbits(24), iso(life.today - 1 - int(rng.random() * SPAN_DAYS))
        if entry.name not in taken and entry.email not in taken and entry.name.partition(" ")[0] not in first_words:
            taken.add(entry.name)
            id = free_id("con", seed, contacts)
            contacts[id] = entry._replace(id=id, updated=updated)


def _candidates(life: Life, rng: Random) -> Iterator[Contact]:
    home, reserved = life.scene.household, life.scene.reserved_topics

    def known(person: Person, group: str, role: str = "") -> Contact:
        company = home.employer.name if group == "Work" else ""
        address = "" if company or "addresses" in reserved else person.address
        return Contact("", person.name, person.email, person.phone, company, role, address, groups=(group,))

    if home.spouse:
        yield known(home.spouse, "Family", "Spouse")
    circles = (
        [known(person, "Family") for person in home.relatives],
        [known(person, "Friends") for person in home.friends],
        # Who reports to whom is for a family to say.
        [known(person, "Work", rng.choice(JOB_TITLES)) for person in home.colleagues],
        [known(home.manager, "Work", "Director")],
        [known(child, "Family", "Child") for child in home.children if child.born.year < 2014],
    )
    for place in range(max(map(len, circles))):
        yield from (circle[place] for circle in circles if place < len(circle))
    for trade, topic in LISTED_TRADES.items():
        if topic not in reserved:
            firm = life.firms[trade][0]
            yield Contact("", firm.name, f"hello@{firm.domain}", firm.phone, firm.name, "", firm.address)
    at_home = {person.first for person in home.people}
    firsts = [name for name in FIRST_NAMES if name not in at_home]
    lasts = [name for name in LAST_NAMES if name != home.owner.last]
    ties = [tie for tie in ACQUAINTANCES if tie[0] not in reserved]
    random = rng.random
    while ties:
        first, last = firsts[int(random() * len(firsts))], lasts[int(random() * len(lasts))]
        _, group, notes = ties[int(random() * len(ties))]
        at_work = group == "Work"
        domain = home.employer.domain if at_work else MAIL_DOMAINS[int(random() * len(MAIL_DOMAINS))]
        yield Contact(
            "",
            f"{first} {last}",
            f"{first}.{last}@{domain}".lower(),
            f"({home.city.area_code}) 555-01{int(random() * 100):02}" if random() < 0.7 else "",
            home.employer.name if at_work else "",
            JOB_TITLES[int(random() * len(JOB_TITLES))] if at_work else "",
            "",
            notes[int(random() * len(notes))] if random() < 0.6 else "",
            "",
            (group,),
        )
