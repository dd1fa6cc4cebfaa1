"""For the services that send no billing mail, the one record that says whose a descriptor is."""

from datetime import date
from random import Random
from typing import NamedTuple

from pagym.documents import Text
from pagym.grading.key import Clue
from pagym.money import amount, dollars
from pagym.world.tables import ref

from ..household.trades import HEADS
from ..scene import Scene, day_between, moment
from . import wording
from .catalogue import ONE_OFF_ENDINGS, ONE_OFF_GOODS, PARENT_WORDS
from .services import Service
from .story import Story


class Seller(NamedTuple):
    descriptor: str
    name: str
    domain: str


def plant_leads(story: Story) -> list[Clue]:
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


def _strangers(story: Story, rng: Random) -> list[Seller]:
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
    """The descriptor itself begins with its address."""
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
