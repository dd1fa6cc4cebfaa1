"""Matches the ledger to each lender's statements month by month, then tests the covenants on what results."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pagym.money import amount, dollars

from ..kits.bookkeeping.reading import (
    YEAR_END,
    LenderStatement,
    PostedEntry,
    by_account,
    read_account,
    read_drive,
    read_journal,
    read_lender_statement,
    read_mail,
    spelt_days,
)
from ..kits.bookkeeping.reporting import ProposedEntry, Report, Reviewer, Rows
from ..kits.text import MONEY, cents
from ..script import Play, all_rows, call, found

Journal = Sequence[PostedEntry]


class YearFigures(NamedTuple):
    """The figures that covenants are made of, in cents."""

    profit: int
    interest: int
    depreciation: int
    draws: int
    repaid: int
    owed: int


class Terms(NamedTuple):
    number: str
    account: str
    """The name of the loan's account, in lower case."""
    rate: float
    payment: int
    definition: str
    is_ceiling: bool
    limit: float
    added_back: int = 0

    @classmethod
    def of(cls, agreement: str) -> "Terms":
        text = " ".join(agreement.split())
        return cls(
            number=found(r"Loan number: (\S+)", text),
            account=found(r"(\w+ loan) agreement", text).lower(),
            rate=float(found(r"rate: ([\d.]+)%", text)) / 100,
            payment=cents(found(rf"Payments: \d+ of (\${MONEY})", text)),
            definition=found(r" means ([^.]+)", text),
            is_ceiling="shall be at most" in text,
            limit=float(found(r"shall be at \w+ (\d+\.\d\d)", text)),
        )

    def amended(self, request: str, decision: str) -> "Terms":
        """A decision that gives neither a sum nor a ratio is about something else."""
        if cap := found(rf"(\${MONEY})", decision):
            return self._replace(added_back=min(cents(found(rf"(\${MONEY})", request)), cents(cap)))
        return self._replace(limit=float(found(r"(\d+\.\d\d)", decision, str(self.limit))))

    def ratio(self, year: YearFigures) -> float:
        earnings = year.profit + self.added_back + year.interest
        earnings += year.depreciation if "depreciation" in self.definition else 0
        earnings -= year.draws if "draws" in self.definition else 0
        if self.definition.startswith("the principal owed"):
            return year.owed / earnings
        return earnings / (year.interest + (year.repaid if "principal and interest" in self.definition else 0))

    def next_years_principal(self, owed: int) -> int:
        left = owed
        for _ in range(12):
            left = max(0, left + round(left * self.rate / 12) - self.payment)
        return owed - left


class Misposting(NamedTuple):
    reference: str
    issue: str
    lines: Mapping[str, int]
    why: str


