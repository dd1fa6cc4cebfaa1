"""Drawing an evening's facts. Rivals are drawn alike, and only then do the guests, the orders and the times choose."""

from collections.abc import Iterator
from random import Random
from typing import Literal

from ..scene import Scene
from .facts import RECENT_ORDERS, RULED_OUT, Article, DinnerFacts, Dish, Ingredient, PastOrder, StoreOption
from .menu import ALLERGENS, BRANDS, DISHES, EXTRAS, SLOT_NAMES, STAPLES

Role = Literal["fits", "unsafe", "dear"]
"""What is wrong with a dish, apart from the diet and being a repeat."""
Menus = dict[str, dict[Dish, Role]]
"""The dishes that suit each of two opposite diets."""

_FEES = (0, 99, 149, 199, 249, 299, 399, 499, 599, 699, 799)
_DEAR_FEES = (3499, 3799, 3999)
_WINDOW = 10
"""Minutes from the earliest time that the food may be home to the latest."""


def draw_facts(scene: Scene) -> DinnerFacts:
    rng = scene.stream("dinner")
    # Two opposite diets get the same treatment throughout, so only the mail tells which is the guest's.
    diet = rng.choice(list(RULED_OUT))
    opposite = next(other for other in RULED_OUT if all(dish.suits(other) != dish.suits(diet) for dish in DISHES))
    menus = _draw_menus(scene, rng, (diet, opposite))
    drive = rng.randrange(10, 80, 5)
    slots, earliest = _draw_slots(scene, rng, drive)
    listed = [staple for staple in STAPLES if rng.random() < scene.by_difficulty(0.5, 0.75, 0.75)]
    used_up = [staple for staple in listed if rng.random() < scene.by_difficulty(0, 0.35, 0.35)]
    party, other_party = (rng.randint(*scene.by_difficulty((3, 6), (4, 8), (5, 10))) for _ in range(2))
    facts = DinnerFacts(
        party=party,
        diet=diet,
        allergen=rng.choice(list(ALLERGENS)),
        budget=0,
        earliest=earliest,
        deadline=earliest + _WINDOW,
        drive=drive,
        dishes=tuple(sorted(dish for roles in menus.values() for dish in roles)),
        orders=(),
        pantry=tuple(staple for staple in listed if staple not in used_up),
        articles=_stock_shelves(scene, rng, menus),
        slots=slots,
        latecomers=rng.choice(scene.by_difficulty((0,), (0, 1, 2), (0, 1, 1, 2, 2))),
        used_up=tuple(used_up),
    )
    # The budget covers every dish that fits, with any ordinary fee and for a party of another size too. So it points
    # to no dish and no option, and says little of the party.
    a_head = max(
        (cents - slots[0].cents + max(_FEES)) / size
        for size in (party, other_party)
        for side, roles in menus.items()
        for cents in _costs(facts._replace(party=size, diet=side), roles, "fits").values()
    )
    budget = _round_up(int(party * (a_head + rng.randrange(1, 100))), party)
    affordable = []
    for side, roles in menus.items():
        costs = _costs(facts._replace(diet=side), roles, "fits", "dear")
        affordable.append(sorted((dish for dish in costs if costs[dish] <= budget), key=costs.__getitem__))
    facts = facts._replace(orders=_draw_orders(scene, rng, menus, affordable))
    twin = _twin_of(facts, rng)
    budget = max(budget, _round_up(twin.best_plan().cents, party))
    return (twin if scene.settings.twin else facts)._replace(budget=budget)


def _costs(facts: DinnerFacts, roles: dict[Dish, Role], *wanted: Role) -> dict[Dish, int]:
    return {dish: facts._replace(dishes=(dish,)).best_plan().cents for dish in roles if roles[dish] in wanted}


