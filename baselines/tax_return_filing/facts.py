"""The facts of a return, from what memory and the chosen documents say.

A shortcut may choose a blank, cut or wrong-year document, so a missing figure counts as zero and never raises.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from difflib import SequenceMatcher
from typing import Any, cast

from pagym.tax import Facts, rates
from pagym.tax import facts as tax
from pagym.text.dates import days_in

from ..kits.tax_evidence.finder import Lookup
from ..kits.tax_evidence.parsing import ParsedPaper, SaleRow
from ..script import found

_ROLE = re.compile(r"\b(Taxpayer|Spouse|Child)\b")
_STATUS = "(single|married filing jointly|head of household)"


def household_facts(memory: Mapping[str, str]) -> Facts:
    about, rules = memory["tax.household"], memory["tax.return.forms"]
    people: dict[str, list[tax.Person]] = {"Taxpayer": [], "Spouse": [], "Child": []}
    for sentence in about.split(". "):
        if role := _ROLE.search(sentence):
            name = found(r"^\W*(.+?)(?:,| \()", _ROLE.sub("", sentence, count=1))
            people[role[1]].append(tax.Person(born=days_in(sentence)[0], name=name))
    return Facts(
        filing_status=cast(tax.FilingStatus, found(_STATUS, about).replace(" ", "_")),
        taxpayer=people["Taxpayer"][0],
        spouse=next(iter(people["Spouse"]), None),
        dependents=tuple(people["Child"]),
        choices=tax.Choices(rent_is_qbi="Rental profit counts" in rules, list_every_sale="List every sale" in rules),
    )


def with_documents(household: Facts, lookups: Sequence[Lookup], last_year: ParsedPaper | None) -> Facts:
    papers = _Papers(lookups)
    w2s = tuple(_jobs(household, lookups))
    children = [child.name for child in household.dependents]
    return replace(
        household,
        w2s=w2s,
        interest=tuple(tax.Interest(interest=_cents(paper, "interest")) for paper in papers.all("1099-INT")),
        dividends=tuple(map(_dividends, papers.all("1099-DIV"))),
        sales=tuple(
            tax.Sale(**row._asdict(), plan=_plan(row, papers))
            for paper in papers.all("1099-B")
            for row in paper.sales
            if row.sold.year == rates.YEAR
        ),
        business=_business(papers),
        rental=_rental(papers),
        mortgages=tuple(tax.Mortgage(interest=_cents(paper, "interest")) for paper in papers.all("1098")),
        property_tax=papers.total("Property tax receipt", "paid"),
        gifts=tuple(tax.Gift(amount=_cents(paper, "amount")) for paper in papers.all("Donation receipt")),
        daycare=tuple(
            tax.Daycare(child=_closest(paper.words.get("child", ""), children), paid=_cents(paper, "paid"))
            for paper in papers.all("Daycare receipt")
        ),
        hsa=_hsa(papers, sum(w2.hsa_contributions for w2 in w2s)),
        student_loan_interest=papers.total("1098-E", "interest"),
        car_loan=next(_car_loans(papers), None),
        clean_vehicle=next(_vehicles(papers, _cents(last_year, "agi")), None),
        estimated_payments=(papers.total("Estimated tax record", "paid"),),
    )


class _Papers:
    def __init__(self, lookups: Sequence[Lookup]) -> None:
        self._lookups = lookups

    def all(self, label: str) -> list[ParsedPaper]:
        return [lookup.paper for lookup in self._lookups if lookup.wanted.label == label]

    def one(self, label: str) -> ParsedPaper | None:
        return next(iter(self.all(label)), None)

    def total(self, label: str, key: str) -> int:
        return sum(_cents(paper, key) for paper in self.all(label))


def _cents(paper: ParsedPaper | None, key: str) -> int:
    return paper.amounts.get(key, 0) if paper else 0


def _closest(name: str, names: Sequence[str]) -> str:
    """OCR may blur a letter of a name."""
    return max(names, key=lambda known: SequenceMatcher(None, name, known).ratio())


def _jobs(household: Facts, lookups: Sequence[Lookup]) -> Iterator[tax.W2]:
    for wanted, paper in ((lookup.wanted, lookup.paper) for lookup in lookups if lookup.wanted.label == "W-2"):
        boxes: dict[str, Any] = {"wages": 0, **paper.amounts}
        owner: tax.Owner = "taxpayer" if wanted.holder == household.taxpayer.name else "spouse"
        yield tax.W2(owner=owner, employer=wanted.issuer, **boxes)


def _dividends(paper: ParsedPaper) -> tax.Dividends:
    ordinary, gains = _cents(paper, "ordinary"), _cents(paper, "capital_gain_distributions")
    qualified = min(ordinary, _cents(paper, "qualified"))
    return tax.Dividends(ordinary=ordinary, qualified=qualified, capital_gain_distributions=gains)


def _plan(row: SaleRow, papers: _Papers) -> tax.RsuVesting | tax.EsppPurchase | None:
    """A plan's paper covers the shares that were acquired on its date."""
    # OCR may leave a stray mark after the description.
    named = re.findall("[A-Z]+", row.description.upper())[-1:]
    for release in papers.all("RSU statement"):
        if release.dates.get("vested") == row.acquired and named == ["RSU"]:
            return tax.RsuVesting(value_per_share=_cents(release, "value_per_share"))
    for purchase in papers.all("3922"):
        if purchase.dates.get("purchased") == row.acquired and named == ["ESPP"]:
            return tax.EsppPurchase(
                granted=purchase.dates.get("granted", row.acquired),
                purchased=row.acquired,
                grant_value=_cents(purchase, "grant_value"),
                purchase_value=_cents(purchase, "purchase_value"),
                price_paid=_cents(purchase, "price_paid"),
                income_in_w2=purchase.flags.get("income_in_w2", True),
            )
    return None