class Reference(Reviewer):
    def review(self) -> Play[Report]:
        yield from self.read_standing_papers("Loan procedures")
        start = spelt_days(self.request)[0]
        paths = [row["path"] for row in (yield from all_rows("drive_list", path="Loans"))]
        trial = (yield call("ledger_trial_balance", as_of=str(YEAR_END)))["accounts"]
        self.ledger = Counter(by_account(trial))
        draws = yield from read_account(self.chart["owner draws"], YEAR_END.replace(month=1, day=1), YEAR_END)
        self.drawn = sum(entry.cents for entry in draws)
        loans, errors = [], []
        for path in (path for path in paths if "agreement" in path):
            terms = Terms.of((yield from read_drive(path)))
            self.mail = yield from read_mail(terms.number)
            terms = self._as_amended(terms)
            journal = yield from read_journal(terms.number, start, YEAR_END)
            for year in range(start.year, YEAR_END.year + 1):
                if any(f"{terms.number} statement {year}" in path for path in paths):
                    statement = yield from read_lender_statement(terms.number, year)
                    errors += yield from self.reconcile(terms, statement, [e for e in journal if e.date.year == year])
            loans.append((terms, statement))
        return self._report(loans, errors)

    def reconcile(self, terms: Terms, statement: LenderStatement, journal: Journal) -> Play[list[Misposting]]:
        loan, interest, bank = (self.chart[name] for name in (terms.account, "interest expense", "business checking"))
        errors = []
        fees = [entry for entry in journal if entry.kind == "payment" and entry.size != terms.payment]
        for day, split in statement.payments.items():
            month = [e for e in journal if e.date.month == day.month and all(e.size != fee.size for fee in fees)]
            payments = [entry for entry in month if entry.lines.get(bank) == -sum(split)]
            due = {loan: split.principal, interest: split.interest, bank: -sum(split)}
            if gap := self._gap(due, [*payments, *(entry for entry in month if entry.kind == "journal")]):
                strayed = payments[-1].lines.keys() - due.keys()
                issue = "duplicate" if len(payments) > 1 else "wrong account" if strayed else "split"
                why = f"The lender shows one payment on {day}, with {dollars(split.interest)} of interest."
                errors.append(Misposting(payments[-1].id, issue, gap, why))
        notices = [letters[0] for letters in self.mail]
        for fee, notice in ((fee, notice) for fee in fees for notice in notices if dollars(fee.size) in notice):
            expense = "insurance expense" if re.search(r"premium|insur", notice) else "bank charges"
            due = {self.chart[expense]: fee.size, bank: -fee.size}
            if gap := self._gap(due, [entry for entry in journal if entry.size == fee.size]):
                errors.append(Misposting(fee.id, "wrong account", gap, "The lender's notice shows what it was for."))
        if statement.advanced and all(entry.lines.get(loan) != -statement.advanced for entry in journal):
            # Another loan may have been for the same sum, and its proceeds are where they belong.
            loans = {account for name, account in self.chart.items() if name.endswith(" loan")}
            deposits = yield from read_journal(f'deposit " {amount(statement.advanced)}"')
            for entry in (entry for entry in deposits if loans.isdisjoint(entry.lines)):
                gap = self._gap({bank: entry.size, loan: -entry.size}, [entry])
                errors.append(Misposting(entry.id, "wrong account", gap, f"These are the proceeds of {terms.number}."))
        return errors

    def is_granted(self, decision: str) -> bool:
        """Whether the lender agrees, with effect on the test for 2026."""
        if re.search(r"not agreed|must decline|turned down|would not|on that point", decision):
            return False
        first = int(found(r"\b(20\d\d)\b", decision)) + (1 if "years after" in decision else 0)
        return first == YEAR_END.year if re.search(r"\b(alone|only)\b", decision) else first <= YEAR_END.year

    def is_met(self, terms: Terms, ratio: float) -> bool:
        return 0 <= ratio <= terms.limit if terms.is_ceiling else ratio >= terms.limit

    def _as_amended(self, terms: Terms) -> Terms:
        for request, *_, decision in (letters for letters in self.mail if len(letters) > 1):
            if self.is_granted(decision):
                terms = terms.amended(request, decision)
        return terms

    def _gap(self, due: Mapping[str, int], entries: Journal) -> dict[str, int]:
        """The entry that turns these entries into what is due."""
        gap, lines = Counter(due), Counter[str]()
        for entry in entries:
            gap.subtract(entry.lines)
        closed = any(entry.date.year < YEAR_END.year for entry in entries)
        for account, line in gap.items():
            lines[self.chart["retained earnings"] if closed and self.is_profit(account) else account] += line
        return {account: line for account, line in lines.items() if line}

    def _report(self, loans: list[tuple[Terms, LenderStatement]], errors: list[Misposting]) -> Report:
        fixed = self.ledger.copy()
        for error in errors:
            fixed.update(error.lines)
        year = YearFigures(
            profit=self.profit_in(fixed.items()),
            interest=fixed[self.chart["interest expense"]],
            depreciation=fixed[self.chart["depreciation expense"]],
            draws=self.drawn,
            repaid=sum(split.principal for _, statement in loans for split in statement.payments.values()),
            owed=-sum(fixed[self.chart[terms.account]] for terms, _ in loans),
        )
        figures = {
            "Interest for 2026": year.interest,
            "Principal repaid in 2026": year.repaid,
            "Principal due in 2027": sum(terms.next_years_principal(statement.closing) for terms, statement in loans),
            "Adjusted profit": year.profit,
        }
        balances = [(t.number, -self.ledger[self.chart[t.account]] / 100, s.closing / 100) for t, s in loans]
        findings = [(e.reference, e.issue, self.profit_in(e.lines.items()) / 100, e.why) for e in errors]
        tests = [
            (t.number, round(t.ratio(year), 2), t.limit, "met" if self.is_met(t, t.ratio(year)) else "breached")
            for t, _ in loans
        ]
        tables: dict[str, Rows] = {
            "Loans": [("Loan", "Ledger balance", "Lender balance"), *balances],
            "Findings": [("Reference", "Issue", "Effect on profit", "Explanation"), *findings],
            "Covenants": [("Loan", "Ratio", "Limit", "Verdict"), *tests],
        }
        entries = [ProposedEntry(f"{error.reference}: {error.why}", list(error.lines.items())) for error in errors]
        memo = [f"The ledger needs {len(errors)} corrections, which the workbook sets out. After them:"]
        memo += [f"- The covenant on {n} is {said}, at {ratio} against {limit}." for n, ratio, limit, said in tests]
        return Report(figures, tables, entries, headline=year.owed, memo="\n".join(memo))
