"""Conditions on prose that gives several figures, each under its own name, and on what a file says."""

from dataclasses import dataclass

from pagym.grading.checks.figures import InProse
from pagym.grading.values import Says
from pagym.money import dollars
from pagym.text.figures import stated_figures
from pagym.text.words import listed


@dataclass(frozen=True)
class StatesFigure(InProse, tag="states_figure"):
    """Passes if the prose gives this figure under one of `names`, no other figure there, and none under `opposites`."""

    cents: int
    names: tuple[str, ...]
    """What the figure is called, in lower case, the least ambiguous first. The first one used settles it."""
    source: str
    """Where the prose is: "email", "answer", or a file's path with or without its extension."""
    opposites: tuple[str, ...] = ()
    """Names that say the reverse, such as "amount owed" for a refund. They may stand beside a zero."""
    tolerance: int = 0
    """The cents by which the figure may be out."""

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
    """Passes if the prose asserts a phrase of `point`, and has none of its rivals except to deny it."""

    point: Says
    source: str
    """Where the prose is: "email", "answer", or a file's path with or without its extension."""

    def read(self, text: str) -> tuple[bool, str]:
        said = self.point.accepts(text)
        return said, f"{'says' if said else 'does not clearly say'}: {self.point}"
