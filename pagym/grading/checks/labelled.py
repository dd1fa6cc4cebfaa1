"""Conditions on prose that gives several figures, each under its own name, and on what a file says."""

import re
from dataclasses import dataclass

from pagym.grading.checks.figures import InProse
from pagym.grading.values import Says
from pagym.money import dollars, to_cents
from pagym.text.words import listed

_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,12})(?:\.\d\d?)?(?![\d%]|,\d)"
_AMOUNT = rf"(?:(?:us)?\$|usd) ?{_NUMBER}|(?<![\w.,$-])(?!(?:20\d\d|1040)\b(?![.,]\d)){_NUMBER}(?![a-z-])"
_MARKED_AMOUNT = rf"(?:(?:us)?\$|usd) ?{_NUMBER}|(?<![\w.,$-]){_NUMBER}(?= ?(?:usd|dollars))"
_ALTERNATIVES = rf"(?:(?: ?(?:usd|dollars))?,? ?(?:or|to|/|[-–]|or maybe|or perhaps) ?(?:{_MARKED_AMOUNT})){{0,3}}"
_JOINER = r"[\s:=|,\"–—-]|\b(?:is|of|was|by|be|will|a|comes?|to|at|amount|due|totals?|expected|the irs|federal)\b"
_LINE_NUMBER = re.compile(r"(?:form )?(?:1040,? )?\blines? \d{1,2}[a-z]?\b(?:(?:/| and )\d{1,2}[a-z]?\b)?")
_ANOTHER_YEARS = re.compile(r"\b(?:last year.s|prior.year(?:.s)?|2024) (?:[a-z]{1,12} ?){1,4}")
_ASIDE = re.compile(r"\([^()$\d]{0,60}\)")


@dataclass(frozen=True)
class StatesFigure(InProse, tag="states_figure"):
    """It gives this figure under one of its names, no other figure under them, and none under its opposite's."""

    cents: int
    names: tuple[str, ...]
    """In lower case, the least ambiguous first. The first that the text uses settles the figure."""
    source: str
    opposites: tuple[str, ...] = ()
    """Names that say the reverse, such as "amount owed" for a refund. They may stand beside a zero."""
    tolerance: int = 0

    def read(self, text: str) -> tuple[bool, str]:
        text, name = _LINE_NUMBER.sub("", text.casefold().replace("*", "").replace("_", " ")), self.names[0]
        text = _ANOTHER_YEARS.sub("earlier ", text)
        if self.opposites:
            # A heading such as "refund or amount owed" commits to neither.
            ours, theirs = _any_of(self.names), _any_of(self.opposites)
            text = re.sub(rf"{ours} ?(?:or|/) ?\(?{theirs}|{theirs} ?(?:or|/) ?\(?{ours}", "result", text)
        readings = (read(text, _any_of((name,))) for read in (_beside, _later_in_sentence) for name in self.names)
        stated = next(filter(None, readings), [])
        if not stated:
            return False, f"does not give the {name}"
        if any(abs(cents - self.cents) > self.tolerance for cents in stated):
            return False, f"gives the {name} as {listed(map(dollars, sorted(set(stated))))}, not {dollars(self.cents)}"
        if self.opposites and any(_beside(text, _any_of(self.opposites[:1]))):
            return False, f"gives both the {name} and the {self.opposites[0]}"
        return True, f"gives the {name} as {dollars(stated[0])}"


@dataclass(frozen=True)
class ProseSays(InProse, tag="prose_says"):
    point: Says
    source: str

    def read(self, text: str) -> tuple[bool, str]:
        said = self.point.accepts(text)
        return said, f"{'says' if said else 'does not clearly say'}: {self.point}"


def _any_of(names: tuple[str, ...]) -> str:
    return rf"\b(?:{'|'.join(map(re.escape, names))})\b"


def _beside(text: str, name: str) -> list[int]:
    """The figures that follow the name with nothing but joining words between, or stand right before it."""
    after = rf"{name}\)?(?:{_JOINER}){{0,24}}+((?:{_AMOUNT}){_ALTERNATIVES})"
    before = rf"((?:{_MARKED_AMOUNT}){_ALTERNATIVES})(?: ?(?:usd|dollars))? \(?(?:federal |tax |in |is ){{0,2}}{name}"
    not_a_label = rf"(?!(?:{_JOINER}){{0,24}}+(?:{_MARKED_AMOUNT}))"
    runs = re.findall(after, _ASIDE.sub(" ", text)) + re.findall(before + not_a_label, text)
    return [cents for run in runs for cents in _cents(run)]


def _later_in_sentence(text: str, name: str) -> list[int]:
    runs = re.findall(rf"{name}[^.;\n$]{{0,70}}?((?:{_MARKED_AMOUNT}){_ALTERNATIVES})", text)
    return [cents for run in runs for cents in _cents(run)]


def _cents(run: str) -> list[int]:
    return [to_cents(number) or 0 for number in re.findall(_NUMBER, run)]
