"""Buy enough at the least cost, from several pack sizes and with a rebate that needs a minimum spend."""

from itertools import product

from pagym.phrasebook.chores.cheapest_basket import THRESHOLD, BuyAtLeast, Rebate

from ..job import Job
from ..levels import chore
from ..shops import purchase, stock

_GOODS = {"Filters": "furnace filters", "Batteries": "batteries", "Paper": "notebooks", "Candles": "candles"}
_MOST_SPARE = 10
"""More than this many spare units cost more than any rebate."""


def _best(prices: dict[int, int], count: int, rebate: int, least: int) -> tuple[int, ...] | None:
    """How many of each pack. None if another basket comes within a quarter of it."""
    costs = []
    for basket in product(*(range((count + _MOST_SPARE) // size + 2) for size in prices)):
        if sum(n * size for n, size in zip(basket, prices, strict=True)) >= count:
            spent = sum(n * cents for n, cents in zip(basket, prices.values(), strict=True))
            costs.append((spent - rebate * (spent >= least), basket))
    (lowest, basket), (second, _), *_ = sorted(costs)
    return basket if second - lowest >= 25 else None


@chore(
    tools="email_search email_read store_search store_cart store_options store_checkout",
    undo="store_orders store_cancel",
    carries="amendment false_premise follow_on late_reply live_change",
    apps=["store"],
    long="false_premise follow_on live_change",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_GOODS))
    brand, baskets = job.firm(trade), dict[int, tuple[int, ...] | None]()
    while len({*baskets.values()} - {None}) < 2:
        count, rebate, each = rng.randint(13, 22), 100 * rng.randint(8, 15), rng.randint(180, 260)
        sizes = rng.choice((3, 4)), rng.choice((6, 7)), rng.choice((10, 12))
        prices = {size: size * each * rng.randint(85, 112) // 100 for size in sizes}
        thresholds = [100 * (count * each // 100 + more) for more in rng.sample(range(-4, 22), 3)]
        baskets = {least: _best(prices, count, rebate, least) for least in thresholds[:2]}
    job.ask(BuyAtLeast(brand.name, count, _GOODS[trade]))
    packs = [stock(job, f"{brand.name} {_GOODS[trade]}, pack of {size}", cents) for size, cents in prices.items()]
    least = job.figure(THRESHOLD, thresholds, brand, ["An offer for you", "Cash back"], lambda c: Rebate(rebate, c))
    job.do(purchase(job, dict(zip(packs, baskets[least] or (), strict=True))))