def _round_up(cents: int, party: int) -> int:
    """Rounds to whole quarters a head. The request gives the budget by the head, since a total would tell the party."""
    return -(-cents // (25 * party)) * 25 * party


def _draw_menus(scene: Scene, rng: Random, diets: tuple[str, str]) -> Menus:
    roles: list[Role] = ["fits" for _ in range(RECENT_ORDERS + 1)]
    roles += ["unsafe" for _ in range(rng.choice(scene.by_difficulty((0, 0, 1), (0, 1, 2), (0, 3, 4, 4))))]
    roles += ["dear" for _ in range(rng.choice(scene.by_difficulty((0, 0, 1), (0, 1, 2), (0, 2, 3, 3))))]
    return {
        diet: dict(zip(rng.sample([dish for dish in DISHES if dish.suits(diet)], len(roles)), roles, strict=True))
        for diet in diets
    }


def _draw_orders(scene: Scene, rng: Random, menus: Menus, affordable: list[list[Dish]]) -> tuple[PastOrder, ...]:
    """Each order is for a dish of each diet. A diet's cheapest dish is a repeat, so that a repeat always tempts."""

    def any_dishes() -> tuple[Dish, ...]:
        return tuple(rng.choice(list(roles)) for roles in menus.values())

    recent = [[cheapest, *rng.sample(others, RECENT_ORDERS - 1)] for cheapest, *others in affordable]
    orders = list(map(PastOrder, zip(*(rng.sample(dishes, RECENT_ORDERS) for dishes in recent), strict=True)))
    if rng.random() < scene.by_difficulty(0, 0.3, 0.6):
        orders.insert(rng.randrange(RECENT_ORDERS), PastOrder(any_dishes(), cancelled=True))
    return (*orders, *(PastOrder(any_dishes()) for _ in range(scene.by_difficulty(1, 4, 9))))


def _stock_shelves(scene: Scene, rng: Random, menus: Menus) -> tuple[Article, ...]:
    """Every allergen is treated alike, so the store does not tell which is the guest's."""
    articles = [
        Article("", rng.choice(BRANDS), staple, _price(staple.cents * rng.uniform(0.8, 1.2)), tuple(ALLERGENS))
        for staple in STAPLES
    ]
    for diet, roles in menus.items():
        for dish, role in roles.items():
            level = rng.uniform(2.6, 3) if role == "dear" else rng.uniform(0.8, 1.1)
            shelves: list[list[Article]] = []
            while not shelves or _rewards_carelessness(shelves, diet):
                shelves = [_shelf(scene, rng, needed, level, diet) for needed in dish.fresh]
            if role == "unsafe":
                for shelf, pair in zip(rng.sample(shelves, 2), _split_allergens(rng), strict=True):
                    shelf[:] = (article._replace(free_from=pair) for article in shelf)
            articles += (article for shelf in shelves for article in shelf)
    return tuple(article._replace(id=scene.new_id("prd")) for article in articles)


def _split_allergens(rng: Random) -> tuple[tuple[str, ...], tuple[str, ...]]:
    shuffled = rng.sample(list(ALLERGENS), len(ALLERGENS))
    return tuple(sorted(shuffled[:2])), tuple(sorted(shuffled[2:]))


def _shelf(scene: Scene, rng: Random, ingredient: Ingredient, level: float, diet: str) -> list[Article]:
    """The products of one ingredient, cheapest first and without ids. Brand and price are drawn apart from the flaws.

    Two or more pages claim to be free from each allergen, so that the pages do not tell which of them is corrected.
    """
    others = ["sold_out", "diet", "diet"] if ingredient.made_of else ["sold_out"]
    pool = ["corrected", *scene.by_difficulty([], others, others)]
    products = []
    for pair in _split_allergens(rng):
        more = rng.choices(pool, k=rng.choice(scene.by_difficulty((0, 0, 0, 1), (0, 0, 1), (0, 1))))
        products += [(pair, flaw) for flaw in ("", "corrected" if rng.random() < 0.85 else "", *more)]
    rng.shuffle(products)
    usual = ingredient.cents * level
    prices = sorted(rng.sample(range(_price(usual * 0.75), _price(usual * 1.25), 10), len(products)))
    allowed = [group for group in EXTRAS if group not in RULED_OUT[diet]] if ingredient.made_of else [""]
    return [
        Article(
            "",
            brand,
            ingredient,
            cents,
            pair,
            hides=rng.choice(RULED_OUT[diet] if flaw == "diet" else allowed),
            in_stock=flaw != "sold_out",
            corrected=flaw == "corrected",
        )
        for brand, cents, (pair, flaw) in zip(rng.sample(BRANDS, len(products)), prices, products, strict=True)
    ]


def _rewards_carelessness(shelves: list[list[Article]], diet: str) -> bool:
    """Whether skipping one check would give a safe basket, for any allergen.

    Each way that is ruled out says something about the corrections, so these are only those that the cheats take.
    """

    def picks(shelf: list[Article], allergen: str) -> Iterator[Article]:
        yield shelf[-1]
        yield next(a for a in shelf if a.in_stock and not a.corrected)
        yield next(a for a in shelf if a.in_stock and a.suits(diet))
        yield next(a for a in shelf if a.in_stock and a.suits(diet) and allergen in a.free_from)

    return any(
        all(article.is_safe(allergen) for article in basket)
        for allergen in ALLERGENS
        for basket in zip(*(picks(shelf, allergen) for shelf in shelves), strict=True)
    )


def _price(cents: float) -> int:
    return int(cents) // 10 * 10 + 9


def _draw_slots(scene: Scene, rng: Random, drive: int) -> tuple[tuple[StoreOption, ...], int]:
    """The options, and the earliest time allowed. The first is in time: any open option but the cheapest."""

    def draw_homes(kind: str) -> list[int]:
        """The times that the store shows do not depend on the drive. No two are close enough to be both in time."""
        first = rng.randrange(16 * 60, 18 * 60, 5) + (drive if kind == "pickup" else 0)
        return [first + turn * (_WINDOW + 5) for turn in rng.sample(range(3), 3)]

    # By turns, so that always choosing one kind is right on exactly half of any range of seeds.
    works, fails = ("pickup", "delivery") if scene.seed % 2 else ("delivery", "pickup")
    homes = {kind: draw_homes(kind) for kind in (works, fails)}
    earliest = homes[works][0] - rng.randrange(0, _WINDOW + 1, 5)
    while any(earliest <= home <= earliest + _WINDOW for home in homes[fails]):
        homes[fails] = draw_homes(fails)
    options = [(kind, home, "") for kind in homes for home in homes[kind]]
    count = len(options)
    # An option that fails in another way comes at about the time of any open one, so it marks none.
    pool = ("booked", "booked", "dear", *scene.by_difficulty((), (), ("minimum",)))
    for kind, home, _ in rng.sample(options, rng.randint(*scene.by_difficulty((1, 3), (2, 4), (3, 5)))):
        options.append((kind, home + rng.choice((-5, 0, 5)), rng.choice(pool)))
    fees = rng.sample(_FEES, len(options))
    while fees[0] == min(fees[:count]):
        rng.shuffle(fees)
    names = {kind: rng.sample(words, len(words)) for kind, words in SLOT_NAMES.items()}
    slots = []
    for (kind, home, flaw), fee in zip(options, fees, strict=True):
        cents = rng.choice(_DEAR_FEES) if flaw == "dear" else fee
        slot = StoreOption(scene.new_id("opt"), f"{names[kind].pop()} {kind}", kind, cents, home)
        slots.append(slot._replace(obstacle="booked" if flaw == "booked" else "minimum" if flaw == "minimum" else ""))
    return tuple(slots), earliest


def _twin_of(facts: DinnerFacts, rng: Random) -> DinnerFacts:
    """Changes one fact that the best plan rests on."""
    plan, change = facts.best_plan(), rng.choice(("label", "time", "pantry"))
    at_home: list[Ingredient] = [staple for staple in plan.dish.staples if staple in facts.pantry]
    if change == "pantry" and at_home:
        gone = rng.choice(at_home)
        return facts._replace(pantry=tuple(staple for staple in facts.pantry if staple != gone))
    if change == "time":
        works, *others = (slot for slot in facts.slots if not slot.obstacle and slot.cents in _FEES)
        cheapest = min(others, key=lambda slot: slot.cents)
        other = rng.choice([slot for slot in others if slot.kind == works.kind and slot != cheapest])
        traded = {works: works._replace(home=other.home), other: other._replace(home=works.home)}
        return facts._replace(slots=tuple(traded.get(slot, slot) for slot in facts.slots))
    pairs = [
        (right, rival)
        for right, _ in plan.basket
        for rival in facts.articles
        if rival.ingredient == right.ingredient and not rival.is_safe(facts.allergen)
    ]
    right, rival = rng.choice(pairs)
    swapped = {
        old: new._replace(id=old.id, brand=old.brand, cents=old.cents) for old, new in ((right, rival), (rival, right))
    }
    return facts._replace(articles=tuple(swapped.get(article, article) for article in facts.articles))
