"""Form 1040, the tax on its line 16, and Schedules 1, 2 and 3, which gather other forms' results for it."""

from pagym.tax import rates, stock
from pagym.tax.facts import EsppPurchase, Facts, FilingStatus
from pagym.tax.forms.deductions import standard_deduction
from pagym.tax.forms.investments import low_rate_income
from pagym.tax.rates import divide, dollars, share, usd
from pagym.tax.sheet import Form, FormPage, carried, computed, difference, entered, excess, part, repeated, total


def table_row(income: int) -> tuple[int, int]:
    """The Tax Table's row for an income: at least the first amount and less than the second."""
    if income < 25:
        return (0, 5) if income < 5 else (5, 15) if income < 15 else (15, 25)
    width = 25 if income < 3_000 else 50
    low = income - income % width
    return low, low + width


def ordinary_tax(income: int, status: FilingStatus) -> int:
    # Counted in half dollars, because a row's midpoint may end in 50 cents.
    halves = sum(table_row(income)) if income < rates.TAX_TABLE_END else 2 * income
    tax = floor = 0
    for rate, top in zip(rates.BRACKET_RATES, (*rates.BRACKET_TOPS[status], halves), strict=True):
        tax += rate * max(0, min(halves, 2 * top) - floor)
        floor = 2 * top
    return divide(tax, 20_000)


def gains_tax(ordinary: int, gains: int, status: FilingStatus) -> int:
    """The tax on gains and qualified dividends that are stacked above `ordinary` income."""
    taxable = ordinary + gains
    middle = max(0, min(taxable, rates.GAIN_MIDDLE_TOP[status]) - max(ordinary, rates.GAIN_ZERO_TOP[status]))
    top = max(0, taxable - max(ordinary, rates.GAIN_MIDDLE_TOP[status]))
    return share(middle, rates.GAIN_MIDDLE_RATE) + share(top, rates.GAIN_TOP_RATE)


def income_tax(taxable: int, gains: int, status: FilingStatus) -> int:
    taxable = max(0, taxable)
    gains = max(0, min(gains, taxable))
    ordinary = taxable - gains
    return min(ordinary_tax(ordinary, status) + gains_tax(ordinary, gains, status), ordinary_tax(taxable, status))


def _capital_gain(p: FormPage) -> int:
    if not p.facts.sales:
        return p["schedule_d.13"]
    return p["schedule_d.21"] if p["schedule_d.16"] < 0 else p["schedule_d.16"]


def _withheld_on_1099s(facts: Facts) -> int:
    return sum(i.federal_withheld for i in facts.interest) + sum(d.federal_withheld for d in facts.dividends)


FORM_1040 = Form(
    "1040",
    "Individual income tax return",
    filed_when="always",
    applies=lambda p: True,
    lines=(
        entered("1a", "Wages: box 1 of every W-2.", lambda f: sum(w.wages for w in f.w2s)),
        carried("1e", "Taxable dependent care benefits", "2441.26"),
        total("1z", "Total wages", "1a", "1e"),
        entered("2a", "Tax-exempt interest: 1099-INT box 8.", lambda f: sum(i.tax_exempt for i in f.interest)),
        entered("2b", "Taxable interest: 1099-INT box 1.", lambda f: sum(i.interest for i in f.interest)),
        entered("3a", "Qualified dividends: 1099-DIV box 1b.", lambda f: sum(d.qualified for d in f.dividends)),
        entered("3b", "Ordinary dividends: 1099-DIV box 1a.", lambda f: sum(d.ordinary for d in f.dividends)),
        computed(
            "7a",
            "Capital gain or loss. Copy Schedule D line 16, or its line 21 (negative) for a loss. "
            "Without Schedule D, 1099-DIV box 2a.",
            _capital_gain,
        ),
        carried("8", "Additional income", "schedule_1.10"),
        total("9", "Total income", "1z", "2b", "3b", "7a", "8"),
        carried("10", "Adjustments", "schedule_1.26"),
        difference("11a", "Adjusted gross income (AGI)", "9", "10"),
        repeated("11b", "AGI", "11a"),
        computed(
            "12e",
            "Deduction. The larger of the standard deduction and Schedule A line 17.",
            lambda p: max(standard_deduction(p.facts), p["schedule_a.17"]),
        ),
        carried("13a", "Qualified business income deduction", "8995.15"),
        carried("13b", "Additional deductions", "schedule_1a.38"),
        total("14", "Total deductions", "12e", "13a", "13b"),
        excess("15", "Taxable income", "11b", "14"),
        computed(
            "16",
            "Tax on line 15. Use the capital gain worksheet if there are qualified dividends or a net capital gain; "
            f"otherwise the Tax Table rule below {usd(rates.TAX_TABLE_END)} and the brackets from there up.",
            lambda p: income_tax(p["15"], low_rate_income(p), p.status),
        ),
        carried("18", "Tax before credits", "16"),
        carried("19", "Child and other dependent credit", "schedule_8812.14"),
        carried("20", "Other nonrefundable credits", "schedule_3.8"),
        total("21", "Total credits", "19", "20"),
        excess("22", "Tax after credits", "18", "21"),
        carried("23", "Other taxes", "schedule_2.21"),
        total("24", "Total tax", "22", "23"),
        entered("25a", "Federal income tax withheld: W-2 box 2.", lambda f: sum(w.federal_withheld for w in f.w2s)),
        entered("25b", "Federal income tax withheld: 1099-INT and 1099-DIV box 4.", _withheld_on_1099s),
        *part("Form 8959 is filed", lambda p: p.files("8959"), carried("25c", "Other withholding", "8959.24")),
        total("25d", "Total withholding", "25a", "25b", "25c"),
        entered("26", f"Federal estimated tax paid for {rates.YEAR}.", lambda f: sum(f.estimated_payments)),
        carried("28", "Additional child tax credit", "schedule_8812.27"),
        carried("31", "Other payments", "schedule_3.15"),
        total("32", "Other payments and refundable credits", "28", "31"),
        total("33", "Total payments", "25d", "26", "32"),
        excess("34", "Overpaid", "33", "24"),
        repeated("35a", "Refund", "34"),
        excess("37", "Amount owed", "24", "33"),
    ),
)


