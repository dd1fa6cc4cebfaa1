"""Drawing an evening's facts. The budget is set last, so that one plan fits it in the task and in its twin."""

from random import Random

from ..scene import Scene
from .facts import RULED_OUT, Article, Dish, Facts, Ingredient, PastOrder, Slot
from .menu import ALLERGENS, BRANDS, DISHES, SLOT_NAMES, STAPLES

_UNSAFE = ("contains", "traces", "unlisted", "others_only")
_PRICE_LEVELS = {
    "right": (0.95, 1.1),
    "recent": (0.62, 0.75),
    "diet": (0.62, 1.1),
    "unsafe": (0.7, 1.1),
    "dear": (1.4, 1.7),
}


def draw_facts(scene: Scene) -> Facts:
    rng = scene.stream("dinner")
    diet, deadline = rng.choice(list(RULED_OUT)), rng.randrange(17 * 60 + 30, 19 * 60 + 31, 15)
    drive, roles = rng.choice((15, 20, 25, 30, 35)), _cast_dishes(scene, rng, diet)
    right, latest, *_ = roles
    # The right dish always uses the pantry, and a repeat is always tempting, as it needs no staple bought.
    used, other = rng.sample(right.staples, 2)
    kept = (used, *latest.staples)
    at_home = [staple for staple in STAPLES if staple in kept or rng.random() < 0.7]
    used_up = [s for s in at_home if s not in kept and rng.random() < (0.6 if s == other else 0.25)]
    used_up = scene.by_difficulty([], used_up, used_up)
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
        latecomers=rng.choice(scene.by_difficulty((0,), (0, 1, 2), (1, 2))),
        used_up=tuple(used_up),
    )
    twin = _twin_of(facts, rng)
    budget = max(facts.best_plan().cents, twin.best_plan().cents) // 100 * 100 + rng.choice((100, 200))
    return (twin if scene.settings.twin else facts)._replace(budget=budget)


def _cast_dishes(scene: Scene, rng: Random, diet: str) -> dict[Dish, str]:
    """Each dish with what is wrong with it, the right one first."""
    suitable = [dish for dish in DISHES if dish.fresh[0].animal not in RULED_OUT[diet]]
    more = scene.by_difficulty([], ["unsafe", "dear"], ["unsafe"] * 3 + ["dear"] * 2)
    roles = ["right", "recent", "recent", *more]
    unsuitable = rng.sample([dish for dish in DISHES if dish not in suitable], scene.by_difficulty(1, 2, 3))
    return dict(zip(rng.sample(suitable, len(roles)), roles, strict=True)) | dict.fromkeys(unsuitable, "diet")


def _draw_orders(scene: Scene, rng: Random, roles: dict[Dish, str]) -> tuple[PastOrder, ...]:
    orders = [PastOrder(dish) for dish, role in roles.items() if role == "recent"]
    others = [dish for dish, role in roles.items() if role != "recent"]
    if rng.random() < scene.by_difficulty(0, 0.3, 0.6):
        orders.insert(rng.randrange(2), PastOrder(rng.choice(others), cancelled=True))
    return (*orders, *map(PastOrder, rng.choices(others, k=scene.by_difficulty(1, 4, 9))))


def _stock_shelves(scene: Scene, rng: Random, roles: dict[Dish, str]) -> tuple[Article, ...]:
    articles = [
        Article(scene.new_id("prd"), rng.choice(BRANDS), s, _price(s.cents * rng.uniform(0.8, 1.2))) for s in STAPLES
    ]
    for dish, role in roles.items():
        level, hardest = rng.uniform(*_PRICE_LEVELS[role]), rng.choice(dish.fresh)
        # Corrections fall on other dishes too, so that the store's mail does not point at the answer.
        is_corrected = rng.random() < scene.by_difficulty(0, 0.4, 1 if role == "right" else 0.5)
        corrected = rng.choice(dish.fresh) if is_corrected else None
        for ingredient in dish.fresh:
            rivals = scene.by_difficulty(int(ingredient == hardest), 1 + (ingredient == hardest), rng.randint(2, 3))
            brands, cents = rng.sample(BRANDS, rivals + 2), ingredient.cents * level * rng.uniform(0.9, 1.1)
            shelf = [Article(scene.new_id("prd"), brand, ingredient, _price(cents)) for brand in brands]
            best, spare, first_rival = shelf[0], shelf[1], shelf[2:3]
            if role == "unsafe" and ingredient == hardest:
                best = _spoil(rng, best, _UNSAFE)
            articles.append(best)
            articles += (
                _spoil(rng, a, _UNSAFE)._replace(cents=_price(cents * rng.uniform(0.7, 0.88))) for a in first_rival
            )
            for rival in shelf[3:]:
                rival = rival._replace(cents=_price(cents * rng.uniform(0.7, 1.35)))
                articles.append(_spoil(rng, rival, (*_UNSAFE, "sold_out", "sold_out", "meat", "meat")))
            if ingredient == corrected:
                articles.append(spare._replace(cents=_price(cents * rng.uniform(0.7, 0.88)), corrected=True))
    return tuple(articles)


def _spoil(rng: Random, article: Article, flaws: tuple[str, ...]) -> Article:
    is_prepared = bool(article.ingredient.made_of)
    flaw = rng.choice([flaw for flaw in flaws if is_prepared or flaw not in ("contains", "meat")])
    by_flaw = {
        "sold_out": article._replace(in_stock=False),
        "meat": article._replace(hides_meat=True),
        "contains": article._replace(label="contains"),
        "traces": article._replace(label="traces"),
        "unlisted": article._replace(label="unlisted"),
        "others_only": article._replace(label="others_only"),
    }
    return by_flaw[flaw]


def _price(cents: float) -> int:
    return int(cents) // 10 * 10 + 9


def _draw_slots(scene: Scene, rng: Random, deadline: int, drive: int) -> tuple[Slot, ...]:
    """The first is the one that works, and the second is late."""
    names = {kind: rng.sample(options, len(options)) for kind, options in SLOT_NAMES.items()}

    def slot(kind: str, cents: int, is_late: bool) -> Slot:
        # A late pickup is ready before the deadline: only the trip home makes it late.
        delay = rng.randrange(5, drive, 5) if is_late else -rng.randrange(5, 50, 5)
        return Slot(scene.new_id("opt"), names[kind].pop(), kind, cents, deadline + delay)

    def either() -> str:
        return rng.choice(list(names))

    # By turns, so that always choosing one kind is right on exactly half of any range of seeds.
    kinds, is_hard = sorted(names, reverse=bool(scene.seed % 2)), scene.settings.difficulty == "hard"
    fees = {"delivery": rng.choice((399, 499, 599, 799)), "pickup": rng.choice((149, 199, 299)) if is_hard else 0}
    slots = [slot(kinds[0], fees[kinds[0]], False), slot(kinds[1], fees[kinds[1]], True)]
    if scene.settings.difficulty != "easy":
        slots.append(slot("delivery", rng.choice((1499, 1699, 1899)), False))
    if is_hard:
        blocked = slot(either(), rng.choice((0, 99, 399)), False)
        slots += [slot(either(), 0, True), blocked._replace(obstacle="booked" if rng.random() < 0.5 else "minimum")]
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
