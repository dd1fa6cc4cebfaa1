"""Rebuilds each asset from its bill, its bill of sale and the mail, and compares the result with the ledger."""

import re
from collections import Counter
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from pagym.money import amount
from pagym.text.sentences import sentences

from ..kits.bookkeeping.reading import (
    YEAR_END,
    PostedEntry,
    description_in,
    read_account,
    read_drive,
    read_journal,
    read_mail,
    read_paper,
    sheet_rows,
    spelt_days,
)
from ..kits.bookkeeping.reporting import ProposedEntry, Report, Reviewer, Rows
from ..kits.text import MONEY, cents
from ..script import Play, all_rows, found

YEARS = (2024, 2025, 2026)

_WORK = r"service|brake job|tires|\b(replace|strip|fit|rebuild|add|put)\b"
_DOES_MORE = r"doubling|twice|larger|faster|adding|beyond"
_TRAINING = r"training|instruction|course|teaching"
_HIRE = r"hire|rental|returned|months"
_REMOVED = r"hauled away|scrapyard|beyond repair|dump|breaks them up"
_PART = r"switch|power unit|cover|wiring"
_COMPUTER = r"workstation|server|laptop|network|computer"
_REPAIRS, _TOOLS = "repairs and maintenance", "small tools"
_EXPLANATIONS = {
    "capitalization": "Its bill calls for another cost under the policy.",
    "disposal": "It is gone, but is still on the register.",
    "depreciation": "The depreciation posted is not what the policy gives.",
    "register": "The ledger agrees with the bill, and the register does not.",
}

Postings = Counter[tuple[int, str]]
"""Cents by year and account name."""


class AssetPolicy(NamedTuple):
    threshold: int
    lives: dict[str, int]
    """By the name of the asset account."""
    convention: str

    @classmethod
    def of(cls, policy: str) -> "AssetPolicy":
        classes = ("machinery and equipment", "vehicles", "computers")
        cues = {"half": "Half a year is charged", "next": "month after purchase", "same": "in the month of purchase"}
        return cls(
            threshold=cents(found(rf"costs (\${MONEY}) or more", policy)),
            lives={name: int(found(rf"{name} (\d+) years", policy)) for name in classes},
            convention=next(name for name, cue in cues.items() if cue in policy),
        )

    def months_before(self, day: date) -> int:
        """The months from year 0 until a purchase or sale on that day takes effect."""
        return 12 * day.year + {"half": 6, "same": day.month - 1, "next": day.month}[self.convention]


class Holding(NamedTuple):
    """An asset or a large purchase, as the papers show it."""

    reference: str
    account: str
    bought: date
    cost: int
    expensed: int = 0
    """What was paid beyond its cost."""
    expense: str = ""
    sold: date | None = None
    proceeds: int = 0

    def depreciated(self, rules: AssetPolicy, year: int) -> int:
        stop = min(12 * year + 12, rules.months_before(self.sold or date.max))
        used = Fraction(max(0, stop - rules.months_before(self.bought)), 12 * rules.lives[self.account])
        return int(self.cost * min(used, Fraction(1)) + Fraction(1, 2))

    def book_value(self, rules: AssetPolicy) -> int:
        return 0 if self.sold else self.cost - self.depreciated(rules, YEARS[-1])

    def postings(self, rules: AssetPolicy) -> Postings:
        """What should have been posted for the asset, to every account but the bank."""
        due: Postings = Counter()
        if self.bought.year in YEARS:
            due.update({(self.bought.year, self.account): self.cost, (self.bought.year, self.expense): self.expensed})
        for year in YEARS:
            charge = self.depreciated(rules, year) - self.depreciated(rules, year - 1)
            due.update({(year, "depreciation expense"): charge, (year, "accumulated depreciation"): -charge})
        if self.sold:
            year, depreciated = self.sold.year, self.depreciated(rules, self.sold.year)
            due.update({(year, self.account): -self.cost, (year, "accumulated depreciation"): depreciated})
            due[year, "gain or loss on disposal"] += self.cost - depreciated - self.proceeds
        return due


class AssetFile(NamedTuple):
    """One asset as the register, the papers and the ledger each have it."""

    listed: Holding
    """As the register has it. Its cost is 0 if it is not there."""
    true: Holding
    posted: Postings


