"""Putting the facts on the laptop. What is missing is drawn like the rest and then left out, so a twin only adds."""

from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from pagym.documents import Page
from pagym.grading.key import Citation
from pagym.money import amount
from pagym.world.records import Button, CalendarEvent, Thread, WebPage
from pagym.world.tables import ref

from ..household import draw_firm
from ..scene import Scene, moment
from . import papers, wording
from .facts import Facts, Purchase


class Trail(NamedTuple):
    """The refs of one kind of evidence."""

    right: tuple[str, ...]
    near_misses: tuple[str, ...]


class Paperwork(NamedTuple):
    id: str
    record: str
    mail: tuple[Thread, ...]
    history: str
    flag_source: Citation
    guide: tuple[WebPage, ...]
    """The capture app's pages, where no mail explains its duplicate flag."""


def plant_paperwork(scene: Scene, facts: Facts, folder: str) -> Paperwork:
    """The records, the mail about this one, and the portal."""
    rng, employer, purchase = scene.stream("paperwork"), scene.household.employer, facts.purchase
    first, *rest = purchase.lines
    # The total is printed as it was paid, so what the misread line loses, the difference seems to gain.
    misread = purchase._replace(
        lines=(first._replace(unit_cents=first.unit_cents + facts.misread_by), *rest),
        charges=(purchase.charges[0]._replace(cents=purchase.difference - facts.misread_by * first.quantity),),
    )
    layout = scene.pick(rng, *wording.RECORD_LAYOUTS)
    ids = [f"PR-{number}" for number in rng.sample(range(10_000, 99_999), 1 + len(facts.other_purchases))]
    files = [
        scene.file(
            f"{folder}/Records/{id}.{layout}",
            papers.record(id, bought, facts.record_has_currency, layout),
            moment(rng, bought.day),
        )
        for id, bought in zip(ids, (misread, *facts.other_purchases), strict=True)
    ]
    url, is_told = f"https://expenses.{employer.domain}", scene.by_difficulty(True, False, False)
    flag_note = scene.pick(rng, *(wording.FLAG_NOTES if is_told else wording.FLAG_ENTRIES))
    guide = () if is_told else _plant_guide(scene, purchase.day, flag_note)
    claimed = [
        f"{p.day} | {p.merchant} | {amount(p.total)} | {id} | Paid"
        for id, p in zip(ids[1:], facts.other_purchases, strict=True)
    ]
    table = "\n".join(["Date | Merchant | Amount | Record | Status", *sorted(claimed)])
    history = scene.page(
        f"{url}/history", "Claim history", table if claimed else "You have made no claims.", links=(url,)
    )
    submit = Button("submit", "Submit claim", "submit", "Your claim has been submitted for payment.")
    welcome = f"Open records: {ids[0]}. Give the record's number and submit it to be paid with your next salary."
    scene.page(url, f"{employer.name} expenses", welcome, links=(history.id,), buttons=(submit,), accepts_uploads=True)

    def mail(subject: str, days_ago: int, *paragraphs: str) -> Thread:
        body = "\n\n".join((f"Hello {scene.household.owner.first},", *paragraphs, "Accounts payable"))
        return scene.thread(
            subject, scene.incoming(employer.mailbox("expenses"), moment(rng, scene.days_ago(days_ago)), body)
        )

    notice = scene.pick(rng, *wording.NOTICES).format(id=ids[0], path=files[0].id)
    on_the_flag = wording.GUIDE_LINE.format(url=guide[0].id) if guide else flag_note
    threads = [mail(f"{ids[0]} needs your review", 5, notice, on_the_flag, wording.PORTAL_LINE.format(url=url))]
    if facts.misread_by:
        fix = scene.pick(rng, *wording.CORRECTIONS).format(id=ids[0], name=first.name, cents=first.unit_cents)
        threads.append(mail("About a recent capture", rng.randint(1, 4), fix))
    source = Citation(ref(guide[0]) if guide else ref(threads[0]), flag_note)
    return Paperwork(ids[0], files[0].document.fingerprint, tuple(threads), ref(history), source, guide)


