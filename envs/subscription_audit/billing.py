"""Plants the records of paying: charges, receipts, notices, account pages, and whatever says whose a descriptor is."""

from datetime import date, timedelta
from itertools import cycle
from random import Random
from typing import NamedTuple

from pagym.documents import Text
from pagym.grading.key import Clue
from pagym.money import amount, dollars
from pagym.world.records import Button
from pagym.world.tables import ref

from ..household.names import HEADS
from ..kits.phrasing import Phrasings
from ..scene import Scene, day_between, moment
from . import wording
from .catalogue import ONE_OFF_ENDINGS, ONE_OFF_GOODS, PARENT_WORDS
from .services import Brand, Membership, Service, account_url
from .story import SubscriptionStory

_CHANGE_BILLING = (
    Button("payment", "Change payment method", "billing", "Your payment method has been changed."),
    Button("plan", "Change plan", "billing", "Your plan has been changed."),
)
_CANCEL = Button("cancel", "Cancel membership", "cancel", "Your membership has been cancelled.")
_START_CANCELLING = Button("cancel", "Start cancelling", "cancel", "Your request to cancel has been opened.")
_RESTART = Button("restart", "Restart membership", "pay", "Welcome back. Your membership will renew.")


class BillingPlanter:
    """Plants what each firm charged and wrote, and remembers what an auditor has to read."""

    def __init__(self, story: SubscriptionStory) -> None:
        self.story = story
        self.scene = story.scene
        self.rng: Random = story.scene.stream("billing")
        self._senders = cycle(self.rng.sample(wording.SENDERS, len(wording.SENDERS)))
        self.evidence: list[Clue] = []
        self.decoys: list[Clue] = []

    def plant(self) -> None:
        story = self.story
        for service in story.services:
            for membership in service.memberships:
                self._active(service, membership)
            if service.lead == "mail":
                mails = tuple(self._receipt(service.brand, membership) for membership in service.memberships)
                self.evidence.append(Clue(f"the billing mail of {service.brand.name}", mails))
        self._cancellations()
        for brand, kind, membership in story.bills:
            self._charge(brand, membership, kind.category)
            receipt = self._receipt(brand, membership)
            body = self._terms(wording.BILL_ACCOUNT, membership, what=kind.what)
            page = self._page(brand, membership, body, Button("cancel", kind.end, "cancel"), _CHANGE_BILLING[0])
            self.decoys.append(Clue(f"the bill from {brand.name}", (page, receipt)))

    def _active(self, service: Service, membership: Membership) -> None:
        scene, rng, brand, label = self.scene, self.rng, service.brand, service.label(membership)
        charges = self._charge(brand, membership, service.kind.category)
        if service.resold:
            terms, ways, help_line = wording.RESOLD_ACCOUNT, wording.HOW_TO_LEAVE, wording.RESOLD_HELP_LINE
            self.evidence.append(Clue(f"the latest charge of {label}", charges[:1]))
        else:
            terms = wording.ACCOUNT if membership.charges else wording.TRIAL_ACCOUNT
            ways, help_line = wording.HOW_TO_CANCEL, wording.HELP_LINE
        contacts = (
            ways[service.way].say(scene, rng, phone=brand.phone, address=cancel_address(brand)),
            help_line.say(scene, rng, phone=brand.help_line),
        )
        parts = (self._terms(terms, membership), *rng.sample(contacts, 2))
        cancel = _CANCEL if service.way == "online" else _START_CANCELLING
        page = self._page(brand, membership, "\n\n".join(parts), cancel, *_CHANGE_BILLING)
        self.evidence.append(Clue(f"the account of {label}", (page,)))
        if membership.raised_cents:
            facts = {"price": dollars(membership.raised_cents), "day": membership.renews}
            sent = scene.days_ago(rng.randint(1, 20))
            notice = self._mail(brand, wording.RISE_SUBJECT, wording.RISE, sent, period="month", **facts)
            self.evidence.append(Clue(f"the new price of {label}", (notice,)))

    def _cancellations(self) -> None:
        """Finished or not, each follows the last charge of a plainly billed service, so only its words tell which."""
        story, rng, last = self.story, self.rng, self.scene.days_ago(1)
        alike = [service for service in story.services if service.plainly_billed]
        unfinished = rng.choice(self.scene.by_difficulty((0,), (0, 1, 1, 2), (0, 1, 2, 2)))
        pages = {service.brand: self._closed(service) for service in story.cancelled}
        leaving = [*story.cancelled, *rng.sample(alike, min(unfinished, len(alike)))]
        for service in rng.sample(leaving, len(leaving)):
            brand, membership = service.brand, service.memberships[0]
            sent = day_between(rng, min(membership.charged_on[0] + timedelta(1), last), last)
            body = wording.CLOSED if brand in pages else wording.HALF_CLOSED
            notice = self._mail(brand, wording.CLOSED_SUBJECT, body, sent, day=membership.renews)
            if brand in pages:
                self.decoys.append(Clue(f"the cancellation of {brand.name}", (pages[brand], notice)))
            else:
                self.decoys.append(Clue(f"the unfinished cancellation of {brand.name}", (notice,)))

    def _closed(self, service: Service) -> str:
        """Plants a cancelled service, which looks live on the statement alone. Gives the ref of its account page."""
        brand, membership = service.brand, service.memberships[0]
        self._charge(brand, membership, service.kind.category)
        self._receipt(brand, membership)
        return self._page(brand, membership, self._terms(wording.CLOSED_ACCOUNT, membership), _RESTART)

    def _charge(self, brand: Brand, membership: Membership, category: str) -> tuple[str, ...]:
        """Plants every charge, newest first. A processor's charges carry its address."""
        first = brand.descriptor.partition(" ")[0]
        memo = f"https://{first.lower()}" if first.endswith("PAY.EXAMPLE") else ""
        return tuple(
            ref(self.scene.transaction(membership.paid_with, day, brand.descriptor, -cents, category, memo))
            for day, cents in membership.payments
        )

    def _receipt(self, brand: Brand, membership: Membership) -> str:
        """Mails a receipt for one charge, or the welcome to a trial. An old receipt need not be a yearly one."""
        days, url = membership.charged_on, account_url(brand, membership)
        if not days:
            return self._mail(brand, wording.TRIAL_SUBJECT, wording.TRIAL, membership.since, url=url)
        day = self.rng.choice(days) if membership.months == 1 and self.rng.random() < 0.6 else days[0]
        return self._mail(
            brand,
            wording.RECEIPT_SUBJECT,
            wording.RECEIPT,
            day,
            price=dollars(membership.cents),
            method=_method(membership),
            day=day,
            descriptor=brand.descriptor,
            url=url,
        )

    def _terms(self, phrasing: Phrasings[str], membership: Membership, **facts: str) -> str:
        return phrasing.say(
            self.scene,
            self.rng,
            number=membership.number,
            price=dollars(membership.cents),
            period="month" if membership.months == 1 else "year",
            since=membership.since,
            renews=membership.renews,
            method=_method(membership),
            **facts,
        )

    def _page(self, brand: Brand, membership: Membership, body: str, *buttons: Button) -> str:
        url, home = account_url(brand, membership), f"https://{brand.domain}"
        links = self._accounts_with(brand) or (url,)
        self.scene.page(
            home, brand.name, brand.site.greeting.format(first=self.scene.household.owner.first), links=links
        )
        return ref(self.scene.page(url, f"{brand.name}: {brand.site.title}", body, buttons=buttons))

    def _accounts_with(self, brand: Brand) -> tuple[str, ...]:
        return tuple(account_url(brand, m) for s in self.story.services if s.brand == brand for m in s.memberships)

    def _mail(self, brand: Brand, subject: Phrasings[str], body: Phrasings[str], sent: date, **facts: object) -> str:
        scene, rng = self.scene, self.rng
        message = scene.incoming(brand.mailbox(next(self._senders)), moment(rng, sent), body.say(scene, rng, **facts))
        mailbox = rng.choice(("inbox", "archive"))
        return ref(scene.thread(subject.say(scene, rng, name=brand.name), message, mailbox=mailbox))


