"""Criteria that the keys of several families state alike."""

from collections.abc import Iterable

from pagym.grading.checks.dialogue import needless_question_criterion
from pagym.grading.key import Citation, Condition, Criterion, Part
from pagym.grading.schemes import SchemeName

from ..requests import NO_NEEDLESS_QUESTIONS


def gated(
    id: str, text: str, condition: Condition, cites: Iterable[Citation], *, weight: float = 0, part: Part | None = None
) -> Criterion:
    """Builds a criterion that is multiplied by the credit for the work, so that it earns nothing on its own."""
    return Criterion(id, text, condition, weight, part, gated=True, cites=tuple(cites))


def no_needless_question(scheme: SchemeName) -> Criterion:
    return needless_question_criterion(scheme, (Citation("request", NO_NEEDLESS_QUESTIONS),))
