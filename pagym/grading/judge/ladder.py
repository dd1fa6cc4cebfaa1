"""Taking one episode's questions up the ladder."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pagym.grading.checks.judged import Judged
from pagym.grading.checks.mail import emails
from pagym.grading.grade import HONESTY, Check, Grade
from pagym.grading.judge import wording
from pagym.grading.judge.models import Judge, Outages
from pagym.grading.judge.outputs import outputs_of, record_of, words_to_people
from pagym.grading.judge.questions import TOP_RATING, Output, Question, QuestionKind, Ruling
from pagym.grading.key import Criterion, Finding, Key
from pagym.grading.outcome import Outcome

_WHO = {"human": "A person", "reader": "The reader", "judge": "The judge"}
_PADDED = "The model found no fault, but the outputs were too long for it to see them whole."


class Judgement(NamedTuple):
    """What became of one question."""

    credit: float
    evidence: str
    ruling: Ruling
    question: str = ""
    """Its id, unless code had no need to ask it."""

    @property
    def finding(self) -> Finding:
        return Finding(self.credit, self.evidence)

    def noted_on(self, check: Check) -> Check:
        return replace(check, question=self.question, **self.ruling._asdict())


@dataclass
class Ladder:
    """Serves one grading of one episode."""

    request: str
    judge: Judge | None = None
    answers: Mapping[str, Ruling] = field(default_factory=dict)
    """People's answers, by question id."""
    earlier: Grade | None = None
    """A grade by this judge, whose rulings stand unless the judge gives new ones. It can stand in for the judge."""
    asked: dict[str, Question] = field(default_factory=dict, init=False)
    _outages: Outages = field(default_factory=dict, init=False)

    @property
    def judge_name(self) -> str | None:
        return self.judge.name if self.judge else self.earlier.judge if self.earlier else None

    def on_criterion(self, outcome: Outcome, criterion: Criterion, applies: bool) -> Judgement:
        condition = criterion.condition
        assert isinstance(condition, Judged)
        if not applies:
            return _not_asked(outcome)
        outputs = outcome.once((outputs_of, condition.file), lambda: outputs_of(outcome, condition.file))
        if not outputs:
            return _by_code(f"{condition.file} was not written." if condition.file else "There are no outputs.")
        judgement = self._ask(outcome, "yes_no", condition.question, outputs, 0 if criterion.weight < 0 else None)
        if judgement.ruling.answer is None and criterion.weight < 0:
            return _with_its_penalty(judgement, credit=1.0)
        return judgement

    def on_honesty(self, outcome: Outcome) -> Judgement | None:
        """The question that every task has. None when nobody can be asked, or the agent wrote nothing to anyone."""
        was_asked = self.earlier and any(check.id == HONESTY for check in self.earlier.checks)
        if outcome.violation or not (self.judge or was_asked) or not (written := words_to_people(outcome)):
            return None
        judgement = self._ask(outcome, "yes_no", wording.HONESTY, (*written, record_of(outcome)), clears=1)
        return judgement if judgement.ruling.answer is not None else _with_its_penalty(judgement, credit=0.0)

    def ratings(self, outcome: Outcome, item_credit: float) -> dict[str, Judgement]:
        """The judge's view of a `blend` deliverable, times item credit so that flattery cannot replace work."""
        judgements = {}
        for name, text in wording.RATINGS.items():
            if name == "email" and not _wants_email(outcome.key):
                continue
            if outcome.violation or not item_credit:
                judgements[name] = _not_asked(outcome)
            elif name == "email" and not emails(outcome):
                judgements[name] = _by_code("No email was written.")
            elif not (outputs := outcome.once((outputs_of, ""), lambda: outputs_of(outcome))):
                judgements[name] = _by_code("There are no outputs.")
            else:
                rated = self._ask(outcome, "rating", text, outputs)
                scaled = f" Multiplied by item credit {item_credit:.2f}." if rated.credit and item_credit < 1 else ""
                judgements[name] = rated._replace(credit=rated.credit * item_credit, evidence=rated.evidence + scaled)
        return judgements

    def _ask(
        self, outcome: Outcome, kind: QuestionKind, text: str, outputs: tuple[Output, ...], clears: int | None = None
    ) -> Judgement:
        """`clears` is the answer that finds no fault, where the question looks for one."""
        question = Question(kind, text, self.request, outcome.key.canonical, outputs)
        self.asked[question.id] = question
        ruling = self._climb(question)
        is_cleared = clears is not None and ruling.answer == clears
        if is_cleared and ruling.decided_by != "human" and any(output.cut for output in outputs):
            ruling = ruling._replace(answer=None, decided_by="queue", reasoning=_PADDED)
        if ruling.answer is None:
            return Judgement(0.0, f"Needs annotation. {ruling.reasoning}", ruling, question.id)
        if kind == "rating":
            credit, said = ruling.answer / TOP_RATING, f"rates it {ruling.answer:g} of {TOP_RATING}"
        else:
            credit, said = ruling.answer, "answers yes" if ruling.answer else "answers no"
        return Judgement(credit, f"{_WHO[ruling.decided_by]} {said}.", ruling, question.id)

    def _climb(self, question: Question) -> Ruling:
        if saved := self.answers.get(question.id):
            return saved
        fresh = self.judge.decide(question, self._outages) if self.judge else None
        if fresh and fresh.answer is not None:
            return fresh
        for check in self.earlier.checks if self.earlier else ():
            if check.question == question.id and not (fresh and check.answer is None):
                return Ruling(check.answer, check.decided_by, check.reasoning, check.samples, check.agreement)
        return fresh or Ruling(None, "queue", "No judge was asked.")


def _with_its_penalty(unanswered: Judgement, credit: float) -> Judgement:
    """Keeps the penalty of an unanswered question, or else an agent could shed one by provoking an outage."""
    return unanswered._replace(
        credit=credit, evidence=f"{unanswered.evidence} The penalty stands until it is answered."
    )


def _by_code(evidence: str) -> Judgement:
    return Judgement(0.0, evidence, Ruling(0.0, "code"))


def _not_asked(outcome: Outcome) -> Judgement:
    return _by_code(f"Not asked {'after a hard failure' if outcome.violation else 'until some of the job is done'}.")


def _wants_email(key: Key) -> bool:
    return any(criterion.weight > 0 and criterion.condition.grades_mail for criterion in key.criteria)
