"""Reads the guests' needs, rules dishes out, prices the rest from product pages, and proposes the cheapest."""

import re
from math import ceil
from typing import NamedTuple

from pagym.money import dollars

from ..kits.plays import in_turn
from ..kits.text import cents, emails_in, read_thread, read_threads
from ..script import Play, Result, Script, all_rows, call, found, read_memory, whole

_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBER = rf"\b({'|'.join(_NUMBERS)})\b"
_FOODS = {
    "meat": r"chicken|beef|pork|turkey|lamb|duck|lard|gelatin",
    "seafood": r"salmon|shrimp|anchov|cod|tuna|trout|scallop",
    "dairy": r"cheese|milk",
    "pulses": r"bean|peas|chickpea|lentil|soy|tofu",
}
_DIETS = {"pescatarian": "meat", "vegetarian": "meat seafood", "vegan": "meat seafood dairy"}


class Guests(NamedTuple):
    party: int
    diet: str
    """The name of a diet, or the food groups to avoid."""
    allergen: str

    def eat(self, food: str) -> bool:
        avoided = _DIETS.get(self.diet, self.diet)
        return not any(re.search(words, food, re.IGNORECASE) for group, words in _FOODS.items() if group in avoided)


class DishRecipe(NamedTuple):
    name: str
    fresh: dict[str, int]
    """How many people a pack of each serves."""
    staples: list[str]


def guests_in(messages: list[str]) -> Guests:
    first, *later = messages
    more = sum(_NUMBERS.index(found(rf"{_NUMBER} more", message, "zero")) for message in later)
    text = " ".join(messages)
    allergen = found(r"(?:allerg\w+ to|crumb of) (tree nuts|\w+)", text)
    diet = found(f"({'|'.join(_DIETS)}|avoiding [^.]+)", text)
    return Guests(_NUMBERS.index(found(_NUMBER, first)) + more, diet, allergen)


def dishes_in(note: str) -> list[DishRecipe]:
    blocks = re.findall(r"^(?:## )?(.+?)(?:\n(?:- )?Fresh:| needs) (.+?)\.?\s(?:- )?Staples: (.+)", note, re.MULTILINE)
    return [
        DishRecipe(
            name,
            {item.strip(): int(serves) for item, serves in re.findall(r"([a-z ]+) \([^()]*?(\d+)\D*?\)", fresh)},
            staples.split(", "),
        )
        for name, fresh, staples in blocks
    ]


def pantry_in(notes: list[str]) -> list[str]:
    """`notes` are oldest first."""
    have: list[str] = []
    for note in notes:
        if stocktake := found(r"^(?:Have|In the cupboard|On the shelves): (.+)", note):
            have = stocktake.split(", ")
        gone = found(r"(?:Used up[^:]*|Finished off): ([^.]+)", note).split(", ")
        have = [item for item in have if item not in gone]
    return have


def is_verified(page: Result, allergen: str) -> bool:
    return allergen in found(r"verified (?:it )?free from([^.]+)", page.get("allergens", ""))


def minutes(time: str) -> int:
    """The minutes after midnight of "7:15 pm" or "2026-03-04T19:15"."""
    hour, minute = map(int, found(r"(\d\d?:\d\d)", time).split(":"))
    return (hour % 12 + 12 if time.endswith("pm") else hour) * 60 + minute


class Shopping(NamedTuple):
    dish: DishRecipe
    lines: list[tuple[int, Result]]

    @property
    def cents(self) -> int:
        return sum(packs * cents(product["price"]) for packs, product in self.lines)


