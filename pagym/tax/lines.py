"""Kinds of line. Each writes its label from the same arguments as its rule, so that the two cannot drift apart."""

from collections.abc import Callable
from dataclasses import replace

from pagym.tax.facts import Facts
from pagym.tax.rates import ByStatus, dollars, percent, share, usd
from pagym.tax.sheet import FormLine, FormPage, Predicate, Rule, form_name


def _cite(*references: str) -> str:
    names = []
    for reference in references:
        form_id, _, line_id = reference.rpartition(".")
        names.append(f"{form_name(form_id)} line {line_id}" if form_id else f"line {line_id}")
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def _for_status(amount: int | ByStatus, page: FormPage) -> int:
    return amount if isinstance(amount, int) else amount[page.status]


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
