"""Drawing a story's facts. Near misses do not depend on the right decision, so they say nothing about it."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import combinations, pairwise
from math import ceil
from random import Random

from ..household import draw_new_firm
from ..scene import Scene
from . import wording
from .facts import EVIDENCE, OpenRecord, Purchase, PurchaseLine, ReceiptFacts, StandIn, Surcharge

_RATES = range(400, 2001)
"""In hundredths of a percent, so that a difference may be any amount, and says nothing of the true prices. The same for
every kind of charge, so that its size does not say what it is."""
_MARKUPS = range(-60, 150, 10)
"""Cents on top of the menu's price."""
_FLAWS = ("expired", "future", "draft", "foreign")


def draw_facts(scene: Scene) -> ReceiptFacts:
    rng = scene.stream("purchase")
    merchant, elsewhere, long_ago, client, *clients = _names(rng, ["cafe", "restaurant", "cafe", *["client"] * 6])
    latest = scene.days_ago(rng.randint(25, 40))
    latest -= timedelta(max(0, latest.weekday() - 4))
    # The purchase is any one of the visits, so that its rank by date does not mark its evidence.
    day, *days = (latest - timedelta(weeks=n) for n in rng.sample(range(6), 5))
    purchase = _purchase(scene, rng, merchant, day)

    def another_visit(day: date) -> Purchase:
        has_same_total = rng.random() < scene.by_difficulty(0, 0.3, 0.5)
        return _purchase(scene, rng, merchant, day, purchase.total if has_same_total else None)

    instead, *visits = map(another_visit, days)
    same_day = _purchase(scene, rng, elsewhere, day)
    old = _purchase(scene, rng, long_ago, day - timedelta(weeks=rng.randint(5, 12)))
    others = rng.sample([*visits, same_day], rng.choice(scene.by_difficulty((0, 1), (0, 2, 3), (0, 3, 4, 4))))
    # One gap is the likeliest on hard, where it leaves the most to find and the least to take for granted.
    gaps = rng.sample(EVIDENCE, rng.choice(scene.by_difficulty((1, 1, 2, 3), (1, 1, 2, 3), (1, 1, 2))))
    # Flaws may repeat, or two drafts would show that one of them stands in for the policy.
    other_policies = rng.choices(_FLAWS, k=rng.choice(scene.by_difficulty((0, 1), (0, 1, 2, 3), (0, 3, 4, 4))))
    is_duplicate = rng.random() < 0.2
    # By turns, so that one decision, or one view of the flag, is right on exactly half of any run of four seeds.
    is_withheld, flag_is_check = bool(scene.seed % 2) != scene.settings.twin, scene.seed % 4 in (1, 2)
    taken = [merchant, elsewhere, long_ago, client, *clients]
    open_records, earlier_policy = _open_records(scene, day, taken)
    misread_line = rng.randrange(len(purchase.lines))
    misread_by = _misreading(rng, purchase, purchase.lines[misread_line])
    return ReceiptFacts(
        purchase,
        client,
        tuple(kind for kind in EVIDENCE if kind in gaps) if is_withheld and not is_duplicate else (),
        record_has_currency=rng.random() < 0.35,
        misread_by=misread_by if rng.random() < scene.by_difficulty(0, 0.3, 0.6) else 0,
        other_purchases=tuple(others),
        other_clients=tuple(clients[: len(others)]),
        has_payment_slip=rng.random() < scene.by_difficulty(0, 0.4, 0.7),
        other_policies=tuple(other_policies),
        misread_line=misread_line,
        flag_is_check=flag_is_check,
        already_claimed=is_withheld and is_duplicate,
        stand_in=StandIn(instead, clients[-1], rng.choice(_FLAWS)),
        # It has no charges, so taking it for the purchase's own is wrong, and yet it rules out no kind.
        unrelated=old._replace(charges=(), rates=()),
        open_records=open_records,
        earlier_policy=earlier_policy,
    )


