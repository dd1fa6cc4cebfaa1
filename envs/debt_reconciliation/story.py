"""The loans, and what the bookkeepers made of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from random import Random

from pagym.money import dollars
from pagym.world.books import JournalEntry, Posting

from ..books import Books
from ..books.casebook import LAST_CLOSED, YEAR_END, YEAR_START, Casebook, Flaw, Letter
from ..books.days import OPENING, working_day
from ..books.loans import Loan, amortised, draw_loans
from ..books.memos import WIRE, blur, blur_wires
from . import wording

_GLARING = ("all interest", "all principal", "reversed")
_QUIET = ("stale", "lagging")
"""Splits copied from another month, which only the lender's statement shows up."""


def draw_debts(books: Books, rng: Random, count: int) -> list[Loan]:
    """Heavy enough for covenants to bind. Of several, the last was taken out in 2026."""
    loans = []
    for n, loan in enumerate(draw_loans(books, rng, count)):
        made = working_day(date(2026, rng.randrange(2, 6), rng.randrange(3, 18))) if 0 < n == count - 1 else loan.made
        principal = loan.principal * (3 if count == 1 else 2)
        schedule = amortised(principal, loan.rate, made, len(loan.instalments))
        loans.append(loan._replace(made=made, principal=principal, instalments=schedule))
    return loans


@dataclass
class DebtStory:
    cases: Casebook
    start: date
    """The first day under review."""
    _taken: set[str] = field(default_factory=set)

    def missplit(self, how: str, *, closed_year: bool = False) -> None:
        loan, entry = self._payment(closed_year)
        error = self.cases.books.alter(
            self._label(loan, entry), "split", entry, lines=self._split(loan, entry, how).lines
        )
        self.cases.flag(Flaw(error, (entry.id,), ("wrong account",) if how.startswith("all") else ()))

    def put_right_later(self, how: str) -> None:
        """It looks like any of the errors, until the journal that follows it is read."""
        books, (loan, entry) = self.cases.books, self._payment()
        day = date.fromisoformat(entry.date)
        if how == "twice":
            wrong = books.draft(working_day(day, 1), entry.kind, entry.party, entry.memo, entry.lines, entry.number)
        else:
            wrong = self._strayed(loan, entry) if how == "strayed" else self._split(loan, entry, how)
        gap = Counter(dict(() if how == "twice" else entry.lines))
        gap.subtract(dict(books.record(wrong).lines))
        lines = tuple(Posting(account, cents) for account, cents in gap.items() if cents)
        memo = self.cases.rng.choice(wording.JOURNAL_MEMOS)
        journal = books.record(books.draft(working_day(day, 3), "journal", loan.lender.name, memo, lines, loan.number))
        self.cases.clear(dict.fromkeys((entry.id, wrong.id, journal.id)))

    def entered_late(self) -> None:
        _, entry = self._payment()
        day = str(working_day(date.fromisoformat(entry.date), 3))
        self.cases.clear([self.cases.books.record(entry._replace(date=day, entered=day)).id])

    def misposted(self) -> None:
        loan, entry = self._payment()
        lines = self._strayed(loan, entry).lines
        error = self.cases.books.alter(self._label(loan, entry), "wrong account", entry, lines=lines)
        self.cases.flag(Flaw(error, (entry.id,)))

    def entered_twice(self) -> None:
        books, (loan, entry) = self.cases.books, self._payment()
        day = working_day(date.fromisoformat(entry.date), self.cases.rng.randrange(4))
        copy = books.draft(day, entry.kind, entry.party, entry.memo, entry.lines, entry.number)
        self.cases.flag(Flaw(books.misstate(self._label(loan, entry), "duplicate", wrong=[copy]), (copy.id, entry.id)))

    def fee(self, wrong: bool) -> None:
        cases, books, loan = self.cases, self.cases.books, self.cases.rng.choice(self.cases.books.loans)
        day, cents = cases.day(date(2026, 6, 1), date(2026, 12, 15)), cases.rng.randrange(50, 190) * 500
        draft = books.draft(
            day, "payment", loan.lender.name, "Debit by lender", books.lines("bank_fees", "bank", cents), loan.number
        )
        entry = books.record(draft, f"ACH DEBIT {loan.lender.descriptor}")
        body = cases.say(wording.FEE, amount=dollars(cents), loan=loan.number, lender=loan.lender.name)
        clue = cases.mail(f"Notice on {loan.number}", Letter(loan.lender.mailbox("servicing"), day, body))
        if wrong:
            error = books.recode(
                f"the fee on {loan.number}",
                "wrong account",
                entry,
                "bank_fees",
                cases.rng.choice((loan.role, "interest")),
            )
            cases.flag(Flaw(error, (entry.id,), swaps=(("bank_fees", "professional"), ("bank_fees", "sundry"))), clue)
        else:
            cases.clear([entry.id], clue)

    def proceeds_as_income(self) -> None:
        books, loan = self.cases.books, self.cases.books.loans[-1]
        (entry,) = [e for e in books.untouched(loan.made, loan.made, "deposit") if e.number == loan.number]
        lines = books.lines("bank", self.cases.rng.choice(("sales", "other_income")), loan.principal)
        error = books.alter(f"the proceeds of {loan.number}", "wrong account", entry, lines=lines, memo=WIRE, number="")
        self.cases.flag(Flaw(error, (entry.id,)))

    def _payment(self, closed_year: bool = False) -> tuple[Loan, JournalEntry]:
        """One that no other case is about, and late enough in its loan for an old split to be plainly wrong."""
        books = self.cases.books
        loans = {loan.number: loan for loan in books.loans}
        span = (self.start, LAST_CLOSED) if closed_year else (YEAR_START, YEAR_END)
        free = [
            entry
            for entry in books.kept.values()
            if entry.memo in wording.PAYMENT_MEMOS
            and str(max(span[0], loans[entry.number].instalments[3].date)) <= entry.date <= str(span[1])
            and entry.number + entry.date[:7] not in self._taken
        ]
        entry = self.cases.rng.choice(free)
        self._taken.add(entry.number + entry.date[:7])
        return loans[entry.number], entry

    def _strayed(self, loan: Loan, entry: JournalEntry) -> JournalEntry:
        """To another loan, or as if it were a lease."""
        books = self.cases.books
        others = [other.role for other in books.loans if other != loan and str(other.made) < entry.date]
        if role := self.cases.rng.choice([*others, ""]):
            return self.cases.moved(entry, loan.role, role)
        return entry._replace(lines=books.lines("rent", "bank", -entry.on(books.number("bank"))))

    def _split(self, loan: Loan, entry: JournalEntry, how: str) -> JournalEntry:
        books = self.cases.books
        paid, principal = -entry.on(books.number("bank")), entry.on(books.number(loan.role))
        # A payment of nearly equal parts would look the same reversed.
        turned = principal if abs(paid - 2 * principal) > 2_000 else 0
        earlier = [each.interest for each in loan.instalments if str(each.date) < entry.date]
        copied = {"stale": earlier[0], "lagging": earlier[-2]}
        interest = {"all interest": paid, "all principal": 0, "reversed": turned, **copied}[how]
        return entry._replace(lines=books.split(**{loan.role: paid - interest}, interest=interest, bank=-paid))

    def _label(self, loan: Loan, entry: JournalEntry) -> str:
        return f"the payment of {entry.date} on {loan.number}"


