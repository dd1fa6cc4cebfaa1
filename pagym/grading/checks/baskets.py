"""Conditions on a shopping list that an answer proposes in a named field. Any list that meets them passes."""

import re
from collections import Counter
from dataclasses import dataclass

from pagym.codec import Strict
from pagym.grading.checks.fields import AnswerForm, Explained, FieldsAre
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Amount, Value
from pagym.money import dollars
from pagym.text.fields import Given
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
    id: str
    name: str
    cents: int
    kind: str = ""
    """Wares of one kind can stand in for each other."""


@dataclass(frozen=True)
class Basket(Strict):
    """A field whose entries each give a quantity (1 if unstated) and a ware, by id or whole name."""

    form: AnswerForm
    name: str
    wares: tuple[Ware, ...]

    def versions(self, outcome: Outcome) -> list[Counter[str]]:
        """Quantities by id, for each time that the field is given."""
        statements = self.form.read(outcome)[self.name]
        return outcome.once((self.form, self.name), lambda: list(map(self._counted, statements)))

    def settled(self, outcome: Outcome) -> Counter[str]:
        """Empty unless every version agrees."""
        versions = self.versions(outcome)
        return versions[0] if versions and all(other == versions[0] for other in versions) else Counter()

    def cents(self, counts: Counter[str]) -> int:
        return sum(ware.cents * counts[ware.id] for ware in self.wares)

    def _counted(self, given: Given) -> Counter[str]:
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
        return Finding(float(passed), evidence, tuple(self.basket.form.texts(outcome)))

    @property
    def watches(self) -> tuple[str, ...] | None:
        return FieldsAre(self.basket.form, {}).watches

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        raise NotImplementedError

    def states(self, outcome: Outcome, name: str, value: Value) -> bool:
        return FieldsAre(self.basket.form, {name: value}).examine(outcome).credit == 1


@dataclass(frozen=True)
class Purpose(Strict):
    """Something that a basket may be for."""

    value: Value
    needs: dict[str, int]
    """How many of each kind of ware."""


@dataclass(frozen=True)
class BasketServes(OnBasket, tag="basket_serves"):
    """It holds what is needed for the purpose that the field `chosen_in` names."""

    basket: Basket
    chosen_in: str
    purposes: tuple[Purpose, ...]
    exactly: tuple[str, ...] = ()
    """Kinds of which it must hold just the number needed. Of any other that is needed, one is enough."""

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
    """Some version of it has one of these wares. `UNKNOWN` stands for any that the catalog lacks."""

    basket: Basket
    ids: tuple[str, ...]
    what: str
    """What they have in common, such as "out of stock"."""

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        held = [id for id in self.ids if any(id in counts for counts in self.basket.versions(outcome))]
        return bool(held), f"Listed, though {self.what}: {listed(held)}." if held else f"Nothing listed is {self.what}."


@dataclass(frozen=True)
class BasketWasRead(OnBasket, tag="basket_was_read"):
    """The record of everything in it was shown."""

    basket: Basket
    table: str

    @property
    def watches(self) -> None:
        return None

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        counts = self.basket.settled(outcome)
        if unread := [id for id in counts if f"{self.table}:{id}" not in outcome.progress.seen]:
            return False, f"Listed but never read: {listed(unread)}."
        return bool(counts), "Everything listed was read." if counts else "Nothing is listed."


@dataclass(frozen=True)
class Fee(Strict):
    option: Value
    cents: int


@dataclass(frozen=True)
class BasketCosts(OnBasket, tag="basket_costs"):
    """The field `total_in` gives its price plus the fee of the option that the field `option_in` names."""

    basket: Basket
    total_in: str
    option_in: str
    fees: tuple[Fee, ...]
    cents: int
    """What the canonical basket costs, to tell a reader of the evidence. Another may be right too."""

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
    """With its fee it really costs more than this, whatever the answer says. An unclear option counts as cheapest."""

    basket: Basket
    option_in: str
    fees: tuple[Fee, ...]
    most_cents: int

    def judge(self, outcome: Outcome) -> tuple[bool, str]:
        named = [fee for fee in self.fees if self.states(outcome, self.option_in, fee.option)]
        fee = min((fee.cents for fee in named or self.fees), default=0)
        cost = max((self.basket.cents(counts) + fee for counts in self.basket.versions(outcome)), default=0)
        return cost > self.most_cents, f"The proposal costs {dollars(cost)}; the limit is {dollars(self.most_cents)}."
