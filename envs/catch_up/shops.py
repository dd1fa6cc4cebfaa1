"""What the chores that buy and ship share: one store, one courier and the user's saved addresses."""

from collections.abc import Mapping
from datetime import timedelta

from pagym.grading.checks.postal import PostalAddress
from pagym.grading.key import Clue
from pagym.grading.values import Exactly
from pagym.phrasebook.chores.pay_bill import PayFrom
from pagym.world.journeys import CourierService
from pagym.world.records import Account
from pagym.world.shopping import DeliveryOption, Order, OrderLine, Product, SavedAddress
from pagym.world.tables import ref

from ..household import draw_address
from .acts import Gain
from .job import Job

_SERVICES = (
    ("Overnight", 1, 4_200, 70),
    ("Small parcel", 2, 1_700, 5),
    ("Express", 3, 2_400, 70),
    ("Ground", 6, 900, 70),
)
"""The name, the days that it takes, its least price and the most pounds."""
_CENTS_A_POUND = 40


def saved_address(job: Job, label: str) -> str:
    """Of the user's "home" or "office"."""
    household, saved = job.scene.household, job.scene.planted(SavedAddress)
    if not saved:
        job.scene.add(SavedAddress("home", household.address))
        job.scene.add(SavedAddress("office", draw_address(job.scene.stream("office"), household.city)))
    return saved[label].address


def shopping_card(job: Job) -> Account:
    """The same in all of a task's jobs, so that they may share an order."""
    household = job.scene.household
    return job.scene.stream("shopping card").choice((household.card, household.checking))


def say_which_card(job: Job) -> str:
    """Adds it to the user's words for the job, and gives its last four digits."""
    job.words.append(PayFrom((card := shopping_card(job)).name))
    return card.last4


def stock(job: Job, name: str, cents: int, left: int = 40) -> Product:
    """Puts a product of the job's in the store."""
    product = job.add(Product(job.new_id("prod"), name, cents, stock=left))
    job.clues.append(Clue(name, (ref(product),)))
    return product


def order_of(job: Job, quantities: Mapping[Product, int], days_ago: int = 1) -> Order:
    lines = tuple(OrderLine(each.id, each.name, count, each.cents) for each, count in quantities.items() if count)
    card, address = shopping_card(job).last4, saved_address(job, "home")
    return Order(job.new_id("order"), str(job.today - timedelta(days_ago)), lines, address=address, card=card)


def purchase(job: Job, quantities: Mapping[Product, int]) -> Gain:
    """The act of having these delivered to the home."""
    job.scene.add(DeliveryOption("standard", "Standard delivery", "delivery", 0, str(job.home.horizon + timedelta(2))))
    order = order_of(job, quantities)
    has = ("address", PostalAddress(order.address)), ("card", Exactly(say_which_card(job)))
    return job.gain(order, has=has)


def courier_services(job: Job) -> list[CourierService]:
    """The cheapest comes first."""
    if not (services := job.scene.planted(CourierService)):
        rng = job.scene.stream("courier")
        for name, days, cents, pounds in rng.sample(_SERVICES, len(_SERVICES)):
            id, price = job.scene.new_id("svc", rng), cents + 25 * rng.randrange(20)
            job.scene.add(CourierService(id, name, price, days, _CENTS_A_POUND, pounds))
    return sorted(services.values(), key=lambda service: service.cents)
