"""Schedules 1, 2 and 3, which gather other forms' results for Form 1040."""

from .. import rates, stock
from ..facts import EsppPurchase
from ..figures import divide, dollars, share
from ..lines import carried, computed, total
from ..people import w2s_of
from ..sheet import Form, Page


def _espp_income_outside_wages(p: Page) -> int:
    sales = [s for s in p.facts.sales if isinstance(s.plan, EsppPurchase) and not s.plan.income_in_w2]
    return dollars(sum(map(stock.espp_income, sales)))


def _student_loan_deduction(p: Page) -> int:
    paid = min(dollars(p.facts.student_loan_interest), rates.STUDENT_LOAN_CAP)
    over = max(0, p["1040.9"] - p["13"] - p["15"] - rates.STUDENT_LOAN_PHASE_OUT[p.status])
    thousandths = min(1000, divide(1000 * over, rates.STUDENT_LOAN_RANGE[p.status]))
    return paid - divide(paid * thousandths, 1000)


MOST_SOCIAL_SECURITY_CENTS = share(100 * rates.SOCIAL_SECURITY_BASE, rates.SOCIAL_SECURITY_RATE)


def _excess_social_security(p: Page) -> int:
    jobs_by_person = (w2s_of(p.facts, "taxpayer"), w2s_of(p.facts, "spouse"))
    withheld = [sum(w.social_security_withheld for w in jobs) for jobs in jobs_by_person if len(jobs) > 1]
    return dollars(sum(max(0, cents - MOST_SOCIAL_SECURITY_CENTS) for cents in withheld))


SCHEDULE_1 = Form(
    "schedule_1",
    "Additional income and adjustments",
    "any of its lines is not zero",
    lambda p: any(p[line] for line in ("3", "5", "9", "26")),
    (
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
    "its line 21 is above zero",
    lambda p: p["21"] > 0,
    (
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
    "its line 8 or 15 is above zero",
    lambda p: p["8"] + p["15"] > 0,
    (
        carried("2", "Dependent care credit", "2441.11"),
        carried("6f", "New clean vehicle credit", "8936.13"),
        carried("6m", "Used clean vehicle credit", "8936.18"),
        total("7", "Other nonrefundable credits", "6f", "6m"),
        total("8", "Nonrefundable credits", "2", "7"),
        computed(
            "11",
            "Excess Social Security tax. For each person with two or more employers, their W-2 boxes 4 "
            f"less ${MOST_SOCIAL_SECURITY_CENTS / 100:,.2f}; not below 0.",
            _excess_social_security,
        ),
        carried("15", "Other payments", "11"),
    ),
)