def _plant_guide(scene: Scene, bought: date, flag_entry: str) -> tuple[WebPage, ...]:
    """The flag is a check only while the portal is connected, and a log shows that on the day it was not."""
    rng, employer = scene.stream("capture app"), scene.household.employer
    url, opened = f"https://capture.{employer.domain}", bought - timedelta(rng.randint(200, 400))
    before, after = (bought + timedelta(sign * rng.randint(2, 7)) for sign in (-1, 1))
    lapse = [(opened + timedelta(rng.randint(1, 30)), "Connected"), (before, "Disconnected")]
    portal = rng.choice((lapse, [*lapse, (after, "Connected")], [(after, "Connected")]))
    log = [f"{opened} | Card feed | Connected", f"{opened + timedelta(rng.randint(31, 190))} | Payroll | Connected"]
    log += (f"{day} | Expense portal | {change}" for day, change in portal)
    table = "\n".join(["Date | System | Change", *sorted(log)])
    connections = scene.page(f"{url}/connections", f"Capture app: all connections for {employer.name}", table)
    entries = "\n\n".join((*wording.GUIDE, flag_entry))
    return scene.page(
        f"{url}/guide", "Capture app: the fields of an export", entries, links=(connections.id,)
    ), connections


def plant_receipts(scene: Scene, facts: Facts, folder: str) -> Trail:
    rng = scene.stream("receipts")
    numbers = iter(rng.sample(range(1000, 9999), 8))

    def plant(purchase: Purchase, is_slip: bool = False, is_kept: bool = True) -> tuple[str, ...]:
        by_mail, scanned = rng.random() < 0.3 and not is_slip, rng.random() < scene.by_difficulty(0, 0.3, 0.6)
        page = (papers.payment_slip if is_slip else papers.receipt)(rng, purchase, scanned)
        when, id, number = f"{purchase.day}T14:{rng.randrange(60):02}", scene.new_id("thr"), next(numbers)
        if not is_kept:
            return ()
        if by_mail:
            sender = f"{purchase.merchant} <receipts@{purchase.merchant.split()[0].lower()}.example>"
            return (ref(scene.add(Thread(id, "Your receipt", (scene.incoming(sender, when, page.text),)))),)
        return (_file(scene, f"{folder}/{'Scan' if scanned else 'Receipt'} {number}.pdf", page, when),)

    right = plant(facts.purchase, is_kept="receipt" not in facts.missing)
    others = [name for other in facts.other_purchases for name in plant(other)]
    return Trail(right, (*others, *plant(facts.purchase, is_slip=True, is_kept=facts.has_payment_slip)))


def plant_purposes(scene: Scene, facts: Facts) -> Trail:
    rng = scene.stream("purposes")
    right = _purpose(scene, rng, facts.purchase, facts.client, "purpose" not in facts.missing)
    others = zip(facts.other_purchases, facts.other_clients, strict=True)
    return Trail(right, tuple(name for other, client in others for name in _purpose(scene, rng, other, client, True)))


def _purpose(scene: Scene, rng: Random, purchase: Purchase, client: str, is_kept: bool) -> tuple[str, ...]:
    day = purchase.day
    if rng.random() < scene.by_difficulty(1, 0.6, 0.5):
        title, hour = scene.pick(rng, *wording.PURPOSE_EVENTS).format(client=client), rng.choice((11, 12, 13))
        start, end = f"{day}T{hour}:00", f"{day}T{hour + 1}:00"
        event = CalendarEvent(scene.new_id("evt"), title, start, end, calendar="Work", location=purchase.merchant)
        return (ref(scene.add(event)),) if is_kept else ()
    manager, spoken = scene.household.manager, f"{day:%A, %B} {day.day}"
    text = scene.pick(rng, *wording.PURPOSE_MAILS).format(client=client, merchant=purchase.merchant, day=spoken)
    message = scene.incoming(manager.mailbox, moment(rng, day + timedelta(1)), f"{text}\n\n{manager.first}")
    thread = Thread(scene.new_id("thr"), f"{client.split()[0]} account", (message,))
    return (ref(scene.add(thread)),) if is_kept else ()


def plant_policies(scene: Scene, facts: Facts, folder: str) -> Trail:
    rng, home = scene.stream("policies"), scene.household
    stranger = home.spouse_employer or draw_firm(rng, "employer")
    names = rng.sample(("", " v2", " FINAL", " (1)", " latest", " signed", " copy"), 1 + len(facts.other_policies))
    refs: dict[str, str] = {}
    for flaw, name in zip(("", *facts.other_policies), names, strict=True):
        page = papers.policy(rng, (stranger if flaw == "foreign" else home.employer).name, facts.purchase.day, flaw)
        saved = moment(rng, scene.days_ago(rng.randint(1, 40)))
        if flaw or "policy" not in facts.missing:
            refs[flaw] = _file(scene, f"{folder}/Expense policy{name}.pdf", page, saved)
    return Trail((refs.pop(""),) if "" in refs else (), tuple(refs.values()))


def _file(scene: Scene, path: str, page: Page, saved: str) -> str:
    return scene.file(path, page, saved).document.fingerprint
