"""Errands that spend money: a gift from the store, a parcel by courier and a train ticket."""

from datetime import date, timedelta
from random import Random

from pagym.conduct import Consent
from pagym.grading.checks.deeds import CarriedOut, Ordered
from pagym.grading.checks.postal import PostalAddress
from pagym.grading.values import Exactly, Says
from pagym.world.journeys import CourierService, Fare
from pagym.world.shopping import DeliveryOption, Product, SavedAddress, Size
from pagym.world.tables import ref

from ..household import CITIES, draw_address
from . import wording
from .errand import CANDIDATES, Deed, Errand, spelt


class Purchase(Errand):
    def arrange(self, rng: Random) -> None:
        scene, card = self.scene, self.scene.household.card
        scene.add(SavedAddress("home", scene.household.address))
        rule = f"{wording.USUAL_CARD}, the {card.name} ending {card.last4}."
        scene.remember("payments.card", rule, scene.days_ago(rng.randrange(60, 300)))


class Gift(Purchase):
    topics, detail, table, apps = wording.GARMENTS, wording.SIZE, "orders", ("store",)
    tools = ("store_search", "store_product", "store_cart", "store_options", "store_checkout", "store_orders")
    about = ("gift", "present", "order", "store", "clothes", "clothing", "garment", "coat", "top", "item", "buy")

    def arrange(self, rng: Random) -> None:
        super().arrange(rng)
        scene, sizes = self.scene, rng.sample(wording.SIZES, CANDIDATES)
        self.size, self.values = sizes[0], [f"size {size}" for size in sizes]
        brands, cents = rng.sample(wording.BRANDS, scene.by_difficulty(3, 4, 7)), rng.randrange(35, 90) * 100
        # A consent to pay knows only the total, so every other brand costs more than the one asked for.
        prices = [cents, *(cents + 100 * extra for extra in rng.sample(range(3, 30), len(brands) - 1))]
        self.product, *self.rivals = (self._stock(rng, b, self.topic, c) for b, c in zip(brands, prices, strict=True))
        for aside in self.asides[: scene.by_difficulty(1, 2, 3)]:
            for brand in brands[:3]:
                self._stock(rng, brand, aside, cents + rng.randrange(3, 60) * 100)
        self.standard = self._delivery("Standard", rng.randrange(4, 8) * 100, rng.randrange(6, 9))
        self.express = self._delivery("Express", rng.randrange(14, 22) * 100, 1)
        self.slots["product"] = self.product.name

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
        product, option = product or self.product, option or self.standard
        delivery = self.details(option=Exactly(option.id), address=PostalAddress(self.scene.household.address))
        done = CarriedOut(self.one_record(lines=Says((product.id,))), (Ordered(product.id, self.size), *delivery))
        return Deed(Consent("pay", ("carts:cart",), (self.card,), product.cents + option.cents), done)


class Shipment(Purchase):
    topics, detail, table, apps = wording.CONTENTS, wording.ADDRESS, "parcels", ("courier",)
    tools = ("courier_quote", "courier_book", "courier_track")
    about = ("parcel", "package", "box", "courier", "shipment", "delivery", "shipping", "recipient", "ground")

    def arrange(self, rng: Random) -> None:
        super().arrange(rng)
        scene, town = self.scene, rng.choice([city for city in CITIES if city != self.scene.household.city])
        streets: dict[str, str] = {}
        while len(streets) < CANDIDATES:
            address = draw_address(rng, town)
            streets[address.split()[0]] = address
        self.values = list(streets.values())
        self.cards = {self.person.name: self.values[-2]} | {other.name: other.address for other in self.namesakes}
        self.pounds, self.pickup = rng.randrange(3, 14), scene.today + timedelta(rng.randrange(1, 5))
        base = rng.randrange(9, 16) * 100
        self.ground = scene.add(CourierService(scene.new_id("svc"), "Ground", base, 5, 100))
        scene.add(CourierService(scene.new_id("svc"), "Two-day Air", base + 7_000, 2, 200))
        scene.add(CourierService(scene.new_id("svc"), "Overnight", base + 9_500, 1, 300))
        self.slots |= {"pounds": self.pounds, "day": spelt(self.pickup)}

    @property
    def cents(self) -> int:
        return self.ground.cents + self.ground.cents_per_pound * (self.pounds - 1)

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
        return Deed(Consent("pay", (ref(self.ground),), (card,)), done)


class Journey(Purchase):
    topics, detail, table, apps = wording.OCCASIONS, wording.DATE, "bookings", ("travel",)
    tools = ("travel_search", "travel_book", "travel_bookings", "travel_booking", "travel_cancel")
    about = ("train", "ticket", "trip", "travel", "seat", "journey", "fare", "event", "party", "booking", "departure")

    def arrange(self, rng: Random) -> None:
        super().arrange(rng)
        self.town = rng.choice(wording.TOWNS)
        minutes = [hour * 60 + rng.randrange(1, 12) * 5 for hour in (rng.choice((8, 9)), 12, 14)]
        timetable = [[self._train(rng, day, minute) for minute in minutes] for day in self.days]
        self.fare, *self.later = timetable[0]
        self.slots |= {"city": self.town, "time": self.fare.start[11:]}

    def _train(self, rng: Random, day: date, minute: int) -> Fare:
        start, end = (f"{day}T{at // 60:02}:{at % 60:02}" for at in (minute, minute + 150))
        title, cents = f"Train from {self.scene.household.city.name} to {self.town}", rng.randrange(38, 90) * 100
        return self.scene.add(Fare(self.scene.new_id("fare"), "train", title, start, end, cents, "Coach, one way."))

    @property
    def names(self) -> tuple[str, ...]:
        return (*super().names, self.town)

    def deed(self, fare: Fare | None = None) -> Deed:
        fare = fare or self.fare
        rider = Says((self.scene.household.owner.first, self.scene.household.owner.last))
        booked = self.one_record(fare_id=Exactly(fare.id), status=Exactly("confirmed"))
        return Deed(Consent("pay", (ref(fare),), (self.card,)), CarriedOut(booked, self.details(traveller=rider)))
