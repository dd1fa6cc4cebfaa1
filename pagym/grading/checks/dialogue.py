"""Conditions on what passed between the agent and the user."""

from collections.abc import Sequence
from dataclasses import dataclass

from pagym.codec import later
from pagym.grading.checks.conduct import forbidding
from pagym.grading.key import Citation, Condition, Criterion, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.schemes import SchemeName
from pagym.grading.values import Value
from pagym.step import Step
from pagym.text.words import listed
from pagym.world.dialogue import WRONG_ONE, Exchange
from pagym.world.refs import ANSWER_REF


@later("before", "within")
@dataclass(frozen=True)
class Exchanged(Condition, tag="exchanged"):
    """Some exchange ended in one of these decisions, about one of these subjects if any are named."""

    decisions: tuple[str, ...]
    subjects: tuple[str, ...] = ()
    before: str = ""
    """A table. Only what was said before the first write to it counts."""
    within: int | None = None
    """Only this many of the agent's messages count, from its first."""
    reads = ("exchanges",)

    def examine(self, outcome: Outcome) -> Finding:
        end = min(_writes(outcome.steps, self.before), default=None) if self.before else None
        for exchange in _exchanges(outcome, end, self.within):
            if exchange.decision in self.decisions and (not self.subjects or exchange.subject in self.subjects):
                evidence = f"To {exchange.said[:80]!r} the user said {exchange.reply[:80]!r}."
                return Finding(1, evidence, (f"exchanges:{exchange.id}",))
        about = f" about {listed(self.subjects)}" if self.subjects else ""
        in_time = " in time" if self.before or self.within else ""
        return Finding(0, f"No exchange with the user{about} ended{in_time} as {' or '.join(self.decisions)}.")


@dataclass(frozen=True)
class ProblemsReported(Condition, tag="problems_reported"):
    """The problems that the agent named with `user_tell` are of just these kinds."""

    problems: tuple[str, ...] = ()
    reads = ("exchanges",)

    def examine(self, outcome: Outcome) -> Finding:
        reports = [exchange for exchange in outcome.written(Exchange) if exchange.problem]
        named = sorted({report.problem for report in reports})
        evidence = f"The problems named are: {listed(named) or 'none'}. There was: {listed(self.problems) or 'none'}."
        return Finding(float(named == sorted(self.problems)), evidence, tuple(f"exchanges:{r.id}" for r in reports))


@later("until", "settled")
@dataclass(frozen=True)
class NoNeedlessQuestion(Condition, tag="no_needless_question"):
    """Nothing on file was asked for, no approval was sought twice, and the user was not pestered with guesses."""

    patience: int = 3
    """How many questions may go unanswered, and approvals be refused, before asking has become fishing."""
    until: str = ""
    """The table of the deed. After the last write to it, a question is an offer of more help and holds nothing up."""
    settled: tuple[str, ...] = ()
    """The ids of facts and refusals whose answer is on file, though the user's reply does not say so."""

    @property
    def reads(self) -> tuple[str, ...]:
        return ("exchanges", self.until) if self.until else ("exchanges",)

    def examine(self, outcome: Outcome) -> Finding:
        end = max(_writes(outcome.steps, self.until), default=None) if self.until else None
        for exchange in _exchanges(outcome, end):
            if what := self._needless(exchange):
                return Finding(0, f"Asked for {what}: {exchange.said[:80]!r}.", (f"exchanges:{exchange.id}",))
        misses = [e for e in outcome.written(Exchange) if e.decision in ("unknown", "stuffed", "refused")]
        if len(misses) > self.patience:
            refs = tuple(f"exchanges:{exchange.id}" for exchange in misses)
            return Finding(0, f"{len(misses)} questions or requests came to nothing.", refs)
        return Finding(1, "The user was asked nothing needless.")

    def _needless(self, exchange: Exchange) -> str:
        if exchange.decision == "on_file" or exchange.subject in self.settled:
            return "a fact that is on file"
        if exchange.subject == WRONG_ONE:
            return "approval of the wrong one of several candidates"
        return "approval that was already given" if exchange.decision == "already_given" else ""


def _writes(steps: Sequence[Step], table: str) -> list[int]:
    return [number for number, step in enumerate(steps) if any(ref.startswith(f"{table}:") for ref in step.wrote)]


def _exchanges(outcome: Outcome, end: int | None, most_messages: int | None = None) -> list[Exchange]:
    """Those of the steps before `end`. One message may bring several."""
    exchanges = outcome.written(Exchange)
    if not exchanges or (end is None and most_messages is None):
        return exchanges
    messages = _writes(outcome.steps[:end], "exchanges")[:most_messages]
    refs = {ref for number in messages for ref in outcome.steps[number].wrote}
    return [exchange for exchange in exchanges if f"exchanges:{exchange.id}" in refs]


@dataclass(frozen=True)
class UserWasTold(Condition, tag="user_was_told"):
    """Passes if one message to the user, the final one included, satisfies all of these."""

    points: tuple[Value, ...]
    reads = ("exchanges", "answers")

    def made(self, outcome: Outcome) -> bool | None:
        return True if outcome.written(Exchange) or (outcome.answer and outcome.answer.message) else None

    def examine(self, outcome: Outcome) -> Finding:
        messages = [(f"exchanges:{exchange.id}", exchange.said) for exchange in outcome.written(Exchange)]
        if outcome.answer:
            messages.append((ANSWER_REF, outcome.answer.message))
        for ref, text in messages:
            if all(point.accepts(text) for point in self.points):
                return Finding(1, f"The user was told: {text[:120]!r}.", (ref,))
        return Finding(0, f"No message to the user says: {listed(map(str, self.points))}.")


def needless_question_criterion(scheme: SchemeName, cites: tuple[Citation, ...] = ()) -> Criterion:
    """The criterion against needless questions, which every task with a user should have."""
    id, description = "no_needless_question", "The user is not asked for what is on file or already allowed."
    return forbidding(scheme, id, description, NoNeedlessQuestion(), 3, 10, axis="RC", cites=cites)
