"""Turning a period's reconciling items into rows, corrections and criteria."""

from collections.abc import Sequence
from typing import NamedTuple

from pagym.grading.checks.choices import FewNumbers
from pagym.grading.checks.entries import EntriesRight
from pagym.grading.checks.fields import Every
from pagym.grading.checks.findings import FindingsRight
from pagym.grading.checks.logic import ShareOf
from pagym.grading.checks.tables import Row
from pagym.grading.key import Clue, Condition, Criterion
from pagym.grading.values import Amount, Day, Either, Says, Value
from pagym.money import dollars
from pagym.task import Task

from .cash import CashItem, CashPeriod
from .ledger import month_end, month_ends
from .office import drive_clue
from .review import Review, one_of
from .wording import KINDS, REFERENCE, SPELLINGS

_MOST_NUMBERS = 8
"""In a reference: enough for an item's ids, dates and amounts and those of a related one, and too few for a list."""


class ItemGroup(NamedTuple):
    """Kinds of item that are marked together."""

    name: str
    kinds: tuple[str, ...]
    finding_weight: int
    entry_weight: int = 0


def kind_notes(groups: Sequence[ItemGroup]) -> list[str]:
    kinds = {kind for group in groups for kind in group.kinds}
    return [REFERENCE, *(f'Type "{kind}": {meaning}.' for kind, meaning in KINDS.items() if kind in kinds)]


def item_criteria(review: Review, period: CashPeriod, groups: Sequence[ItemGroup]) -> tuple[Condition, list[Criterion]]:
    """The work, and the criteria of each group that has items. `groups` run from the slightest to the gravest."""
    kinds = {kind: SPELLINGS.get(kind, ()) for group in groups for kind in group.kinds}
    items = [item for kind in kinds for item in period.items() if item.kind == kind]

    def row(item: CashItem) -> Row:
        reference = Either((Says(item.names), Day(str(item.posted)))) if item.posted else Says(item.names)
        cells: dict[str, Value] = {
            "Type": one_of(kinds, item.kind),
            "Reference": Every((reference, FewNumbers(_MOST_NUMBERS))),
        }
        if item.person:
            staff = [*(person.name for person in period.business.bookkeepers), period.business.owner.name]
            others = tuple(part for name in staff for part in name.split() if part not in item.person.split())
            cells["Person"] = Says((item.person, *item.person.split()), others)
        return Row(item.label, {"Amount": Amount(abs(item.cents), any_sign=True)}, cells)

    table = review.table(review.tabs[0], map(row, items))
    wanted = review.entries(period.books.correction(item.error, period.end) for item in items if item.error)
    criteria = []
    for name, its_kinds, finding_weight, entry_weight in groups:
        id, labels = name.replace(" ", "_"), [item.label for item in items if item.kind in its_kinds]
        if labels:
            criteria.append(review.findings_criterion(id, f"The {name} are listed.", finding_weight, table, labels))
        if labels and entry_weight:
            description = f"The {name} are corrected."
            criteria.append(review.entries_criterion(f"{id}_corrected", description, entry_weight, wanted, labels))
    return ShareOf((FindingsRight(table), EntriesRight(wanted))), criteria


def timing_totals(period: CashPeriod) -> dict[str, int | Value]:
    items = period.items()
    return {
        label: Amount(abs(sum(item.cents for item in items if item.kind == kind)), any_sign=True)
        for label, kind in (("Deposits in transit", "deposit in transit"), ("Outstanding checks", "outstanding check"))
    }


def cash_task(
    review: Review,
    period: CashPeriod,
    ask: str,
    work: Condition,
    criteria: list[Criterion],
    par: int,
    decoys: list[Clue],
) -> Task:
    """Finishes the review. Its evidence is the statements up to a month on, the last reconciliation and the mail."""
    paths = [review.office.statement_path("bank", end) for end in month_ends(period.first, month_end(period.end, 1))]
    paths.append(review.office.reconciliation_path(month_end(period.first, -1)))
    evidence = [*(drive_clue(path.rpartition("/")[2], path) for path in paths), *period.evidence]
    items = "; ".join(f"{i.label if i.error else f'{i.kind}, {i.label}'}: {dollars(i.cents)}" for i in period.items())
    canonical = f"Cash at {period.end} is {dollars(period.books.balance('bank', period.end, correct=True))}. {items}."
    return review.task(ask, work, criteria, par=par, evidence=evidence, decoys=decoys, canonical=canonical)


def period_slots(period: CashPeriod) -> dict[str, str]:
    """Gives the firm and the period as the owner's request names them."""
    return {"firm": period.business.firm.name, "first": f"{period.first:%B} 1, 2026", "end": f"{period.end:%B %d, %Y}"}
