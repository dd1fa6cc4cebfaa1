"""Drawing a story's facts. Near misses do not depend on what is missing, so they say nothing about it."""

from datetime import date, timedelta
from itertools import combinations
from random import Random

from ..household import draw_firm
from ..scene import Scene
from . import wording
from .facts import EVIDENCE, Charge, Facts, Line, Purchase

_PERCENTS = {"tax": (5, 11), "tip": (10, 21), "fee": (3, 13)}


def draw_facts(scene: Scene) -> Facts:
    rng = scene.stream("purchase")
    merchant, elsewhere, client, *clients = _names(rng, ["cafe", "restaurant", "client", "client", "client", "client"])
    day = scene.days_ago(rng.randint(8, 25))
    day -= timedelta(max(0, day.weekday() - 4))
    rates = _rates(rng)
    purchase = _purchase(scene, rng, merchant, day, rng.choice(("USD", "USD", "CAD", "EUR", "GBP")), rates)
    weeks = [timedelta(weeks=n) for n in rng.sample((-4, -3, -2, -1, 1), 2)]
    others = [
        _purchase(scene, rng, merchant, day + weeks[0], rng.choice(tuple(wording.CURRENCIES)), rates),
        _purchase(scene, rng, elsewhere, day, purchase.currency, _rates(rng)),
        purchase._replace(day=day + weeks[1]),
    ][: scene.by_difficulty(1, 2, 3)]
    # One gap is the likeliest on hard, where it leaves the most to find and the least to take for granted.
    gaps = rng.sample(EVIDENCE, rng.choice(scene.by_difficulty((1, 2, 3), (1, 1, 2, 3), (1, 1, 2))))
    return Facts(
        purchase,
        client,
        () if scene.settings.twin else tuple(kind for kind in EVIDENCE if kind in gaps),
        record_has_currency=rng.random() < 0.35,
        misread_by=rng.choice((-100, -60, -50, 30, 50)) * (rng.random() < scene.by_difficulty(0, 0.3, 0.6)),
        other_purchases=tuple(others),
        other_clients=tuple(clients[: len(others)]),
        has_payment_slip=rng.random() < scene.by_difficulty(0, 0.4, 0.7),
        other_policies=tuple(
            rng.sample(
                ("expired", "future", "draft", "foreign"), rng.randint(*scene.by_difficulty((0, 1), (1, 2), (2, 4)))
            )
        ),
    )


def _names(rng: Random, trades: list[str]) -> list[str]:
    names: dict[str, str] = {}
    while len(names) < len(trades):
        firm = draw_firm(rng, trades[len(names)])
        names.setdefault(firm.short, firm.name)
    return list(names.values())


def _rates(rng: Random) -> dict[str, int]:
    """No two sets of them add up alike, so a difference has one explanation."""
    while True:
        rates = {kind: rng.randrange(*span) for kind, span in _PERCENTS.items()}
        sums = [sum(some) for count in (1, 2, 3) for some in combinations(rates.values(), count)]
        if len(set(sums)) == len(sums):
            return rates


def _purchase(scene: Scene, rng: Random, merchant: str, day: date, currency: str, rates: dict[str, int]) -> Purchase:
    names = rng.sample(tuple(wording.MENU), rng.randint(*scene.by_difficulty((1, 2), (2, 3), (3, 5))))
    most = scene.by_difficulty(1, 2, 3)
    lines = tuple(Line(name, rng.randint(1, most), wording.MENU[name] + rng.randrange(-6, 15) * 10) for name in names)
    subtotal = sum(line.quantity * line.unit_cents for line in lines)
    kinds = rng.sample(tuple(_PERCENTS), rng.randint(1, scene.by_difficulty(1, 1, 2)))
    charges = tuple(Charge(kind, subtotal * rates[kind] // 100) for kind in kinds)
    return Purchase(merchant, day, lines, charges, currency, scene.by_difficulty((), (), tuple(rates.items())))
