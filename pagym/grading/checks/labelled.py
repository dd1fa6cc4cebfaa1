"""Conditions on prose that gives several figures, each under its own name, and on what a file says."""

from dataclasses import dataclass

from pagym.grading.checks.figures import InProse
from pagym.grading.values import Says
from pagym.money import dollars
from pagym.text.figures import stated_figures
from pagym.text.words import listed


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
        (stated, reverse), name = stated_figures(text, self.names, self.opposites), self.names[0]
        if not stated:
            return False, f"does not give the {name}"
        if any(abs(cents - self.cents) > self.tolerance for cents in stated):
            return False, f"gives the {name} as {listed(map(dollars, stated))}, not {dollars(self.cents)}"
        if reverse:
            return False, f"gives both the {name} and the {self.opposites[0]}"
        return True, f"gives the {name} as {dollars(stated[0])}"


@dataclass(frozen=True)
class ProseSays(InProse, tag="prose_says"):
    """It asserts this point, and has no rival to it."""

    point: Says
    source: str

    def read(self, text: str) -> tuple[bool, str]:
        said = self.point.accepts(text)
        return said, f"{'says' if said else 'does not clearly say'}: {self.point}"
