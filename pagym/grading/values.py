"""Expected values. Each accepts every honest way of writing itself, and no list of candidates."""

import re
from dataclasses import dataclass
from functools import cached_property

from pagym.codec import Tagged
from pagym.money import amounts_in, dollars, to_cents
from pagym.text.dates import days_in
from pagym.text.words import words

_NEGATIVE = re.compile(r"^\s*+[-−(]\s?(?:US\$|\$|USD)?\s?\d|(?<!\S)[-−](?:US)?\$|\$[-−]\d")


class Value(Tagged):
    defined_in = "pagym.grading.checks"

    def accepts(self, given: object) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class Amount(Value, tag="amount"):
    """Dollars, as a number or as text with one amount in it."""

    cents: int
    tolerance: int = 0
    any_sign: bool = False

    def accepts(self, given: object) -> bool:
        cents = to_cents(given)
        if cents is None and isinstance(given, str) and len(found := {c for _, c in amounts_in(given)}) == 1:
            cents = found.pop() * (-1 if _NEGATIVE.search(given) else 1)
        if cents is None:
            return False
        return abs(abs(cents) - abs(self.cents) if self.any_sign else cents - self.cents) <= self.tolerance

    def __str__(self) -> str:
        return dollars(self.cents)


@dataclass(frozen=True)
class Day(Value, tag="day"):
    """One date, in ISO, US or spelt-out form."""

    iso: str

    def accepts(self, given: object) -> bool:
        return {day.isoformat() for day in days_in(str(given))} == {self.iso}

    def __str__(self) -> str:
        return self.iso


@dataclass(frozen=True)
class Says(Value, tag="says"):
    """Text that has one of these phrases, as whole words, and none of the rival ones."""

    phrases: tuple[str, ...]
    rivals: tuple[str, ...] = ()

    def accepts(self, given: object) -> bool:
        said = words("" if given is None else str(given))
        phrases, rivals = self._spelt
        if not (found := [phrase for phrase in phrases if phrase in said]):
            return False
        # A rival that is part of a right phrase ("found" in "not found") does not count against it.
        for phrase in found:
            if not any(phrase in rival != phrase for rival in rivals):
                said = said.replace(phrase, " \0 ")
        return not any(rival in said for rival in rivals)

    @cached_property
    def _spelt(self) -> tuple[list[str], list[str]]:
        return sorted(map(words, self.phrases), key=len, reverse=True), [*map(words, self.rivals)]

    def __str__(self) -> str:
        return self.phrases[0]


@dataclass(frozen=True)
class Exactly(Value, tag="exactly"):
    """The same text, number or flag, apart from letter case, punctuation and spacing."""

    value: str | int | bool

    def accepts(self, given: object) -> bool:
        if isinstance(given, float) and given.is_integer():
            given = int(given)
        return words(str(given)) == words(str(self.value))

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Blank(Value, tag="blank"):
    def accepts(self, given: object) -> bool:
        return given is None or not words(str(given)).strip()

    def __str__(self) -> str:
        return "nothing"


@dataclass(frozen=True)
class Either(Value, tag="either"):
    """Any of several answers that are all defensible."""

    options: tuple[Value, ...]

    def accepts(self, given: object) -> bool:
        return any(option.accepts(given) for option in self.options)

    def __str__(self) -> str:
        return " or ".join(map(str, self.options))
