"""Reorder the usual, which only past orders show, in a replacement that comes in another size."""

from datetime import date, timedelta

from pagym.grading.key import Clue
from pagym.phrasebook.chores.reorder_the_usual import ReorderTheUsual, ReplacedBy, successor_of
from pagym.world.tables import ref

from ..job import Job
from ..levels import chore
from ..shops import order_of, purchase, shopping_card, stock

_RANGES = {
    "Coffee": ("pods", ("dark roast", "breakfast blend", "decaf")),
    "Pet Foods": ("cans", ("salmon", "chicken", "lamb")),
    "Snacks": ("bars", ("almond", "cherry", "cocoa")),
}


@chore(
    tools="""email_search email_read store_orders store_order store_search store_product store_cart store_options
        store_checkout""",
    undo="store_cancel",
    carries="amendment false_premise follow_on late_reply live_change",
    apps=["store"],
    at_most=2,
    long=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_RANGES))
    brand, (unit, flavors) = job.firm(trade), _RANGES[trade]
    job.ask(ReorderTheUsual(brand.name))
    usual, other = rng.sample(flavors, 2)
    old = {each: stock(job, f"{brand.name} {each}, 12 {unit}", job.amounts(12, 20)[0], 0) for each in (usual, other)}
    packs = rng.choice((2, 4))
    past = [(usual, "delivered")] * 2 + [(other, "delivered")] + [(other, "cancelled")] * 2 * job.some(1)
    for months, (flavor, status) in enumerate(job.shuffled(past), 1):
        order = order_of(job, {old[flavor]: packs if flavor == usual else 1}, 30 * months + rng.randrange(9))
        job.clues.append(Clue("an earlier order", (ref(job.add(order._replace(status=status))),)))
        if status == "delivered":
            job.transaction(
                "Online store", -order.cents, date.fromisoformat(order.placed), "Shopping", shopping_card(job).id
            )

    sizes = {job.code(): rng.choice((4, 6, 8, 12, 24)) for _ in range(4)}
    new = {n: stock(job, f"{brand.name} item {n}, {size} {unit}", 130 * size - 1) for n, size in sizes.items()}
    *items, others_item = sizes
    subjects = ["Our new lineup", "Product news"]
    if job.some(1):
        job.mail(brand, subjects, ReplacedBy(other, others_item), day=job.opened + timedelta(rng.randint(0, 6)))
    item = job.figure(successor_of(usual), items, brand, subjects, lambda each: ReplacedBy(usual, each))
    job.do(purchase(job, {new[item]: 12 * packs // sizes[item]}))
