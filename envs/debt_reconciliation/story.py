"""The loans, and what the bookkeepers made of them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from random import Random

from pagym.money import dollars
from pagym.world.books import JournalEntry

from ..books import Books
from ..books.casebook import LAST_CLOSED, YEAR_END, YEAR_START, Casebook, Flaw, Letter
from ..books.days import working_day
from ..books.loans import Loan, amortised, draw_loans
from . import wording

_SPLITS = ("all interest", "all principal", "reversed", "stale")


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

    def put_right_later(self) -> None:
        books, (loan, entry) = self.cases.books, self._payment()
        how = self.cases.rng.choice(_SPLITS[:3])
        wrong = books.record(self._split(loan, entry, how))
        gap = entry.on(books.number("interest")) - wrong.on(books.number("interest"))
        day, lines = working_day(date.fromisoformat(entry.date), 3), books.split(interest=gap, **{loan.role: -gap})
        journal = books.record(books.draft(day, "journal", loan.lender.name, "Reclass", lines, loan.number))
        self.cases.clear((entry.id, journal.id))

    def entered_late(self) -> None:
        _, entry = self._payment()
        day = str(working_day(date.fromisoformat(entry.date), 3))
        self.cases.clear([self.cases.books.record(entry._replace(date=day, entered=day)).id])

    def misposted(self) -> None:
        """To another loan, or as if it were a lease."""
        books, (loan, entry) = self.cases.books, self._payment()
        others = [other.role for other in books.loans if other != loan and str(other.made) < entry.date]
        if role := self.cases.rng.choice([*others, ""]):
            error = books.recode(self._label(loan, entry), "wrong account", entry, loan.role, role)
        else:
            lines = books.lines("rent", "bank", -entry.on(books.number("bank")))
            error = books.alter(self._label(loan, entry), "wrong account", entry, lines=lines)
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
        error = books.alter(
            f"the proceeds of {loan.number}", "wrong account", entry, lines=lines, memo="Wire received", number=""
        )
        self.cases.flag(Flaw(error, (entry.id,)))

    def _payment(self, closed_year: bool = False) -> tuple[Loan, JournalEntry]:
        """One that no other case is about, and late enough in its loan for an old split to be plainly wrong."""
        books = self.cases.books
        loans = {loan.number: loan for loan in books.loans}
        span = (self.start, LAST_CLOSED) if closed_year else (YEAR_START, YEAR_END)
        free = [
            entry
            for entry in books.kept.values()
            if entry.memo == "Loan payment"
            and str(max(span[0], loans[entry.number].instalments[3].date)) <= entry.date <= str(span[1])
            and entry.number + entry.date[:7] not in self._taken
        ]
        entry = self.cases.rng.choice(free)
        self._taken.add(entry.number + entry.date[:7])
        return loans[entry.number], entry

    def _split(self, loan: Loan, entry: JournalEntry, how: str) -> JournalEntry:
        books = self.cases.books
        paid, principal = -entry.on(books.number("bank")), entry.on(books.number(loan.role))
        # A payment of nearly equal parts would look the same reversed.
        turned = principal if abs(paid - 2 * principal) > 2_000 else 0
        stale = loan.instalments[0].interest
        interest = {"all interest": paid, "all principal": 0, "reversed": turned, "stale": stale}[how]
        return entry._replace(lines=books.split(**{loan.role: paid - interest}, interest=interest, bank=-paid))

    def _label(self, loan: Loan, entry: JournalEntry) -> str:
        return f"the payment of {entry.date} on {loan.number}"


def plant_cases(story: DebtStory) -> None:
    rng = story.cases.scene.stream("plan")
    splits, wrong_fee = rng.sample(_SPLITS, 4), rng.random() < 0.5
    # Each is the lowest difficulty that has it, and the case.
    plan: list[tuple[int, Callable[[], None]]] = [
        (0, partial(story.missplit, splits[0])),
        (1, partial(story.missplit, splits[1])),
        (2, partial(story.missplit, splits[2])),
        (2, partial(story.missplit, splits[3], closed_year=True)),
        (0, story.put_right_later),
        (1, story.entered_late),
        (2, story.put_right_later),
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