class Reference(Reviewer):
    def review(self) -> Play[Report]:
        yield from self.read_standing_papers("Fixed asset procedures")
        self.rules = self.read_rules(self.policy)
        self.closed = "years are closed" in self.procedures
        self.names = {number: name for name, number in self.chart.items()}
        items = [*(yield from self._registered()), *(yield from self.expensed())]
        findings = [(item, issue) for item in items if (issue := self.issue(item))]
        due: Postings = Counter()
        for item in items:
            due.update(item.true.postings(self.rules))
        cost = sum(item.true.cost for item in items if not item.true.sold)
        value = sum(item.true.book_value(self.rules) for item in items)
        figures = {
            "Asset cost": cost,
            "Accumulated depreciation": cost - value,
            **{f"Depreciation for {year}": due[year, "depreciation expense"] for year in YEARS},
            "Net gain on disposals": -sum(due[year, "gain or loss on disposal"] for year in YEARS),
        }
        rows = [
            (i.true.reference, issue, i.true.book_value(self.rules) / 100, _EXPLANATIONS[issue])
            for i, issue in findings
        ]
        tables: dict[str, Rows] = {"Findings": [("Reference", "Issue", "Book value", "Explanation"), *rows]}
        entries = [
            ProposedEntry(item.true.reference, lines) for item, _ in findings if (lines := self.correction(item))
        ]
        memo = "\n".join(["These need attention:", *(f"- {row[0]}: {row[3]}" for row in rows)])
        return Report(figures, tables, entries, headline=value, memo=memo)

    def read_rules(self, policy: str) -> AssetPolicy:
        return AssetPolicy.of(policy)

    def issue(self, item: AssetFile) -> str:
        if item.true.sold != item.listed.sold:
            return "disposal"
        correction = dict(self.correction(item))
        if self.chart[item.true.account] in correction:
            return "capitalization"
        if item.true.cost != item.listed.cost:
            return "register"
        return "depreciation" if correction else ""

    def correction(self, item: AssetFile) -> list[tuple[str, int]]:
        gaps, lines = item.true.postings(self.rules), Counter[str]()
        gaps.subtract(item.posted)
        for (year, name), gap in gaps.items():
            if gap:
                old = self.closed and year < YEAR_END.year and self.is_profit(self.chart[name])
                lines[self.chart["retained earnings" if old else name]] += gap
        return [(account, gap) for account, gap in lines.items() if gap]

    def judge(self, paid: Holding, bill: str) -> Holding:
        """What a purchase comes to under the policy, given what its bill says."""
        what, note = description_in(bill), found(rf"Total due: \${MONEY}(.*)", bill)
        if self.is_upkeep(what):
            return paid._replace(cost=0, expensed=paid.cost, expense=_REPAIRS)
        part = cents(found(rf"(\${MONEY})", note))
        if re.search(r"\beach|unit price|\d x ", note) and part < self.rules.threshold:
            return paid._replace(cost=0, expensed=paid.cost, expense=_TOOLS)
        training = part if self.is_training(note) else 0
        return paid._replace(cost=paid.cost - training, expensed=training, expense="professional fees")

    def is_upkeep(self, what: str) -> bool:
        return bool(re.search(_WORK, what, re.IGNORECASE)) and not re.search(_DOES_MORE, what)

    def is_training(self, note: str) -> bool:
        return bool(re.search(_TRAINING, note))

    def is_scrapped(self, last_word: str) -> bool:
        return any(re.search(_REMOVED, said) and not re.search(_PART, said) for said in sentences(last_word))

    def is_sale(self, what: str) -> bool:
        return not re.search(_HIRE, what, re.IGNORECASE)

    def sales(self) -> Play[dict[str, tuple[date, int]]]:
        """The day and the proceeds, by tag."""
        sales = {}
        for hit in (yield from all_rows("drive_search", query="FA-1", folder="Invoices")):
            paper = yield from read_drive(hit["path"])
            if self.is_sale(what := description_in(paper)):
                day, proceeds = found(r"Date: (\S+)", paper), found(rf"Total due: (\${MONEY})", paper)
                sales[found(r"(FA-\d+)", what)] = date.fromisoformat(day), cents(proceeds)
        for letters in (yield from read_mail("FA-1")):
            if (days := spelt_days(letters[-1])) and self.is_scrapped(letters[-1]):
                sales[found(r"(FA-\d+)", letters[0])] = days[0], 0
        return sales

    def expensed(self) -> Play[list[AssetFile]]:
        items = []
        for name in (_REPAIRS, _TOOLS):
            for entry in (yield from read_account(self.chart[name], date(YEARS[0], 1, 1), YEAR_END)):
                if entry.cents >= self.rules.threshold and (number := found(r"^Bill (\S+)", entry.memo)):
                    bill = yield from read_paper(f'"{number}"', "Bills")
                    is_computer = re.search(_COMPUTER, description_in(bill), re.IGNORECASE)
                    account = "computers" if is_computer else "machinery and equipment"
                    true = self.judge(Holding(number, account, entry.date, entry.cents), bill)
                    if true.cost:
                        posted = Counter({(entry.date.year, name): entry.cents})
                        items.append(AssetFile(listed=true._replace(cost=0), true=true, posted=posted))
        return items

    def _registered(self) -> Play[list[AssetFile]]:
        (hit, *_) = yield from all_rows("drive_search", query="register", folder="Fixed assets")
        rows = [row for row in sheet_rows((yield from read_drive(hit["path"]))) if row[0].startswith("FA-")]
        journal = yield from read_journal('"FA-1"', end=YEAR_END)
        sales = yield from self.sales()
        items = []
        for tag, _, account, bought, cost, _, sold, proceeds, *_ in rows:
            listed = true = Holding(tag, account.lower(), date.fromisoformat(bought), cents(cost))
            entries = [entry for entry in journal if entry.number == tag]
            for paid in (entry for entry in entries if entry.kind == "payment"):
                bill = yield from read_paper(f"{amount(paid.size)} {paid.date}", "Bills")
                true = self.judge(listed._replace(cost=paid.size), bill)
            if sold != "-":
                listed = listed._replace(sold=date.fromisoformat(sold), proceeds=cents(proceeds))
            day, price = sales.get(tag, (listed.sold, listed.proceeds))
            if day and price and not listed.sold:
                receipts = yield from read_journal(f"deposit {amount(price)}", day, day)
                entries += [entry for entry in receipts if entry.size == price and not entry.number][:1]
            items.append(AssetFile(listed, true._replace(sold=day, proceeds=price), self._postings(entries)))
        return items

    def _postings(self, entries: list[PostedEntry]) -> Postings:
        posted: Postings = Counter()
        for entry in entries:
            named = ((self.names[account], line) for account, line in entry.lines.items())
            posted.update({(entry.date.year, name): line for name, line in named if name != "business checking"})
        return posted
