"""Schedules C, E and SE, and the deduction for qualified business income on Form 8995."""

from pagym.tax import rates
from pagym.tax.facts import BusinessExpense, Facts, RentalExpense
from pagym.tax.forms.investments import low_rate_income
from pagym.tax.rates import divide, percent, share, usd
from pagym.tax.sheet import (
    Form,
    FormLine,
    carried,
    computed,
    constant,
    difference,
    entered,
    excess,
    least,
    optional,
    part,
    portion,
    repeated,
    total,
    working,
)

BUSINESS_LINES: dict[BusinessExpense, tuple[str, str]] = {
    "advertising": ("8", "Advertising"),
    "car_and_truck": ("9", "Car and truck expenses"),
    "commissions_and_fees": ("10", "Commissions and fees"),
    "contract_labor": ("11", "Contract labor"),
    "insurance": ("15", "Insurance other than health"),
    "legal_and_professional": ("17", "Legal and professional services"),
    "office_expense": ("18", "Office expense"),
    "equipment_rent": ("20a", "Rent of vehicles and equipment"),
    "property_rent": ("20b", "Rent of other business property"),
    "repairs": ("21", "Repairs and maintenance"),
    "supplies": ("22", "Supplies"),
    "taxes_and_licenses": ("23", "Taxes and licenses"),
    "travel": ("24a", "Travel"),
    "meals": ("24b", "Deductible meals"),
    "utilities": ("25", "Utilities"),
    "other": ("27b", "Other expenses"),
}
RENTAL_LINES: dict[RentalExpense, tuple[str, str]] = {
    "advertising": ("5", "Advertising"),
    "auto_and_travel": ("6", "Auto and travel"),
    "cleaning_and_maintenance": ("7", "Cleaning and maintenance"),
    "commissions": ("8", "Commissions"),
    "insurance": ("9", "Insurance"),
    "legal_and_professional": ("10", "Legal and professional fees"),
    "management_fees": ("11", "Management fees"),
    "mortgage_interest": ("12", "Mortgage interest on the rental"),
    "repairs": ("14", "Repairs"),
    "supplies": ("15", "Supplies"),
    "taxes": ("16", "Taxes on the rental"),
    "utilities": ("17", "Utilities"),
    "depreciation": ("18", "Depreciation"),
    "other": ("19", "Other expenses"),
}


def _business_expense(category: BusinessExpense) -> FormLine:
    line_id, name = BUSINESS_LINES[category]

    def paid(facts: Facts) -> int:
        return facts.business.expenses.get(category, 0) if facts.business else 0

    if category == "meals":
        label = f"{name}: {percent(rates.MEALS_RATE)} of what business meals cost."
        return computed(line_id, label, lambda p: divide(paid(p.facts) * rates.MEALS_RATE, 100 * 10_000))
    return entered(line_id, f"{name}.", paid)


def _rental_expense(category: RentalExpense) -> FormLine:
    line_id, name = RENTAL_LINES[category]
    return entered(line_id, f"{name}.", lambda f: f.rental.expenses.get(category, 0) if f.rental else 0)


def _owners_social_security_wages(facts: Facts) -> int:
    jobs = facts.w2s_of(facts.business.owner) if facts.business else []
    return sum(w.social_security_wages + w.tips for w in jobs)


SCHEDULE_C = Form(
    "schedule_c",
    "Profit or loss from business",
    filed_when="a filer ran a business or freelanced",
    applies=lambda p: p.facts.business is not None,
    lines=(
        entered(
            "1",
            "Gross receipts, whether or not a 1099 reports them.",
            lambda f: f.business.receipts if f.business else 0,
        ),
        repeated("3", "Receipts after returns", "1"),
        repeated("5", "Gross profit", "3"),
        carried("7", "Gross income", "5"),
        *map(_business_expense, BUSINESS_LINES),
        computed(
            "28", "Total expenses. Add lines 8 to 27b.", lambda p: sum(p[line] for line, _ in BUSINESS_LINES.values())
        ),
        difference("29", "Tentative profit", "7", "28"),
        carried("31", "Net profit", "29"),
    ),
)