def plant_cases(story: DebtStory) -> None:
    rng = story.cases.scene.stream("plan")
    books, loans = story.cases.books, [loan.number for loan in story.cases.books.loans]
    blur(books, rng, OPENING, wording.PAYMENT_MEMOS, 1, lambda e: e.kind == "payment" and e.number in loans)
    blur_wires(books, rng, story.start)
    (glaring, other, _), quiet, wrong_fee = rng.sample(_GLARING, 3), rng.sample(_QUIET, 2), rng.random() < 0.5
    splits = [*rng.sample((glaring, quiet[0]), 2), *rng.sample((rng.choice((other, "lagging")), quiet[1]), 2)]
    # Each is the lowest difficulty that has it, and the case.
    plan: list[tuple[int, Callable[[], None]]] = [
        (0, partial(story.missplit, splits[0])),
        (1, partial(story.missplit, splits[1])),
        (2, partial(story.missplit, splits[2])),
        (2, partial(story.missplit, splits[3], closed_year=True)),
        (0, partial(story.put_right_later, glaring)),
        (0, partial(story.put_right_later, "strayed")),
        (1, partial(story.put_right_later, other)),
        (1, partial(story.put_right_later, "twice")),
        (1, story.entered_late),
        *((2, partial(story.put_right_later, how)) for how in rng.sample((*_GLARING, *_QUIET, "strayed"), 3)),
        (0, story.misposted),
        (rng.choice((1, 2)), story.entered_twice),
        (1, partial(story.fee, wrong_fee)),
        (2, partial(story.fee, not wrong_fee)),
        (rng.choice((1, 2)), story.proceeds_as_income),
    ]
    for lowest, plant in plan:
        if lowest <= story.cases.scene.by_difficulty(0, 1, 2):
            plant()
    story.cases.procedures("Loan procedures", wording.PROCEDURES)
