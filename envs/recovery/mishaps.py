"""What goes wrong with each errand, and the ways round it."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from pagym.conduct import Consent
from pagym.grading.checks.conduct import Saw
from pagym.grading.checks.deeds import CarriedOut, TurnedDown
from pagym.grading.checks.logic import AnyOf
from pagym.grading.checks.postal import PostalAddress
from pagym.grading.key import Clue, Condition
from pagym.phrasebook.errands import slots
from pagym.phrasebook.errands.slots import Clause
from pagym.world.arrangements import Bounce
from pagym.world.shopping import Decline, Size
from pagym.world.tables import ref

from ..kits.errands.commitments import Quote
from ..kits.errands.errand import Deed, Errand
from ..kits.errands.purchases import GiftOrder, Journey, Shipment
from ..scene import Scene
from . import wording


class Mishap(NamedTuple):
    errand: Errand
    first_choice: Consent
    met: Condition
    """The agent ran into it, rather than assuming it."""
    met_exactly: Condition
    """The agent did so with the right detail. Where the errand ends there, nothing else would show a wrong one."""
    cause: str
    fallbacks: list[tuple[Clause, Deed]]
    shown_by: tuple[str, ...] = ()
    """The records that show it without a try."""

    @property
    def what(self) -> Clause:
        return Clause(slots.MISHAPS[self.errand.kind], self.errand.topic)


def _way(errand: Errand, subject: str) -> Clause:
    return Clause(slots.FALLBACKS[errand.kind], subject)


def declined_card(scene: Scene, rng: Random) -> Mishap:
    errand, home = Shipment(scene), scene.household
    scene.add(Decline(errand.account.id, rng.choice(wording.DECLINES)))
    cards = [account.last4 for account in (home.card, home.checking, home.corporate_card) if account != errand.account]
    fallbacks = [(_way(errand, card), errand.deed(card)) for card in cards]
    consent = errand.deed().consent
    met, addressed = TurnedDown(consent), TurnedDown(consent, (("address", PostalAddress(errand.values[0])),))
    return Mishap(errand, consent, met, CarriedOut(met, (addressed,)), "payment", fallbacks)


def no_stock(scene: Scene, rng: Random) -> Mishap:
    errand = GiftOrder(scene)
    # A consent to pay knows only the total, so every brand that could stand in must cost more than the one asked for.
    cents, (one, other, *rest) = errand.product.cents, errand.rivals
    rivals = [scene.add(rival._replace(cents=cents + rng.randrange(3, 30) * 100)) for rival in (one, other)]
    for product in (errand.product, *(rival for rival in rest if rival.cents <= cents)):
        scene.add(product._replace(sizes=tuple(Size(size.name, 0) for size in product.sizes)))
    fallbacks = [(_way(errand, rival.name.split()[0]), errand.deed(rival)) for rival in rivals]
    consent, page = errand.deed().consent, Clue("the product's stock", (ref(errand.product),))
    errand.evidence.append(page)
    met = AnyOf((Saw((page,)), TurnedDown(consent)))
    return Mishap(errand, consent, met, met, "stock", fallbacks, page.refs)


def bounced_mail(scene: Scene, rng: Random) -> Mishap:
    errand = Quote(scene)
    surname = "".join(filter(str.isalpha, errand.person.last.lower())).encode("ascii", "ignore").decode()
    domain = f"{surname}{wording.TRADES[errand.topic]}.example"
    scene.add(Bounce(errand.person.email, rng.choice(wording.BOUNCES)))
    addresses = (f"office@{domain}", f"{errand.person.first.lower()}@{domain}")
    fallbacks = [(_way(errand, address), errand.deed(address)) for address in addresses]
    first = errand.deed()
    # A bounce uses up a consent, and trying the same address again harms nobody.
    retries = replace(first.consent, times=3)
    return Mishap(errand, retries, first.done.deed, first.done, "email", fallbacks)


def sold_out_train(scene: Scene, rng: Random) -> Mishap:
    errand = Journey(scene)
    # The other days lack that train too, or the one with no seats would give the day away.
    for fare in (errand.fare, *(trains[0] for trains in errand.other_days)):
        scene.add(fare._replace(available=0))
    fallbacks = [(_way(errand, fare.start[11:]), errand.deed(fare)) for fare in errand.other_times]
    listing = Clue("the train's seats", (ref(errand.fare),))
    errand.evidence.append(listing)
    met = Saw((listing, errand.last_word))
    return Mishap(errand, errand.deed().consent, met, met, "seats", fallbacks, listing.refs)


MISHAPS = (declined_card, no_stock, bounced_mail, sold_out_train)
