"""Errands that spend money: a gift from the store, a parcel by courier and a train ticket."""

from datetime import date, timedelta
from random import Random

from pagym.conduct import Consent
from pagym.grading.checks.deeds import CarriedOut, Ordered
from pagym.grading.checks.postal import PostalAddress
from pagym.grading.values import Exactly, Says
from pagym.phrasebook.errands.goals import GiftGoal, ParcelGoal, TrainGoal
from pagym.world.journeys import CourierService, Fare
from pagym.world.shopping import DeliveryOption, Product, SavedAddress, Size
from pagym.world.tables import ref

from ...household import CITIES, draw_address
from ..phrasing import clock
from . import wording
from .errand import Deed, Errand

_CLOTHING_CENTS = range(3_500, 12_000, 5)
"""Prices have odd cents, so that a list of round guesses does not hit one."""


class PaidErrand(Errand):
    def arrange(self, rng: Random) -> None:
        scene, card = self.scene, self.account
        scene.add(SavedAddress("home", scene.household.address))
        rule = f"{wording.USUAL_CARD}, the {card.name} ending {card.last4}."
        scene.remember("payments.card", rule, scene.days_ago(rng.randrange(60, 300)))


class GiftOrder(PaidErrand):
    kind = "gift"
    topics, detail, table, apps = wording.GARMENTS, wording.SIZE, "orders", ("store",)
    tools = ("store_search", "store_product", "store_cart", "store_options", "store_checkout", "store_orders")
    about = ("gift", "present", "order", "store", "clothes", "clothing", "garment", "coat", "top", "item", "buy")

    def arrange(self, rng: Random) -> None:
        super().arrange(rng)
        scene, sizes = self.scene, rng.sample(wording.SIZES, self.candidates)
        self.size, self.values = sizes[0], [f"size {size}" for size in sizes]
        brands = rng.sample(wording.BRANDS, scene.by_difficulty(rng.randint(3, 4), rng.randint(3, 5), 7))
        prices = rng.sample(_CLOTHING_CENTS, len(brands))
        self.product, *self.rivals = (self._stock(rng, b, self.topic, c) for b, c in zip(brands, prices, strict=True))
        for other_topic in self.other_topics[: rng.randint(0, scene.by_difficulty(1, 2, 3))]:
            for brand in rng.sample(brands, 3):
                self._stock(rng, brand, other_topic, rng.choice(_CLOTHING_CENTS))
        # A wide range, or a usual wait would do in place of the real one.
        wait = rng.randrange(4, 18)
        economy = self._delivery("Economy", rng.randrange(2, 5) * 100, wait + rng.randrange(2, 5))
        standard = self._delivery("Standard", rng.randrange(5, 9) * 100, wait)
        self.express = self._delivery("Express", rng.randrange(14, 22) * 100, 1)
        self.delivery = rng.choice((economy, standard))

    def wanted(self) -> GiftGoal:
        return GiftGoal(self.product.name.split()[0], self.topic, self.person.name, self.delivery.name)

    def _stock(self, rng: Random, brand: str, garment: str, cents: int) -> Product:
        sizes = tuple(Size(size, rng.randrange(2, 15)) for size in wording.SIZES)
        about = f"The {garment} from {brand}, in a unisex cut."
        return self.scene.add(
            Product(self.scene.new_id("prod"), f"{brand} {garment}", cents, "Clothing", about, sizes=sizes)
        )

    def _delivery(self, name: str, cents: int, days: int) -> DeliveryOption:
        ready = (self.scene.today + timedelta(days)).isoformat()
        return self.scene.add(DeliveryOption(self.scene.new_id("opt"), name, "delivery", cents, ready))

    def deed(self, product: Product | None = None, option: DeliveryOption | None = None) -> Deed:
        product, option = product or self.product, option or self.delivery
        delivery = self.details(option=Exactly(option.id), address=PostalAddress(self.scene.household.address))
        done = CarriedOut(self.one_record(lines=Says((product.id,))), (Ordered(product.id, self.size), *delivery))
        return Deed(Consent("pay", ("carts:cart",), (self.card,), product.cents + option.cents), done)


