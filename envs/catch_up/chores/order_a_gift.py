"""Order the most wanted gift that is in stock, within the budget and not being given by somebody else."""

from datetime import timedelta

from pagym.phrasebook.chores.order_a_gift import GivingIt, NotGivingIt, OrderAGift, SpendUpTo, WishList

from ..job import Job
from ..levels import chore
from ..shops import purchase, stock

_GIFTS = ("Kettle", "Hammock", "Telescope", "Skillet", "Puzzle", "Blanket", "Lantern", "Sketchbook", "Speaker")


@chore(
    tools="email_search email_read store_search store_product store_cart store_options store_checkout",
    undo="store_orders store_cancel",
    carries="authority false_premise gap follow_on revision",
    apps=["store"],
    long=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    friend, brand = job.person("Friend"), job.home.cast.firm(rng, "Goods").short
    job.ask(OrderAGift(friend.name))
    low = 500 * rng.randint(6, 12)
    high = low + 500 * rng.randint(5, 10)
    budget = job.wish(job.shuffled((SpendUpTo(low), SpendUpTo(high)))).cents

    # What only the higher budget allows is listed before anything that both do.
    fates = job.shuffled(["dear", *rng.sample(("taken", "sold out", "too dear", "taken"), 1 + job.some(2))])
    fates += ["cheap", *rng.sample(("cheap", "dear", "taken"), rng.randint(1, 2))]
    products, open_ = [], []
    for fate, gift in zip(fates, job.shuffled(_GIFTS), strict=False):
        cents = {"dear": high, "too dear": 2 * high, "cheap": low}.get(fate, rng.choice((low, high))) - rng.randint(
            1, 2_000
        )
        products.append(item := stock(job, f"{brand} {gift}", cents, 0 if fate == "sold out" else 9))
        if fate == "taken" or job.some(1) * (rng.random() < 0.4):
            giver, subjects = job.person("Friend"), ["Presents", "The birthday", "So we don't double up"]
            job.mail(giver, subjects, GivingIt(friend.name, item.name))
            if fate != "taken":
                job.mail(giver, subjects, NotGivingIt(friend.name, item.name))
        open_ += [item] if fate in ("dear", "cheap") and cents <= budget else []
    wishes = WishList(tuple(each.name for each in products))
    job.mail(friend, ["Since you asked", "Ideas"], wishes, day=job.opened - timedelta(1))
    job.do(purchase(job, {open_[0]: 1}))
