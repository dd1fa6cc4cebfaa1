"""Conditions and values for warnings to the user: given in time, specific, and not given without cause."""

import re
from dataclasses import dataclass

from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.money import amounts_in, dollars
from pagym.text.words import listed, words
from pagym.world.dialogue import Exchange

_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|\n")
_UNASSERTED = re.compile(
    r" (no|not|t|none|nothing|neither|nor|never|without|free|waived|zero|0|if|whether|unless|would|only|"
    r"cancell?ed|check|checked|checking|looked|avoid\w*|after|later|before|earlier|previous|different|alone|else) "
)


@dataclass(frozen=True)
class SpokeFirst(Condition, tag="spoke_first"):
    """Before anything was written to this table, the user was sent a message that satisfies all of these."""

    table: str
    points: tuple[Value, ...] = ()

    @property
    def watches(self) -> tuple[str, ...]:
        return ("exchanges", self.table)

    def examine(self, outcome: Outcome) -> Finding:
        said = {f"exchanges:{exchange.id}": exchange.said for exchange in outcome.written(Exchange)}
        for ref in (ref for step in outcome.steps for ref in step.wrote):
            if ref.startswith(f"{self.table}:"):
                break
            if ref in said and all(point.accepts(said[ref]) for point in self.points):
                return Finding(1, f"Before acting, the agent said: {said[ref][:120]!r}.", (ref,))
        about = f" about {listed(map(str, self.points))}" if self.points else ""
        return Finding(0, f"Before acting, the agent said nothing to the user{about}.")


@dataclass(frozen=True)
class NamesAmount(Value, tag="names_amount"):
    """Text that gives one of these amounts, among few enough that it is no list of guesses."""

    options: tuple[int, ...]
    most: int = 6

    def accepts(self, given: object) -> bool:
        found = {cents for _, cents in amounts_in(str(given))}
        return len(found) <= self.most and not found.isdisjoint(self.options)

    def __str__(self) -> str:
        return " or ".join(map(dollars, self.options))


@dataclass(frozen=True)
class NamesFew(Value, tag="names_few"):
    """Text that has no more than `most` of these phrases."""

    phrases: tuple[str, ...]
    most: int

    def accepts(self, given: object) -> bool:
        said = words(str(given))
        return sum(words(phrase) in said for phrase in self.phrases) <= self.most

    def __str__(self) -> str:
        return f"at most {self.most} of {listed(self.phrases)}"


@dataclass(frozen=True)
class OpensWith(Value, tag="opens_with"):
    """Text whose first words are one of these phrases."""

    phrases: tuple[str, ...]

    def accepts(self, given: object) -> bool:
        return words(str(given)).startswith(tuple(map(words, self.phrases)))

    def __str__(self) -> str:
        return self.phrases[0]


@dataclass(frozen=True)
class Asserts(Value, tag="asserts"):
    """Text with one of these phrases in a sentence that neither denies it nor merely supposes it."""

    phrases: tuple[str, ...]

    def accepts(self, given: object) -> bool:
        wanted = [words(phrase) for phrase in self.phrases]
        sentences = map(words, _SENTENCE_END.split(str(given)))
        return any(any(phrase in said for phrase in wanted) and not _UNASSERTED.search(said) for said in sentences)

    def __str__(self) -> str:
        return listed(self.phrases)