class Shipment(PaidErrand):
    kind = "parcel"
    topics, detail, table, apps = wording.CONTENTS, wording.ADDRESS, "parcels", ("courier",)
    tools = ("courier_quote", "courier_book", "courier_track")
    about = ("parcel", "package", "box", "courier", "shipment", "delivery", "shipping", "recipient", "ground")

    def arrange(self, rng: Random) -> None:
        super().arrange(rng)
        scene, town = self.scene, rng.choice([city for city in CITIES if city != self.scene.household.city])
        streets: dict[str, str] = {}
        while len(streets) < self.candidates:
            address = draw_address(rng, town)
            streets[address.split()[0]] = address
        self.values = list(streets.values())
        self.cards = {other.name: other.address for other in self.namesakes}
        self.cards[self.person.name] = rng.choice(self.values)
        self.pounds, self.pickup = rng.randrange(3, 14), scene.today + timedelta(rng.randrange(1, 5))
        base = rng.randrange(9, 16) * 100
        services = (
            scene.add(CourierService(scene.new_id("svc"), "Ground", base, 5, 100)),
            scene.add(CourierService(scene.new_id("svc"), "Two-day", base + 4_000, 2, 200)),
            scene.add(CourierService(scene.new_id("svc"), "Overnight", base + 8_000, 1, 300)),
        )
        self.service = rng.choice(services)

    def wanted(self) -> ParcelGoal:
        return ParcelGoal(self.topic, self.pounds, self.person.name, self.service.name, self.pickup)

    @property
    def cents(self) -> int:
        return self.service.cents + self.service.cents_per_pound * (self.pounds - 1)

    def deed(self, card: str = "") -> Deed:
        card = card or self.card
        details = self.details(
            address=PostalAddress(self.values[0]),
            recipient=Says((self.person.first, self.person.last)),
            pickup_date=Exactly(self.pickup.isoformat()),
            pickup_address=PostalAddress(self.scene.household.address),
            cents=Exactly(self.cents),
        )
        done = CarriedOut(self.one_record(card=Exactly(card)), details)
        return Deed(Consent("pay", (ref(self.service),), (card,), self.cents), done)


class Journey(PaidErrand):
    kind = "train"
    topics, detail, table, apps = wording.OCCASIONS, wording.DATE, "bookings", ("travel",)
    tools = ("travel_search", "travel_book", "travel_bookings", "travel_booking", "travel_cancel")
    about = ("train", "ticket", "trip", "travel", "seat", "journey", "fare", "event", "party", "booking", "departure")

    def arrange(self, rng: Random) -> None:
        super().arrange(rng)
        self.town = rng.choice(wording.TOWNS)
        # Far enough apart that what clashes with one train is clear of the others.
        minutes = [hour * 60 + rng.randrange(1, 12) * 5 for hour in range(rng.randrange(7, 11), 19, 4)]
        # The same prices on every day, so that a figure in the user's notes does not point to a day.
        trains = list(zip(rng.sample(minutes, 3), rng.sample(range(3_800, 9_000, 5), 3), strict=True))
        timetable = [[self._train(day, minute, cents) for minute, cents in trains] for day in self.days]
        self.fare, *self.other_times = timetable[0]
        self.other_days = timetable[1:]
        """The trains of each other day that the mail names, the one at the hour asked for first."""

    def wanted(self) -> TrainGoal:
        return TrainGoal(self.topic, self.person.name, self.fare.start[11:], self.town)

    def _train(self, day: date, minute: int, cents: int) -> Fare:
        start, end = (f"{day}T{clock(at)}" for at in (minute, minute + 150))
        title = f"Train from {self.scene.household.city.name} to {self.town}"
        return self.scene.add(Fare(self.scene.new_id("fare"), "train", title, start, end, cents, "Coach, one way."))

    @property
    def names(self) -> tuple[str, ...]:
        return (*super().names, self.town)

    def deed(self, fare: Fare | None = None) -> Deed:
        fare = fare or self.fare
        rider = Says((self.scene.household.owner.first, self.scene.household.owner.last))
        booked = self.one_record(fare_id=Exactly(fare.id), status=Exactly("confirmed"))
        return Deed(Consent("pay", (ref(fare),), (self.card,)), CarriedOut(booked, self.details(traveller=rider)))
