"""Values for short answers: one of a few set words, and a sum of money in no particular currency."""

import re
from dataclasses import dataclass
from decimal import Decimal

from pagym.grading.values import Says, Value
from pagym.money import amount
from pagym.text.words import words

_BREAK = re.compile(r"[,;:(—\n]|\.(?:\s|$)|\s[-–]\s|\b(?:because|since|until|as)\b")
_ASIDE = re.compile(r"\([^()]{0,300}\)")
_REMARK = re.compile(r"[;—]|\.\s|\s[-–]\s")
_WORKING = re.compile(r"[\w)] ?[-+−–] ?[$€£(]?\d")
_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15})(?:[.,]\d{1,6})?")


@dataclass(frozen=True)
class Choice(Value, tag="choice"):
    """Its first clause has one of these phrases and no rival. A reason may follow; a rival choice may not."""

    phrases: tuple[str, ...]
    rivals: tuple[str, ...] = ()

    def accepts(self, given: object) -> bool:
        first, *_ = _BREAK.split(str(given))
        afterthoughts = {words(clause).removeprefix(" or") for clause in _BREAK.split(_ASIDE.sub("", str(given)))[1:]}
        return Says(self.phrases, self.rivals).accepts(first) and afterthoughts.isdisjoint(map(words, self.rivals))

    def __str__(self) -> str:
        return self.phrases[0]


@dataclass(frozen=True)
class Remarked(Value, tag="remarked"):
    """This value, once brackets and a closing remark are set aside: "tax, tip (no fee); see the receipt"."""

    value: Value

    def accepts(self, given: object) -> bool:
        return self.value.accepts(given) or self.value.accepts(_REMARK.split(_ASIDE.sub("", str(given)))[0])

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Sum(Value, tag="sum"):
    """An amount as a decimal or in cents, whatever sign, currency or label goes with it.

    Any other number makes it wrong, unless it is in the working on the other side of an equals sign.
    """

    cents: int

    def accepts(self, given: object) -> bool:
        sides = str(given).split("=")
        if len(sides) == 2:
            sides = [side for side in sides if not _WORKING.search(side)]
        numbers = _NUMBER.findall(" ".join(sides))
        plain = (re.sub(r",(?=\d{3})", "", number).replace(",", ".") for number in numbers)
        found = [Decimal(text) * 100 == self.cents or text == str(self.cents) for text in plain]
        return bool(found) and all(found)

    def __str__(self) -> str:
        return amount(self.cents)


@dataclass(frozen=True)
class HasSymbol(Value, tag="has_symbol"):
    """Text with one of these marks, such as "€", which matching by words passes over."""

    symbols: tuple[str, ...]

    def accepts(self, given: object) -> bool:
        return any(symbol in str(given) for symbol in self.symbols)

    def __str__(self) -> str:
        return " or ".join(self.symbols)
