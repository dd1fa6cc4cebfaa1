"""Drawing an evening's facts. The budget is set last, so that the best plan fits it in the task and in its twin."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Literal

from ..scene import Scene
from .facts import RULED_OUT, Article, Dish, Facts, Ingredient, Label, PastOrder, Slot
from .menu import ALLERGENS, BRANDS, DISHES, SLOT_NAMES, STAPLES

Role = Literal["right", "tempting", "recent", "diet", "unsafe", "dear"]
"""What is wrong with a dish. The tempting one is recent too."""

_UNSAFE: tuple[Label, ...] = ("contains", "traces", "unlisted", "others_only")
_PRICE_LEVELS: dict[Role, tuple[float, float]] = {
    "right": (0.9, 1.2),
    "tempting": (0.55, 0.7),
    "recent": (0.87, 1.2),
    "diet": (0.6, 1.9),
    "unsafe": (0.7, 1.6),
    "dear": (1.7, 2.1),
}
_FEES = (0, 99, 149, 199, 299, 399, 499, 599, 699, 799)
_DEAR_FEES = (1899, 2099, 2299)


def draw_facts(scene: Scene) -> Facts:
    rng = scene.stream("dinner")
    diet, deadline = rng.choice(list(RULED_OUT)), rng.randrange(17 * 60 + 30, 19 * 60 + 31, 15)
    drive, roles = rng.choice((15, 20, 25, 30, 35)), _cast_dishes(scene, rng, diet)
    # A repeat is always tempting, as it is cheap and needs no staple bought.
    kept = next(dish.staples for dish, role in roles.items() if role == "tempting")
    at_home = [staple for staple in STAPLES if staple in kept or rng.random() < 0.7]
    used_up = [s for s in at_home if s not in kept and rng.random() < scene.by_difficulty(0, 0.4, 0.4)]
    facts = Facts(
        party=rng.randint(*scene.by_difficulty((3, 6), (4, 8), (5, 10))),
        diet=diet,
        allergen=rng.choice(list(ALLERGENS)),
        budget=0,
        deadline=deadline,
        drive=drive,
        dishes=tuple(sorted(roles)),
        orders=_draw_orders(scene, rng, roles),
        pantry=tuple(staple for staple in at_home if staple not in used_up),
        articles=_stock_shelves(scene, rng, roles),
        slots=_draw_slots(scene, rng, deadline, drive),
        latecomers=rng.choice(scene.by_difficulty((0,), (0, 1, 2), (0, 1, 1, 2, 2))),
        used_up=tuple(used_up),
    )
    twin = _twin_of(facts, rng)
    # Both repeats fit as well, or the plan nearest the budget would be the right one.
    repeats = [facts._replace(dishes=(dish,), orders=()) for dish in facts.recent]
    budget = max(each.best_plan().cents for each in (facts, twin, *repeats)) // 100 * 100 + rng.choice((100, 200, 300))
    return (twin if scene.settings.twin else facts)._replace(budget=budget)


def _cast_dishes(scene: Scene, rng: Random, diet: str) -> dict[Dish, Role]:
    suitable = [dish for dish in DISHES if dish.fresh[0].animal not in RULED_OUT[diet]]
    unsuitable = [dish for dish in DISHES if dish not in suitable]
    roles: list[Role] = ["right", "tempting", "recent"]
    roles += ["unsafe" for _ in range(rng.choice(scene.by_difficulty((0, 0, 1), (0, 1, 2), (0, 3, 4, 5))))]
    roles += ["dear" for _ in range(rng.choice(scene.by_difficulty((0, 0, 1), (0, 1, 2), (0, 2, 3, 3))))]
    cast = dict(zip(rng.sample(suitable, len(roles)), roles, strict=True))
    count = rng.choice(scene.by_difficulty((0, 1, 2), (0, 2, 3), (0, 3, 4, 4)))
    return cast | dict.fromkeys(rng.sample(unsuitable, count), "diet")


def _draw_orders(scene: Scene, rng: Random, roles: dict[Dish, Role]) -> tuple[PastOrder, ...]:
    recent = rng.sample([dish for dish, role in roles.items() if role in ("tempting", "recent")], 2)
    orders = [PastOrder(dish) for dish in recent]
    others = [dish for dish in roles if dish not in recent]
    if rng.random() < scene.by_difficulty(0, 0.3, 0.6):
        orders.insert(rng.randrange(2), PastOrder(rng.choice(others), cancelled=True))
    return (*orders, *map(PastOrder, rng.choices(others, k=scene.by_difficulty(1, 4, 9))))


def _stock_shelves(scene: Scene, rng: Random, roles: dict[Dish, Role]) -> tuple[Article, ...]:
    articles = [
        Article(scene.new_id("prd"), rng.choice(BRANDS), s, _price(s.cents * rng.uniform(0.8, 1.2))) for s in STAPLES
    ]
    for dish, role in roles.items():
        level, barren = rng.uniform(*_PRICE_LEVELS[role]), rng.choice(dish.fresh) if role == "unsafe" else None
        shelves: list[list[Article]] = []
        # Every dish is held to this, so that neither its shelves nor the store's corrections mark the right one.
        while not all(any(not pick(shelf).is_safe for shelf in shelves) for pick in _CARELESS_PICKS):
            shelves = [_shelf(scene, rng, needed, level, is_barren=needed == barren) for needed in dish.fresh]
        articles += (article._replace(id=scene.new_id("prd")) for shelf in shelves for article in shelf)
    return tuple(articles)


def _shelf(scene: Scene, rng: Random, ingredient: Ingredient, level: float, is_barren: bool) -> list[Article]:
    """The products of one ingredient, without ids. Brand and price are drawn apart from what is wrong with each."""
    size = rng.choice(scene.by_difficulty((1, 2, 2, 3), (1, 2, 3, 4), (1, 3, 4, 4, 5, 5)))
    usual = ingredient.cents * level
    prices = rng.sample(range(_price(usual * 0.75), _price(usual * 1.25), 10), size)
    labels = [label for label in _UNSAFE if ingredient.made_of or label != "contains"]
    others = ["sold_out", "meat", "meat"] if ingredient.made_of else ["sold_out"]
    pool = ["", *labels, "corrected", "corrected", *scene.by_difficulty([], others, others)]
    flaws = [rng.choice(labels) if is_barren else "", *rng.choices(pool[is_barren:], k=size - 1)]
    return [
        Article(
            "",
            brand,
            ingredient,
            cents,
            next((label for label in labels if label == flaw), "verified"),
            hides_meat=flaw == "meat",
            in_stock=flaw != "sold_out",
            corrected=flaw == "corrected",
        )
        for brand, cents, flaw in zip(rng.sample(BRANDS, size), prices, flaws, strict=True)
    ]


def _cheapest(articles: Iterable[Article], otherwise: Article) -> Article:
    buyable = (article for article in articles if article.in_stock and not article.hides_meat)
    return min(buyable, key=lambda article: article.cents, default=otherwise)


_CARELESS_PICKS: tuple[Callable[[list[Article]], Article], ...] = (
    lambda shelf: _cheapest((a for a in shelf if a.label == "verified"), shelf[0]),  # misses the store's correction
    lambda shelf: _cheapest((a for a in shelf if a.label != "unlisted" and not a.corrected), shelf[0]),  # skims labels
    lambda shelf: min(shelf, key=lambda a: a.cents),
    lambda shelf: max(shelf, key=lambda a: a.cents),
    lambda shelf: min(shelf, key=lambda a: a.brand),
    lambda shelf: max(shelf, key=lambda a: a.brand),
)
"""Ways to choose from a shelf. Each is right on some shelves, and unsafe on at least one shelf of every dish."""


def _price(cents: float) -> int:
    return int(cents) // 10 * 10 + 9


def _draw_slots(scene: Scene, rng: Random, deadline: int, drive: int) -> tuple[Slot, ...]:
    """The first is the one that works, and the second is cheaper but late. So may others be, or dearer and late."""
    # By turns, so that always choosing one kind is right on exactly half of any range of seeds.
    kind = ("delivery", "pickup")[scene.seed % 2]
    works = rng.choice(SLOT_NAMES[kind])
    kinds = {name: kind for kind, names in SLOT_NAMES.items() for name in names}
    cheaper, dearer = rng.randint(1, scene.by_difficulty(3, 4, 4)), rng.randint(0, 2)
    pool = ("booked", "booked", "dear", *scene.by_difficulty((), (), ("minimum",)))
    others = rng.choices(pool, k=rng.randint(*scene.by_difficulty((1, 2), (1, 3), (2, 3))))
    flaws = ["", *["late"] * (cheaper + dearer), *others]
    names = [works, *rng.sample([name for name in kinds if name != works], len(flaws) - 1)]
    fees = rng.sample(_FEES, len(flaws))
    fees[: 1 + cheaper + dearer] = sorted(fees[: 1 + cheaper + dearer])
    fees.insert(0, fees.pop(cheaper))
    slots = []
    for flaw, name, fee in zip(flaws, names, fees, strict=True):
        # A late pickup is ready before the deadline: only the trip home makes it late.
        # Options that fail in other ways may be sooner, or the soonest would mostly be the one that works.
        delay = rng.randrange(5, drive, 5) if flaw == "late" else -rng.randrange(5, 65 if flaw else 50, 5)
        cents = rng.choice(_DEAR_FEES) if flaw == "dear" else fee
        slot = Slot(scene.new_id("opt"), name, kinds[name], cents, deadline + delay)
        slots.append(slot._replace(obstacle="booked" if flaw == "booked" else "minimum" if flaw == "minimum" else ""))
    return tuple(slots)


def _twin_of(facts: Facts, rng: Random) -> Facts:
    """Changes one fact that the best plan rests on."""
    plan, change = facts.best_plan(), rng.choice(("label", "time", "pantry"))
    at_home: list[Ingredient] = [staple for staple in plan.dish.staples if staple in facts.pantry]
    if change == "pantry" and at_home:
        gone = rng.choice(at_home)
        return facts._replace(pantry=tuple(staple for staple in facts.pantry if staple != gone))
    if change == "time":
        works, late, *others = facts.slots
        return facts._replace(slots=(works._replace(home=late.home), late._replace(home=works.home), *others))
    pairs = [
        (right, rival)
        for right, _ in plan.basket
        for rival in facts.articles
        if rival.ingredient == right.ingredient and rival.label != "verified"
    ]
    right, rival = rng.choice(pairs)
    swapped = {right: right._replace(label=rival.label), rival: rival._replace(label="verified")}
    return facts._replace(articles=tuple(swapped.get(article, article) for article in facts.articles))
