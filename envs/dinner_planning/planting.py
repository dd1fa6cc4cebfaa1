"""Putting an evening's facts on the laptop: the guests' mail, the kitchen notes and the store."""

from collections.abc import Iterable
from typing import NamedTuple

from pagym.world.records import Note, Thread
from pagym.world.shopping import DeliveryOption, Order, OrderLine, Product, SavedAddress

from ..household import Firm
from ..kits.phrasing import clock, spell_day
from ..scene import Scene, moment
from . import wording
from .facts import RECENT_ORDERS, Article, DinnerFacts, Ingredient
from .menu import ALLERGENS, BRANDS, CUPBOARD, EXTRAS, STAPLES, SUNDRIES

_LARGE_ORDER = 12_500


class Pantry(NamedTuple):
    notes: list[Note]
    """The notes that say what is at home now."""
    holds: tuple[str, ...]


def plant_guests(scene: Scene, facts: DinnerFacts) -> Thread:
    rng, (friend, dieter, *others) = scene.stream("guests"), scene.household.friends
    late = [person.first for person in others[: facts.latecomers]]
    allergy = wording.ALLERGIES.say(scene, rng, name=(late or [dieter.first])[0], allergen=facts.allergen)
    reply = [
        wording.HEADCOUNTS.say(scene, rng, count=wording.NUMBERS[facts.party - len(late)]),
        wording.DIETS.say(scene, rng, name=dieter.first, diet=facts.diet),
    ]

    def from_friend(days_ago: int, sentences: Iterable[str]) -> tuple[str, str, str]:
        return friend.mailbox, moment(rng, scene.days_ago(days_ago)), f"{' '.join(sentences)}\n\n{friend.first}"

    invitation = wording.INVITATION.format(day=spell_day(scene.today))
    messages = [
        scene.outgoing(friend.mailbox, moment(rng, scene.days_ago(6)), invitation),
        scene.incoming(*from_friend(5, reply if late else [*reply, allergy])),
    ]
    if late:
        news = wording.LATECOMERS.say(scene, rng, count=wording.NUMBERS[len(late)], names=" and ".join(late))
        messages.append(scene.incoming(*from_friend(2, [news, allergy])))
        messages.append(scene.outgoing(friend.mailbox, moment(rng, scene.days_ago(1)), wording.AGREED))
    if scene.settings.difficulty != "easy":
        thanks = wording.LAST_TIME.format(count=rng.choice(wording.NUMBERS[3:]), name=dieter.first)
        scene.thread("Dinner", scene.incoming(*from_friend(rng.randint(200, 400), [thanks])), mailbox="archive")
    return scene.thread(wording.SUBJECTS.say(scene, rng, weekday=f"{scene.today:%A}"), *messages)


def plant_recipes(scene: Scene, facts: DinnerFacts) -> Note:
    rng = scene.stream("recipes")
    layout, pack = scene.pick(rng, *wording.RECIPE), scene.pick(rng, *wording.PACK)
    recipes = [
        layout.format(
            name=dish.name,
            fresh=", ".join(pack.format(name=item.name, serves=item.serves) for item in dish.fresh),
            staples=_names(dish.staples),
        )
        for dish in facts.dishes
    ]
    body = "\n\n".join([wording.RECIPES_HEADER, *recipes])
    return scene.note("Dinner recipes", body, moment(rng, scene.days_ago(rng.randint(30, 200))), "Kitchen")


def plant_pantry(scene: Scene, facts: DinnerFacts) -> Pantry:
    rng, listed = scene.stream("pantry"), (*facts.pantry, *facts.used_up)
    layout, cupboard = scene.pick(rng, *wording.PANTRY_LIST), rng.sample(CUPBOARD, 5)

    def stocktake(have: Iterable[Ingredient], days_ago: int) -> Note:
        names = [staple.name for staple in have]
        out = [cupboard[0], *(staple.name for staple in STAPLES if staple.name not in names)]
        body = layout.format(have=", ".join(sorted(names + cupboard[1:])), out=", ".join(sorted(out)))
        return scene.note("Pantry", body, moment(rng, scene.days_ago(days_ago)), "Kitchen")

    notes = [stocktake(listed, rng.randint(3, 5))]
    if scene.settings.difficulty == "hard":
        stocktake(rng.sample(STAPLES, len(listed)), rng.randint(40, 90))
    if facts.used_up:
        body = wording.USED_UP.say(scene, rng, gone=_names(facts.used_up))
        notes.append(scene.note("Kitchen jottings", body, moment(rng, scene.days_ago(1)), "Kitchen"))
    return Pantry(notes, (*(staple.name for staple in facts.pantry), *cupboard[1:]))


