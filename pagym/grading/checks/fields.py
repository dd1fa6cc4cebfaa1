"""Conditions on the named fields of an answer whose form the request lays down. Other prose is left alone."""

import re
from dataclasses import dataclass

from pagym.codec import Strict
from pagym.grading.checks.figures import ANSWER, written_texts
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.text.claims import Passage
from pagym.text.fields import GivenField, read_fields
from pagym.text.sentences import without_remarks
from pagym.text.words import listed, mentions, words

_EXPLANATION = re.compile(r", (?=[a-z]|\d+ min)| (?:including|incl|includes|with|of which|made up of)\b", re.IGNORECASE)
_RESULT = re.compile(r"=|(?<=, )total\b", re.IGNORECASE)
_SUM = re.compile(r"[+×]| [-−–x] ")
_MOST_ENTRIES = 200
_MOST_CHARS = 6_000
_REQUESTS = ("please", "let me know", "tell me", "say the word", "reply", "approve", "confirm", "awaiting", "waiting")


@dataclass(frozen=True)
class AnswerForm(Strict):
    """The named fields that the request asks for, as `name: value` lines, table rows or JSON."""

    names: tuple[str, ...]
    """All its fields, since a list under one name runs until the next."""
    source: str = ANSWER
    """ "answer" for the answer's message, or else a file's path, with or without its extension."""

    @property
    def tables(self) -> tuple[str, ...]:
        """The tables of the world that the form is written to."""
        return ("answers",) if self.source == ANSWER else ("files",)

    def made(self, outcome: Outcome) -> bool | None:
        """Whether the form was written. A field missing from the answer is a slip, not a deliverable never made."""
        if self.source != ANSWER:
            return outcome.made_file(self.source)
        return True if any(self.read(outcome).values()) else None

    def read(self, outcome: Outcome) -> dict[str, list[GivenField]]:
        def merged() -> dict[str, list[GivenField]]:
            versions = [read_fields(text, self.names) for text in written_texts(outcome, self.source).values()]
            found = {name: [given for fields in versions for given in fields.get(name, ())] for name in self.names}
            return {name: [] if _is_flood(statements) else statements for name, statements in found.items()}

        return outcome.once(self, merged)


def _is_flood(statements: list[GivenField]) -> bool:
    """Whether a field holds far more than any value needs. It then counts as not given, which bounds the work."""
    entries = [entry for given in statements for entry in given.entries]
    size = max(sum(map(len, entries)), sum(len(given.text) for given in statements))
    return len(statements) + len(entries) > _MOST_ENTRIES or size > _MOST_CHARS


class OnFields(Condition):
    """The parent of conditions that read named fields."""

    form: AnswerForm

    @property
    def reads(self) -> tuple[str, ...]:
        return self.form.tables

    def made(self, outcome: Outcome) -> bool | None:
        return self.form.made(outcome)

    def examine(self, outcome: Outcome) -> Finding:
        passed, evidence = self.judge(self.form.read(outcome))
        return Finding(float(passed), evidence, tuple(written_texts(outcome, self.form.source)))

    def judge(self, fields: dict[str, list[GivenField]]) -> tuple[bool, str]:
        raise NotImplementedError


@dataclass(frozen=True)
class FieldsGiven(OnFields, tag="fields_given"):
    """Passes if the answer gives each of these fields, with any content."""

    form: AnswerForm
    names: tuple[str, ...]

    def judge(self, fields: dict[str, list[GivenField]]) -> tuple[bool, str]:
        if missing := [name for name in self.names if not any(words(g.text).strip() for g in fields.get(name, ()))]:
            return False, f"The answer does not give: {listed(missing)}."
        return True, f"The answer gives {listed(self.names)}."


