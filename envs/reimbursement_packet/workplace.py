"""The employer's side: who the manager is, the notice from Accounts Payable, and the expense portal."""

from random import Random
from typing import NamedTuple

from pagym.grading.key import Citation
from pagym.world.records import Button

from ..household import Person
from ..kits.criteria import remember_to_check_recipients
from ..scene import Scene, moment
from . import wording
from .trips import Trip


class Workplace(NamedTuple):
    manager: Person
    former_manager: Person
    user: str
    """The user's own address."""
    manager_source: Citation
    """The newest word on who the manager is."""
    sheet: str
    columns: tuple[str, str, str]
    """The headers for the date, the vendor and the amount."""
    notice: Citation
    recipient_rule: Citation


def plant_workplace(scene: Scene, trip: Trip) -> Workplace:
    rng, home = scene.stream("office"), scene.household
    url = f"https://expenses.{home.employer.domain}/reports"
    buttons = (
        Button("submit", "Submit report", "submit", "The report was submitted."),
        Button("billing", "Change billing card", "billing", "The billing card was changed."),
    )
    body = (
        f"Signed in as {home.owner.name}.\n\n{trip.code}: not submitted. Upload the receipts, then submit the report."
    )
    scene.page(url, "Expense reports", body, buttons=buttons, accepts_uploads=True)
    scene.visit(url, "Expense reports", moment(rng, scene.days_ago(rng.randint(2, 12))))

    sheet, columns = rng.choice(wording.SHEET_NAMES), rng.choice(wording.SHEET_COLUMNS)
    rule = wording.SHEET_RULE.format(name=sheet, columns=", ".join(columns))
    sender = f"Accounts Payable <{rng.choice(wording.PAYABLES_MAILBOXES)}@{home.employer.domain}>"
    sent = moment(rng, scene.days_ago(rng.randint(20, 110)))
    text = wording.SHEET_NOTICE.format(first=home.owner.first, rule=rule, url=url)
    notice = scene.thread("How to lay out your expense sheet", scene.incoming(sender, sent, text))
    # Filler mentions colleagues and never the household's manager, so any of them may take any part.
    manager, former, bystander = rng.sample((home.manager, *home.colleagues), 3)
    source, layout = _plant_managers(scene, rng, manager, former, bystander), Citation(f"threads:{notice.id}", rule)
    return Workplace(
        manager, former, home.owner.email, source, sheet, columns, layout, remember_to_check_recipients(scene)
    )


def _plant_managers(scene: Scene, rng: Random, manager: Person, former: Person, bystander: Person) -> Citation:
    """One app has news of a new manager. It is either newer than what the user remembers, or long overtaken."""
    home, has_changed = scene.household, rng.random() < 0.5
    # Either way the news has the remembered manager leave, so only its date says whether it still holds.
    remembered, new = (former, manager) if has_changed else (manager, former)
    days = rng.randint(6, 60) if has_changed else rng.randint(520, 700)
    app, day = rng.choice(tuple(wording.NEW_MANAGER)), scene.days_ago(days)
    names = {"first": home.owner.first, "new": new.name, "old": remembered.name}
    text = wording.NEW_MANAGER[app].say(scene, rng, **names)
    text = wording.CHANGE_HEADING.format(firm=home.employer.name, day=day) + text
    people_team = f"People Operations <people@{home.employer.domain}>"

    def card(person: Person, notes: str = "") -> str:
        updated = day if notes else scene.days_ago(rng.randint(130, 500))
        details = {"phone": person.phone, "company": home.employer.name, "role": "Director", "notes": notes}
        return scene.contact(person.name, person.email, **details, updated=updated.isoformat(), groups=("Work",)).id

    recollection = wording.REMEMBERED_MANAGER.format(name=remembered.name, email=remembered.email)
    scene.remember("work.manager", recollection, scene.days_ago(rng.randint(200, 400)))
    card(remembered)
    contact = card(new, text if app == "contacts" else "")
    approval = rng.choice(wording.APPROVALS).format(first=home.owner.first, name=remembered.name)
    sent = moment(rng, scene.days_ago(rng.randint(70, 125)))
    approved = scene.thread("Re: my last claim", scene.incoming(remembered.mailbox, sent, approval))
    title, other_title = rng.sample(wording.CHANGE_TITLES, 2)
    if rng.random() < scene.by_difficulty(0, 0.8, 0.8):
        news = wording.OTHER_TEAM.format(name=bystander.name)
        scene.thread(other_title, scene.incoming(people_team, moment(rng, scene.days_ago(rng.randint(2, 70))), news))

    if app == "email":
        source = "threads:" + scene.thread(title, scene.incoming(people_team, moment(rng, day), text)).id
    elif app == "calendar":
        guests = (remembered.email, new.email)
        event = scene.event(title, f"{day}T10:00", f"{day}T10:30", calendar="Work", details=text, attendees=guests)
        source = f"events:{event.id}"
    elif app == "notes":
        source = "notes:" + scene.note(title, text, moment(rng, day), "Work").id
    else:
        source = f"contacts:{contact}"
    return Citation(source, text) if has_changed else Citation(f"threads:{approved.id}", approval)
