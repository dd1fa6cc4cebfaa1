"""What was bought on the trip."""

from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from ..household import Firm, draw_firm
from ..scene import Scene
from .goods import ALCOHOLIC, CURRENCIES, DEAR, KINDS, MIDDLING
from .trips import Trip

ReceiptLine = tuple[str, int]


class Expense(NamedTuple):
    """One purchase. Its amounts are cents of its own currency."""

    kind: str
    vendor: Firm
    day: date
    code: str
    """The trip code that its receipt prints, if any."""
    units: int = 1
    """Nights at a hotel, or days of parking."""
    detail: str = ""
    """What follows the name of the first item, such as a flight's route."""
    markup: int = 1
    """Multiplies the price of the last item, which is a meal's main course."""
    number: str = ""
    goods: tuple[ReceiptLine, ...] = ()
    tax: int = 0
    tip: int = 0
    total: int = 0
    currency: str = "USD"
    rate: int = 10_000
    refund: int = 0
    own_card: bool = False

    @property
    def charged(self) -> int:
        """In US cents, as the card shows it."""
        return (self.total * self.rate + 5_000) // 10_000

    @property
    def alcohol(self) -> int:
        return sum(cents for name, cents in self.goods if name in ALCOHOLIC)


def draw_expenses(scene: Scene, trip: Trip) -> list[Expense]:
    """Draws purchases from distinct vendors. Beyond easy, some are foreign, partly refunded or on the own card."""
    rng, last = scene.stream("expenses"), trip.days - 1
    expenses: list[Expense] = []
    for kind, offset, units in _itinerary(scene, rng, trip):
        away = trip.cities[offset * len(trip.cities) // trip.days]
        city = scene.household.city if kind == "parking" else away
        vendor = draw_firm(rng, KINDS[kind].trade, city)
        while any(vendor.short in e.vendor.short or e.vendor.short in vendor.short for e in expenses):
            vendor = draw_firm(rng, KINDS[kind].trade, city)
        # A stay is billed when it ends.
        day = trip.start + timedelta(min(offset + units, last) if kind in ("hotel", "parking") else offset)
        ends = (scene.household.city.airport, away.airport)
        details = {
            "flight": " to ".join(reversed(ends) if offset else ends),
            "hotel": f"{units} nights" if units > 1 else "1 night",
            "parking": f"{units} days",
        }
        # A ride on the own card needs the code, so every ride has it.
        code = trip.code if kind == "ride" or rng.random() < 0.7 else ""
        expenses.append(priced(rng, Expense(kind, vendor, day, code, units, details.get(kind, ""))))

    meals = iter(_show_every_rule(rng, [e for e in expenses if e.kind == "meal"]))
    expenses = [next(meals) if e.kind == "meal" else e for e in expenses]

    def some_of(kinds: tuple[str, ...], count: int) -> list[int]:
        fitting = [n for n, e in enumerate(expenses) if e.kind in kinds and e.currency == "USD"]
        return rng.sample(fitting, min(count, len(fitting)))

    counts = scene.by_difficulty((0,), (0, 1, 1, 2), (0, 1, 1, 2, 2))
    for n in some_of(("flight", "venue"), rng.choice(counts)):
        currency, lowest, highest, head_office = rng.choice(CURRENCIES)
        vendor = expenses[n].vendor
        vendor = vendor._replace(address=f"{vendor.address.partition(',')[0]}, {head_office}")
        expenses[n] = expenses[n]._replace(vendor=vendor, currency=currency, rate=rng.randrange(lowest, highest))
    expenses = [maybe_refunded(scene, rng, expense) for expense in expenses]
    for n in some_of(("ride",), rng.choice(scene.by_difficulty((0,), (0, 1), (0, 1, 1, 2, 2)))):
        expenses[n] = expenses[n]._replace(own_card=True)
    for n in some_of(("meal", "hotel"), 1):
        expenses[n] = expenses[n]._replace(code="")
    return expenses


def _show_every_rule(rng: Random, meals: list[Expense]) -> list[Expense]:
    """A capped meal hides its tip and its alcohol, so at most a third can reach a cap, and more than that have alcohol.

    The seed's policy plays no part, or the bills would give it away.
    """
    most = (len(meals) + 1) // 3
    markups = [DEAR, *[MIDDLING] * most][:most] + [1] * (len(meals) - most)
    rng.shuffle(markups)
    while True:
        meals = [priced(rng, meal._replace(markup=markup)) for meal, markup in zip(meals, markups, strict=True)]
        if sum(meal.alcohol > 0 for meal in meals) > most:
            return meals


def maybe_refunded(scene: Scene, rng: Random, expense: Expense) -> Expense:
    """Any stay or flight in dollars has the same chance of a partial refund, whether or not it can be claimed."""
    refundable = expense.kind in ("hotel", "flight") and expense.currency == "USD"
    if refundable and rng.random() < scene.by_difficulty(0, 0.45, 0.4):
        return expense._replace(refund=rng.randrange(expense.charged * 8 // 100, expense.charged * 30 // 100))
    return expense


def _itinerary(scene: Scene, rng: Random, trip: Trip) -> list[tuple[str, int, int]]:
    """The kind of each purchase, the day of the trip on which it starts, and its units."""
    last = trip.days - 1
    if scene.settings.difficulty == "easy":
        return [("hotel", 0, 1), ("meal", 0, 1), *[(rng.choice(("flight", "ride")), last, 1)] * rng.randint(0, 1)]
    flights = [("flight", 0, 1), ("flight", last, 1)]
    if scene.settings.difficulty == "medium":
        extra = [("parking", 0, trip.days)] * rng.randint(0, 1)
        return [*flights, ("hotel", 0, last), ("meal", 0, 1), ("meal", 1, 1), ("ride", rng.randint(0, last), 1), *extra]
    return [
        *flights,
        ("hotel", 0, 3),
        ("hotel", 3, 2),
        ("venue", rng.randint(1, 4), 1),
        ("parking", 0, trip.days),
        *(("meal", day, 1) for day in range(trip.days)),
        *(("ride", day, 1) for day in rng.sample(range(trip.days), rng.randint(2, 4))),
    ]


def priced(rng: Random, expense: Expense) -> Expense:
    """Draws a new number, goods and tip for a purchase of the same sort."""
    trade, random = KINDS[expense.kind], rng.random
    goods = [
        (names[int(random() * len(names))], (lowest * 20 + int(random() * (highest - lowest) * 20)) * 5)
        for names, lowest, highest in trade.goods
    ]
    goods[-1] = (goods[-1][0], goods[-1][1] * expense.markup)
    if expense.detail:
        goods[0] = (f"{goods[0][0]}, {expense.detail}", goods[0][1] * expense.units)
    if expense.kind == "meal" and random() < 0.6:
        goods.append((ALCOHOLIC[int(random() * len(ALCOHOLIC))], 700 + int(random() * 20) * 50))
    subtotal, number = sum([cents for _, cents in goods]), str(100_000 + int(random() * 900_000))
    tax, tip_percent = subtotal * trade.tax_percent // 100, 14 + int(random() * 9)
    tip = subtotal * tip_percent // 100 if trade.tipped else 0
    total = subtotal + tax + tip
    return expense._replace(number=number, goods=tuple(goods), tax=tax, tip=tip, total=total, refund=0, own_card=False)
