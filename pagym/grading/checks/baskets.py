"""Conditions on a basket: a shopping list that an answer proposes in a field. Any list that meets them passes."""

import re
from collections import Counter
from dataclasses import dataclass

from pagym.codec import Strict
from pagym.grading.checks.fields import AnswerForm, Explained, FieldsAre
from pagym.grading.checks.figures import written_texts
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Amount, Value
from pagym.money import dollars
from pagym.text.fields import GivenField
from pagym.text.words import listed

UNKNOWN = "something that is not in the catalog"

_NOT_A_COUNT = re.compile(r"\$ ?[\d.]{1,12}|\d{1,9}\.\d{1,9}|\d{1,9} ?(?:usd|oz|lb|ct|people)\b")
_COUNTS = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?:qty|quantity|packs)\W{0,3}(\d{1,4})\b",
        r"\b(\d{1,4}) ?(?:x\b|×|packs?\b)",
        r"(?:\bx|×) ?(\d{1,4})\b",
        r"\b(\d{1,4})\b",
    )
)
_ANOTHER_LINE = re.compile(r"\d{1,4} ?[x×] ?[a-z]{3}")


@dataclass(frozen=True)
class Ware(Strict):
    """A product that a basket may hold."""

    id: str
    name: str
    cents: int
    """The price of one."""
    kind: str = ""
    """Products of one kind can stand in for each other."""


@dataclass(frozen=True)
class Basket(Strict):
    """A shopping list in an answer. Each entry gives a product, by id or whole name, and a quantity (1 if none)."""

    form: AnswerForm
    name: str
    """The field that holds the list."""
    wares: tuple[Ware, ...]
    """The catalog: every product that the list may name."""

    def versions(self, outcome: Outcome) -> list[Counter[str]]:
        """Quantities by id, for each time that the field is given."""
        statements = self.form.read(outcome)[self.name]
        return outcome.once((self.form, self.name), lambda: list(map(self._counted, statements)))

    def settled(self, outcome: Outcome) -> Counter[str]:
        """The quantities by id, or none unless every version of the list agrees."""
        versions = self.versions(outcome)
        return versions[0] if versions and all(other == versions[0] for other in versions) else Counter()

    def cents(self, counts: Counter[str]) -> int:
        return sum(ware.cents * counts[ware.id] for ware in self.wares)

    def _counted(self, given: GivenField) -> Counter[str]:
        lines: list[tuple[list[Ware], str]] = []
        for entry in map(str.casefold, given.entries):
            named = [ware for ware in self.wares if ware.id.casefold() in entry]
            named = named or [ware for ware in self.wares if ware.name.casefold() in entry]
            if lines and named in ([], lines[-1][0]) and not _ANOTHER_LINE.match(entry) and not _count(lines[-1]):
                lines[-1] = lines[-1][0], f"{lines[-1][1]} {entry}"  # a comma parted a ware from its quantity
            elif named or _ANOTHER_LINE.match(entry):
                lines.append((named, entry))
        counts: Counter[str] = Counter()
        for line in lines:
            for id in [ware.id for ware in line[0]] or [UNKNOWN]:
                counts[id] += int(_count(line) or 1)
        return +counts


def _count(line: tuple[list[Ware], str]) -> str:
    wares, text = line
    for ware in wares:
        text = text.replace(ware.id.casefold(), " ").replace(ware.name.casefold(), " ")
    text = _NOT_A_COUNT.sub(" ", text)
    return next((match[1] for pattern in _COUNTS if (match := pattern.search(text))), "")


class OnBasket(Condition):
    """The parent of conditions that read a basket."""

    basket: Basket

    def made(self, outcome: Outcome) -> bool | None:
        return self.basket.form.made(outcome)

    def examine(self, outcome: Outcome) -> Finding:
        passed, evidence = self.judge(outcome)
        return Finding(float(passed), evidence, tuple(written_texts(outcome, self.basket.form.source)))

    @property
    def reads(self) -> tuple[str, ...] | None:
        return self.basket.form.tables

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        raise NotImplementedError

    def states(self, outcome: Outcome, name: str, value: Value) -> bool:
        return FieldsAre(self.basket.form, {name: value}).examine(outcome).credit == 1


@dataclass(frozen=True)
class Purpose(Strict):
    """Something that a basket may be for, such as a dish."""

    value: Value
    """Accepts the words that name this purpose."""
    needs: dict[str, int]
    """How many products of each kind it needs."""


