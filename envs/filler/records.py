"""Tops up the mail, notes, memory, history, calendar, contacts and payments. No payment touches the corporate card."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

from pagym.lazy import Lazy
from pagym.world.records import (
    Attachment,
    CalendarEvent,
    Contact,
    Memory,
    Message,
    Note,
    Thread,
    Transaction,
    Visit,
    WebPage,
)

from ..household import Person
from ..household.names import FIRST_NAMES, JOB_TITLES, LAST_NAMES, MAIL_DOMAINS
from ..scene import Scene
from .catalogue import APPOINTMENTS, GOODS, MAILS, NOTES, PAGES, PAPERS, PREFERENCES, PURCHASES
from .catalogue.vocabulary import ACQUAINTANCES, GREETING, LISTED_TRADES, SIGN_OFF
from .context import CLOCK, SPAN_DAYS, FillerContext, Occasion, free_id, iso
from .files import FileFiller, document, pick_medium, suffix
from .kinds import EventKind, MailKind, PaperKind, PurchaseKind
from .layout import write_prose
from .template import fill, stride

_NOT_IN_A_SLUG = re.compile(r"[^a-z0-9]+")
_DAYS_AHEAD = 42


def furnish(scene: Scene) -> None:
    """Fills each app to `scene.scale`, leaving alone what is planted and every topic in `scene.reserved_topics`.

    Call it last. An app stays short when all that it could hold is reserved, and memory when its list runs out.
    """
    context = FillerContext(scene)
    files, mail = FileFiller(context), MailFiller(context)
    plant_outings(context, files, mail)
    files.top_up()
    mail.top_up()
    top_up_events(context)
    top_up_transactions(context)
    top_up_contacts(context)
    top_up_notes(context)
    top_up_memory(context)
    top_up_history(context)


class MailFiller:
    def __init__(self, context: FillerContext) -> None:
        self.context = context
        self.threads = context.scene.planted(Thread)
        self._owner = context.scene.household.owner.mailbox
        self._attachment_ids = {
            *(file.id for thread in self.threads.values() for sent in thread.messages for file in sent.attachments),
            *(file.id for page in context.scene.planted(WebPage).values() for file in page.downloads),
        }

    def top_up(self) -> None:
        context = self.context
        no_plans = "schedule" in context.scene.reserved_topics
        for mail, occasion in context.deal_until("threads", MAILS, self.threads, context.scene.scale.threads):
            paper = PAPERS[mail.attachment] if mail.attachment else None
            if paper is None or (context.allows(paper) and not (no_plans and "{soon" in paper.body)):
                self.post(mail, occasion, paper)

    def post(self, mail: MailKind, occasion: Occasion, paper: PaperKind | None) -> None:
        seed, owner_first = occasion.seed, mail.party[0] == ">"
        sides = (fill(mail.party.lstrip(">"), occasion), self._owner)
        bodies = _bodies(mail)
        # Some conversations trail off before their last word.
        if len(bodies) > 2 and seed // 17 % 3 == 0:
            bodies = bodies[:-1]
        messages = [
            Message(
                sender=sides[(turn + owner_first) % 2],
                to=(sides[(turn + owner_first + 1) % 2],),
                sent=occasion.stamp(turn * (9 + seed % 67)),
                body=Lazy(write_prose, seed + turn, body, occasion),
                attachments=(self._attach(paper, occasion),) if paper and not turn else (),
            )
            for turn, body in enumerate(bodies)
        ]
        filed = self.context.today - occasion.day > 45 and seed // 101 % 4 > 0
        mailbox = mail.mailbox or ("sent" if owner_first and len(messages) == 1 else "archive" if filed else "inbox")
        id = free_id("thr", seed, self.threads)
        starred = not mail.mailbox and seed % 23 == 0
        self.threads[id] = Thread(id, fill(mail.subject, occasion), tuple(messages), mailbox, (), starred)

    def _attach(self, paper: PaperKind, occasion: Occasion) -> Attachment:
        id, medium = free_id("att", occasion.seed // 3, self._attachment_ids), pick_medium(paper, occasion)
        self._attachment_ids.add(id)
        return Attachment(id, f"{fill(paper.name, occasion)}.{suffix(medium)}", document(paper, occasion, medium))


@cache
def _bodies(mail: MailKind) -> tuple[str, ...]:
    """People greet and sign their first message. A firm's notice is whole as it stands."""
    bodies = [body.strip() for body in mail.body.split("\n--\n")]
    if mail.party.endswith(".mailbox}"):
        other = mail.party.lstrip(">").replace(".mailbox", "")
        writer, reader = ("{me}", other) if mail.party[0] == ">" else (other, "{me}")
        bodies[0] = "\n".join((GREETING.replace("NAME", reader), bodies[0], SIGN_OFF.replace("NAME", writer)))
    return tuple(bodies)


