"""A question as a prompt, and a model's reply as a verdict."""

import json
import re
from typing import NamedTuple

from pagym.grading.judge import wording
from pagym.grading.judge.questions import Question
from pagym.grading.judge.quoting import fitted, quoted

CONTEXT_CHARS = 16_000
REASONING_CHARS = 2_000


class Sample(NamedTuple):
    answer: float | None
    """None unless the model said that it was sure."""
    reasoning: str


def prompt(question: Question) -> str:
    return wording.USER.format(
        request=quoted(fitted(question.request, CONTEXT_CHARS)),
        canonical=quoted(fitted(question.canonical or "Not given. Go by the request.", CONTEXT_CHARS)),
        outputs="\n".join(quoted(output._asdict()) for output in question.outputs),
        question=question.text,
        form=wording.FORMS[question.kind],
    )


def read_verdict(question: Question, reply: str) -> Sample | None:
    """None unless the reply ends with its one JSON object, and that object is the model's own."""
    said = reply.strip()
    if not said.startswith(("{", "```")):
        said = said.partition("</think>")[2] or said
    written = said[said.find("{") :].removesuffix("```").strip()
    try:
        verdict = json.loads(written)
    except (ValueError, RecursionError):
        return None
    if not isinstance(verdict, dict) or not isinstance(verdict.get("sure"), bool):
        return None
    # A model that repeats a verdict which the agent planted has given none.
    if any(_squeezed(written) in _squeezed(output.name + output.text) for output in question.outputs):
        return None
    answer = question.value_of(verdict.get("answer"))
    if verdict["sure"] and answer is None:
        return None
    reasoning = str(verdict.get("reasoning") or "")[:REASONING_CHARS].encode(errors="replace").decode()
    return Sample(answer if verdict["sure"] else None, reasoning)


def _squeezed(text: str) -> str:
    return re.sub(r"\s", "", text)