def _misreading(rng: Random, purchase: Purchase, line: PurchaseLine) -> int:
    """How far off the line's price is read. The price and the difference that then show could both be true ones."""

    def looks_usual(offset: int) -> bool:
        subtotal = purchase.total - purchase.difference + offset * line.quantity
        rate = (purchase.total - subtotal) * 10_000 / subtotal / len(purchase.charges)
        return _RATES.start <= rate < _RATES.stop

    offsets = (wording.MENU[line.name] + markup - line.unit_cents for markup in _MARKUPS)
    return rng.choice([offset for offset in offsets if offset and looks_usual(offset)] or [0])


def _open_records(scene: Scene, day: date, taken: list[str]) -> tuple[tuple[OpenRecord, ...], tuple[date, date]]:
    """The other open records, and the dates of their policy. No policy drawn for the main purchase reaches them."""
    rng = scene.stream("open records")
    count = rng.choice(scene.by_difficulty((3,), (3,), (3, 4)))
    days = sorted(day - timedelta(weeks=weeks) for weeks in rng.sample(range(15, 36, 4), count))
    names = _names(rng, ["cafe", "client"] * count, taken)
    records = [
        OpenRecord(_purchase(scene, rng, merchant, bought), client, bought + timedelta(weeks=rng.choice((-1, 1))))
        for merchant, client, bought in zip(names[::2], names[1::2], days, strict=True)
    ]
    early, late = timedelta(rng.randint(2, 6)), timedelta(rng.randint(2, 6))
    flaws = _open_flaws(rng, count)
    first = days[0] + early if flaws[0] == "policy" else days[0] - early
    last = days[-1] - late if flaws[-1] == "policy" else days[-1] + late
    return tuple(record._replace(flaw=flaw) for record, flaw in zip(records, flaws, strict=True)), (first, last)


def _open_flaws(rng: Random, count: int) -> list[str]:
    """Draws a flaw for each record by date. Only the ends can miss a policy, so passing is drawn before why not."""
    while True:
        flaws = []
        for place in range(count):
            kinds = (*EVIDENCE, "claimed") if place in (0, count - 1) else ("receipt", "purpose", "claimed")
            flaws.append("" if rng.random() < 0.5 else rng.choice(kinds))
        # Approving everything must lose. This holds whatever the main decision, or it would give that away.
        if any(flaws):
            return flaws


def _names(rng: Random, trades: list[str], taken: Iterable[str] = ()) -> list[str]:
    used = {name.split()[0] for name in taken}
    return [draw_new_firm(rng, trade, used).name for trade in trades]


def _are_distinct(rates: dict[str, int]) -> bool:
    """No two sets of them add up to within a percent, so a difference has one explanation."""
    sums = [sum(some) for count in (1, 2, 3) for some in combinations(rates.values(), count)]
    return all(more - less >= 100 for less, more in pairwise(sorted(sums)))


def _purchase(scene: Scene, rng: Random, merchant: str, day: date, total: int | None = None) -> Purchase:
    """Draws fresh lines, rates, charges and currency even if `total` is set, so no receipt tells of another."""
    currency, most = rng.choice(tuple(wording.CURRENCIES)), scene.by_difficulty(1, 2, 3)
    while True:
        names = rng.sample(tuple(wording.MENU), rng.randint(*scene.by_difficulty((1, 2), (2, 3), (3, 5))))
        lines = tuple(
            PurchaseLine(name, rng.randint(1, most), wording.MENU[name] + rng.choice(_MARKUPS)) for name in names
        )
        subtotal = sum(line.quantity * line.unit_cents for line in lines)
        rates = {kind: rng.choice(_RATES) for kind in wording.CHARGES}
        first, *others = kinds = rng.sample(tuple(rates), rng.randint(1, scene.by_difficulty(1, 1, 2)))
        if total is not None:
            rest = total - subtotal - sum(subtotal * rates[kind] // 10_000 for kind in others)
            rates[first] = ceil(rest * 10_000 / subtotal)
        charges = tuple(Surcharge(kind, subtotal * rates[kind] // 10_000) for kind in kinds)
        purchase = Purchase(merchant, day, lines, charges, currency, scene.by_difficulty((), (), tuple(rates.items())))
        if rates[first] in _RATES and total in (None, purchase.total) and _are_distinct(rates):
            return purchase