def top_up_notes(context: FillerContext) -> None:
    scene = context.scene
    notes = scene.planted(Note)
    planted_titles = {note.title for note in notes.values()}
    for kind, occasion in islice(context.deal_until("notes", NOTES, notes, scene.scale.notes), scene.scale.notes * 20):
        if (title := fill(kind.title, occasion)) not in planted_titles:
            id, body = free_id("note", occasion.seed, notes), Lazy(write_prose, occasion.seed, kind.body, occasion)
            notes[id] = Note(id, title, body, occasion.stamp(), kind.place, occasion.seed % 31 == 0)


def top_up_memory(context: FillerContext) -> None:
    scene = context.scene
    memory = scene.planted(Memory)
    for preference, occasion in context.deal_until("memory", PREFERENCES, memory, scene.scale.memories):
        memory.setdefault(preference.key, Memory(preference.key, fill(preference.value, occasion), iso(occasion.day)))


def top_up_history(context: FillerContext) -> None:
    scene = context.scene
    visits, pages, profile = scene.planted(Visit), scene.planted(WebPage), scene.household.owner.first
    latest: dict[str, str] = {}
    for kind, occasion in context.deal_until("visits", PAGES, visits, scene.scale.visits):
        title, site = fill(kind.title, occasion), fill(kind.place, occasion)
        url = f"https://{site}/{_NOT_IN_A_SLUG.sub('-', title.lower()).strip('-')}"
        if url not in pages:
            body = Lazy(write_prose, occasion.seed, kind.body, occasion)
            pages[url] = WebPage(url, title, body, (latest[site],) if site in latest else ())
            latest[site] = url
        id = free_id("vis", occasion.seed, visits)
        visits[id] = Visit(id, url, title, occasion.stamp(), profile)


def on_fitting_day(context: FillerContext, appointment: EventKind, occasion: Occasion) -> Occasion:
    day = occasion.day
    if "schedule" in context.scene.reserved_topics and day >= context.today - 7:
        day -= _DAYS_AHEAD + 14
    # An ordinal divides by 7 on Sundays.
    if appointment.days == "weekend":
        day -= (day % 7 + occasion.seed % 2) % 7 if day % 7 not in (0, 6) else 0
    elif appointment.days == "weekday" and day % 7 in (0, 6):
        day -= 2 + occasion.seed % 4
    return Occasion(occasion.pools, day, occasion.seed, occasion.basket)


def book(context: FillerContext, appointment: EventKind, occasion: Occasion) -> None:
    events = context.scene.planted(CalendarEvent)
    first, last = appointment.hours
    start = first * 60 + occasion.seed // 59 % ((last - first) * 2 + 1) * 30
    id, day = free_id("evt", occasion.seed, events), iso(occasion.day)
    events[id] = CalendarEvent(
        id,
        fill(appointment.title, occasion),
        day + CLOCK[start],
        day + CLOCK[start + appointment.minutes],
        calendar="Work" if appointment.topic in ("work", "meetings") else "Personal",
        location=fill(appointment.location, occasion),
        attendees=(fill(appointment.guest, occasion),) if appointment.guest else (),
        details=fill(appointment.details, occasion),
    )


def top_up_events(context: FillerContext) -> None:
    scene = context.scene
    events = scene.planted(CalendarEvent)
    for dealt, (appointment, occasion) in enumerate(
        context.deal_until("events", APPOINTMENTS, events, scene.scale.events)
    ):
        if dealt % 7 == 0 and "schedule" not in scene.reserved_topics:
            occasion = occasion._replace(day=context.today + 7 + occasion.day % (_DAYS_AHEAD - 7))
        book(context, appointment, on_fitting_day(context, appointment, occasion))


