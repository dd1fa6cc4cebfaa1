"""Declaring a statement, writing it in one of its wordings, and reading it back out of any text."""

import re
from dataclasses import dataclass, fields
from datetime import date
from functools import cached_property
from random import Random
from string import Formatter
from typing import Any, ClassVar, Literal, dataclass_transform, get_type_hints

from pagym.errors import UsageError
from pagym.phrasebook.slots import Slot
from pagym.settings import SPLITS, is_held_out

Split = Literal["train", "dev", "test"]

_GROUP = 6
"""Of each six wordings in a row, dev has the fifth to itself and test the sixth."""
_STARTS_A_SENTENCE = r"(?:^|(?<=[.!?:] )|(?<=^- ))"


def split_of(seed: int) -> Split:
    return "test" if is_held_out(seed) else "dev" if seed >= SPLITS["dev"][0] else "train"


class Wording:
    def __init__(self, kind: type["Statement"], template: str) -> None:
        self.kind, self.template = kind, template
        self.parts = [(words, name) for words, name, _, _ in Formatter().parse(template)]
        self.anchor = max((words for words, _ in self.parts), key=len)
        """Words that any text in this wording has. Looking for them first spares compiling most patterns."""
        self.key = max((word for word in template.split() if "{" not in word), key=len, default="")
        """A whole word of it, by which a book finds it."""
        self.weight = sum(len(words) for words, _ in self.parts)
        if sorted(name for _, name in self.parts if name) != sorted(kind.slots):
            wanted = ", ".join(f"{{{name}}}" for name in kind.slots) or "no fields"
            raise UsageError(f"The wording {template!r} of {kind.__name__} must have {wanted}, each once.")
        if template[-1] not in ".!?:":
            raise UsageError(f"The wording {template!r} of {kind.__name__} must end with one of . ! ? :")

    def write(self, statement: "Statement", rng: Random, written: date) -> str:
        slots, text = self.kind.slots, ""
        for words, name in self.parts:
            text += words + slots[name].write(getattr(statement, name), rng, written) if name else words
        return text[0].upper() + text[1:] if not self.parts[0][0] else text

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        slots = self.kind.slots
        parts = (
            re.escape(words) + (f"(?P<{name}>{slots[name].pattern})" if name else "") for words, name in self.parts
        )
        return re.compile(f"{_STARTS_A_SENTENCE}{''.join(parts)}(?= |$)")

    def read(self, match: re.Match[str], written: date) -> "Statement":
        return self.kind(**{name: slot.read(match[name], written) for name, slot in self.kind.slots.items()})


class Book:
    """Statements that are read together. A text is read against one book, so two books' wordings may overlap."""

    def __init__(self) -> None:
        self.kinds: dict[str, type[Statement]] = {}
        """By module and name, so that a notebook's cell may declare one again."""
        self._by_key: dict[str, list[Wording]] = {}

    def add(self, kind: type["Statement"]) -> None:
        self.kinds[f"{kind.__module__}.{kind.__qualname__}"] = kind
        self._by_key = {}

    def read(self, text: str, written: date) -> list[list[Any]]:
        """The statements on each line that has any, in order. Where wordings overlap, the fullest is meant."""
        lines = []
        for line in text.splitlines():
            found = [(form, match) for form in self._candidates(line) for match in form.pattern.finditer(line)]
            found.sort(key=lambda each: (each[1].start(), -each[1].end(), -each[0].weight))
            statements, end = [], 0
            for form, match in found:
                if match.start() >= end:
                    statements.append(form.read(match, written))
                    end = match.end()
            if statements:
                lines.append(statements)
        return lines

    def _candidates(self, line: str) -> list[Wording]:
        if not (by_key := self._by_key):
            by_key = {}
            for form in (form for kind in self.kinds.values() for form in kind.forms):
                by_key.setdefault(form.key, []).append(form)
            self._by_key = by_key
        words = dict.fromkeys(("", *line.split()))
        return [form for word in words for form in by_key.get(word, ()) if form.anchor in line]


CHORE_BOOK = Book()


@dataclass_transform(frozen_default=True)
class Statement:
    """A typed fact. A subclass declares its fields with the slot types, and gives `wordings`, one to a line."""

    wordings: ClassVar[str]
    slots: ClassVar[dict[str, Slot]]
    forms: ClassVar[list[Wording]]
    _by_split: ClassVar[dict[Split, list[Wording]]]

    def __init_subclass__(cls, book: Book = CHORE_BOOK) -> None:
        dataclass(frozen=True)(cls)
        hints, cls.slots = get_type_hints(cls, include_extras=True), {}
        for field in fields(cls):  # type: ignore[arg-type]
            if not isinstance(slot := getattr(hints[field.name], "__metadata__", [None])[0], Slot):
                raise UsageError(f"{cls.__name__}.{field.name} needs one of the slot types, such as Money or Name.")
            cls.slots[field.name] = slot
        lines = [line.strip() for line in vars(cls).get("wordings", "").strip().splitlines()]
        cls.forms = forms = [Wording(cls, line) for line in lines if line]
        if not forms:
            raise UsageError(f"{cls.__name__} needs `wordings`, one to a line.")
        train = [form for number, form in enumerate(forms) if number % _GROUP < _GROUP - 2]
        dev, test = forms[_GROUP - 2 :: _GROUP], forms[_GROUP - 1 :: _GROUP]
        cls._by_split = {"train": train, "dev": dev or train, "test": test or train}
        book.add(cls)

    def say(self, rng: Random, written: date, split: Split = "train") -> str:
        """In one of the split's wordings. A date near the day of writing goes without its year."""
        forms = self._by_split[split]
        return forms[int(rng.random() * len(forms))].write(self, rng, written)


statements_in = CHORE_BOOK.read
