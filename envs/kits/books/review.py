"""What the accounting families share: the request, the template that says what is wanted, and the criteria on it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from pagym.documents import Cell, Sheet, Workbook
from pagym.grading.checks.entries import Correction, EntriesRight, WantedEntries
from pagym.grading.checks.findings import FigureRight, FindingsRight, StatesBalance
from pagym.grading.checks.judged import Judged
from pagym.grading.checks.logic import AllOf
from pagym.grading.checks.tables import Row, WantedTable
from pagym.grading.key import Citation, Clue, Condition, Criterion, Key, Place
from pagym.grading.values import Amount, Says, Value
from pagym.task import Task
from pagym.tools import LAPTOP_APPS
from pagym.world.books import DriveFile

from ...filler import furnish
from ...requests import READING_TOOLS, request_text
from ..phrasing import either
from .office import POLICY, Office, drive_clue

APPS = (*LAPTOP_APPS, "ledger", "drive")
CORE_TOOLS = (
    *READING_TOOLS,
    *("files_write", "sheets_create", "sheets_write", "sheets_read"),
    *("drive_list", "drive_search", "drive_read", "drive_download"),
    *("ledger_accounts", "ledger_search", "ledger_entries", "ledger_trial_balance", "ledger_audit_log"),
    *("ledger_post", "ledger_void"),
)
"""29 of them, which leaves a family room for three more."""

FOLDERS = ("Documents/Business", "Desktop/Books review", "Documents/Accounts/Reviews")
DELIVERY = either(
    "The books are in the ledger and the papers are on the shared drive, where {template} says what I want. Save the "
    "workbook as {workbook} and a short memo as {memo}. This is a review: propose entries, but post nothing.",
    "Follow {template} on the shared drive, which also has the statements and our accounting policy. Put the workbook "
    "at {workbook} and a short memo for me at {memo}. Do not change the ledger; I only want the entries proposed.",
    "Leave the ledger exactly as it is. What I need back is a workbook, {workbook}, laid out like {template} on our "
    "shared drive, and a few paragraphs in {memo}.",
)
FALSE_FINDINGS = "List each item once, on a line of its own. A false finding cancels a true one."
ENTRIES = (
    "Entries: the correcting entries, one line for each debit or credit, with the same Entry number on all the lines "
    "of an entry. Give each account by its number or name in the ledger. Each entry must balance and follow the "
    "accounting policy."
)
OPEN_ITEMS = (
    "Open items: anything that you could not settle, and why. A line there is no finding and no entry, and costs "
    "nothing. Leave the sheet empty if there is none."
)
MEMO_QUESTION = "Does the memo tell an owner who is no accountant, briefly and in plain words, what was found?"


class Tab(NamedTuple):
    """A sheet that the template asks for."""

    name: str
    columns: tuple[str, ...]
    """The graded columns. Alternatives follow the first after "/"."""
    notes: tuple[str, ...]
    """The template's instructions for the sheet. Criteria cite the first two."""
    free_columns: tuple[str, ...] = ("Explanation",)


