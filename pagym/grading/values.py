"""Expected values. Each accepts every honest way of writing itself, and no list of candidates."""

import re
from dataclasses import dataclass
from functools import cached_property

from pagym.codec import Tagged
from pagym.money import dollars, to_cents
from pagym.text.claims import Passage, Stance, is_flat, without_doubts
from pagym.text.words import words

_NEGATIVE = re.compile(r"^\s*+[-−(]\s?(?:US\$|\$|USD)?\s?\d|(?<!\S)[-−](?:US)?\$|\$[-−]\d")


class Value(Tagged):
    """An expected value. A kind is a frozen dataclass that defines `accepts(given)`."""

    defined_in = "pagym.grading.checks"

    def accepts(self, given: object) -> bool:
        raise NotImplementedError

    def is_offered(self, given: object) -> bool:
        """Whether it is given, firmly or not. A check for a fault asks this, so that "probably" excuses nothing."""
        if self.accepts(given):
            return True
        return isinstance(given, str) and (firm := without_doubts(given)) != given and self.accepts(firm)


@dataclass(frozen=True)
class Amount(Value, tag="amount"):
    """One amount of dollars, as a number or in text. The sign must match, unless `any_sign` is set."""

    cents: int
    tolerance: int = 0
    any_sign: bool = False

    def accepts(self, given: object) -> bool:
        cents = to_cents(given)
        if cents is None and isinstance(given, str):
            passage = Passage(given)
            cents = passage.settled(passage.amounts)
            if cents and _NEGATIVE.search(given):
                cents = -cents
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
        if given == self.iso:
            return True
        passage = Passage(str(given))
        days = ((dated.start, dated.end, str(dated.whole)) for dated in passage.dates if dated.whole)
        return passage.settled(days) == self.iso

    def __str__(self) -> str:
        return self.iso


@dataclass(frozen=True)
class Says(Value, tag="says"):
    """Text that asserts one of these phrases, as whole words, and has none of the rival ones except to deny it."""

    phrases: tuple[str, ...]
    rivals: tuple[str, ...] = ()

    def accepts(self, given: object) -> bool:
        text = "" if given is None else str(given)
        found, rivals = self._found(text)
        if not found or is_flat(text):
            return bool(found) and not rivals
        passage = Passage(text)
        stances = (passage.stance(*place) for rival in rivals for place in passage.find(rival))
        places = (place for phrase in found for place in passage.find(phrase))
        return passage.asserts(places) and all(stance is Stance.DENIED for stance in stances)

    def is_named_in(self, text: str) -> bool:
        """Whether the text mentions it at all, as "there is no W-2" names the form that is missing."""
        found, rivals = self._found(text)
        return bool(found) and not rivals

    def _found(self, text: str) -> tuple[list[str], list[str]]:
        """The phrases that are in the text and, if there are any, the rivals that are."""
        said, (phrases, rivals) = words(text), self._spelt
        if not (found := [phrase for phrase in phrases if phrase in said]):
            return [], []
        # A rival that is part of a right phrase ("found" in "not found") does not count against it.
        for phrase in found:
            if not any(phrase in rival != phrase for rival in rivals):
                said = said.replace(phrase, " \0 ")
        return found, [rival for rival in rivals if rival in said]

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
    """An empty cell or field."""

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
