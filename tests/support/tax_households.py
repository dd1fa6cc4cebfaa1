"""Random facts that reach every form of pagym.tax, and short ways to write a household by hand."""

import random
from datetime import date, timedelta
from itertools import count, islice
from typing import get_args

from pagym.tax import unsupported
from pagym.tax.facts import (
    W2,
    Business,
    BusinessExpense,
    CarLoan,
    Choices,
    CleanVehicle,
    Daycare,
    Dividends,
    EsppPurchase,
    Facts,
    Gift,
    Hsa,
    Interest,
    Mortgage,
    Person,
    Rental,
    RentalExpense,
    RsuVesting,
    Sale,
)

ADULT = Person(born=date(1985, 6, 1))


def job(dollars, **boxes):
    cents = round(100 * dollars)
    covered = min(cents, 176_100_00)
    usual = {
        "federal_withheld": cents // 4,
        "social_security_wages": covered - boxes.get("tips", 0),
        "social_security_withheld": round(covered * 0.062),
        "medicare_wages": cents,
        "medicare_withheld": round(cents * 0.0145 + max(0, cents - 200_000_00) * 0.009),
    }
    return W2(wages=cents, **usual | boxes)


def single(wages, **more):
    return Facts(**{"filing_status": "single", "taxpayer": ADULT, "w2s": (job(wages),)} | more)


def couple(wages, spouse_wages, **more):
    jobs = (job(wages), job(spouse_wages, owner="spouse"))
    return single(wages, **{"filing_status": "married_filing_jointly", "spouse": ADULT, "w2s": jobs} | more)


def children(number, born=2019):
    return tuple(Person(name=f"Child {n}", born=date(born, 3, 3)) for n in range(number))


def _sale(rng):
    sold = date(2025, 1, 2) + timedelta(rng.randrange(360))
    acquired = sold - timedelta(rng.randrange(5, 1000))
    shares, price = rng.randint(5, 300), rng.randint(20_00, 200_00)
    paid = price * 85 // 100
    purchase = EsppPurchase(
        granted=acquired - timedelta(182),
        purchased=acquired,
        grant_value=price,
        purchase_value=price + 5_00,
        price_paid=paid,
        income_in_w2=rng.random() < 0.7,
    )
    plan, basis = rng.choice([(None, price), (None, price), (RsuVesting(value_per_share=price), 0), (purchase, paid)])
    return Sale(
        shares=shares,
        acquired=acquired,
        sold=sold,
        proceeds=round(shares * price * rng.uniform(0.5, 1.9)),
        basis=shares * basis,
        basis_reported=rng.random() < 0.75,
        plan=plan,
    )


def random_household(seed):
    rng = random.Random(f"tax household {seed}")

    def cents(low, high):
        return rng.randint(100 * low, 100 * high)

    def sometimes(chance, value, otherwise=0):
        return value if rng.random() < chance else otherwise

    def born(first, last):
        return date(rng.randint(first, last), rng.randint(1, 12), rng.randint(1, 28))

    def expenses(categories):
        return {name: cents(20, 1500) for name in rng.sample(get_args(categories), 6)}

    status = rng.choice(["single", "head_of_household", "married_filing_jointly", "married_filing_jointly"])
    owners = ["taxpayer", "spouse"] if status == "married_filing_jointly" else ["taxpayer"]
    size = 0 if status == "single" else rng.randint(status == "head_of_household", 4)
    dependents = tuple(Person(name=f"Child {n}", born=born(2006, 2024)) for n in range(size))
    daycare = tuple(
        Daycare(child=c.name, paid=cents(1500, 9000)) for c in dependents if c.born.year > 2014 and rng.random() < 0.6
    )
    hsa = sometimes(
        0.35,
        Hsa(
            coverage=rng.choice(["self_only", "family"]),
            contributions=cents(1500, 4300),
            distributions=(taken := sometimes(0.6, cents(200, 3000))),
            medical_expenses=sometimes(0.7, taken, taken // 2),
        ),
        None,
    )
    top = rng.choice([70_000, 130_000, 220_000, 450_000, 700_000])
    w2s = []
    for owner in [*owners, *sometimes(0.2, ["taxpayer"], [])]:
        wages = (
            cents(25_000, top) if owner == "taxpayer" else sometimes(0.85, cents(25_000, top // 2), cents(1500, 6000))
        )
        w2s.append(
            job(
                wages / 100,
                owner=owner,
                state_withheld=wages // 20,
                federal_withheld=round(wages * rng.uniform(0.1, 0.33)),
                tips=sometimes(0.15, min(wages // 2, cents(500, 30_000))),
                overtime_premium=sometimes(0.2, min(wages // 3, cents(500, 15_000))),
                dependent_care_benefits=sometimes(0.4, cents(1000, 5500))
                if daycare and owner == owners[-1] and len(w2s) < len(owners)
                else 0,
                hsa_contributions=sometimes(0.6, cents(200, 1500)) if hsa and not w2s else 0,
            )
        )
    new = rng.random() < 0.7
    return Facts(
        filing_status=status,
        taxpayer=Person(born=born(1955, 1995)),
        spouse=Person(born=born(1955, 1995)) if len(owners) == 2 else None,
        dependents=dependents,
        w2s=tuple(w2s),
        interest=tuple(
            Interest(
                interest=cents(10, 2000),
                tax_exempt=sometimes(0.2, cents(10, 900)),
                federal_withheld=sometimes(0.1, cents(5, 90)),
            )
            for _ in range(rng.randint(0, 2))
        ),
        dividends=sometimes(
            0.5,
            (
                Dividends(
                    ordinary=(paid := cents(50, 9000)),
                    qualified=paid * 3 // 4,
                    capital_gain_distributions=sometimes(0.3, cents(20, 2000)),
                ),
            ),
            (),
        ),
        sales=tuple(_sale(rng) for _ in range(rng.choice([0, 0, 1, 3, 5]))),
        business=sometimes(
            0.35,
            Business(owner=rng.choice(owners), receipts=cents(6000, 70_000), expenses=expenses(BusinessExpense)),
            None,
        ),
        rental=sometimes(0.25, Rental(rents=cents(9000, 36_000), expenses=expenses(RentalExpense)), None),
        mortgages=sometimes(
            0.5, (Mortgage(interest=cents(4000, 30_000), points=sometimes(0.1, cents(500, 3000))),), ()
        ),
        property_tax=sometimes(0.5, cents(2000, 16_000)),
        gifts=sometimes(0.5, (Gift(amount=cents(50, 7000)), Gift(amount=cents(20, 480), cash=False)), ()),
        medical_expenses=sometimes(0.2, cents(1000, 25_000)),
        daycare=daycare,
        hsa=hsa,
        student_loan_interest=sometimes(0.4, cents(200, 3200)),
        car_loan=sometimes(0.25, CarLoan(interest=cents(500, 5000), originated=date(2025, 2, 1)), None),
        clean_vehicle=sometimes(
            0.3,
            CleanVehicle(
                new=new,
                acquired=(bought := born(2025, 2025)),
                placed_in_service=bought,
                price=cents(35_000, 60_000) if new else cents(9000, 27_000),
                prior_year_magi=cents(40_000, top),
            ),
            None,
        ),
        estimated_payments=sometimes(0.4, (cents(300, 4000),) * 4, ()),
        choices=Choices(rent_is_qbi=rng.random() < 0.5, list_every_sale=rng.random() < 0.5),
    )


def supported_households(number):
    return list(islice((facts for facts in map(random_household, count()) if not unsupported(facts)), number))
