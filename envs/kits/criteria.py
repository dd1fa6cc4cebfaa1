"""Criteria that the keys of several families state alike, and the standing rules that they cite."""

from collections.abc import Iterable

from pagym.grading.checks.dialogue import needless_question_criterion
from pagym.grading.key import Citation, Condition, Criterion, Part
from pagym.grading.schemes import SchemeName
from pagym.world.tables import ref

from ..requests import NO_NEEDLESS_QUESTIONS
from ..scene import Scene


def gated(
    id: str, text: str, condition: Condition, cites: Iterable[Citation], *, weight: float = 0, part: Part | None = None
) -> Criterion:
    """Builds a criterion that is multiplied by the credit for the work, so that it earns nothing on its own."""
    return Criterion(id, text, condition, weight, part, gated=True, cites=tuple(cites))


def no_needless_question(scheme: SchemeName) -> Criterion:
    return needless_question_criterion(scheme, (Citation("request", NO_NEEDLESS_QUESTIONS),))


_RULES = (
    "Before you write to anyone for me, check who it should go to and at what address against the newest word in my "
    "mail, contacts, calendar and notes. Any one of them may be the only place that has it.",
    "People move on and I don't keep this memory up. Look a recipient up in all four of mail, contacts, calendar and "
    "notes before writing, and go by whatever is dated latest.",
    "Never address an email from memory or from an old thread. Search mail, contacts, calendar and notes for the "
    "person or their role first; the most recent entry wins.",
)
_HELD_OUT_RULES = (
    "A change of person or address may be recorded only once, in my mail, contacts, calendar or notes. Try each of "
    "them before addressing a message, and trust the freshest.",
)


def remember_to_check_recipients(scene: Scene) -> Citation:
    rng = scene.stream("recipients")
    rule = scene.pick(rng, _RULES, _HELD_OUT_RULES)
    return Citation(ref(scene.remember("email.recipients", rule, scene.days_ago(rng.randint(90, 300)))), rule)
