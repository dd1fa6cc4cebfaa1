"""Facts that no set of real documents could show."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass

from . import rates
from .facts import Facts
from .forms.business import BUSINESS_LINES, RENTAL_LINES
from .forms.hsa import through_payroll


def _bad_amounts(value: object, path: str) -> Iterator[str]:
    if isinstance(value, int | float):
        if value < 0 or isinstance(value, float):
            yield f"{path} is {value}, but must be a whole number that is not negative"
    elif isinstance(value, tuple | list):
        for index, item in enumerate(value):
            yield from _bad_amounts(item, f"{path}[{index}]")
    elif is_dataclass(value) or isinstance(value, Mapping):
        for name, item in (value if isinstance(value, Mapping) else vars(value)).items():
            if item and not isinstance(item, str) and not (isinstance(item, int) and item > 0):
                yield from _bad_amounts(item, f"{path}.{name}")


def contradictions(facts: Facts) -> Iterator[str]:
    yield from _bad_amounts(facts, "facts")
    if facts.filing_status not in rates.STANDARD_DEDUCTION:
        yield f"filing status {facts.filing_status!r} is not one of {', '.join(rates.STANDARD_DEDUCTION)}"
    if (facts.filing_status == "married_filing_jointly") != (facts.spouse is not None):
        yield "a joint return needs a spouse, and no other return has one"
    if facts.filing_status == "head_of_household" and not facts.dependents:
        yield "a head of household needs a dependent"
    owners = {paper.owner for paper in (*facts.w2s, facts.business, facts.hsa) if paper}
    for owner in sorted(owners - ({"taxpayer", "spouse"} if facts.spouse else {"taxpayer"})):
        yield f"a document belongs to {owner!r}, who is not on the return"
    if any(person.born.year > rates.YEAR for person in facts.dependents):
        yield f"a dependent was born after {rates.YEAR}"
    for child in sorted({care.child for care in facts.daycare} - {person.name for person in facts.dependents}):
        yield f"daycare names {child!r}, who is not a dependent"
    if any(paper.qualified > paper.ordinary for paper in facts.dividends):
        yield "qualified dividends exceed ordinary dividends"
    if any(sale.sold.year != rates.YEAR or sale.sold < sale.acquired for sale in facts.sales):
        yield f"a sale is dated outside {rates.YEAR} or before its purchase"
    if through_payroll(facts) > (facts.hsa.contributions if facts.hsa else 0):
        yield "W-2 box 12 code W exceeds the HSA's contributions, which include it"
    if facts.hsa and facts.hsa.coverage not in rates.HSA_LIMIT:
        yield f"HSA coverage {facts.hsa.coverage!r} is not one of {', '.join(rates.HSA_LIMIT)}"
    if facts.business:
        yield from (
            f"Schedule C has no category {name!r}" for name in facts.business.expenses if name not in BUSINESS_LINES
        )
    if facts.rental:
        yield from (
            f"Schedule E has no category {name!r}" for name in facts.rental.expenses if name not in RENTAL_LINES
        )
