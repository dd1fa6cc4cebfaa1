"""Reads the journal for the period, and follows whatever the year-end procedures single out to its source."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from pagym.money import dollars
from pagym.text.sentences import sentences

from ..kits.bookkeeping.reading import (
    YEAR_END,
    PostedEntry,
    description_in,
    read_journal,
    read_lender_statement,
    read_mail,
    read_paper,
    read_statement,
    spelt_days,
)
from ..kits.bookkeeping.reporting import ProposedEntry, Report, Reviewer, Rows
from ..kits.text import MONEY, cents
from ..script import Play, all_rows, call, found

_CUT_OFF = (date(2026, 12, 15), date(2027, 1, 15))
_ACCOUNT_CUES = {
    "accounts receivable": r"invoice inv",
    "repairs and maintenance": r"service|brake|tires|repair",
    "advertising": r"\bad\b|advert|listing|insert",
    "professional fees": r"filings|advice|tax return",
    "subcontractors": r"crew|labor|installation|weekend",
    "owner draws": r"income tax|form 1040",
}
_FOR_THE_FIRM = re.compile(r"customer|supplier|crew|staff|workshop|office|trade show|delivery van")
_NOT_BOUGHT = re.compile(r"Not [^,]+,|, not [^.]+|another card for [^.]+")
_NOT_THE_WORK = re.compile(r"quote|order received|pay|prices|our new|closure", re.IGNORECASE)


class Adjustment(NamedTuple):
    reference: str
    issue: str
    debit: str
    credit: str
    cents: int
    why: str

    @property
    def lines(self) -> list[tuple[str, int]]:
        return [(self.debit, self.cents), (self.credit, -self.cents)]


class Reference(Reviewer):
    def review(self) -> Play[Report]:
        yield from self.read_standing_papers("Year-end procedures")
        results = yield call("ledger_profit_and_loss", start="2026-01-01", end=str(YEAR_END))
        self.sales: str = next(iter(results["income"])).split()[0]
        self.materials: str = next(iter(results["expense"])).split()[0]
        self.journal = yield from read_journal(start=spelt_days(self.request)[0], end=_CUT_OFF[1])
        self.year = [entry for entry in self.journal if entry.date <= YEAR_END]
        adjustments = yield from self.adjustments()
        draws = self.chart["owner draws"]
        drawn = yield from all_rows("ledger_entries", account=draws, start="2026-01-01", end=str(YEAR_END))
        profit = cents(results["profit"]) + sum(self.profit_in(a.lines) for a in adjustments)
        figures = {
            "Adjusted sales": cents(next(iter(results["income"].values()))) - _moved(adjustments, self.sales),
            "Adjusted owner draws": sum(cents(row["amount"]) for row in drawn) + _moved(adjustments, draws),
            "Adjusted profit": profit,
        }
        rows = [(a.reference, a.issue, self.profit_in(a.lines) / 100, a.why) for a in adjustments]
        counts = ", ".join(f"{count} {issue}" for issue, count in Counter(a.issue for a in adjustments).items())
        tables: dict[str, Rows] = {"Findings": [("Reference", "Issue", "Effect on profit", "Explanation"), *rows]}
        entries = [ProposedEntry(f"{a.reference}: {a.why}", a.lines) for a in adjustments]
        memo = (
            f"The books show {dollars(cents(results['profit']))}. I found these errors: {counts or 'none'}. The "
            "workbook explains each and has the entries for your bookkeeper to post."
        )
        return Report(figures, tables, entries, headline=profit, memo=memo)

    def adjustments(self) -> Play[list[Adjustment]]:
        adjustments = []
        for entry in self.journal:
            if entry.kind in ("invoice", "bill") and _CUT_OFF[0] <= entry.date:
                adjustments += yield from self._cut_off(entry)
        queried = cents(found(r"card charge of (\$[\d,]+)", self.procedures))
        for entry in self.year:
            if entry.kind == "card" and entry.size >= queried and self.chart["owner draws"] not in entry.lines:
                adjustments += yield from self._personal(entry)
            elif entry.kind == "deposit" and self.sales in entry.lines:
                adjustments += yield from self._receipt(entry)
            elif entry.kind == "bill":
                adjustments += yield from self._coding(entry)
            elif entry.kind == "payment" and self.chart["interest expense"] in entry.lines and len(entry.lines) < 3:
                adjustments += yield from self._loan_payment(entry)
        adjustments += yield from self._suspense()
        for side in ("receivable", "payable"):
            adjustments += yield from self._negative_items(side)
        return adjustments + self._doubled_prepayments()

    def mail_about(self, words: str) -> Play[list[str]]:
        """The last letter of each thread."""
        return [letters[-1] for letters in (yield from read_mail(words))]

    def personal_share(self, answer: str) -> int:
        if part := re.search(r"(\d+)% (?!off)([^,]+),(.+)", answer):
            shares = ((int(part[1]), part[2]), (100 - int(part[1]), part[3]))
            return sum(share for share, what in shares if not _FOR_THE_FIRM.search(what))
        return 100 if answer and not _FOR_THE_FIRM.search(_NOT_BOUGHT.sub("", answer)) else 0

    def days_of_work(self, about: str, paper: str, letters: Sequence[str]) -> list[date]:
        """The dates on the paper, then those that the mail gives in the same sentence as the number or amount."""
        printed = [s for s in sentences(paper.partition("Total due")[2]) if not _NOT_THE_WORK.search(s)]
        written = [sentence for letter in letters for sentence in sentences(letter) if about in sentence]
        return spelt_days(" ".join([*printed, *written]))

    def _cut_off(self, entry: PostedEntry) -> Play[list[Adjustment]]:
        paper = yield from read_paper(f'"{entry.number}"', f"{entry.kind.title()}s")
        days = [entry.date, *self.days_of_work(entry.number, paper, (yield from self.mail_about(entry.number)))]
        small = entry.kind == "bill" and entry.size < cents(found(rf"bill under (\${MONEY})", self.procedures))
        if days[-1].year == entry.date.year or small:
            return []
        debit, credit = _sides(entry) if entry.date > YEAR_END else reversed(_sides(entry))
        why = f"Dated {entry.date}, but done on {days[-1]}."
        return [Adjustment(entry.number, "cut-off", debit, credit, entry.size, why)]

    def _personal(self, entry: PostedEntry) -> Play[list[Adjustment]]:
        threads = yield from self.mail_about(f"{dollars(entry.size)} {entry.party.split()[0]}")
        share = self.personal_share(threads[0] if threads else "")
        draws, why = self.chart["owner draws"], f"The owner says that {share}% of {entry.party} was personal."
        personal = entry.size * share // 100
        return [Adjustment(entry.id, "personal", draws, _sides(entry)[0], personal, why)] if share else []

    def _receipt(self, entry: PostedEntry) -> Play[list[Adjustment]]:
        if entry.party:
            letters = yield from self.mail_about(f"{dollars(entry.size)} {entry.party.split()[0]}")
            days = self.days_of_work(dollars(entry.size), "", letters)
            wrong = bool(days) and days[-1] > YEAR_END
            to, why = "customer deposits", "Paid ahead of work in 2027."
        else:
            lines = (yield from read_statement("Bank", entry.date)).lines
            owner = found(r"I am ([^<]+) <", self.request).upper()
            alike = [line for line in lines if (line.date, line.cents) == (entry.date, entry.size)]
            wrong = any(owner in line.description for line in alike)
            to, why = "owner contributions", "The bank shows a transfer from the owner."
        return [Adjustment(entry.id, "misclassification", self.sales, self.chart[to], entry.size, why)] if wrong else []

    def _coding(self, entry: PostedEntry) -> Play[list[Adjustment]]:
        what = (yield from self._purpose_of(entry.number)) if "bill" in entry.memo.lower() else entry.memo
        right, coded = self._account_of_bill(what), _sides(entry)[0]
        why = "The bill is for something else."
        return [Adjustment(entry.number, "misclassification", right, coded, entry.size, why)] if right != coded else []

    def _loan_payment(self, entry: PostedEntry) -> Play[list[Adjustment]]:
        if any(e.kind == "journal" and (e.number, e.date.month) == (entry.number, entry.date.month) for e in self.year):
            return []
        principal = (yield from read_lender_statement(entry.number, 2026)).payments[entry.date].principal
        sound = next(other for other in self.year if other.number == entry.number and len(other.lines) == 3)
        loan, why = next(iter(sound.lines.keys() - entry.lines.keys())), "Principal was charged to interest."
        return [Adjustment(entry.id, "misclassification", loan, _sides(entry)[0], principal, why)]

    def _suspense(self) -> Play[list[Adjustment]]:
        suspense, adjustments = self.chart["suspense"], []
        parked = {entry.lines[suspense]: entry for entry in self.year if suspense in entry.lines}
        for signed, entry in parked.items():
            if -signed not in parked:
                mail = " ".join((yield from self.mail_about(dollars(entry.size))))
                right = self._account_for(mail, *_ACCOUNT_CUES)
                debit, credit = (right, suspense) if signed > 0 else (suspense, right)
                adjustments.append(Adjustment(entry.id, "suspense", debit, credit, entry.size, "Identified from mail."))
        return adjustments

    def _negative_items(self, side: str) -> Play[list[Adjustment]]:
        adjustments, control = [], self.chart[f"accounts {side}"]
        for item in (yield from all_rows("ledger_ageing", side=side, as_of=str(YEAR_END))):
            number, size = item["number"], -cents(item["open"])
            if size > 0 and all(entry.number != number for entry in (yield from read_journal(number))):
                if side == "payable":
                    debit, credit = self._account_of_bill((yield from self._purpose_of(number))), control
                else:
                    yield from read_paper(f'"{number}"', "Invoices")
                    debit, credit = control, self.sales
                adjustments.append(Adjustment(number, "negative balance", debit, credit, size, "Paid but not entered."))
        return adjustments

    def _doubled_prepayments(self) -> list[Adjustment]:
        prepaid, doubled = self.chart["prepaid insurance"], []
        charges = [entry for entry in self.year if entry.lines.get(prepaid, 0) < 0]
        reversals = [entry.date for entry in self.year if entry.kind == "journal" and entry.lines.get(prepaid, 0) > 0]
        for n, entry in enumerate(charges):
            is_reversed = any(0 <= (day - entry.date).days < 15 for day in reversals)
            if any(entry.memo == earlier.memo for earlier in charges[:n]) and not is_reversed:
                why = f"{entry.memo} is in twice."
                debited, credited = _sides(entry)
                doubled.append(Adjustment(entry.id, "negative balance", credited, debited, entry.size, why))
        return doubled

    def _purpose_of(self, number: str) -> Play[str]:
        return description_in((yield from read_paper(f'"{number}"', "Bills")))

    def _account_of_bill(self, what: str) -> str:
        return self._account_for(what, "repairs and maintenance", "advertising", "professional fees", "subcontractors")

    def _account_for(self, text: str, *names: str) -> str:
        fitting = (self.chart[name] for name in names if re.search(_ACCOUNT_CUES[name], text, re.IGNORECASE))
        return next(fitting, self.materials)


def _sides(entry: PostedEntry) -> tuple[str, str]:
    """The accounts that the entry debits and credits."""
    ordered = sorted(entry.lines, key=entry.lines.__getitem__)
    return ordered[-1], ordered[0]


def _moved(adjustments: Iterable[Adjustment], account: str) -> int:
    return sum(line for adjustment in adjustments for to, line in adjustment.lines if to == account)