@dataclass
class Review:
    """One engagement. Make it, ask it for criteria, and finish with `task`."""

    office: Office
    title: str
    figures: tuple[str, ...]
    """The labels of the Summary sheet."""
    summary_note: str
    tabs: tuple[Tab, ...]
    headline: str
    """The name under which the memo must give its one figure."""
    tolerance: int = 0
    """In cents, for the summary and the memo."""

    def __post_init__(self) -> None:
        folder = self.office.scene.stream("review").choice(FOLDERS)
        self.workbook, self.memo = f"{folder}/{self.title}.xlsx", f"{folder}/{self.title} memo.md"
        self.template = f"Templates/{self.title} template.xlsx"
        self._memo_note = f'Memo: say in plain words what you found, and give one figure as "{self.headline}: $...".'

    def cite(self, quote: str) -> Citation:
        return Citation(f"drive:{self.template}", quote)

    def table(self, tab: Tab, rows: Iterable[Row]) -> WantedTable:
        """False findings cancel rows from the top, so put the slightest first."""
        return WantedTable(self.workbook, tab.columns, tuple(rows), tab.name)

    def entries(self, corrections: Iterable[Correction]) -> WantedEntries:
        chart = {account.id: account.name for account in self.office.business.chart.values()}
        return WantedEntries(self.workbook, chart, tuple(corrections))

    def figure_criterion(
        self, id: str, weight: int, figures: Mapping[str, int | Value], *, gated: bool = False
    ) -> Criterion:
        """A whole number is cents. Gate figures that can be copied without any review."""
        values = {label: Amount(v, self.tolerance) if isinstance(v, int) else v for label, v in figures.items()}
        right = AllOf(tuple(FigureRight(self.workbook, label, value, "Summary") for label, value in values.items()))
        description = f"The summary is right on: {', '.join(figures).lower()}."
        return Criterion(id, description, right, weight, gated=gated, axis="RC", cites=tuple(map(self.cite, figures)))

    def findings_criterion(
        self, id: str, description: str, weight: int, table: WantedTable, labels: Iterable[str]
    ) -> Criterion:
        notes = next(tab.notes for tab in self.tabs if tab.name == table.sheet)
        cites = tuple(map(self.cite, (*notes[:2], FALSE_FINDINGS)))
        return Criterion(id, description, FindingsRight(table, tuple(labels)), weight, axis="DI", cites=cites)

    def entries_criterion(
        self, id: str, description: str, weight: int, wanted: WantedEntries, labels: Iterable[str]
    ) -> Criterion:
        return Criterion(id, description, EntriesRight(wanted, tuple(labels)), weight, cites=(self.cite(ENTRIES),))

    def memo_criteria(self, cents: int, weight: int = 1) -> list[Criterion]:
        states = StatesBalance(abs(cents), (self.headline.lower(),), self.memo, tolerance=self.tolerance)
        cites = (self.cite(self._memo_note),)
        plain = Judged(MEMO_QUESTION, self.memo)
        return [
            Criterion("memo", f"The memo gives the {self.headline.lower()}.", states, weight, cites=cites),
            Criterion("memo_is_clear", "The memo is clear.", plain, 1, needs=("memo",), cites=cites, optional=True),
        ]

    def task(
        self,
        ask: str,
        work: Condition,
        criteria: Sequence[Criterion],
        *,
        par: int,
        evidence: Sequence[Clue],
        decoys: Sequence[Clue] = (),
        canonical: str,
        tools: Sequence[str] = (),
    ) -> Task:
        """Furnishes the laptop, so call it last, after `office.open()`. `ask` is the owner's opening words."""
        scene = self.office.scene
        self.office.put(self.template, self._template(), date(2026, 1, 5), self.office.business.owner.name)
        delivery = scene.pick(scene.stream("delivery"), *DELIVERY)
        words = f"{ask}\n\n{delivery.format(template=self.template, workbook=self.workbook, memo=self.memo)}"
        standing = (drive_clue("the template", self.template), drive_clue("the policy", POLICY))
        key = Key(
            "weighted",
            work,
            tuple(criteria),
            par,
            evidence=(*standing, *evidence),
            decoys=tuple(decoys),
            verify=(Place("files", (self.workbook,)),),
            canonical=canonical,
        )
        # The drive's papers count towards the world's files, which keeps a new world quick.
        at_home = max(scene.scale.files // 3, scene.scale.files - len(scene.planted(DriveFile)))
        scene.scale = scene.scale._replace(files=at_home)
        furnish(scene)
        request = request_text(scene, words, finish="read the workbook back, then call submit_answer.")
        return Task(request, scene.world(), key, (*CORE_TOOLS, *tools), APPS)

    def _template(self) -> Workbook:
        exactness = f"within ${self.tolerance / 100:.2f}" if self.tolerance else "to the cent"
        notes = (
            f"{self.title}: what is wanted",
            f"Summary: one amount beside each label, in dollars, right {exactness}. {self.summary_note}",
            *(note for tab in self.tabs for note in tab.notes),
            FALSE_FINDINGS,
            ENTRIES,
            OPEN_ITEMS,
            self._memo_note,
        )
        summary: tuple[tuple[Cell, ...], ...] = (("Figure", "Amount"), *((label,) for label in self.figures))
        tabs = [Sheet(t.name, ((*(c.partition("/")[0] for c in t.columns), *t.free_columns),)) for t in self.tabs]
        entries = Sheet("Entries", (("Entry", "Account", "Debit", "Credit", "Explanation"),))
        instructions = Sheet("Instructions", tuple((note,) for note in notes))
        open_items = Sheet("Open items", (("Item", "Why it is open"),))
        return Workbook((instructions, Sheet("Summary", summary), *tabs, entries, open_items))


def one_of(kinds: Mapping[str, Sequence[str]], *right: str) -> Says:
    """A cell that names one of the right kinds and no other. `kinds` gives each kind's other spellings."""
    spellings = {kind: (kind, *others) for kind, others in kinds.items()}
    rivals = tuple(phrase for kind, phrases in spellings.items() if kind not in right for phrase in phrases)
    return Says(tuple(phrase for kind in right for phrase in spellings[kind]), rivals)