def _espp_income_outside_wages(p: FormPage) -> int:
    sales = [s for s in p.facts.sales if isinstance(s.plan, EsppPurchase) and not s.plan.income_in_w2]
    return dollars(sum(map(stock.espp_income, sales)))


def _student_loan_deduction(p: FormPage) -> int:
    paid = min(dollars(p.facts.student_loan_interest), rates.STUDENT_LOAN_CAP)
    over = max(0, p["1040.9"] - p["13"] - p["15"] - rates.STUDENT_LOAN_PHASE_OUT[p.status])
    thousandths = min(1000, divide(1000 * over, rates.STUDENT_LOAN_RANGE[p.status]))
    return paid - divide(paid * thousandths, 1000)


_MOST_SOCIAL_SECURITY_CENTS = share(100 * rates.SOCIAL_SECURITY_BASE, rates.SOCIAL_SECURITY_RATE)


def _excess_social_security(p: FormPage) -> int:
    jobs_by_person = (p.facts.w2s_of("taxpayer"), p.facts.w2s_of("spouse"))
    withheld = [sum(w.social_security_withheld for w in jobs) for jobs in jobs_by_person if len(jobs) > 1]
    return dollars(sum(max(0, cents - _MOST_SOCIAL_SECURITY_CENTS) for cents in withheld))


SCHEDULE_1 = Form(
    "schedule_1",
    "Additional income and adjustments",
    filed_when="any of its lines is not zero",
    applies=lambda p: any(p[line] for line in ("3", "5", "9", "26")),
    lines=(
        carried("3", "Business income", "schedule_c.31"),
        carried("5", "Rental income", "schedule_e.26"),
        carried("8f", "Taxable HSA distributions", "8889.16"),
        computed(
            "8k",
            "Ordinary income from ESPP sales that no W-2 includes (see the stock plan rules).",
            _espp_income_outside_wages,
        ),
        total("9", "Other income", "8f", "8k"),
        total("10", "Additional income", "3", "5", "9"),
        carried("13", "HSA deduction", "8889.13"),
        carried("15", "Deductible half of self-employment tax", "schedule_se.13"),
        computed(
            "21",
            "Student loan interest deduction: 1098-E box 1, limited by the student loan worksheet.",
            _student_loan_deduction,
        ),
        total("26", "Adjustments", "13", "15", "21"),
    ),
)

SCHEDULE_2 = Form(
    "schedule_2",
    "Additional taxes",
    filed_when="its line 21 is above zero",
    applies=lambda p: p["21"] > 0,
    lines=(
        carried("4", "Self-employment tax", "schedule_se.12"),
        carried("11", "Additional Medicare Tax", "8959.18"),
        carried("12", "Net investment income tax", "8960.17"),
        carried("17c", "Additional tax on HSA distributions", "8889.17b"),
        carried("18", "Other additional taxes", "17c"),
        total("21", "Total other taxes", "4", "11", "12", "18"),
    ),
)

SCHEDULE_3 = Form(
    "schedule_3",
    "Additional credits and payments",
    filed_when="its line 8 or 15 is above zero",
    applies=lambda p: p["8"] + p["15"] > 0,
    lines=(
        carried("2", "Dependent care credit", "2441.11"),
        carried("6f", "New clean vehicle credit", "8936.13"),
        carried("6m", "Used clean vehicle credit", "8936.18"),
        total("7", "Other nonrefundable credits", "6f", "6m"),
        total("8", "Nonrefundable credits", "2", "7"),
        computed(
            "11",
            "Excess Social Security tax. For each person with two or more employers, their W-2 boxes 4 "
            f"less ${_MOST_SOCIAL_SECURITY_CENTS / 100:,.2f}; not below 0.",
            _excess_social_security,
        ),
        carried("15", "Other payments", "11"),
    ),
)