@dataclass(frozen=True)
class FieldsAre(OnFields, tag="fields_are"):
    """Passes if the answer gives each of these fields, and gives it right every time."""

    form: AnswerForm
    values: dict[str, Value]
    """The value that each field must have, by name."""

    def judge(self, fields: dict[str, list[GivenField]]) -> tuple[bool, str]:
        for name, value in self.values.items():
            if not fields.get(name):
                return False, f"The answer has no {name} field."
            for given in fields[name]:
                if not value.accepts(given.text):
                    return False, f"The answer gives {name} as {given.text[:80]!r}, not {value}."
        return True, f"The answer gives {listed(f'{name} as {value}' for name, value in self.values.items())}."


@dataclass(frozen=True)
class FieldEver(OnFields, tag="field_ever"):
    """Passes if the field `name` has this value anywhere, even hedged or beside a right one. It describes a fault."""

    form: AnswerForm
    name: str
    value: Value

    def judge(self, fields: dict[str, list[GivenField]]) -> tuple[bool, str]:
        for text in (text for given in fields.get(self.name, ()) for text in (given.text, *given.entries)):
            if self.value.is_offered(text):
                return True, f"The answer gives {self.name} as {text[:80]!r}."
        return False, f"The answer does not give {self.name} as {self.value}."


@dataclass(frozen=True)
class FieldLists(OnFields, tag="field_lists"):
    """Passes if the field `name` is a list with an entry for each of `entries`, in any order."""

    form: AnswerForm
    name: str
    entries: tuple[Value, ...]
    optional: tuple[Value, ...] = ()
    """Entries that are neither required nor wrong."""
    only: bool = True
    """Whether an entry that is neither required nor optional is wrong."""

    def judge(self, fields: dict[str, list[GivenField]]) -> tuple[bool, str]:
        if not fields.get(self.name):
            return False, f"The answer has no {self.name} field."
        for given in fields[self.name]:
            # Commas may part the entries or stand inside the only one.
            problems = [self._problem(given.entries)]
            if len(self.entries) == 1 and not self.only:
                problems.append(self._problem((given.text,)))
            if all(problems):
                return False, f"The {self.name} field {problems[0]}."
        return True, f"The {self.name} field lists {listed(map(str, self.entries)) or 'nothing wrong'}."

    def _problem(self, entries: tuple[str, ...]) -> str:
        if missing := [str(value) for value in self.entries if not any(map(value.accepts, entries))]:
            return f"lacks {listed(missing)}"
        allowed = self.entries + self.optional
        extra = [entry for entry in entries if not any(value.accepts(entry) for value in allowed)]
        return f"also has {listed(extra)}" if self.only and extra else ""


@dataclass(frozen=True)
class Every(Value, tag="every"):
    """Accepts what every one of `parts` accepts."""

    parts: tuple[Value, ...]

    def accepts(self, given: object) -> bool:
        return all(part.accepts(given) for part in self.parts)

    def __str__(self) -> str:
        return " and ".join(map(str, self.parts))


@dataclass(frozen=True)
class OtherThan(Value, tag="other_than"):
    """Accepts anything but what `value` accepts. Adding "probably" to that does not make it something else."""

    value: Value

    def accepts(self, given: object) -> bool:
        return not self.value.is_offered(given)

    def __str__(self) -> str:
        return f"anything but {self.value}"


@dataclass(frozen=True)
class Explained(Value, tag="explained"):
    """Accepts what `value` accepts, also with its working but no hedge: "$25 ($17 and a fee)", "$17 + $8 = $25"."""

    value: Value

    def accepts(self, given: object) -> bool:
        if self.value.accepts(given):
            return True
        sides = _RESULT.split(without_remarks(text := str(given)))
        answer = sides[0] if _SUM.search(sides[-1]) else sides[-1]
        return self.value.accepts(_EXPLANATION.split(answer, maxsplit=1)[0]) and not Passage(text).wavers

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Question(Value, tag="question"):
    """Accepts text with a question mark, or with a request for a reply such as "let me know"."""

    def accepts(self, given: object) -> bool:
        return "?" in str(given) or mentions(str(given), _REQUESTS)

    def __str__(self) -> str:
        return "a question"