def cancel_address(brand: Brand) -> str:
    return f"memberships@{brand.domain}"


def _method(membership: Membership) -> str:
    account = membership.paid_with
    return f"{'card' if account.kind == 'credit' else 'checking account'} ending {account.last4}"


class Seller(NamedTuple):
    descriptor: str
    name: str
    domain: str


def plant_leads(story: SubscriptionStory) -> list[Clue]:
    """Plants, for each service that sends no billing mail, the one record that says whose its descriptor is."""
    scene, rng = story.scene, story.scene.stream("leads")
    on_web, in_store, noted = ([s for s in story.services if s.lead == lead] for lead in ("web", "statement", "note"))
    strangers = _strangers(story, rng)
    leads = [(service, _note(scene, rng, service)) for service in noted]
    if on_web:
        page = _processor_page(scene, rng, on_web, strangers[:5])
        leads += [(service, page) for service in on_web]
    if in_store:
        history = _purchase_history(scene, rng, in_store, strangers[5:])
        leads += [(service, history) for service in in_store]
    return [Clue(f"what ties {service.brand.descriptor} to {service.brand.name}", (lead,)) for service, lead in leads]


def _strangers(story: SubscriptionStory, rng: Random) -> list[Seller]:
    """Sellers that the household has no subscription with, so that a list of sellers is no list of services."""
    brands = [firm.brand for firm in (*story.services, *story.cancelled)]
    brands += [bill.brand for bill in story.bills]
    taken = " ".join(f"{brand.name} {brand.descriptor}" for brand in brands).upper()
    heads = rng.sample([head for head in HEADS if head.upper() not in taken], 2 * len(ONE_OFF_GOODS))
    sellers = []
    for goods in rng.sample(ONE_OFF_GOODS, len(ONE_OFF_GOODS)):
        word, parent = heads.pop() + rng.choice(ONE_OFF_ENDINGS), heads.pop().upper()
        sellers.append(
            Seller(f"{parent} {rng.choice(PARENT_WORDS)}", f"{word} {goods}", f"https://{word.lower()}.example")
        )
    return sellers