SCHEDULE_E = Form(
    "schedule_e",
    "Rental income, for one property",
    filed_when="a property was rented out",
    applies=lambda p: p.facts.rental is not None,
    lines=(
        entered("3", "Rents received.", lambda f: f.rental.rents if f.rental else 0),
        *map(_rental_expense, RENTAL_LINES),
        computed(
            "20", "Total expenses. Add lines 5 to 19.", lambda p: sum(p[line] for line, _ in RENTAL_LINES.values())
        ),
        difference("21", "Profit on the property", "3", "20"),
        repeated("23a", "Total rents", "3"),
        repeated("23c", "Total mortgage interest", "12"),
        repeated("23d", "Total depreciation", "18"),
        repeated("23e", "Total expenses", "20"),
        repeated("24", "Income", "21"),
        carried("26", "Total rental income", "24"),
    ),
)

SCHEDULE_SE = Form(
    "schedule_se",
    "Self-employment tax",
    filed_when=f"its line 4c is {usd(rates.SE_FLOOR)} or more",
    applies=lambda p: p["4c"] >= rates.SE_FLOOR,
    lines=(
        carried("2", "Net profit", "schedule_c.31"),
        repeated("3", "Total profit", "2"),
        portion("4a", "Net earnings", "3", rates.SE_EARNINGS_RATE),
        repeated("4c", "Total net earnings", "4a"),
        *part(
            f"line 4c is {usd(rates.SE_FLOOR)} or more",
            lambda p: p["4c"] >= rates.SE_FLOOR,
            carried("6", "Earnings subject to the tax", "4c"),
            constant("7", "Social Security wage base", rates.SOCIAL_SECURITY_BASE),
            entered("8a", "W-2 boxes 3 and 7 of the business's owner only.", _owners_social_security_wages),
            repeated("8d", "Total Social Security wages", "8a"),
            excess("9", "Wage base left", "7", "8d"),
            computed(
                "10",
                f"Social Security part. {percent(rates.SE_SOCIAL_SECURITY_RATE)} of the lesser of line 6 and line 9.",
                lambda p: share(min(p["6"], p["9"]), rates.SE_SOCIAL_SECURITY_RATE),
            ),
            portion("11", "Medicare part", "6", rates.SE_MEDICARE_RATE),
            total("12", "Self-employment tax", "10", "11"),
            portion("13", "Deductible half", "12", 5000),
        ),
    ),
)

FORM_8995 = Form(
    "8995",
    "Qualified business income (QBI) deduction",
    filed_when="its line 15 is above zero",
    applies=lambda p: p["15"] > 0,
    lines=(
        optional(difference("1i", "QBI of the business", "schedule_c.31", "schedule_1.15")),
        working(
            "1ii",
            "QBI of the rental. Copy Schedule E line 26 only if the household treats rent as QBI.",
            lambda p: p["schedule_e.26"] if p.facts.choices.rent_is_qbi else 0,
        ),
        total("2", "Total QBI", "1i", "1ii"),
        working("4", "QBI allowed. Copy line 2; not below 0.", lambda p: max(0, p["2"])),
        portion("5", "QBI component", "4", rates.QBI_RATE),
        repeated("10", "Deduction before the income limit", "5"),
        computed(
            "11",
            "Taxable income before this deduction. Form 1040 line 11a less its lines 12e and 13b; not below 0.",
            lambda p: max(0, p["1040.11a"] - p["1040.12e"] - p["1040.13b"]),
        ),
        computed(
            "12", "Qualified dividends plus net capital gain: step 2 of the capital gain worksheet.", low_rate_income
        ),
        excess("13", "Ordinary taxable income", "11", "12"),
        portion("14", "Income limit", "13", rates.QBI_RATE),
        least("15", "QBI deduction", "10", "14"),
    ),
)
