"""What can happen to a household in a year. Each scenario adds to the facts, or leaves them if it does not fit."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from random import Random

from pagym.tax import facts as tax
from pagym.tax import rates
from pagym.tax.facts import Facts

from ...household import Firm
from ...scene import day_between
from .statements import Issuers
from .wording import FUNDS

Scenario = Callable[[Random, Issuers, Facts], Facts]

_NO_INCOME_TAX = ("FL", "TN", "TX", "WA")


def cents(rng: Random, low: int, high: int) -> int:
    """Draws cents between two amounts in dollars."""
    return rng.randrange(100 * low, 100 * high)


def part(rng: Random, whole: int, low: int, high: int) -> int:
    """Draws `low` to `high` thousandths of `whole`, to the cent. A round ratio would mark the true version."""
    return rng.randint(whole * low // 1000, whole * high // 1000)


def job(
    rng: Random, issuers: Issuers, employer: Firm, pay: int, owner: tax.Owner = "taxpayer", tips: int = 0
) -> tax.W2:
    wages = pay - rng.randint(pay * 7 // 100, min(pay * 18 // 100, 2_300_000))
    covered = min(pay, 100 * rates.SOCIAL_SECURITY_BASE)
    surtaxed = max(0, pay - 100 * rates.ADDITIONAL_MEDICARE_WITHHELD_ABOVE)
    return tax.W2(
        owner=owner,
        employer=employer.name,
        wages=wages,
        federal_withheld=part(rng, wages, 70, 120),
        social_security_wages=covered - tips,
        social_security_withheld=covered * rates.SOCIAL_SECURITY_RATE // 10_000,
        medicare_wages=pay,
        medicare_withheld=(pay * rates.MEDICARE_RATE + surtaxed * rates.ADDITIONAL_MEDICARE_RATE) // 10_000,
        tips=tips,
        state_withheld=0 if issuers.household.city.state in _NO_INCOME_TAX else part(rng, wages, 32, 55),
    )


def spouse_job(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    if not (employer := issuers.household.spouse_employer):
        return facts
    w2 = job(rng, issuers, employer, cents(rng, 34_000, 98_000), "spouse")
    overtime = cents(rng, 600, 4_200) if rng.random() < 0.25 else 0
    return replace(facts, w2s=(*facts.w2s, replace(w2, overtime_premium=overtime)))


def second_job(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    pay, tipped = cents(rng, 7_000, 19_000), rng.random() < 0.4
    tips = pay * 2 // 5 if tipped else 0
    w2 = job(rng, issuers, issuers.firm("restaurant" if tipped else "shop"), pay, tips=tips)
    overtime = pay // 14 if not tipped and rng.random() < 0.3 else 0
    return replace(facts, w2s=(*facts.w2s, replace(w2, overtime_premium=overtime)))


def interest(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    payer = issuers.firm("credit_union" if facts.interest else "bank").name
    # Enough that the next version's figure is beyond the tolerance of a line.
    paid = tax.Interest(payer=payer, interest=cents(rng, 190, rng.choice((700, 1_400, 2_900))))
    return replace(facts, interest=(*facts.interest, paid))


def dividends(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    ordinary = cents(rng, 300, 6_500)
    paid = tax.Dividends(
        payer=issuers.firm("broker", 1).name,
        ordinary=ordinary,
        qualified=part(rng, ordinary, 450, 800),
        capital_gain_distributions=rng.choice((0, cents(rng, 60, 1_400))),
    )
    return replace(facts, dividends=(paid,))


def _trading_day(rng: Random, first: date, last: date) -> date:
    day = day_between(rng, first, last)
    return day - timedelta(max(0, day.weekday() - 4))


def _sale_day(rng: Random) -> date:
    return _trading_day(rng, date(2025, 7, 7), date(2025, 12, 19))


def fund_sales(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    sales = []
    for fund in rng.sample(FUNDS, rng.randint(1, 3)):
        basis = cents(rng, 1_500, 14_000)
        sales.append(
            tax.Sale(
                description=fund,
                shares=rng.randint(12, 180),
                acquired=_trading_day(rng, date(rng.choice((2021, 2025)), 1, 6), date(2025, 6, 13)),
                sold=_sale_day(rng),
                proceeds=part(rng, basis, 780, 1_650),
                basis=basis,
            )
        )
    return replace(facts, sales=(*facts.sales, *sales))


def rsu_sale(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    shares, value = rng.randint(25, 120), cents(rng, 40, 130)
    sale = tax.Sale(
        description=f"{issuers.household.employer.short} RSU",
        shares=shares,
        acquired=_trading_day(rng, date(2023, 9, 4), date(2025, 6, 13)),
        sold=_sale_day(rng),
        proceeds=shares * part(rng, value, 880, 1_350),
        basis=0,
        basis_reported=rng.random() < 0.5,
        plan=tax.RsuVesting(value_per_share=value),
    )
    return replace(facts, sales=(*facts.sales, sale))


def espp_sale(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    shares, at_grant = rng.randint(30, 140), cents(rng, 40, 110)
    at_purchase = part(rng, at_grant, 1_040, 1_280)
    purchased = _trading_day(rng, date(2022, 9, 5), date(2025, 5, 30))
    plan = tax.EsppPurchase(
        granted=purchased - timedelta(182),
        purchased=purchased,
        grant_value=at_grant,
        purchase_value=at_purchase,
        price_paid=at_grant * 85 // 100,
        income_in_w2=rng.random() < 0.7,
    )
    sale = tax.Sale(
        description=f"{issuers.household.employer.short} ESPP",
        shares=shares,
        acquired=purchased,
        sold=_sale_day(rng),
        proceeds=shares * part(rng, at_purchase, 950, 1_400),
        basis=shares * plan.price_paid,
        plan=plan,
    )
    return replace(facts, sales=(*facts.sales, sale))


def freelancing(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    receipts = 100 * rng.randrange(7_000, 38_000, 25)
    usual: list[tax.BusinessExpense] = ["advertising", "insurance", "office_expense", "supplies", "travel", "meals"]
    expenses = {name: part(rng, receipts, 9, 70) for name in rng.sample(usual, rng.randint(3, 5))}
    name = f"{issuers.household.owner.last} Consulting"
    return replace(facts, business=tax.Business(name=name, receipts=receipts, expenses=expenses))


def own_home(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    principal = cents(rng, 170_000, 560_000)
    loan = tax.Mortgage(lender=issuers.firm("lender").name, interest=part(rng, principal, 31, 68), principal=principal)
    return replace(facts, mortgages=(loan,), property_tax=cents(rng, 3_200, 11_500))


def rental(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    rents = 1_200 * rng.randrange(1_250, 2_900, 25)
    usual: list[tax.RentalExpense] = ["insurance", "management_fees", "repairs", "taxes"]
    expenses = {name: part(rng, rents, 40, 120) for name in usual}
    expenses["depreciation"] = part(rng, rents, 180, 320) // 100 * 100
    let = tax.Rental(address=issuers.firm("property_manager", 1).address, rents=rents, expenses=expenses)
    return replace(facts, rental=let)


def daycare(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    ages = [rates.YEAR - child.born.year for child in facts.dependents]
    if not ages or ages[-1] > 9 or rates.CARE_AGE_LIMIT in ages:
        return facts
    care = tax.Daycare(
        provider=issuers.firm("daycare").name,
        child=facts.dependents[-1].name,
        paid=1_200 * rng.randrange(430, 1_300, 5),
    )
    main = replace(facts.w2s[0], dependent_care_benefits=rng.choice((0, 0, 150_000, 240_000, 500_000)))
    return replace(facts, daycare=(care,), w2s=(main, *facts.w2s[1:]))


def health_savings(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    family = bool(facts.spouse or facts.dependents)
    payroll = 1_200 * rng.randrange(50, 380 if family else 200, 5)
    taken = cents(rng, 350, 2_600)
    account = tax.Hsa(
        coverage="family" if family else "self_only",
        contributions=payroll + 100 * rng.randrange(0, 1_900, 20),
        distributions=taken,
        medical_expenses=rng.choice((taken, taken, part(rng, taken, 550, 850))),
    )
    return replace(facts, hsa=account, w2s=(replace(facts.w2s[0], hsa_contributions=payroll), *facts.w2s[1:]))


def student_loan(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    return replace(facts, student_loan_interest=cents(rng, 320, 3_100))


def giving(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    gift = tax.Gift(charity=issuers.firm("charity", len(facts.gifts)).name, amount=100 * rng.randrange(400, 4_200, 20))
    return replace(facts, gifts=(*facts.gifts, gift))


def clean_vehicle(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    bought = facts.car_loan.originated if facts.car_loan else day_between(rng, date(2025, 2, 3), date(2025, 10, 24))
    new = bool(facts.car_loan) or rng.random() < 0.8
    vehicle = tax.CleanVehicle(
        new=new,
        acquired=bought,
        placed_in_service=bought + timedelta(rng.randint(0, 12)),
        price=100 * (rng.randrange(36_000, 62_000, 5) if new else rng.randrange(15_000, 24_500, 5)),
        van_suv_or_pickup=rng.random() < 0.6,
        meets_minerals_test=rng.random() < 0.8,
        prior_year_magi=0,
    )
    return replace(facts, clean_vehicle=vehicle)


def car_loan(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    car = facts.clean_vehicle
    loan = tax.CarLoan(
        interest=cents(rng, 450, 2_400),
        originated=car.acquired if car else day_between(rng, date(2025, 2, 3), date(2025, 7, 31)),
        new_vehicle=car.new if car else True,
        assembled_in_us=rng.random() < 0.85,
    )
    return replace(facts, car_loan=loan)


def estimated_payments(rng: Random, issuers: Issuers, facts: Facts) -> Facts:
    return replace(facts, estimated_payments=(100 * rng.randrange(250, 1_300, 10),) * 4)


SIMPLE: tuple[Scenario, ...] = (interest, interest, student_loan, second_job)
ALL: tuple[Scenario, ...] = (
    *SIMPLE,
    dividends,
    fund_sales,
    rsu_sale,
    espp_sale,
    freelancing,
    own_home,
    rental,
    daycare,
    health_savings,
    giving,
    giving,
    clean_vehicle,
    car_loan,
    estimated_payments,
)
