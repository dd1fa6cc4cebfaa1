"""The cases of a review of 2026: the planted errors, their innocent look-alikes, and the mail about both."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from pagym.grading.checks.entries import Correction
from pagym.grading.checks.findings import FindingsRight
from pagym.grading.checks.tables import Row, WantedTable
from pagym.grading.key import Clue, Criterion
from pagym.grading.values import Amount, Blank, Either, Says, Value
from pagym.money import dollars
from pagym.settings import Settings
from pagym.task import Task
from pagym.world.books import JournalEntry, Posting

from ...scene import Scene, day_between, stream
from .ledger import Books, Misstatement, Voucher, gap, working_day
from .office import BusinessMail, Office, drive_clue
from .papers import policy_paper
from .review import Review, one_of
from .trading import Trading

YEAR_START, YEAR_END = date(2026, 1, 1), date(2026, 12, 31)
LAST_CLOSED = date(2025, 12, 31)

_JOURNAL_MEMOS = ("Reclass", "Adjustment", "Per statement")


class Flaw(NamedTuple):
    error: Misstatement
    references: tuple[str, ...]
    """A finding may name the error by any of these."""
    also: tuple[str, ...] = ()
    """Other kinds that it may fairly be called."""
    swaps: tuple[tuple[str, str], ...] = ()
    """Other defensible accounts, as `Books.correction` takes them."""


class ErrorGroup(NamedTuple):
    """The errors of one kind, and the weights of finding and of correcting them all."""

    kind: str
    name: str
    found: int
    corrected: int = 0


def after_year_end(settings: Settings, seed: int) -> Scene:
    return Scene(settings, seed, day_between(stream(seed, "today"), date(2027, 2, 12), date(2027, 2, 26)))


class Cases:
    """A case records what the bookkeeper did and then says what was true, so a twin's ledger is the original's."""

    def __init__(self, scene: Scene, books: Books, closed: date | None = None) -> None:
        self.scene, self.books, self.business, self.closed = scene, books, books.business, closed
        self.office, self.rng = Office(scene, books), scene.stream("cases")
        self.trading = Trading(books, scene.stream("more trading"))
        self.mail = BusinessMail(scene, self.business, scene.stream("letters"))
        self.owner, self.keeper = self.business.owner, self.business.bookkeepers[0]
        self.flaws: list[Flaw] = []
        self.innocent: list[str] = []
        self.evidence: list[Clue] = []
        self.decoys: list[Clue] = []

    def day(self, first: date, last: date) -> date:
        return working_day(day_between(self.rng, first, last))

    def paper(self, voucher: Voucher) -> Clue:
        return drive_clue(f"{voucher.kind} {voucher.number}", self.office.voucher_path(voucher))

    def refile(self, voucher: Voucher, **changes: object) -> Voucher:
        revised = voucher._replace(**changes)  # type: ignore[arg-type]
        self.books.vouchers[self.books.vouchers.index(voucher)] = revised
        return revised

    def procedures(self, title: str, sections: Mapping[str, str], **slots: object) -> None:
        """Puts a supplement to the accounting policy on the drive. An account's role is a slot for its title."""
        page = policy_paper(self.books, title.lower(), sections, slots)
        file = self.office.put(f"Policies/{title}.pdf", page, date(2024, 1, 9), self.owner.name)
        self.evidence.append(drive_clue(f"the {title.lower()}", file.id))

    def restate(
        self, label: str, kind: str, kept: Sequence[JournalEntry], true: Sequence[JournalEntry]
    ) -> Misstatement:
        """Entries that were recorded as correct turn out to be wrong, and `true` is what should stand there."""
        for entry in kept:
            self.books.remove(entry)
        for entry in true:
            self.books.record(entry)
        return self.books.misstate(label, kind, true, kept)

    def moved(self, entry: JournalEntry, role: str, to: str, cents: int | None = None) -> JournalEntry:
        """The entry with all or some of one account's line in another account."""
        old = self.books.number(role)
        cents = entry.on(old) if cents is None else cents
        rest = [Posting(account, line - cents if account == old else line) for account, line in entry.lines]
        return entry._replace(lines=(*(line for line in rest if line.cents), Posting(self.books.number(to), cents)))

    def correcting_journal(
        self, wrong: Sequence[JournalEntry], right: Sequence[JournalEntry], days: int = 3
    ) -> JournalEntry:
        """A later journal, not yet in the books, that turns the wrong entries into the right ones."""
        lines, last = tuple(Posting(*line) for line in gap(right, wrong).items()), wrong[-1]
        day, memo = working_day(date.fromisoformat(last.date), days), self.rng.choice(_JOURNAL_MEMOS)
        return self.books.draft(day, "journal", last.party, memo, lines, last.number)

    def flag(self, flaw: Flaw, *clues: Clue) -> None:
        self.flaws.append(flaw)
        self.evidence += clues

    def clear(self, references: Iterable[str], *clues: Clue) -> None:
        """Notes something that looks wrong and is not."""
        self.innocent += references
        self.decoys += clues

    def criteria(
        self, review: Review, table: WantedTable, groups: Iterable[ErrorGroup], within: int = 0
    ) -> list[Criterion]:
        entries, criteria = review.entries(self.corrections(within)), []
        for kind, name, found, corrected in groups:
            labels = [flaw.error.label for flaw in self.flaws if flaw.error.kind == kind]
            id = kind.replace("-", "_").replace(" ", "_")
            if not labels:
                continue
            criteria.append(review.findings_criterion(f"{id}_found", f"Each {name} is found.", found, table, labels))
            if corrected:
                description = f"Each {name} has its entry."
                criteria.append(review.entries_criterion(f"{id}_corrected", description, corrected, entries, labels))
        return criteria

    def corrections(self, within: int = 0) -> list[Correction]:
        """Lists the corrections, the slightest first."""
        made = [
            self.books.correction(flaw.error, YEAR_END, *flaw.swaps, closed=self.closed, within=within)
            for flaw in self._by_size()
        ]
        return [correction for correction in made if correction.treatments[0]]

    def rows(self, kinds: Mapping[str, Sequence[str]], cells: Callable[[Flaw], dict[str, Value]]) -> list[Row]:
        """Lists the findings, the slightest first. A reference that also names an innocent item counts as guessing."""
        return [
            Row(
                flaw.error.label,
                {"Reference": Says(flaw.references, tuple(self.innocent))},
                {"Issue": one_of(kinds, flaw.error.kind, *flaw.also), **cells(flaw)},
            )
            for flaw in self._by_size()
        ]

    def effect_on_profit(self, flaw: Flaw) -> dict[str, Value]:
        effect, profit = self.books.effect(flaw.error, YEAR_END, self.closed), self.business.profit_accounts
        return {"Effect on profit": amount_or_nil(-sum(c for account, c in effect.items() if account in profit))}

    def task(
        self,
        review: Review,
        ask: str,
        findings: WantedTable,
        criteria: Sequence[Criterion],
        *,
        par: int,
        figures: Mapping[str, int | str],
        papers: Sequence[Clue] = (),
        tools: Sequence[str] = (),
    ) -> Task:
        """Finishes the review. `figures` go in the canonical answer, where a whole number is cents."""
        stated = "; ".join(f"{label}: {dollars(v) if isinstance(v, int) else v}" for label, v in figures.items())
        errors = "; ".join(f"{flaw.error.label} ({flaw.error.kind})" for flaw in self.flaws)
        evidence, work = (*papers, *self.evidence), FindingsRight(findings)
        canonical = f"{stated}. Findings: {errors}."
        return review.task(
            ask, work, criteria, par=par, evidence=evidence, decoys=self.decoys, canonical=canonical, tools=tools
        )

    def _by_size(self) -> list[Flaw]:
        return sorted(self.flaws, key=lambda flaw: sum(map(abs, self.books.effect(flaw.error, YEAR_END).values())))


def amount_or_nil(cents: int, tolerance: int = 0) -> Value:
    exact = Amount(cents, tolerance)
    return exact if cents else Either((exact, Blank(), Says(("none", "nil", "no effect", "n/a"), tuple("123456789"))))
