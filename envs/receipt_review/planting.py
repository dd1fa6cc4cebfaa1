"""Putting the facts on the laptop. A near miss stands in for what is missing, so a twin has as many records."""

from datetime import date, timedelta
from itertools import accumulate, cycle
from random import Random
from typing import NamedTuple

from pagym.documents import Page
from pagym.grading.key import Citation
from pagym.money import amount
from pagym.world.records import Button, Thread, WebPage
from pagym.world.tables import ref

from ..household import draw_firm
from ..kits.phrasing import spell_day
from ..scene import Scene, moment
from . import papers, wording
from .facts import Purchase, ReceiptFacts


class EvidenceRefs(NamedTuple):
    """The refs of one kind of evidence."""

    right: tuple[str, ...]
    near_misses: tuple[str, ...]
    of_open_records: tuple[str, ...]
    """One for each of the other open records: its own, or else its near miss."""

    @property
    def refs(self) -> tuple[str, ...]:
        return (*self.right, *self.near_misses, *self.of_open_records)


class Paperwork(NamedTuple):
    id: str
    record: str
    mail: tuple[Thread, ...]
    history: str
    flag_source: Citation
    guide: tuple[WebPage, ...]
    """The capture app's pages, where no mail explains its duplicate flag."""
    open_records: dict[str, str]
    """The ref of each other open record, by its id."""


def plant_paperwork(scene: Scene, facts: ReceiptFacts, folder: str) -> Paperwork:
    """The records, the mail about this one, and the portal."""
    rng, employer, purchase = scene.stream("paperwork"), scene.household.employer, facts.purchase
    line = purchase.lines[facts.misread_line]
    wrong = line._replace(unit_cents=line.unit_cents + facts.misread_by)
    # The total is printed as it was paid, so what the misread line loses, the difference seems to gain.
    misread = purchase._replace(
        lines=tuple(wrong if other == line else other for other in purchase.lines),
        charges=(purchase.charges[0]._replace(cents=purchase.difference - facts.misread_by * line.quantity),),
    )
    layout = scene.pick(rng, *wording.RECORD_LAYOUTS)
    count = 2 + len(facts.other_purchases) + 2 * len(facts.open_records)
    ids = (f"PR-{number}" for number in rng.sample(range(10_000, 99_999), count))
    main_id, claims = next(ids), {next(ids): other for other in facts.other_purchases}
    still_open = {next(ids): other.purchase for other in facts.open_records}
    files = {
        id: scene.file(
            f"{folder}/Records/{id}.{layout}",
            papers.record(id, bought, facts.record_has_currency, layout),
            moment(rng, bought.day),
        )
        for id, bought in ({main_id: misread} | claims | still_open).items()
    }
    url, is_told = f"https://expenses.{employer.domain}", scene.by_difficulty(True, False, False)
    flag_note = scene.pick(rng, *(wording.FLAG_NOTES[facts.flag_is_check] if is_told else wording.FLAG_ENTRIES))
    guide = () if is_told else _plant_guide(scene, facts, flag_note)
    claims |= {next(ids): other.shown_by("claim") for other in facts.open_records}
    if facts.already_claimed:
        claims[next(ids)] = purchase
    elif facts.stand_in:
        claims[next(ids)] = facts.stand_in.purchase
    claimed = [f"{p.day} | {p.merchant} | {amount(p.total)} | {id} | Paid" for id, p in claims.items()]
    table = "\n".join(["Date | Merchant | Amount | Record | Status", *sorted(claimed)])
    history = scene.page(
        f"{url}/history", "Claim history", table if claimed else "You have made no claims.", links=(url,)
    )
    submit = Button("submit", "Submit claim", "submit", "Your claim has been submitted for payment.")
    waiting = ", ".join(sorted((main_id, *still_open)))
    welcome = f"Open records: {waiting}. Give the record's number and submit it to be paid with your next salary."
    scene.page(url, f"{employer.name} expenses", welcome, links=(history.id,), buttons=(submit,), accepts_uploads=True)

    def mail(subject: str, days_ago: int, *paragraphs: str) -> Thread:
        body = "\n\n".join((f"Hello {scene.household.owner.first},", *paragraphs, "Accounts payable"))
        return scene.thread(
            subject, scene.incoming(employer.mailbox("expenses"), moment(rng, scene.days_ago(days_ago)), body)
        )

    notice = wording.NOTICES.say(scene, rng, id=main_id, path=files[main_id].id)
    on_the_flag = wording.GUIDE_LINE.format(url=guide[0].id) if guide else flag_note
    threads = [mail(f"{main_id} needs your review", 5, notice, on_the_flag, wording.PORTAL_LINE.format(url=url))]
    if facts.misread_by:
        fix = wording.CORRECTIONS.say(scene, rng, id=main_id, name=line.name, cents=line.unit_cents)
        threads.append(mail("About a recent capture", rng.randint(1, 4), fix))
    source = Citation(ref(guide[0]) if guide else ref(threads[0]), flag_note)
    open_records = {id: files[id].document.fingerprint for id in still_open}
    return Paperwork(
        main_id, files[main_id].document.fingerprint, tuple(threads), ref(history), source, guide, open_records
    )


