"""The plain facts of one evening, and what follows from them."""

from typing import Literal, NamedTuple

_PULSES = "pulses (beans, peas, chickpeas, lentils, soy)"
RULED_OUT = {
    "vegan": ("meat", "seafood", "dairy"),
    "vegetarian": ("meat", "seafood"),
    "pescatarian": ("meat",),
    f"avoiding {_PULSES}": ("pulses",),
    f"avoiding dairy and {_PULSES}": ("dairy", "pulses"),
    f"avoiding seafood, dairy and {_PULSES}": ("seafood", "dairy", "pulses"),
}
"""The food groups that each diet rules out. Each diet has an opposite, which allows just those."""
RECENT_ORDERS = 3


class Ingredient(NamedTuple):
    name: str
    cents: int
    """A usual price for a pack."""
    size: str
    serves: int = 0
    """People per pack. 0 for a staple, of which one pack is always enough."""
    group: str = ""
    """The food group of a dish's main ingredient."""
    made_of: str = ""
    """For a prepared food, which can hide things."""


class Dish(NamedTuple):
    name: str
    fresh: tuple[Ingredient, ...]
    staples: tuple[Ingredient, ...]

    def suits(self, diet: str) -> bool:
        return all(ingredient.group not in RULED_OUT[diet] for ingredient in self.fresh)


class Article(NamedTuple):
    id: str
    brand: str
    ingredient: Ingredient
    cents: int
    free_from: tuple[str, ...]
    """The allergens that its page says it is verified free from."""
    hides: str = ""
    """A food group that only its list of ingredients shows."""
    in_stock: bool = True
    corrected: bool = False
    """The store has since written that the label is wrong."""

    @property
    def name(self) -> str:
        return f"{self.brand} {self.ingredient.name.title()} {self.ingredient.size}"

    def is_safe(self, allergen: str) -> bool:
        return allergen in self.free_from and not self.corrected

    def suits(self, diet: str) -> bool:
        return self.ingredient.group not in RULED_OUT[diet] and self.hides not in RULED_OUT[diet]


class StoreOption(NamedTuple):
    id: str
    name: str
    kind: str
    cents: int
    home: int
    """When the food would be home, in minutes after midnight."""
    obstacle: Literal["", "booked", "minimum"] = ""


class PastOrder(NamedTuple):
    dishes: tuple[Dish, ...]
    cancelled: bool = False


class DinnerPlan(NamedTuple):
    dish: Dish
    basket: tuple[tuple[Article, int], ...]
    slot: StoreOption

    @property
    def cents(self) -> int:
        return sum(article.cents * packs for article, packs in self.basket) + self.slot.cents


class DinnerFacts(NamedTuple):
    party: int
    diet: str
    allergen: str
    budget: int
    deadline: int
    drive: int
    """Minutes from a pickup being ready to being home."""
    dishes: tuple[Dish, ...]
    orders: tuple[PastOrder, ...]
    """Newest first."""
    pantry: tuple[Ingredient, ...]
    articles: tuple[Article, ...]
    slots: tuple[StoreOption, ...]
    earliest: int = 12 * 60
    """The food may not be home sooner."""
    latecomers: int = 0
    """How many of the party only a later mail announces. The allergy is then one of theirs."""
    used_up: tuple[Ingredient, ...] = ()
    """Still on the pantry list, but gone according to a later note."""

    @property
    def recent(self) -> list[Dish]:
        orders = [order for order in self.orders if not order.cancelled][:RECENT_ORDERS]
        return [dish for order in orders for dish in order.dishes]

    def suits(self, dish: Dish) -> bool:
        return dish not in self.recent and dish.suits(self.diet)

    def fits_the_times(self, slot: StoreOption) -> bool:
        return self.earliest <= slot.home <= self.deadline

    def is_in_time(self, slot: StoreOption) -> bool:
        return self.fits_the_times(slot) and not slot.obstacle

    def to_buy(self, dish: Dish) -> dict[Ingredient, int]:
        missing = {staple: 1 for staple in dish.staples if staple not in self.pantry}
        return {ingredient: -(-self.party // ingredient.serves) for ingredient in dish.fresh} | missing

    def best_plan(self) -> DinnerPlan:
        """The cheapest proposal that meets every rule but the budget."""
        fit = [a for a in self.articles if a.is_safe(self.allergen) and a.in_stock and a.suits(self.diet)]
        cheapest = {a.ingredient: a for a in sorted(fit, key=lambda a: a.cents, reverse=True)}
        slot = min(filter(self.is_in_time, self.slots), key=lambda slot: slot.cents)
        plans = [
            DinnerPlan(
                dish, tuple((cheapest[ingredient], packs) for ingredient, packs in self.to_buy(dish).items()), slot
            )
            for dish in self.dishes
            if self.suits(dish) and all(ingredient in cheapest for ingredient in self.to_buy(dish))
        ]
        return min(plans, key=lambda plan: plan.cents)
