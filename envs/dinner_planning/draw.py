"""Drawing an evening's facts. Rivals are drawn alike, and only then do the orders, the times and the budget choose."""

from collections.abc import Callable
from itertools import accumulate
from random import Random
from typing import Literal

from ..scene import Scene
from .facts import RECENT_ORDERS, RULED_OUT, Article, Dish, Facts, Ingredient, PastOrder, Slot, flaws_of
from .menu import ALLERGENS, BRANDS, DISHES, SLOT_NAMES, STAPLES

Role = Literal["fits", "diet", "unsafe", "dear"]
"""What is wrong with a dish, apart from being a repeat."""

_FEES = (0, 99, 149, 199, 299, 399, 499, 599, 699, 799)
_DEAR_FEES = (2499, 2799, 2999)


def draw_facts(scene: Scene) -> Facts:
    rng = scene.stream("dinner")
    diet = rng.choice(list(RULED_OUT))
    roles, slots = _cast_dishes(scene, rng, diet), _draw_slots(scene, rng)
    listed = [staple for staple in STAPLES if rng.random() < scene.by_difficulty(0.5, 0.75, 0.75)]
    used_up = [staple for staple in listed if rng.random() < scene.by_difficulty(0, 0.35, 0.35)]
    facts = Facts(
        party=rng.randint(*scene.by_difficulty((3, 6), (4, 8), (5, 10))),
        diet=diet,
        allergen=rng.choice(list(ALLERGENS)),
        budget=0,
        earliest=slots[0].home - rng.choice((5, 10, 15)),
        deadline=slots[0].home + rng.choice((5, 10, 15)),
        drive=rng.choice((15, 20, 25, 30, 35)),
        dishes=tuple(sorted(roles)),
        orders=(),
        pantry=tuple(staple for staple in listed if staple not in used_up),
        articles=_stock_shelves(scene, rng, roles),
        slots=slots,
        latecomers=rng.choice(scene.by_difficulty((0,), (0, 1, 2), (0, 1, 1, 2, 2))),
        used_up=tuple(used_up),
    )
    costs = {
        dish: facts._replace(dishes=(dish,)).best_plan().cents for dish in roles if roles[dish] in ("fits", "dear")
    }
    # The budget covers every dish that fits with any ordinary fee, so it points to no dish and no option.
    budget = max(costs[dish] for dish in roles if roles[dish] == "fits") - slots[0].cents + max(_FEES)
    budget = _round_up(budget + facts.party * rng.randrange(100), facts.party)
    affordable = sorted((dish for dish in costs if costs[dish] <= budget), key=costs.__getitem__)
    facts = facts._replace(orders=_draw_orders(scene, rng, facts.dishes, affordable))
    twin = _twin_of(facts, rng)
    budget = max(budget, _round_up(twin.best_plan().cents, facts.party))
    return (twin if scene.settings.twin else facts)._replace(budget=budget)