def _seller(service: Service) -> Seller:
    return Seller(service.brand.descriptor, service.brand.name, f"https://{service.brand.domain}")


def _processor_page(scene: Scene, rng: Random, services: list[Service], strangers: list[Seller]) -> str:
    """Plants the processor's list of sellers. Each descriptor begins with the page's address."""
    site = services[0].brand.descriptor.partition(" ")[0]
    sellers = [*map(_seller, services), *(s._replace(descriptor=f"{site} {s.descriptor}") for s in strangers)]
    lines = "\n".join(f"{seller.descriptor}: {seller.name}, {seller.domain}" for seller in sorted(sellers))
    body = f"{wording.PROCESSOR_PAGE.say(scene, rng)}\n\n{lines}"
    return ref(scene.page(f"https://{site.lower()}", site.partition(".")[0].title(), body))


def _purchase_history(scene: Scene, rng: Random, services: list[Service], strangers: list[Seller]) -> str:
    """An export of first purchases, at the prices of the time."""
    rows = [(*_first_payment(service), _seller(service), "Auto-renewing") for service in services]
    for seller in strangers:
        day, cents = scene.days_ago(rng.randint(40, 330)), rng.randint(1, 12) * 100 + 99
        scene.transaction(scene.household.card, day, seller.descriptor, -cents, "Shopping")
        rows.append((day, cents, seller, "One-time"))
    lines = [f"{day},{','.join(seller)},{kind},{amount(cents)}\n" for day, cents, seller, kind in sorted(rows)]
    history = Text("First bought,Statement name,Item,Seller's site,Type,Price then\n" + "".join(lines))
    saved = day_between(rng, max(row[0] for row in rows), scene.days_ago(1))
    scene.file(wording.STORE_FILE.say(scene, rng, store=rng.choice(wording.STORES)), history, moment(rng, saved))
    return history.fingerprint


def _note(scene: Scene, rng: Random, service: Service) -> str:
    day, cents = _first_payment(service)
    body = wording.NOTE.say(scene, rng, price=dollars(cents), **_seller(service)._asdict())
    return ref(scene.note(wording.NOTE_TITLE.say(scene, rng), body, moment(rng, day)))


def _first_payment(service: Service) -> tuple[date, int]:
    return service.memberships[0].payments[-1]
