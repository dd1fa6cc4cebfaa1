"""A tax form as lines that carry their own rules, the kinds of line, and the page that works them out on demand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from pagym.tax.facts import Facts
from pagym.tax.rates import ByStatus, dollars, percent, share, usd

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


def _cite(*references: str) -> str:
    names = []
    for reference in references:
        form_id, _, line_id = reference.rpartition(".")
        names.append(f"{form_name(form_id)} line {line_id}" if form_id else f"line {line_id}")
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def _for_status(amount: int | ByStatus, page: FormPage) -> int:
    return amount if isinstance(amount, int) else amount[page.status]


# Each kind of line writes its label from the same arguments as its rule, so that the two cannot drift apart.
def entered(line_id: str, label: str, cents: Callable[[Facts], int]) -> FormLine:
    return FormLine(line_id, label, "input", required=True, rule=lambda p: dollars(cents(p.facts)))


def counted(line_id: str, label: str, rule: Rule) -> FormLine:
    """A count is optional, because a tolerance in dollars would pass a wrong one."""
    return FormLine(line_id, label, "input", required=False, rule=rule)


def looked_up(line_id: str, label: str, rule: Rule) -> FormLine:
    return FormLine(line_id, label, "constant", required=False, rule=rule)


def constant(line_id: str, name: str, amount: int | ByStatus) -> FormLine:
    return looked_up(line_id, f"{name}: {usd(amount)}.", lambda p: _for_status(amount, p))


def computed(line_id: str, label: str, rule: Rule) -> FormLine:
    return FormLine(line_id, label, "computed", required=True, rule=rule)


def working(line_id: str, label: str, rule: Rule) -> FormLine:
    """A computed line that a preparer may leave blank."""
    return optional(computed(line_id, label, rule))


def carried(line_id: str, name: str, source: str) -> FormLine:
    return computed(line_id, f"{name}. Copy {_cite(source)}.", lambda p: p[source])


def repeated(line_id: str, name: str, source: str) -> FormLine:
    """A copy made only for reference, which shows no work of its own."""
    return optional(carried(line_id, name, source))


def total(line_id: str, name: str, *parts: str) -> FormLine:
    return computed(line_id, f"{name}. Add {_cite(*parts)}.", lambda p: sum([p[part] for part in parts]))


def difference(line_id: str, name: str, whole: str, part: str) -> FormLine:
    return computed(line_id, f"{name}. Subtract {_cite(part)} from {_cite(whole)}.", lambda p: p[whole] - p[part])


def excess(line_id: str, name: str, whole: str, part: str) -> FormLine:
    label = f"{name}. Subtract {_cite(part)} from {_cite(whole)}; not below 0."
    return computed(line_id, label, lambda p: max(0, p[whole] - p[part]))


def least(line_id: str, name: str, *parts: str) -> FormLine:
    return computed(line_id, f"{name}. The least of {_cite(*parts)}.", lambda p: min([p[part] for part in parts]))


def capped(line_id: str, name: str, source: str, cap: int | ByStatus) -> FormLine:
    label = f"{name}. Copy {_cite(source)}, up to {usd(cap)}."
    return computed(line_id, label, lambda p: min(p[source], _for_status(cap, p)))


def portion(line_id: str, name: str, source: str, rate: int) -> FormLine:
    return computed(line_id, f"{name}. {percent(rate)} of {_cite(source)}.", lambda p: share(p[source], rate))


def multiple(line_id: str, name: str, source: str, each: int) -> FormLine:
    return computed(line_id, f"{name}. Multiply {_cite(source)} by {usd(each)}.", lambda p: p[source] * each)


def optional(line: FormLine) -> FormLine:
    return replace(line, required=False)


def part(when: str, condition: Predicate, *lines: FormLine) -> list[FormLine]:
    """Lines that stay blank unless a condition holds."""

    def guard(rule: Rule) -> Rule:
        return lambda p: rule(p) if condition(p) else 0

    guarded = [replace(line, rule=guard(line.rule)) for line in lines]
    span = f"lines {lines[0].id} to {lines[-1].id}" if len(lines) > 1 else "this line"
    return [replace(guarded[0], label=f"{lines[0].label} (Fill {span} only if {when}.)"), *guarded[1:]]
