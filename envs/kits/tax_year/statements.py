"""Who issues each of the year's documents, and what it says before it has a layout."""

from collections.abc import Iterator
from datetime import date
from random import Random
from typing import NamedTuple

from pagym.tax import Facts
from pagym.tax.facts import EsppPurchase, RsuVesting, Sale

from ...household import Firm, Household, Person, draw_firm
from ...scene import stream
from .kinds import KINDS, DocumentKind

FigureValue = int | str | date | bool
"""An int is cents."""

MONTHLY = tuple(date(2025, month, 3) for month in range(1, 13))
QUARTERLY = tuple(date(2025, month, 28) for month in (3, 6, 9, 12))
_ESTIMATED_TAX_DAYS = (date(2025, 4, 14), date(2025, 6, 13), date(2025, 9, 12), date(2025, 12, 29))
_UNITS = {
    "Rent ledger": 30_000,
    "Daycare receipt": 6_000,
    "Estimated tax record": 4_000,
    "1099-NEC": 2_500,
    "Donation receipt": 2_000,
    "5498-SA": 2_000,
    "Seller report": 500,
}
"""The units, in cents, that a year's rent, fees or gifts come in."""
_STEPS = {"W-2": 2, "3922": 10, "RSU statement": 10, "1099-B": 10, "Rent ledger": 10}
"""In thousandths. These figures keep a narrow ratio to others on the page, which wide steps would take them out of."""
_OWN_TRADES = {"county": "County Treasurer", "bookkeeper": "Bookkeeping", "tax_payments": "Tax Payments"}


class Issuers:
    """Draws a firm the first time that its role is asked for. No two share a first word."""

    def __init__(self, rng: Random, household: Household) -> None:
        self.household = household
        self._rng = rng
        self._roles: dict[tuple[str, int], Firm] = {}
        self.by_name = {firm.name: firm for firm in (household.employer, household.spouse_employer) if firm}

    def firm(self, trade: str, number: int = 0) -> Firm:
        while (trade, number) not in self._roles:
            firm = draw_firm(self._rng, "client" if trade in _OWN_TRADES else trade, self.household.city)
            if words := _OWN_TRADES.get(trade):
                name, domain = f"{firm.short} {words}", f"{firm.short}{words.split()[0]}.example".lower()
                firm = firm._replace(name=name, domain=domain, descriptor=name.upper())
            if all(firm.short != other.short for other in self.by_name.values()):
                self._roles[trade, number] = self.by_name[firm.name] = firm
        return self._roles[trade, number]


class TaxStatement(NamedTuple):
    kind: DocumentKind
    issuer: Firm
    holder: Person
    figures: dict[str, FigureValue]
    days: tuple[date, ...] = ()
    """When the headline was paid."""
    sales: tuple[Sale, ...] = ()
    year: int = 2025
    control: str = ""
    account: str = ""
    issued: date = date(2026, 1, 30)

    @property
    def title(self) -> str:
        return f"{self.kind.label} from {self.issuer.name}"

    @property
    def identifiers(self) -> tuple[str, ...]:
        """The words that tell this statement from its look-alikes."""
        return self.issuer.short, self.holder.name, str(self.year), self.control

    @property
    def lists_payments(self) -> bool:
        """An IRS form gives the year's total alone."""
        return bool(self.days) and not self.kind.figures[0].box

    @property
    def headline(self) -> int:
        """The statement's main amount."""
        return next(value for key in self.kind.varying if isinstance(value := self.figures.get(key), int))


