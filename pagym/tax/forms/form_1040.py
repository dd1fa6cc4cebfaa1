"""Form 1040."""

from .. import rates
from ..facts import Facts
from ..figures import usd
from ..income_tax import income_tax
from ..lines import carried, computed, difference, entered, excess, part, repeated, total
from ..sheet import Form, Page
from .investments import low_rate_income
from .itemized import standard_deduction


def _capital_gain(p: Page) -> int:
    if not p.facts.sales:
        return p["schedule_d.13"]
    return p["schedule_d.21"] if p["schedule_d.16"] < 0 else p["schedule_d.16"]


def _withheld_on_1099s(facts: Facts) -> int:
    return sum(i.federal_withheld for i in facts.interest) + sum(d.federal_withheld for d in facts.dividends)


FORM_1040 = Form(
    "1040",
    "Individual income tax return",
    "always",
    lambda p: True,
    (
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
