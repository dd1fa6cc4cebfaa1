"""What is asked of a judge or a person, how a prompt quotes the agent's text as data, and how a reply is read."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pagym.grading.grade import Decider
from pagym.grading.judge import wording

QuestionKind = Literal["yes_no", "rating"]

TOP_RATING = 10
CONTEXT_CHARS = 16_000
REASONING_CHARS = 2_000


class Output(NamedTuple):
    """One thing that the agent produced. Its name and its text are the agent's, so neither can be trusted."""

    kind: str
    name: str
    text: str
    cut: bool = False
    """Some of it was left out for length."""


@dataclass(frozen=True)
class Question:
    kind: QuestionKind
    text: str
    request: str
    canonical: str
    outputs: tuple[Output, ...]

    @cached_property
    def id(self) -> str:
        """The same wherever the same thing is asked about the same content."""
        return digest(self.kind, self.text, self.request, self.canonical, self.outputs)[:16]

    @property
    def choices(self) -> str:
        return "yes or no" if self.kind == "yes_no" else f"a number from 0 to {TOP_RATING}"

    def value_of(self, given: object) -> float | None:
        """1 for yes, 0 for no, or the rating. None if this is no answer to the question."""
        word = str(given).strip().casefold()
        if self.kind == "yes_no":
            return {"yes": 1.0, "y": 1.0, "true": 1.0, "no": 0.0, "n": 0.0, "false": 0.0}.get(word)
        try:
            rating = float(word)
        except ValueError:
            return None
        return rating + 0.0 if 0 <= rating <= TOP_RATING else None


class Ruling(NamedTuple):
    answer: float | None
    """None leaves the question in the queue, and then `reasoning` says why."""
    decided_by: Decider
    reasoning: str = ""
    samples: tuple[float | None, ...] = ()
    agreement: float | None = None


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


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