def shifted(seed: int, label: str, cents: int, steps: int, shares: int = 1) -> int:
    """Gives the figure of the version that is `steps` away, as round as the original.

    Each gap is a share of the lower of its two figures, so the gaps look the same from whichever is the true one.
    """
    usual, rng = _STEPS.get(label, 30) * 1_000, stream(seed, f"tax/gaps {cents} {steps > 0}")
    unit = next((unit for unit in (_UNITS.get(label), shares) if unit and not cents % unit), 1)
    for _ in range(abs(steps)):
        millionths = rng.randint(usual * 4 // 5, usual * 5 // 4)
        gap = max(1, cents * millionths // (10**6 if steps > 0 else 10**6 + millionths) // unit) * unit
        cents = cents + gap if steps > 0 else max(0, cents - gap)
    return cents


def instalments(cents: int, count: int) -> list[int]:
    return [cents // count] * (count - 1) + [cents - cents // count * (count - 1)]


def uneven_instalments(rng: Random, label: str, cents: int, count: int) -> list[int]:
    """Splits into parts that differ by many times the gap between versions, so only their sum tells the valid one."""
    weights, unit = [rng.uniform(0.6, 1.4) for _ in range(count)], _UNITS.get(label, 1)
    parts = [int(cents * weight / sum(weights)) // unit * unit for weight in weights[1:]]
    return [*parts, cents - sum(parts)]


def document_count(facts: Facts) -> int:
    plans = [sale for sale in facts.sales if sale.plan]
    several = (facts.w2s, facts.interest, facts.dividends, plans, facts.mortgages, facts.daycare, facts.gifts)
    single = (facts.sales, facts.rental, facts.property_tax, facts.student_loan_interest, facts.clean_vehicle)
    paired = (facts.business, facts.hsa)
    return sum(map(len, several)) + sum(map(bool, (*single, facts.car_loan, facts.estimated_payments, *paired * 2)))


def statements_of(facts: Facts, issuers: Issuers) -> list[TaxStatement]:
    """The main job's W-2 comes first."""
    return [*_income(facts, issuers), *_investments(facts, issuers), *_outgoings(facts, issuers)]


def _of(
    issuers: Issuers,
    label: str,
    issuer: Firm,
    source: object = None,
    days: tuple[date, ...] = (),
    /,
    **figures: FigureValue,
) -> TaxStatement:
    """Takes from `source` each figure that it has under the same name, leaving out zero amounts."""
    kind, known = KINDS[label], (vars(source) if source else {}) | figures
    shown = {f.key: known[f.key] for f in kind.figures if known.get(f.key) or known.get(f.key) is False}
    return TaxStatement(kind, issuer, issuers.household.owner, shown, days)


def _income(facts: Facts, issuers: Issuers) -> Iterator[TaxStatement]:
    for w2 in facts.w2s:
        statement, spouse = _of(issuers, "W-2", issuers.by_name[w2.employer], w2), issuers.household.spouse
        yield statement._replace(holder=spouse) if spouse and w2.owner == "spouse" else statement
    if business := facts.business:
        yield _of(issuers, "1099-NEC", issuers.firm("client"), business, QUARTERLY)
        costs = {str(name): cents for name, cents in business.expenses.items()}
        yield _of(issuers, "Expense workbook", issuers.firm("bookkeeper"), **costs)
    if rental := facts.rental:
        costs = {str(name): cents for name, cents in rental.expenses.items()}
        yield _of(issuers, "Rent ledger", issuers.firm("property_manager"), rental, MONTHLY, **costs)


def _investments(facts: Facts, issuers: Issuers) -> Iterator[TaxStatement]:
    employer = issuers.household.employer
    for interest in facts.interest:
        yield _of(issuers, "1099-INT", issuers.by_name[interest.payer], interest, QUARTERLY)
    for dividends in facts.dividends:
        yield _of(issuers, "1099-DIV", issuers.by_name[dividends.payer], dividends)
    if facts.sales:
        proceeds = sum(sale.proceeds for sale in facts.sales)
        yield _of(issuers, "1099-B", issuers.firm("broker"), proceeds=proceeds)._replace(sales=facts.sales)
    for sale in facts.sales:
        if isinstance(sale.plan, RsuVesting):
            yield _of(issuers, "RSU statement", employer, sale.plan, vested=sale.acquired, shares=str(sale.shares))
        elif isinstance(sale.plan, EsppPurchase):
            yield _of(issuers, "3922", employer, sale.plan, shares=str(sale.shares))


def _outgoings(facts: Facts, issuers: Issuers) -> Iterator[TaxStatement]:
    for mortgage in facts.mortgages:
        yield _of(issuers, "1098", issuers.by_name[mortgage.lender], mortgage)
    if facts.property_tax:
        county, home = issuers.firm("county"), issuers.household.address
        yield _of(issuers, "Property tax receipt", county, None, MONTHLY[3::6], address=home, paid=facts.property_tax)
    for care in facts.daycare:
        yield _of(issuers, "Daycare receipt", issuers.by_name[care.provider], care, MONTHLY)
    if hsa := facts.hsa:
        yield _of(issuers, "5498-SA", issuers.firm("hsa_custodian"), hsa, coverage=hsa.coverage.replace("_", "-"))
        yield _of(issuers, "1099-SA", issuers.firm("hsa_custodian"), hsa)
    if facts.student_loan_interest:
        yield _of(issuers, "1098-E", issuers.firm("loan_servicer"), interest=facts.student_loan_interest)
    for gift in facts.gifts:
        yield _of(issuers, "Donation receipt", issuers.by_name[gift.charity], gift, MONTHLY[4::7], benefits=False)
    if facts.clean_vehicle:
        yield _of(issuers, "Seller report", issuers.firm("dealer"), facts.clean_vehicle, transferred=False)
    if facts.car_loan:
        yield _of(issuers, "Car loan statement", issuers.firm("credit_union", 1), facts.car_loan)
    if paid := sum(facts.estimated_payments):
        yield _of(issuers, "Estimated tax record", issuers.firm("tax_payments"), None, _ESTIMATED_TAX_DAYS, paid=paid)
