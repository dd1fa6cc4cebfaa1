"""Values for short answers: one of a few set words, and a sum of money in no particular currency."""

import re
from dataclasses import dataclass
from decimal import Decimal

from pagym.grading.values import Says, Value
from pagym.money import amount
from pagym.text.claims import Passage
from pagym.text.sentences import brackets, clauses, without_brackets, without_remarks
from pagym.text.vocabulary import ALTERNATIVES, HEDGES
from pagym.text.words import words

_WORKING = re.compile(r"[\w)] ?[-+−–] ?[$€£(]?\d")
_NUMBER = re.compile(r"[$€£]?((?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15})(?:[.,]\d{1,6})?)")
_WHOLE_NUMBER = re.compile(r"\d{1,4}[-/]\d\d?[-/]\d{1,4}(?!\d)|\d+(?:,\d{3}(?!\d)){0,2}(?:\.\d\d)?")


def afterthoughts(text: str) -> set[str]:
    """The clauses after the first, as `words`, without hedges: "keep, or maybe cancel" has " cancel ".

    A word in brackets is an explanation, unless an "or" offers it.
    """
    offered = [aside[1] for aside in brackets(text) if not ALTERNATIVES.isdisjoint(words(aside[1]).split()[:1])]
    later = (words(clause).split() for clause in (*clauses(without_brackets(text))[1:], *offered))
    return {words(" ".join(word for word in clause if word not in HEDGES and word != "and")) for clause in later}


@dataclass(frozen=True)
class Choice(Value, tag="choice"):
    """Accepts a short answer whose first clause has one of `phrases`. A reason may follow, but a rival may not."""

    phrases: tuple[str, ...]
    rivals: tuple[str, ...] = ()
    """The phrases for the other choices."""

    def accepts(self, given: object) -> bool:
        first = next(iter(clauses(text := str(given))), "")
        if not Says(self.phrases, self.rivals).accepts(first) or not Says(self.phrases).accepts(text):
            return False
        return afterthoughts(text).isdisjoint(map(words, self.rivals))

    def __str__(self) -> str:
        return self.phrases[0]


@dataclass(frozen=True)
class Remarked(Value, tag="remarked"):
    """Accepts what `value` accepts, also with brackets or a closing remark: "tax, tip (no fee); see the receipt"."""

    value: Value

    def accepts(self, given: object) -> bool:
        if self.value.accepts(given):
            return True
        return self.value.accepts(without_remarks(str(given))) and not Passage(str(given)).wavers

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class FewNumbers(Value, tag="few_numbers"):
    """Accepts text with at most `most` different ids, dates and figures, and so no list of every candidate."""

    most: int

    def accepts(self, given: object) -> bool:
        return len(set(_WHOLE_NUMBER.findall(str(given)))) <= self.most

    def __str__(self) -> str:
        return f"at most {self.most} numbers"


@dataclass(frozen=True)
class Sum(Value, tag="sum"):
    """Accepts a short answer with exactly this amount, as a decimal or in cents, with any sign, currency or label.
    `amount` reads only dollars and minds the sign, and `names_amount` is for prose with several amounts.

    Any other number makes it wrong, unless it is denied, or is in the working on the other side of an equals sign.
    """

    cents: int

    def accepts(self, given: object) -> bool:
        passage = Passage(str(given))
        start, end = 0, len(passage.text)
        left, equals, right = passage.text.partition("=")
        if equals and "=" not in right:
            start = len(left) if _WORKING.search(left) else start
            end = len(left) if _WORKING.search(right) else end
        numbers = _NUMBER.finditer(passage.text, start, end)
        return bool(passage.settled((*number.span(), self._is_written_as(number[1])) for number in numbers))

    def _is_written_as(self, number: str) -> bool:
        number = re.sub(r",(?=\d{3})", "", number).replace(",", ".")
        return Decimal(number) * 100 == self.cents or number == str(self.cents)

    def __str__(self) -> str:
        return amount(self.cents)


@dataclass(frozen=True)
class HasSymbol(Value, tag="has_symbol"):
    """Accepts text with one of these symbols, such as "€", which values that match by words ignore."""

    symbols: tuple[str, ...]

    def accepts(self, given: object) -> bool:
        return any(symbol in str(given) for symbol in self.symbols)

    def __str__(self) -> str:
        return " or ".join(self.symbols)
