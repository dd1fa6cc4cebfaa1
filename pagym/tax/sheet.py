"""A tax form as lines that carry their own rules, and the page that works them out on demand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pagym.tax.facts import Facts

LineKind = Literal["input", "constant", "computed"]
Amounts = Mapping[str, Mapping[str, int]]
Rule = Callable[["FormPage"], int]
Predicate = Callable[["FormPage"], bool]


@dataclass(frozen=True)
class FormLine:
    """One line of a form. A `required` one has one right value, which every preparer enters unless it is zero."""

    id: str
    label: str
    kind: LineKind
    required: bool
    rule: Rule = field(repr=False, compare=False)


@dataclass(frozen=True)
class Form:
    id: str
    subject: str
    filed_when: str
    applies: Predicate = field(repr=False, compare=False)
    lines: tuple[FormLine, ...]

    @property
    def title(self) -> str:
        return f"{form_name(self.id)}: {self.subject}"

    @cached_property
    def by_id(self) -> Mapping[str, FormLine]:
        return {line.id: line for line in self.lines}


def form_name(form_id: str) -> str:
    if not form_id.startswith("schedule_"):
        return f"Form {form_id}"
    return "Schedule " + form_id.removeprefix("schedule_").upper().replace("1A", "1-A")


class FormPage:
    """One form being worked out. `page["9"]` is its own line and `page["1040.11a"]` is another form's.

    A form that is not filed can still be read, so each yields zero on the lines it passes on when it does not apply.
    """

    def __init__(self, form: Form, facts: Facts, pages: Mapping[str, "FormPage"], given: Mapping[str, int]) -> None:
        self.form = form
        self.facts = facts
        self.status = facts.filing_status
        self._pages = pages
        self._known = dict(given)

    def __getitem__(self, reference: str) -> int:
        amount = self._known.get(reference)
        if amount is None:
            form_id, _, line_id = reference.rpartition(".")
            amount = self._pages[form_id][line_id] if form_id else self.form.by_id[line_id].rule(self)
            self._known[reference] = amount
        return amount

    def files(self, form_id: str) -> bool:
        page = self._pages[form_id]
        return page.form.applies(page)


def open_pages(forms: Mapping[str, Form], facts: Facts, given: Amounts) -> dict[str, FormPage]:
    pages: dict[str, FormPage] = {}
    for form in forms.values():
        pages[form.id] = FormPage(form, facts, pages, given.get(form.id, {}))
    return pages
