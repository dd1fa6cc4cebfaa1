"""A question as a prompt, with the agent's text as quoted data, and a model's reply as a verdict."""

import json
import re
from typing import NamedTuple

from pagym.grading.judge import wording
from pagym.grading.judge.questions import Question

# Everything but printable ASCII is looked at, since invisible characters can carry instructions too.
_SUSPECT = re.compile(r"[<>]|\[(?=/?[A-Z_]{2,30}\])|[^ -~]")


def quoted(value: object) -> str:
    return _SUSPECT.sub(_escaped, json.dumps(value, ensure_ascii=False))


def _escaped(found: re.Match[str]) -> str:
    character = found[0]
    if character.isascii():
        return f"\\u{ord(character):04x}"
    return character if character.isprintable() else json.dumps(character)[1:-1]


def fitted(text: str, room: int) -> str:
    """The text, or its two ends, so that quoting it takes about `room` characters at most."""
    keep = min(len(text), room)
    while True:
        end = keep // 2
        gap = f"\n[… {len(text) - 2 * end:,} characters left out …]\n"
        shown = text if keep == len(text) else text[:end] + gap + text[len(text) - end :]
        size = len(quoted(shown)) - 2
        if size <= room or not keep:
            return shown
        keep = keep * room // size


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
