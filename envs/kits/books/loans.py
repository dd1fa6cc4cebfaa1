"""Loans with level monthly payments, and the covenants in their agreements."""

from datetime import date
from fractions import Fraction
from random import Random
from typing import NamedTuple

from pagym.world.books import balances

from ...household import Firm
from .ledger import OPENING, Books, month_end, working_day


class Instalment(NamedTuple):
    date: date
    interest: int
    principal: int
    balance: int
    """The principal that is owed after this payment."""


class Covenant(NamedTuple):
    kind: str
    """A key of `wording.COVENANTS`: "coverage", "coverage_after_draws", "interest_cover" or "leverage"."""
    limit: int
    """In hundredths: a ceiling for leverage, and a floor for the others."""

    def is_met(self, ratio: Fraction) -> bool:
        return 0 <= ratio * 100 <= self.limit if self.kind == "leverage" else ratio * 100 >= self.limit


class Loan(NamedTuple):
    role: str
    """The role of the loan's account."""
    number: str
    """The `number` of every entry about the loan."""
    lender: Firm
    made: date
    principal: int
    rate: int
    """Hundredths of a percent a year."""
    instalments: tuple[Instalment, ...]
    covenants: tuple[Covenant, ...]

    def balance(self, as_of: date) -> int:
        paid = sum(instalment.principal for instalment in self.instalments if instalment.date <= as_of)
        return self.principal - paid if as_of >= self.made else 0


def draw_loans(books: Books, rng: Random, count: int) -> list[Loan]:
    loans = []
    covenants = (
        Covenant(rng.choice(("coverage", "coverage_after_draws")), rng.choice((115, 120, 125, 135))),
        Covenant("leverage", rng.choice((200, 250, 300))),
        Covenant("interest_cover", rng.choice((250, 300, 400))),
    )
    for n, role in enumerate(("term_loan", "equipment_loan", "expansion_loan")[:count]):
        made = working_day(date(2023 + n, rng.randrange(2, 11), rng.randrange(3, 20)))
        principal = books.business.monthly_sales * rng.randrange(12, 24) // (10 + 10 * n) // 100_000 * 100_000
        rate, number = rng.randrange(24, 42) * 25, f"LN-{rng.randrange(100_000, 1_000_000)}"
        schedule = amortised(principal, rate, made, rng.choice((60, 72, 84)))
        loans.append(Loan(role, number, books.business.parties[role], made, principal, rate, schedule, (covenants[n],)))
    return loans


def amortised(principal: int, rate: int, made: date, months: int) -> tuple[Instalment, ...]:
    monthly = Fraction(rate, 120_000)
    payment, left, schedule = round(principal * monthly / (1 - (1 + monthly) ** -months)), principal, []
    for n in range(1, months + 1):
        interest = (left * rate + 60_000) // 120_000
        repaid = payment - interest if n < months else left
        left -= repaid
        schedule.append(Instalment(working_day(month_end(made, n).replace(day=made.day)), interest, repaid, left))
    return tuple(schedule)


def book_loan(books: Books, loan: Loan) -> None:
    books.loans.append(loan)
    lender = loan.lender
    if loan.made > OPENING:
        lines = books.lines("bank", loan.role, loan.principal)
        advance = books.draft(loan.made, "deposit", lender.name, "Loan proceeds", lines, loan.number)
        books.record(advance, f"WIRE FROM {lender.descriptor}")
    for day, interest, principal, _ in loan.instalments:
        if OPENING < day < books.today:
            lines = books.split(**{loan.role: principal}, interest=interest, bank=-principal - interest)
            payment = books.draft(day, "payment", lender.name, "Loan payment", lines, loan.number)
            books.record(payment, f"LOAN PMT {lender.descriptor}")


def covenant_ratio(books: Books, kind: str, year: int, added_back: int = 0) -> Fraction:
    """Works out the ratio from the correct books, as `wording.COVENANTS` defines it."""
    first, last = date(year, 1, 1), date(year, 12, 31)
    moved = balances(books.correct.values(), first.isoformat(), last.isoformat())
    interest, depreciation, draws = (moved.get(books.number(r), 0) for r in ("interest", "depreciation", "draws"))
    earnings = books.profit(first, last, correct=True) + interest + depreciation + added_back
    repaid = sum(paid.principal for loan in books.loans for paid in loan.instalments if paid.date.year == year)
    above, below = {
        "coverage": (earnings, interest + repaid),
        "coverage_after_draws": (earnings - draws, interest + repaid),
        "interest_cover": (earnings - depreciation, interest),
        "leverage": (sum(loan.balance(last) for loan in books.loans), earnings),
    }[kind]
    return Fraction(above, below)