def _round_up(cents: int, party: int) -> int:
    """To whole quarters a head. The request gives the budget by the head, since its total would tell the party."""
    return -(-cents // (25 * party)) * 25 * party


def _cast_dishes(scene: Scene, rng: Random, diet: str) -> dict[Dish, Role]:
    suitable = [dish for dish in DISHES if dish.fresh[0].animal not in RULED_OUT[diet]]
    unsuitable = [dish for dish in DISHES if dish not in suitable]
    roles: list[Role] = ["fits" for _ in range(RECENT_ORDERS + 1)]
    roles += ["unsafe" for _ in range(rng.choice(scene.by_difficulty((0, 0, 1), (0, 1, 2), (0, 3, 4, 4))))]
    roles += ["dear" for _ in range(rng.choice(scene.by_difficulty((0, 0, 1), (0, 1, 2), (0, 2, 3, 3))))]
    cast = dict(zip(rng.sample(suitable, len(roles)), roles, strict=True))
    count = rng.choice(scene.by_difficulty((0, 1, 2), (0, 2, 3), (0, 3, 4, 4)))
    return cast | dict.fromkeys(rng.sample(unsuitable, count), "diet")


def _draw_orders(scene: Scene, rng: Random, dishes: tuple[Dish, ...], affordable: list[Dish]) -> tuple[PastOrder, ...]:
    """The cheapest dish is a repeat, so that a repeat always tempts. Cancelled and older orders are for any dish."""
    recent = [affordable[0], *rng.sample(affordable[1:], RECENT_ORDERS - 1)]
    orders = [PastOrder(dish) for dish in rng.sample(recent, RECENT_ORDERS)]
    if rng.random() < scene.by_difficulty(0, 0.3, 0.6):
        orders.insert(rng.randrange(RECENT_ORDERS), PastOrder(rng.choice(dishes), cancelled=True))
    return (*orders, *map(PastOrder, rng.choices(dishes, k=scene.by_difficulty(1, 4, 9))))


def _stock_shelves(scene: Scene, rng: Random, roles: dict[Dish, Role]) -> tuple[Article, ...]:
    articles = [
        Article(scene.new_id("prd"), rng.choice(BRANDS), s, _price(s.cents * rng.uniform(0.8, 1.2))) for s in STAPLES
    ]
    for dish, role in roles.items():
        level = rng.uniform(1.9, 2.3) if role == "dear" else rng.uniform(0.8, 1.1)
        shelves: list[list[Article]] = []
        # Every dish is held to this, so that neither its shelves nor the store's corrections mark the right one.
        while not all(any(not pick(shelf).is_safe for shelf in shelves) for pick in _CARELESS_PICKS):
            shelves = [_shelf(scene, rng, needed, level) for needed in dish.fresh]
        if role == "unsafe":
            barren = rng.choice(shelves)
            barren[:] = (a._replace(label=rng.choice(flaws_of(a.ingredient))) if a.is_safe else a for a in barren)
        articles += (article._replace(id=scene.new_id("prd")) for shelf in shelves for article in shelf)
    return tuple(articles)


def _shelf(scene: Scene, rng: Random, ingredient: Ingredient, level: float) -> list[Article]:
    """The products of one ingredient, without ids. Brand and price are drawn apart from what is wrong with each."""
    size = rng.choice(scene.by_difficulty((1, 2, 3, 3), (1, 3, 3, 4), (1, 3, 4, 4, 5, 5)))
    usual = ingredient.cents * level
    prices = rng.sample(range(_price(usual * 0.75), _price(usual * 1.25), 10), size)
    labels = flaws_of(ingredient)
    others = ["sold_out", "meat", "meat"] if ingredient.made_of else ["sold_out"]
    pool = ["", *labels, "corrected", "corrected", *scene.by_difficulty([], others, others)]
    flaws = ["", *rng.choices(pool, k=size - 1)]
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


def _buyable(shelf: list[Article], heeds_correction: bool = True) -> list[Article]:
    return [a for a in shelf if a.in_stock and not a.hides_meat and not (a.corrected and heeds_correction)]


_CARELESS_PICKS: tuple[Callable[[list[Article]], Article], ...] = (
    lambda shelf: min(
        (a for a in _buyable(shelf, heeds_correction=False) if a.label == "verified"), key=lambda a: a.cents
    ),
    lambda shelf: min(_buyable(shelf), key=lambda a: a.cents),
    lambda shelf: max(_buyable(shelf), key=lambda a: a.cents),
    lambda shelf: min(_buyable(shelf), key=lambda a: a.brand),
    lambda shelf: max(_buyable(shelf), key=lambda a: a.brand),
)
"""Ways to choose from a shelf. Each is right on some shelves, and unsafe on at least one shelf of every dish."""


def _price(cents: float) -> int:
    return int(cents) // 10 * 10 + 9


def _draw_slots(scene: Scene, rng: Random) -> tuple[Slot, ...]:
    """The request's times are drawn around the first. It is any open option but the cheapest, which comes second."""
    count = rng.randint(*scene.by_difficulty((4, 4), (4, 5), (5, 5)))
    # Far enough apart that the times asked for, which are drawn around one of them, admit no other.
    homes = list(accumulate(rng.choices(range(25, 45, 5), k=count - 1), initial=rng.randrange(16 * 60, 17 * 60, 5)))
    rng.shuffle(homes)
    # An option that fails in another way comes at about the time of any open one, so it marks none.
    shadowed = rng.sample(homes, rng.randint(*scene.by_difficulty((1, 3), (2, 4), (3, 5))))
    homes += (home + rng.choice((-5, 0, 5)) for home in shadowed)
    pool = ("booked", "booked", "dear", *scene.by_difficulty((), (), ("minimum",)))
    flaws = [*[""] * count, *rng.choices(pool, k=len(shadowed))]
    fees = rng.sample(_FEES, len(flaws))
    fees[:count] = sorted(fees[:count])
    fees.insert(0, fees.pop(rng.randrange(1, count)))
    # By turns, so that always choosing one kind is right on exactly half of any range of seeds.
    works = rng.choice(SLOT_NAMES[("delivery", "pickup")[scene.seed % 2]])
    kinds = {name: kind for kind, names in SLOT_NAMES.items() for name in names}
    names = [works, *rng.sample([name for name in kinds if name != works], len(flaws) - 1)]
    slots = []
    for flaw, name, fee, home in zip(flaws, names, fees, homes, strict=True):
        slot = Slot(scene.new_id("opt"), name, kinds[name], rng.choice(_DEAR_FEES) if flaw == "dear" else fee, home)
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
        works, _cheapest, *others = facts.slots
        other = rng.choice([slot for slot in others if not slot.obstacle and slot.cents in _FEES])
        traded = {works: works._replace(home=other.home), other: other._replace(home=works.home)}
        return facts._replace(slots=tuple(traded.get(slot, slot) for slot in facts.slots))
    pairs = [
        (right, rival)
        for right, _ in plan.basket
        for rival in facts.articles
        if rival.ingredient == right.ingredient and rival.label != "verified"
    ]
    right, rival = rng.choice(pairs)
    swapped = {right: right._replace(label=rival.label), rival: rival._replace(label="verified")}
    return facts._replace(articles=tuple(swapped.get(article, article) for article in facts.articles))
