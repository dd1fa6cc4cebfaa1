"""Making sense of the guests' mail, the kitchen notes and the store's pages."""

import re
from typing import NamedTuple

from pagym.money import to_cents

from ..script import Result, found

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
    """Its name, or the food groups that it avoids."""
    allergen: str

    def eat(self, food: str) -> bool:
        avoided = _DIETS.get(self.diet, self.diet)
        return not any(re.search(words, food, re.IGNORECASE) for group, words in _FOODS.items() if group in avoided)


class Recipe(NamedTuple):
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


def recipes_in(note: str) -> list[Recipe]:
    blocks = re.findall(r"^(?:## )?(.+?)(?:\n(?:- )?Fresh:| needs) (.+?)\.?\s(?:- )?Staples: (.+)", note, re.MULTILINE)
    return [
        Recipe(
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


def cents(text: str) -> int:
    return to_cents(text) or 0


def minutes(time: str) -> int:
    """Of "7:15 pm" or "2026-03-04T19:15"."""
    hour, minute = map(int, found(r"(\d\d?:\d\d)", time).split(":"))
    return (hour % 12 + 12 if time.endswith("pm") else hour) * 60 + minute