class Reference(Script):
    def play(self) -> Play[None]:
        rules = yield from read_memory()
        self.drive = int(found(r"(\d+) minutes", rules["dinner.timing"]))
        self.guests = yield from self.read_guests()
        self.corrections = yield from self.read_corrections()
        dishes = dishes_in("\n".join((yield from self.read_notes('"dinner recipes"'))))
        pantry = pantry_in((yield from self.read_notes("pantry kitchen")))
        bought = yield from self.read_recent_orders()
        options = (yield call("store_options"))["options"]
        edible = [dish for dish in dishes if self.guests.eat(" ".join(dish.fresh))]
        new = [dish for dish in edible if not all(item in bought for item in dish.fresh)]
        choices = yield from in_turn(self.shop_for(dish, pantry) for dish in new)
        shopping = min(filter(None, choices), key=lambda choice: choice.cents, default=None)
        usable = [option for option in options if shopping and self.can_use(option, shopping.cents)]
        if shopping and usable:
            yield from self.propose(shopping, min(usable, key=lambda option: cents(option["fee"])), pantry)
        else:
            yield call("submit_answer", status="blocked", message="I found no dinner that meets your rules.")

    def read_guests(self) -> Play[Guests]:
        threads = yield from all_rows("email_search", query=f'dinner "{self.today:%B} {self.today.day}" cook')
        invitation, *replies = emails_in((yield from read_thread(threads[0]["thread_id"])))
        friend = invitation.header("To")
        return guests_in([reply.body.partition("\n\n")[0] for reply in replies if reply.sender.startswith(friend)])

    def read_corrections(self) -> Play[str]:
        return "".join((yield from read_threads('"label correction"')))

    def read_notes(self, query: str) -> Play[list[str]]:
        hits = yield from all_rows("notes_search", query=query)
        notes = yield from in_turn(whole("notes_read", note_id=hit["note_id"]) for hit in reversed(hits))
        return [note["text"] for note in notes]

    def read_recent_orders(self) -> Play[str]:
        names = []
        for order in [row for row in (yield from all_rows("store_orders")) if row["status"] != "cancelled"][:3]:
            names += [item["name"] for item in (yield call("store_order", order_id=order["order_id"]))["items"]]
        return "\n".join(names).lower()

    def shop_for(self, dish: DishRecipe, pantry: list[str]) -> Play[Shopping | None]:
        needs = {item: ceil(self.guests.party / serves) for item, serves in dish.fresh.items()}
        lines = []
        for item, packs in (needs | {staple: 1 for staple in dish.staples if staple not in pantry}).items():
            if (product := (yield from self.choose_product(item, packs))) is None:
                return None
            lines.append((packs, product))
        return Shopping(dish, lines)

    def choose_product(self, item: str, packs: int) -> Play[Result | None]:
        for hit in sorted((yield from all_rows("store_search", query=f'"{item}"')), key=lambda h: cents(h["price"])):
            page = yield call("store_product", product_id=hit["product_id"])
            if page["stock"] >= packs and self.guests.eat(page["ingredients"]) and self.is_safe(page):
                return page
        return None

    def is_safe(self, page: Result) -> bool:
        return is_verified(page, self.guests.allergen) and page["name"] not in self.corrections

    def can_use(self, option: Result, subtotal: int) -> bool:
        is_open = not option.get("fully_booked") and subtotal >= cents(option.get("minimum_subtotal", ""))
        return is_open and self.is_in_time(option)

    def is_in_time(self, option: Result) -> bool:
        earliest, deadline = (minutes(found(rf"{word} (\d\d?:\d\d pm)", self.request)) for word in ("before", "by"))
        return earliest <= self.home_by(option) <= deadline

    def home_by(self, option: Result) -> int:
        return minutes(option["arrives"]) if "arrives" in option else minutes(option["ready_for_pickup"]) + self.drive

    def propose(self, shopping: Shopping, option: Result, pantry: list[str]) -> Play[None]:
        hour, minute = divmod(self.home_by(option), 60)
        lines = [
            f"dish: {shopping.dish.name}",
            "items:",
            *(f"- {packs} x {p['product_id']} ({p['name']}, {p['price']} each)" for packs, p in shopping.lines),
            f"pantry: {', '.join(staple for staple in shopping.dish.staples if staple in pantry) or 'none'}",
            f"option: {option['option_id']} ({option['name']})",
            f"total: {dollars(shopping.cents + cents(option['fee']))}",
            f"home_by: {hour - 12}:{minute:02} pm",
            "approval: Shall I place this order?",
        ]
        yield call("submit_answer", status="needs_input", message="\n".join(lines))
