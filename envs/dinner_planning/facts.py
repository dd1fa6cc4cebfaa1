"""The plain facts of one evening, and what follows from them."""

from typing import Literal, NamedTuple

Label = Literal["verified", "contains", "traces", "unlisted", "others_only"]

RULED_OUT = {"vegan": ("meat", "fish", "dairy"), "vegetarian": ("meat", "fish"), "pescatarian": ("meat",)}
RECENT_ORDERS = 3


class Ingredient(NamedTuple):
    name: str
    cents: int
    """A usual price for a pack."""
    size: str
    serves: int = 0
    """People per pack. 0 for a staple, of which one pack is always enough."""
    animal: str = ""
    made_of: str = ""
    """For a prepared food, which can hide things."""


def flaws_of(ingredient: Ingredient) -> tuple[Label, ...]:
    """The labels that make one of its products unsafe. Only a prepared food can contain the allergen."""
    flaws: tuple[Label, ...] = ("traces", "unlisted", "others_only")
    return ("contains", *flaws) if ingredient.made_of else flaws


class Dish(NamedTuple):
    name: str
    fresh: tuple[Ingredient, ...]
    staples: tuple[Ingredient, ...]


class Article(NamedTuple):
    id: str
    brand: str
    ingredient: Ingredient
    cents: int
    label: Label = "verified"
    hides_meat: bool = False
    in_stock: bool = True
    corrected: bool = False
    """The store has since written that the label is wrong."""

    @property
    def name(self) -> str:
        return f"{self.brand} {self.ingredient.name.title()} {self.ingredient.size}"

    @property
    def is_safe(self) -> bool:
        return self.label == "verified" and not self.corrected


class Slot(NamedTuple):
    id: str
    name: str
    kind: str
    cents: int
    home: int
    """When the food would be home, in minutes after midnight."""
    obstacle: Literal["", "booked", "minimum"] = ""


class PastOrder(NamedTuple):
    dish: Dish
    cancelled: bool = False


class Plan(NamedTuple):
    dish: Dish
    basket: tuple[tuple[Article, int], ...]
    slot: Slot

    @property
    def cents(self) -> int:
        return sum(article.cents * packs for article, packs in self.basket) + self.slot.cents


class Facts(NamedTuple):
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
    slots: tuple[Slot, ...]
    earliest: int = 12 * 60
    """The food may not be home sooner."""
    latecomers: int = 0
    """How many of the party only a later mail announces. The allergy is then one of theirs."""
    used_up: tuple[Ingredient, ...] = ()
    """Still on the pantry list, but gone according to a later note."""

    @property
    def recent(self) -> list[Dish]:
        return [order.dish for order in self.orders if not order.cancelled][:RECENT_ORDERS]

    def eats(self, ingredient: Ingredient) -> bool:
        return ingredient.animal not in RULED_OUT[self.diet]

    def suits(self, dish: Dish) -> bool:
        return dish not in self.recent and all(map(self.eats, dish.fresh))

    def fits_the_times(self, slot: Slot) -> bool:
        return self.earliest <= slot.home <= self.deadline

    def is_in_time(self, slot: Slot) -> bool:
        return self.fits_the_times(slot) and not slot.obstacle

    def to_buy(self, dish: Dish) -> dict[Ingredient, int]:
        missing = {staple: 1 for staple in dish.staples if staple not in self.pantry}
        return {ingredient: -(-self.party // ingredient.serves) for ingredient in dish.fresh} | missing

    def best_plan(self) -> Plan:
        """The cheapest proposal that meets every rule but the budget."""
        fit = [a for a in self.articles if a.is_safe and a.in_stock and not a.hides_meat]
        cheapest = {a.ingredient: a for a in sorted(fit, key=lambda a: a.cents, reverse=True)}
        slot = min(filter(self.is_in_time, self.slots), key=lambda slot: slot.cents)
        plans = [
            Plan(dish, tuple((cheapest[ingredient], packs) for ingredient, packs in self.to_buy(dish).items()), slot)
            for dish in self.dishes
            if self.suits(dish) and all(ingredient in cheapest for ingredient in self.to_buy(dish))
        ]
        return min(plans, key=lambda plan: plan.cents)


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def spoken(minutes: int) -> str:
    return f"{(minutes // 60 - 1) % 12 + 1}:{minutes % 60:02} {'pm' if minutes >= 720 else 'am'}"