def top_up_contacts(context: FillerContext) -> None:
    scene = context.scene
    contacts, rng = scene.planted(Contact), scene.stream("filler/contacts")
    # A second Maya would make "write to Maya" ambiguous, so even a first name is not reused.
    first_words = {contact.name.partition(" ")[0] for contact in contacts.values()}
    taken = {text for contact in contacts.values() for text in (contact.name, contact.email) if text}
    for entry in islice(_candidates(context, rng), scene.scale.contacts * 20):
        if len(contacts) >= scene.scale.contacts:
            return
        seed, updated = rng.getrandbits(24), iso(context.today - 1 - int(rng.random() * SPAN_DAYS))
        if entry.name not in taken and entry.email not in taken and entry.name.partition(" ")[0] not in first_words:
            taken.add(entry.name)
            id = free_id("con", seed, contacts)
            contacts[id] = entry._replace(id=id, updated=updated)


def _candidates(context: FillerContext, rng: Random) -> Iterator[Contact]:
    home, reserved = context.scene.household, context.scene.reserved_topics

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
            firm = context.firms[trade][0]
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
            id="",
            name=f"{first} {last}",
            email=f"{first}.{last}@{domain}".lower(),
            phone=f"({home.city.area_code}) 555-01{int(random() * 100):02}" if random() < 0.7 else "",
            company=home.employer.name if at_work else "",
            role=JOB_TITLES[int(random() * len(JOB_TITLES))] if at_work else "",
            notes=notes[int(random() * len(notes))] if random() < 0.6 else "",
            groups=(group,),
        )


def plant_outings(context: FillerContext, files: FileFiller, mail: MailFiller) -> None:
    """Plants payments that leave a trace in several apps. An outing is planted whole or not at all."""
    scene, scale = context.scene, context.scene.scale
    events, transactions = scene.planted(CalendarEvent), scene.planted(Transaction)
    outings = context.deal(scene.stream("filler/outings"), [purchase for purchase in PURCHASES if purchase.receipt])
    for purchase, occasion in islice(outings, scale.files // 10):
        if len(transactions) >= scale.transactions or len(files.files) >= scale.files:
            return
        if (purchase.event and len(events) >= scale.events) or (purchase.mail and len(mail.threads) >= scale.threads):
            continue
        occasion = _with_basket(purchase, occasion)
        if purchase.event:
            occasion = on_fitting_day(context, purchase.event, occasion)
            book(context, purchase.event, occasion)
        if purchase.mail:
            mail.post(purchase.mail, occasion, purchase.receipt)
        if purchase.receipt:
            files.file(purchase.receipt, occasion)
        _charge(transactions, scene.household.card.id, purchase, occasion)


def top_up_transactions(context: FillerContext) -> None:
    scene = context.scene
    transactions = scene.planted(Transaction)
    accounts = (scene.household.card.id, scene.household.checking.id)
    # Whatever needs an appointment happens only as an outing.
    everyday = [purchase for purchase in PURCHASES if not purchase.event]
    for purchase, occasion in context.deal_until("transactions", everyday, transactions, scene.scale.transactions):
        _charge(transactions, accounts[occasion.seed // 41 % 3 == 0], purchase, _with_basket(purchase, occasion))


def _with_basket(purchase: PurchaseKind, occasion: Occasion) -> Occasion:
    goods, seed, (fewest, most) = GOODS[purchase.goods], occasion.seed, purchase.items
    first, step = seed // 97, stride(len(goods), seed)
    lines, subtotal = [], 0
    for line in range(fewest + seed // 29 % (most - fewest + 1)):
        name, price = goods[(first + line * step) % len(goods)]
        # Prices wander, so that no charge repeats as a subscription would.
        cents = price * (88 + (seed >> line) % 29) // 5 * 5
        lines.append((name, cents))
        subtotal += cents
    lines.append(("Tax", subtotal * (2 if purchase.topic == "groceries" else 7) // 100))
    if purchase.trade == "restaurant":
        lines.append(("Tip", subtotal * (17 + seed % 6) // 100))
    return Occasion(occasion.pools, occasion.day, seed, tuple(lines))


def _charge(transactions: dict[str, Transaction], account: str, purchase: PurchaseKind, occasion: Occasion) -> None:
    id = free_id("txn", occasion.seed, transactions)
    descriptor = fill(f"{{{purchase.trade}.descriptor}}", occasion)
    cents = -sum([cents for _, cents in occasion.basket])
    transactions[id] = Transaction(id, account, iso(occasion.day), descriptor, cents, purchase.category)