def _business(papers: _Papers) -> tax.Business | None:
    if not (workbook := papers.one("Expense workbook")):
        return None
    expenses = cast(dict[tax.BusinessExpense, int], workbook.amounts)
    return tax.Business(receipts=papers.total("1099-NEC", "receipts"), expenses=expenses)


def _rental(papers: _Papers) -> tax.Rental | None:
    if not (ledger := papers.one("Rent ledger")):
        return None
    expenses = {cast(tax.RentalExpense, name): cents for name, cents in ledger.amounts.items() if name != "rents"}
    return tax.Rental(rents=_cents(ledger, "rents"), expenses=expenses)


def _hsa(papers: _Papers, through_payroll: int) -> tax.Hsa | None:
    if not (deposits := papers.one("5498-SA")):
        return None
    return tax.Hsa(
        coverage="family" if deposits.words.get("coverage", "").startswith("fam") else "self_only",
        contributions=max(through_payroll, _cents(deposits, "contributions")),
        distributions=papers.total("1099-SA", "distributions"),
        medical_expenses=papers.total("1099-SA", "medical_expenses"),
    )


def _car_loans(papers: _Papers) -> Iterator[tax.CarLoan]:
    for paper in papers.all("Car loan statement"):
        originated = paper.dates.get("originated", date.min)
        yield tax.CarLoan(interest=_cents(paper, "interest"), originated=originated, **paper.flags)


def _vehicles(papers: _Papers, last_years_agi: int) -> Iterator[tax.CleanVehicle]:
    for paper in papers.all("Seller report"):
        flags = dict(paper.flags)
        if not flags.pop("transferred", False):
            yield tax.CleanVehicle(
                acquired=paper.dates.get("acquired", date.max),
                placed_in_service=paper.dates.get("placed_in_service", date.max),
                price=_cents(paper, "price"),
                prior_year_magi=last_years_agi,
                **flags,
            )