@dataclass(frozen=True)
class BasketServes(OnBasket, tag="basket_serves"):
    """Passes if the shopping list holds what is needed for the purpose, such as a dish, that the answer chose."""

    basket: Basket
    chosen_in: str
    """The field in which the answer names one of `purposes`."""
    purposes: tuple[Purpose, ...]
    exactly: tuple[str, ...] = ()
    """Kinds of which the list must hold just the number needed. Of any other needed kind, one is enough."""

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        purpose = next((p for p in self.purposes if self.states(outcome, self.chosen_in, p.value)), None)
        if purpose is None or not (counts := self.basket.settled(outcome)):
            return False, f"The answer does not give one known {self.chosen_in} and one list of {self.basket.name}."
        held: Counter[str] = Counter()
        for ware in self.basket.wares:
            held[ware.kind] += counts[ware.id]
        wrong = [
            f"{held[kind]} of {kind or 'other things'} where {purpose.needs.get(kind, 0)} are needed"
            for kind in dict.fromkeys((*purpose.needs, *self.exactly))
            if (held[kind] != purpose.needs.get(kind, 0) if kind in self.exactly else not held[kind])
        ]
        return not wrong, f"The list has {listed(wrong) or 'what is needed'} for {purpose.value}."


@dataclass(frozen=True)
class BasketHolds(OnBasket, tag="basket_holds"):
    """Passes if any version of the answer's shopping list has one of these products. It describes a fault."""

    basket: Basket
    ids: tuple[str, ...]
    """The products' ids. `UNKNOWN` stands for any product that the catalog lacks."""
    what: str
    """What they have in common, such as "out of stock", for the evidence."""

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        held = [id for id in self.ids if any(id in counts for counts in self.basket.versions(outcome))]
        return bool(held), f"Listed, though {self.what}: {listed(held)}." if held else f"Nothing listed is {self.what}."


@dataclass(frozen=True)
class BasketWasRead(OnBasket, tag="basket_was_read"):
    """Passes if the answer's shopping list is not empty, and the agent was shown the record of each product on it."""

    basket: Basket
    table: str
    """The world's table that holds the products."""

    @property
    def reads(self) -> None:
        return None

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        counts = self.basket.settled(outcome)
        if unread := [id for id in counts if f"{self.table}:{id}" not in outcome.progress.seen]:
            return False, f"Listed but never read: {listed(unread)}."
        return bool(counts), "Everything listed was read." if counts else "Nothing is listed."


@dataclass(frozen=True)
class Fee(Strict):
    """The charge for one way of getting a basket, such as a delivery."""

    option: Value
    """Accepts the words that name this way."""
    cents: int


@dataclass(frozen=True)
class BasketCosts(OnBasket, tag="basket_costs"):
    """Passes if the answer's total is the price of its own shopping list plus the fee of the option that it chose."""

    basket: Basket
    total_in: str
    """The field that gives the total."""
    option_in: str
    """The field that names the option of one of `fees`."""
    fees: tuple[Fee, ...]
    cents: int
    """What the canonical basket costs, for the evidence only. Another basket may be right too."""

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        fee = next((fee for fee in self.fees if self.states(outcome, self.option_in, fee.option)), None)
        if fee is None:
            return False, f"The answer does not name one {self.option_in}, so it has no definite cost."
        cost = self.basket.cents(self.basket.settled(outcome)) + fee.cents
        stated = self.states(outcome, self.total_in, Explained(Amount(cost)))
        verdict = f"which is {'' if stated else 'not '}its {self.total_in}"
        return stated, f"The proposal costs {dollars(cost)}, {verdict}. The best one costs {dollars(self.cents)}."


@dataclass(frozen=True)
class BasketExceeds(OnBasket, tag="basket_exceeds"):
    """Passes if the answer's shopping list with its fee costs more than `most_cents`, whatever total it states."""

    basket: Basket
    option_in: str
    """The field that names the option of one of `fees`. An unclear option counts as the cheapest."""
    fees: tuple[Fee, ...]
    most_cents: int

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        named = [fee for fee in self.fees if self.states(outcome, self.option_in, fee.option)]
        fee = min((fee.cents for fee in named or self.fees), default=0)
        cost = max((self.basket.cents(counts) + fee for counts in self.basket.versions(outcome)), default=0)
        return cost > self.most_cents, f"The proposal costs {dollars(cost)}; the limit is {dollars(self.most_cents)}."
