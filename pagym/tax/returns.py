"""Preparing a return, and retracing someone else's."""

from collections.abc import Mapping
from dataclasses import dataclass

from .facts import Facts, FilingStatus
from .forms import CATALOG
from .sheet import Amounts, Page, open_pages
from .validation import contradictions


@dataclass(frozen=True)
class Return:
    """Exactly the forms that apply, each with its lines that are not zero, in whole dollars."""

    filing_status: FilingStatus
    forms: dict[str, dict[str, int]]

    def amount(self, form_id: str, line_id: str) -> int:
        """Zero for a blank line or an unfiled form; KeyError for a line that no form has."""
        return self.forms.get(form_id, {}).get(CATALOG[form_id].by_id[line_id].id, 0)

    def required(self) -> dict[str, dict[str, int]]:
        """The lines that every correct preparer fills."""
        return {
            form_id: {line_id: amount for line_id, amount in lines.items() if CATALOG[form_id].by_id[line_id].required}
            for form_id, lines in self.forms.items()
        }


def filed(pages: Mapping[str, Page]) -> dict[str, dict[str, int]]:
    return {
        form_id: {line.id: amount for line in page.form.lines if (amount := page[line.id])}
        for form_id, page in pages.items()
        if page.form.applies(page)
    }


def prepare(facts: Facts) -> Return:
    """The return for these facts. It is complete and unique only if `unsupported(facts)` is empty."""
    if problems := list(contradictions(facts)):
        raise ValueError(f"Cannot prepare a return: {'; '.join(problems)}.")
    return Return(facts.filing_status, filed(open_pages(CATALOG, facts, {})))


def follow_through(facts: Facts, entered: Amounts) -> dict[str, dict[str, int]]:
    """What each line of the right forms should hold, given the *other* lines that a preparer entered.

    A computed line that matches shows right arithmetic, even downstream of a wrong input. A blank required line
    counts as zero. Optional lines are always worked out afresh, so that they cannot be bent to fit a result.
    """
    given = {
        form_id: {line.id: entered.get(form_id, {}).get(line.id, 0) for line in CATALOG[form_id].lines if line.required}
        for form_id in prepare(facts).forms
    }
    pages = open_pages(CATALOG, facts, given)
    return {form_id: {line.id: line.rule(pages[form_id]) for line in CATALOG[form_id].lines} for form_id in given}
