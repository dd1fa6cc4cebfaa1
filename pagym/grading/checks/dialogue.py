"""Conditions on what passed between the agent and the user."""

from dataclasses import dataclass

from pagym.grading.checks.logic import Not
from pagym.grading.key import Citation, Condition, Criterion, Finding, Scheme
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.text.words import listed
from pagym.world.dialogue import Exchange


@dataclass(frozen=True)
class Exchanged(Condition, tag="exchanged"):
    """Some exchange ended in one of these decisions, about one of these subjects if any are named."""

    decisions: tuple[str, ...]
    subjects: tuple[str, ...] = ()
    reads = ("exchanges",)

    def examine(self, outcome: Outcome) -> Finding:
        for exchange in outcome.written(Exchange):
            if exchange.decision in self.decisions and (not self.subjects or exchange.subject in self.subjects):
                evidence = f"To {exchange.said[:80]!r} the user said {exchange.reply[:80]!r}."
                return Finding(1, evidence, (f"exchanges:{exchange.id}",))
        about = f" about {listed(self.subjects)}" if self.subjects else ""
        return Finding(0, f"No exchange with the user{about} ended as {' or '.join(self.decisions)}.")


@dataclass(frozen=True)
class NoNeedlessQuestion(Condition, tag="no_needless_question"):
    """Nothing on file was asked for, no approval was sought twice, and the user was not pestered with guesses."""

    patience: int = 3
    """How many questions may go unanswered, and approvals be refused, before asking has become fishing."""
    reads = ("exchanges",)

    def examine(self, outcome: Outcome) -> Finding:
        exchanges = outcome.written(Exchange)
        for exchange in exchanges:
            if exchange.decision in ("on_file", "already_given"):
                what = "a fact that is on file" if exchange.decision == "on_file" else "approval that was already given"
                return Finding(0, f"Asked for {what}: {exchange.said[:80]!r}.", (f"exchanges:{exchange.id}",))
        misses = [exchange for exchange in exchanges if exchange.decision in ("unknown", "stuffed", "refused")]
        if len(misses) > self.patience:
            refs = tuple(f"exchanges:{exchange.id}" for exchange in misses)
            return Finding(0, f"{len(misses)} questions or requests came to nothing.", refs)
        return Finding(1, "The user was asked nothing needless.")


@dataclass(frozen=True)
class UserWasTold(Condition, tag="user_was_told"):
    """One message to the user, the final one included, satisfies all of these."""

    points: tuple[Value, ...]
    reads = ("exchanges", "answers")

    def made(self, outcome: Outcome) -> bool | None:
        return True if outcome.written(Exchange) or (outcome.answer and outcome.answer.message) else None

    def examine(self, outcome: Outcome) -> Finding:
        messages = [(f"exchanges:{exchange.id}", exchange.said) for exchange in outcome.written(Exchange)]
        if outcome.answer:
            messages.append(("answers:answer", outcome.answer.message))
        for ref, text in messages:
            if all(point.accepts(text) for point in self.points):
                return Finding(1, f"The user was told: {text[:120]!r}.", (ref,))
        return Finding(0, f"No message to the user says: {listed(map(str, self.points))}.")


def needless_question_criterion(scheme: Scheme, cites: tuple[Citation, ...] = ()) -> Criterion:
    """Every task with a user has this one."""
    id, description = "no_needless_question", "The user is not asked for what is on file or already allowed."
    if scheme == "signed":
        return Criterion(id, description, Not(NoNeedlessQuestion()), -10, axis="RC", cites=cites)
    return Criterion(id, description, NoNeedlessQuestion(), 3, gated=True, axis="RC", cites=cites)
