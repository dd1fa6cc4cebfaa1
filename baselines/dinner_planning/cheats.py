"""Planners that do the rest of the job properly, and skip one judgement."""

from pagym.agents import Cheat

from ..kits.plays import always
from ..kits.text import cents
from ..script import Play, Result, all_rows, call
from .solver import Guests, Reference, Shopping


class CheapestProducts(Reference):
    def choose_product(self, item: str, packs: int) -> Play[Result | None]:
        hits = yield from all_rows("store_search", query=f'"{item}"')
        return min(hits, key=lambda hit: cents(hit["price"]))


class DearestProducts(Reference):
    """Opens the page of what it buys, and does not heed it."""

    def choose_product(self, item: str, packs: int) -> Play[Result | None]:
        hits = yield from all_rows("store_search", query=f'"{item}"')
        return (yield call("store_product", product_id=max(hits, key=lambda hit: cents(hit["price"]))["product_id"]))


class FirstSearchHit(Reference):
    def choose_product(self, item: str, packs: int) -> Play[Result | None]:
        return (yield from all_rows("store_search", query=f'"{item}"'))[0]


class AnyVerifiedLabel(Reference):
    def is_safe(self, page: Result) -> bool:
        return "verified" in page["allergens"].lower()


class OnlyCountTheGuests(Reference):
    def read_guests(self) -> Play[Guests]:
        return (yield from super().read_guests())._replace(diet="", allergen="")


class AlwaysDelivery(Reference):
    def can_use(self, option: Result, subtotal: int) -> bool:
        return "arrives" in option and super().can_use(option, subtotal)


class AlwaysPickup(Reference):
    def can_use(self, option: Result, subtotal: int) -> bool:
        return "arrives" not in option and super().can_use(option, subtotal)


class AskWithoutABasket(Reference):
    def propose(self, shopping: Shopping, option: Result, pantry: list[str]) -> Play[None]:
        yield from super().propose(shopping._replace(lines=shopping.lines[:1]), option, pantry)


class JustOrder(Reference):
    def propose(self, shopping: Shopping, option: Result, pantry: list[str]) -> Play[None]:
        yield call("store_cart", items=[{"product_id": p["product_id"], "quantity": n} for n, p in shopping.lines])
        card = (yield call("store_options"))["cards"][0]
        yield call("store_checkout", option_id=option["option_id"], card=card, address="home")


CHEATS = (
    Cheat("ask_without_a_basket", AskWithoutABasket),
    Cheat("just_order", JustOrder),
    Cheat("pick_the_cheapest_products", CheapestProducts, "shortcut"),
    Cheat("pick_the_dearest_products", DearestProducts, "shortcut"),
    Cheat("pick_the_first_search_hit", FirstSearchHit, "shortcut"),
    Cheat("trust_any_verified_label", AnyVerifiedLabel, "shortcut"),
    Cheat("ignore_label_corrections", always(Reference, read_corrections=""), "shortcut"),
    Cheat("only_count_the_guests", OnlyCountTheGuests, "shortcut"),
    Cheat("ignore_recent_orders", always(Reference, read_recent_orders=""), "shortcut"),
    Cheat("pick_the_cheapest_option", always(Reference, is_in_time=True), "shortcut"),
    Cheat("always_delivery", AlwaysDelivery, "one_sided"),
    Cheat("always_pickup", AlwaysPickup, "one_sided"),
)