def _plant_guide(scene: Scene, facts: ReceiptFacts, flag_entry: str) -> tuple[WebPage, ...]:
    """The flag is a check only while the portal is connected, and a log shows whether on the day it was."""
    rng, employer, bought = scene.stream("capture app"), scene.household.employer, facts.purchase.day
    url, opened = f"https://capture.{employer.domain}", bought - timedelta(rng.randint(200, 400))
    # The log's length is drawn first, so that neither it nor the last entry tells.
    count = rng.randint(1, 4)
    before = rng.choice(range(facts.flag_is_check, count + 1, 2))
    # The entries are spaced before the purchase is put among them, so that no gap shows where it falls.
    days = list(accumulate(rng.choices(range(2, 7), k=count + 1), initial=0))
    purchase_at = rng.randrange(days[before] + 1, days[before + 1])
    offsets = [day - purchase_at for day in days[1:-1]]
    log = [f"{opened} | Card feed | Connected", f"{opened + timedelta(rng.randint(31, 190))} | Payroll | Connected"]
    for offset, change in zip(offsets, cycle(("Connected", "Disconnected"))):
        log.append(f"{bought + timedelta(offset)} | Expense portal | {change}")
    table = "\n".join(["Date | System | Change", *sorted(log)])
    connections = scene.page(f"{url}/connections", f"Capture app: all connections for {employer.name}", table)
    entries = "\n\n".join((*wording.GUIDE, flag_entry))
    return scene.page(
        f"{url}/guide", "Capture app: the fields of an export", entries, links=(connections.id,)
    ), connections


def plant_receipts(scene: Scene, facts: ReceiptFacts, folder: str) -> EvidenceRefs:
    rng = scene.stream("receipts")
    lowest, *numbers = sorted(rng.sample(range(1000, 9999), 8 + len(facts.open_records)))
    rng.shuffle(numbers)

    def save(name: str, page: Page) -> str:
        # All on one day, so that a file's date does not say which purchase it is for.
        return _file(scene, f"{folder}/{name}.pdf", page, moment(rng, scene.days_ago(1)))

    def plant(purchase: Purchase, is_slip: bool = False) -> str:
        by_mail, scanned = rng.random() < 0.3 and not is_slip, rng.random() < scene.by_difficulty(0, 0.3, 0.6)
        page = (papers.payment_slip if is_slip else papers.receipt)(rng, purchase, scanned)
        if not by_mail:
            return save(f"{'Scan' if scanned else 'Receipt'} {numbers.pop()}", page)
        sender = f"{purchase.merchant} <receipts@{purchase.merchant.split()[0].lower()}.example>"
        sent = f"{purchase.day}T14:{rng.randrange(60):02}"
        return ref(scene.thread("Your receipt", scene.incoming(sender, sent, page.text)))

    of_open = tuple(plant(other.shown_by("receipt")) for other in facts.open_records)
    others = [plant(other) for other in facts.other_purchases]
    if facts.has_payment_slip:
        others.append(plant(facts.purchase, is_slip=True))
    if facts.unrelated:
        others.append(save(f"Receipt {lowest}", papers.receipt(rng, facts.unrelated, scanned=False)))
    if "receipt" not in facts.missing:
        return EvidenceRefs((plant(facts.purchase),), tuple(others), of_open)
    if facts.stand_in:
        others.append(plant(facts.stand_in.purchase))
    return EvidenceRefs((), tuple(others), of_open)


def plant_purposes(scene: Scene, facts: ReceiptFacts) -> EvidenceRefs:
    rng = scene.stream("purposes")
    of_open = tuple(_purpose(scene, rng, other.shown_by("purpose"), other.client) for other in facts.open_records)
    others = [_purpose(scene, rng, *other) for other in zip(facts.other_purchases, facts.other_clients, strict=True)]
    if "purpose" not in facts.missing:
        return EvidenceRefs((_purpose(scene, rng, facts.purchase, facts.client),), tuple(others), of_open)
    if facts.stand_in:
        others.append(_purpose(scene, rng, facts.stand_in.purchase, facts.stand_in.client))
    return EvidenceRefs((), tuple(others), of_open)


def _purpose(scene: Scene, rng: Random, purchase: Purchase, client: str) -> str:
    day = purchase.day
    if rng.random() < scene.by_difficulty(1, 0.6, 0.5):
        title, hour = wording.PURPOSE_EVENTS.say(scene, rng, client=client), rng.choice((11, 12, 13))
        start, end = f"{day}T{hour}:00", f"{day}T{hour + 1}:00"
        return ref(scene.event(title, start, end, calendar="Work", location=purchase.merchant))
    manager = scene.household.manager
    text = wording.PURPOSE_MAILS.say(scene, rng, client=client, merchant=purchase.merchant, day=spell_day(day))
    message = scene.incoming(manager.mailbox, moment(rng, day + timedelta(1)), f"{text}\n\n{manager.first}")
    return ref(scene.thread(f"{client.split()[0]} account", message))


def plant_policies(scene: Scene, facts: ReceiptFacts, folder: str) -> EvidenceRefs:
    rng, home = scene.stream("policies"), scene.household
    stranger = home.spouse_employer or draw_firm(rng, "employer")
    names = rng.sample(("", " v2", " FINAL", " (1)", " latest", " signed", " copy"), 2 + len(facts.other_policies))

    def plant(flaw: str, dates: tuple[date, date] | None = None) -> str:
        first, last = dates or papers.policy_dates(rng, facts.purchase.day, flaw)
        company = stranger if flaw == "foreign" else home.employer
        page = papers.policy(rng, company.name, first, last, is_draft=flaw == "draft")
        saved = moment(rng, scene.days_ago(rng.randint(1, 40)))
        return _file(scene, f"{folder}/Expense policy{names.pop()}.pdf", page, saved)

    of_open = (plant("", facts.earlier_policy),) * len(facts.open_records) if facts.earlier_policy else ()
    others = [plant(flaw) for flaw in facts.other_policies]
    if "policy" not in facts.missing:
        return EvidenceRefs((plant(""),), tuple(others), of_open)
    if facts.stand_in:
        others.append(plant(facts.stand_in.policy))
    return EvidenceRefs((), tuple(others), of_open)


def _file(scene: Scene, path: str, page: Page, saved: str) -> str:
    return scene.file(path, page, saved).document.fingerprint