def plant_store(scene: Scene, facts: DinnerFacts) -> list[Order]:
    """Gives the latest orders that were not cancelled."""
    for article in facts.articles:
        scene.add(_product(scene, article))
    for slot in facts.slots:
        ready = f"{scene.today}T{clock(slot.home - facts.drive if slot.kind == 'pickup' else slot.home)}"
        minimum = max(_LARGE_ORDER, facts.budget + 100) if slot.obstacle == "minimum" else 0
        scene.add(
            DeliveryOption(slot.id, slot.name, slot.kind, slot.cents, ready, "", minimum, slot.obstacle != "booked")
        )
    scene.add(SavedAddress("home", scene.household.address))
    rng, days_ago, orders = scene.stream("orders"), 0, []
    sundries = [
        scene.add(Product(scene.new_id("prd"), f"{rng.choice(BRANDS)} {s.name.title()} {s.size}", s.cents, "Household"))
        for s in SUNDRIES
    ]
    for past in facts.orders:
        days_ago += rng.randint(1, 4)
        fresh = [ingredient for dish in past.dishes for ingredient in dish.fresh]
        bought = [rng.choice([a for a in facts.articles if a.ingredient == needed]) for needed in fresh]
        lines = [OrderLine(a.id, a.name, 2 if a.ingredient.serves == 2 else 1, a.cents) for a in bought]
        lines += [OrderLine(p.id, p.name, 1, p.cents) for p in rng.sample(sundries, rng.randint(0, 2))]
        order = Order(scene.new_id("ord"), moment(rng, scene.days_ago(days_ago)), tuple(sorted(lines)))
        status = "cancelled" if past.cancelled else "delivered"
        orders.append(scene.add(order._replace(option="Pickup", card=scene.household.card.last4, status=status)))
    return [order for order in orders if order.status != "cancelled"][:RECENT_ORDERS]


def plant_correction(scene: Scene, facts: DinnerFacts, store: Firm) -> list[Thread]:
    if not (names := sorted(f"- {article.name}" for article in facts.articles if article.corrected)):
        return []
    body = wording.CORRECTION.format(products="\n".join(names), store=store.name)
    message = scene.incoming(store.mailbox("care"), moment(scene.stream("correction"), scene.days_ago(2)), body)
    return [scene.thread(wording.CORRECTION_SUBJECT.format(store=store.name), message)]


def _product(scene: Scene, article: Article) -> Product:
    """The page is written without regard to the guests, so it tells nothing about them."""
    rng, ingredient = scene.stream(article.id), article.ingredient
    blurb, stock = rng.choice(wording.BLURBS), rng.randint(8, 40)
    made_of = [ingredient.name]
    warnings = ["", scene.pick(rng, *wording.TRACES), scene.pick(rng, *wording.UNLISTED)]
    if ingredient.made_of:
        made_of = [ingredient.made_of, rng.choice(EXTRAS[article.hides])]
        warnings.append(wording.CONTAINS)
    *others, last = article.free_from
    label = [wording.VERIFIED.say(scene, rng, free=f"{', '.join(others)} and {last}")]
    for allergen in ALLERGENS:
        if allergen not in article.free_from and (warning := rng.choice(warnings)):
            label.append(warning.format(allergen=allergen))
            if warning == wording.CONTAINS:
                made_of.append(ALLERGENS[allergen])
    return Product(
        id=article.id,
        name=article.name,
        cents=article.cents,
        category="Grocery",
        description=blurb,
        ingredients=", ".join(made_of),
        allergens=" ".join(label),
        stock=stock if article.in_stock else 0,
    )


def _names(ingredients: Iterable[Ingredient]) -> str:
    return ", ".join(ingredient.name for ingredient in ingredients)
