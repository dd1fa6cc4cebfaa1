"""Reads the journal for the period, and follows whatever the year-end procedures single out to its source."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from pagym.money import dollars

from ..bookkeeping.reading import MONEY, cents, read_chart, read_mail, read_policy, read_statement
from ..bookkeeping.reporting import Report, Reviewer, transfer
from ..bookkeeping.tracing import (
    YEAR_END,
    Posted,
    last_message,
    read_journal,
    read_lender_statement,
    read_paper,
    spelt_days,
)
from ..script import Play, all_rows, call, found

_CUT_OFF = (date(2026, 12, 15), date(2027, 1, 15))
_ACCOUNT_CUES = {
    "repairs and maintenance": r"service|brake|tires",
    "advertising": r"\bad\b|advert|listing|insert",
    "professional fees": r"filings|advice|tax return",
    "subcontractors": r"crew|labor|installation|weekend",
    "owner draws": r"income tax",
    "accounts receivable": r"invoice inv",
}


class Adjustment(NamedTuple):
    reference: str
    issue: str
    debit: str
    credit: str
    cents: int
    why: str


class Reference(Reviewer):
    def review(self) -> Play[Report]:
        yield from read_policy()
        self.procedures = yield from read_paper('"Year-end procedures"', "Policies")
        self.chart = yield from read_chart()
        results = yield call("ledger_profit_and_loss", start="2026-01-01", end=str(YEAR_END))
        self.sales: str = next(iter(results["income"])).split()[0]
        self.materials: str = next(iter(results["expense"])).split()[0]
        self.journal = yield from read_journal(start=spelt_days(self.request)[0], end=_CUT_OFF[1])
        self.year = [entry for entry in self.journal if entry.date <= YEAR_END]
        adjustments = yield from self.adjustments()
        draws = self.chart["owner draws"]
        drawn = yield from all_rows("ledger_entries", account=draws, start="2026-01-01", end=str(YEAR_END))
        profit = cents(results["profit"]) + sum(map(self._effect, adjustments))
        figures = {
            "Adjusted sales": cents(next(iter(results["income"].values()))) - _moved(adjustments, self.sales),
            "Adjusted owner draws": sum(cents(row["amount"]) for row in drawn) + _moved(adjustments, draws),
            "Adjusted profit": profit,
        }
        rows = [(a.reference, a.issue, self._effect(a) / 100, a.why) for a in adjustments]
        counts = ", ".join(f"{count} {issue}" for issue, count in Counter(a.issue for a in adjustments).items())
        return Report(
            {label: figure / 100 for label, figure in figures.items()},
            {"Findings": [("Reference", "Issue", "Effect on profit", "Explanation"), *rows]},
            [transfer(f"{a.reference}: {a.why}", a.debit, a.credit, a.cents) for a in adjustments],
            profit,
            f"The books show {dollars(cents(results['profit']))}. I found these errors: {counts or 'none'}. The "
            "workbook explains each and has the entries for your bookkeeper to post.",
        )

    def adjustments(self) -> Play[list[Adjustment]]:
        adjustments = []
        for entry in self.journal:
            if entry.kind in ("invoice", "bill") and _CUT_OFF[0] <= entry.date:
                adjustments += yield from self._cut_off(entry)
        queried = cents(found(r"card charge of (\$[\d,]+)", self.procedures))
        for entry in self.year:
            if entry.kind == "card" and entry.size >= queried:
                adjustments += yield from self._personal(entry)
            elif entry.kind == "deposit" and self.sales in entry.lines:
                adjustments += yield from self._receipt(entry)
            elif entry.kind == "bill" and "bill" in entry.memo.lower():
                adjustments += yield from self._coding(entry)
            elif entry.memo == "Loan payment" and len(entry.lines) < 3:
                adjustments += yield from self._loan_payment(entry)
        adjustments += yield from self._suspense()
        for side in ("receivable", "payable"):
            adjustments += yield from self._negative_items(side)
        return adjustments + self._doubled_prepayments()

    def mail_about(self, words: str) -> Play[list[str]]:
        return (yield from read_mail(words))

    def personal_share(self, answer: str) -> int:
        if share := found(r"(\d+)% of that was for work", answer):
            return 100 - int(share)
        if share := found(r"(\d+)% (?:of it was for home|private)", answer):
            return int(share)
        return 100 * bool(re.search(r"Nothing to do with the firm|wrong card|my own pocket", answer))

    def _cut_off(self, entry: Posted) -> Play[list[Adjustment]]:
        paper = yield from read_paper(f'"{entry.number}"', f"{entry.kind.title()}s")
        days = [entry.date, *spelt_days(paper)]
        if len(days) > 1:
            days += spelt_days(" ".join((yield from self.mail_about(entry.number))))
        small = entry.kind == "bill" and entry.size < cents(found(rf"bill under (\${MONEY})", self.procedures))
        if days[-1].year == entry.date.year or small:
            return []
        debit, credit = _sides(entry)[:: 1 if entry.date > YEAR_END else -1]
        why = f"Dated {entry.date}, but done on {days[-1]}."
        return [Adjustment(entry.number, "cut-off", debit, credit, entry.size, why)]

    def _personal(self, entry: Posted) -> Play[list[Adjustment]]:
        threads = yield from self.mail_about(f"{dollars(entry.size)} {entry.party.split()[0]}")
        share = self.personal_share(last_message(threads[0]) if threads else "")
        draws, why = self.chart["owner draws"], f"The owner says that {share}% of {entry.party} was personal."
        return [Adjustment(entry.id, "personal", draws, _sides(entry)[0], entry.size * share // 100, why)] * bool(share)

    def _receipt(self, entry: Posted) -> Play[list[Adjustment]]:
        if entry.party:
            days = spelt_days(" ".join((yield from self.mail_about(f"{dollars(entry.size)} {entry.party.split()[0]}"))))
            wrong, to, why = bool(days) and days[-1] > YEAR_END, "customer deposits", "Paid ahead of work in 2027."
        else:
            lines = (yield from read_statement("Bank", entry.date)).lines
            wrong = any(line[::2] == (entry.date, entry.size) and "OWNER" in line.description for line in lines)
            to, why = "owner contributions", "The bank shows a transfer from the owner."
        return [Adjustment(entry.id, "misclassification", self.sales, self.chart[to], entry.size, why)] * wrong

    def _coding(self, entry: Posted) -> Play[list[Adjustment]]:
        right, coded = (yield from self._account_of_bill(entry.number)), _sides(entry)[0]
        why = "The bill is for something else."
        return [Adjustment(entry.number, "misclassification", right, coded, entry.size, why)] * (right != coded)

    def _loan_payment(self, entry: Posted) -> Play[list[Adjustment]]:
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
                right = self._account_for(mail, "owner draws", "accounts receivable", "advertising")
                debit, credit = (right, suspense)[:: 1 if signed > 0 else -1]
                adjustments.append(Adjustment(entry.id, "suspense", debit, credit, entry.size, "Identified from mail."))
        return adjustments

    def _negative_items(self, side: str) -> Play[list[Adjustment]]:
        adjustments, control = [], self.chart[f"accounts {side}"]
        for item in (yield from all_rows("ledger_ageing", side=side, as_of=str(YEAR_END))):
            number, size = item["number"], -cents(item["open"])
            if size > 0 and all(entry.number != number for entry in (yield from read_journal(number))):
                if side == "payable":
                    debit, credit = (yield from self._account_of_bill(number)), control
                else:
                    yield from read_paper(f'"{number}"', "Invoices")
                    debit, credit = control, self.sales
                adjustments.append(Adjustment(number, "negative balance", debit, credit, size, "Paid but not entered."))
        return adjustments

    def _doubled_prepayments(self) -> list[Adjustment]:
        charges = [entry for entry in self.year if entry.lines.get(self.chart["prepaid insurance"], 0) < 0]
        return [
            Adjustment(entry.id, "negative balance", *_sides(entry)[::-1], entry.size, f"{entry.memo} is in twice.")
            for n, entry in enumerate(charges)
            if any(entry.memo == earlier.memo for earlier in charges[:n])
        ]

    def _account_of_bill(self, number: str) -> Play[str]:
        what = found(r"Description\W+Amount(.*?)Total due", (yield from read_paper(f'"{number}"', "Bills")))
        return self._account_for(what, "repairs and maintenance", "advertising", "professional fees", "subcontractors")

    def _account_for(self, text: str, *names: str) -> str:
        fitting = (self.chart[name] for name in names if re.search(_ACCOUNT_CUES[name], text, re.IGNORECASE))
        return next(fitting, self.materials)

    def _effect(self, adjustment: Adjustment) -> int:
        """Income and expenses come last in the chart, from sales on."""
        return adjustment.cents * ((adjustment.credit >= self.sales) - (adjustment.debit >= self.sales))


def _sides(entry: Posted) -> tuple[str, str]:
    """The accounts that it debits and credits."""
    ordered = sorted(entry.lines, key=entry.lines.__getitem__)
    return ordered[-1], ordered[0]


def _moved(adjustments: Iterable[Adjustment], account: str) -> int:
    return sum(a.cents * ((a.debit == account) - (a.credit == account)) for a in adjustments)
