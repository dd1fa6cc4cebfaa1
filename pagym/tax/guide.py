"""The year's rates and worksheets as plain text: with the forms' own labels, all that a preparer needs."""

from pagym.tax import rates
from pagym.tax.facts import Choices, FilingStatus
from pagym.tax.forms import CATALOG
from pagym.tax.rates import day, percent, usd
from pagym.tax.sheet import form_name


def rate_sheets() -> dict[str, str]:
    """Each section's text by its heading. The same for every household."""
    sections = {
        "Rounding": _rounding(),
        "Tax brackets": [_brackets(status) for status in rates.BRACKET_TOPS],
        "Tax Table rule": _tax_table(),
        "Capital gain worksheet": _capital_gains(),
        "Deductions": _deductions(),
        "Student loan worksheet": _student_loan(),
        "Credit order and limits": _credits(),
        "Stock plan rules": _stock_plans(),
        "Clean vehicle rules": _vehicles(),
        "When each form is filed": [f"{form_name(f.id)}: {f.filed_when}." for f in CATALOG.values()],
    }
    return {heading: "\n".join(lines) for heading, lines in sections.items()}


def selection_rules(choices: Choices) -> list[str]:
    """A household's answers to what the law leaves open, one sentence each."""
    return [
        "File only the forms that apply; leave out one whose deduction or credit comes to zero.",
        "Itemize only when Schedule A beats the standard deduction, and deduct state income tax, never sales tax.",
        f"File Schedule B only when taxable interest or ordinary dividends are over {usd(rates.SCHEDULE_B_THRESHOLD)}.",
        "List every sale on Form 8949; Schedule D lines 1a and 8a stay blank."
        if choices.list_every_sale
        else "List a sale on Form 8949 only if its basis was not reported to the IRS or needs correcting; "
        "the rest go straight on Schedule D line 1a or 8a.",
        f"Rental profit {'counts' if choices.rent_is_qbi else 'does not count'} as qualified business income.",
        "Deduct no state tax against investment income: Form 8960 line 9b stays blank.",
        "Take any overpayment as a refund.",
    ]


def _rounding() -> list[str]:
    return [
        "Every line holds whole dollars. To fill a line from documents, add the amounts with their cents and round "
        "the total once; 50 cents rounds up.",
        "Work each later line from the rounded lines, and round it the same way.",
        "Enter a loss or a downward adjustment as a negative number. A blank line, or a line of a form that is not "
        "filed, counts as 0.",
    ]


def _brackets(status: FilingStatus) -> str:
    tops = rates.BRACKET_TOPS[status]
    rows = [f"{status.replace('_', ' ').capitalize()}:", f"  up to {usd(tops[0])}: {percent(rates.BRACKET_RATES[0])}"]
    below = 0
    for index, top in enumerate(tops):
        below += rates.BRACKET_RATES[index] * (top - (tops[index - 1] if index else 0))
        rows.append(
            f"  over {usd(top)}: ${below / 10_000:,.2f} plus {percent(rates.BRACKET_RATES[index + 1])} of the excess"
        )
    return "\n".join(rows)


def _tax_table() -> list[str]:
    return [
        f"For an amount under {usd(rates.TAX_TABLE_END)}, apply the brackets to the midpoint of its row, "
        "not to the amount, and round.",
        "From $3,000 up, rows are $50 wide: round down to a multiple of $50 and add $25, so $52,080 is "
        "taxed as $52,075.",
        "From $25 to $3,000, rows are $25 wide. The first three rows start at $0, $5 and $15.",
        f"From {usd(rates.TAX_TABLE_END)} up, apply the brackets to the amount itself.",
    ]


def _capital_gains() -> list[str]:
    return [
        "1. Net capital gain: the lesser of Schedule D lines 15 and 16, not below 0. Without Schedule D, "
        "Form 1040 line 7a.",
        "2. Step 1 plus qualified dividends (Form 1040 line 3a).",
        "3. Ordinary income: taxable income (Form 1040 line 15) less step 2, not below 0.",
        f"4. The larger of step 3 and {usd(rates.GAIN_ZERO_TOP)}.",
        f"5. The lesser of taxable income and {usd(rates.GAIN_MIDDLE_TOP)}.",
        f"6. Subtract step 4 from step 5, not below 0, and take {percent(rates.GAIN_MIDDLE_RATE)}.",
        f"7. {percent(rates.GAIN_TOP_RATE)} of what is left of taxable income above the larger of steps 3 and 5.",
        f"8. The tax on step 3, by the Tax Table rule if step 3 is under {usd(rates.TAX_TABLE_END)}, plus "
        "steps 6 and 7.",
        "9. Form 1040 line 16 is the lesser of step 8 and the ordinary tax on all taxable income.",
    ]


def _deductions() -> list[str]:
    return [
        f"Standard deduction: {usd(rates.STANDARD_DEDUCTION)}.",
        f"For each filer born before {day(rates.AGED_IF_BORN_BEFORE)}, add {usd(rates.AGED_ADDITION)}.",
        "Schedule 1-A and Form 8995 come on top of either the standard or the itemized deduction, and do "
        "not reduce AGI.",
        f"Tips: up to {usd(rates.TIPS_CAP)}. Overtime premium: up to {usd(rates.OVERTIME_CAP)}. Each loses "
        f"{usd(rates.TIPS_OVERTIME_STEP)} for every whole $1,000 of AGI over {usd(rates.TIPS_OVERTIME_PHASE_OUT)}.",
        f"Car-loan interest: up to {usd(rates.CAR_LOAN_CAP)}, less {usd(rates.CAR_LOAN_STEP)} for every $1,000, or "
        f"part, of AGI over {usd(rates.CAR_LOAN_PHASE_OUT)}. The vehicle must be new and assembled in the US, and the "
        f"loan taken out after {rates.YEAR - 1}.",
        f"Seniors: {usd(rates.SENIOR_DEDUCTION)} each, less {percent(rates.SENIOR_PHASE_OUT_RATE)} of AGI "
        f"over {usd(rates.SENIOR_PHASE_OUT)}.",
        "Gifts to charity count only on Schedule A. Mortgage insurance is not deductible. A rental's mortgage interest "
        "and property tax go on Schedule E, not Schedule A.",
    ]


def _student_loan() -> list[str]:
    return [
        f"1. Interest paid, up to {usd(rates.STUDENT_LOAN_CAP)}.",
        "2. Form 1040 line 9 less Schedule 1 lines 13 and 15.",
        f"3. Step 2 less {usd(rates.STUDENT_LOAN_PHASE_OUT)}; not below 0.",
        f"4. Step 3 divided by {usd(rates.STUDENT_LOAN_RANGE)}, to three decimals; at most 1.",
        "5. Step 1 times step 4.",
        "6. Schedule 1 line 21 is step 1 less step 5.",
    ]


def _credits() -> list[str]:
    return [
        "Take credits in this order. Each is limited to what the earlier ones leave of Form 1040 line 18.",
        "1. Dependent care (Form 2441). Benefits in W-2 box 10 use up its expense cap.",
        "2. Clean vehicle (Form 8936). What the tax cannot absorb is lost.",
        f"3. Children under {rates.CHILD_AGE_LIMIT}, {usd(rates.CHILD_CREDIT)} each, and other dependents, "
        f"{usd(rates.OTHER_DEPENDENT_CREDIT)} each (Schedule 8812). Up to {usd(rates.CHILD_REFUNDABLE)} a "
        "child of what the tax cannot absorb is refunded on Form 1040 line 28.",
    ]


def _stock_plans() -> list[str]:
    return [
        "A sale is long-term when it is more than one year after the shares were bought or vested.",
        "RSU shares: the true basis is their value at vesting, which a W-2 has already taxed. Brokers often show 0.",
        "ESPP shares (Form 3922; its prices are per share): the true basis is the price paid (box 5) plus the ordinary "
        "income below. Brokers show only the price paid.",
        "  Sold more than two years after the grant (box 1) and more than one year after the purchase (box 2): "
        "income is the lesser of the sale price less box 5 and box 3 less box 8 (box 5 if box 8 is blank); "
        "not below 0.",
        "  Sold sooner: income is box 4 less box 5, even when the sale lost money.",
        "  If no W-2 includes that income, it goes on Schedule 1 line 8k.",
        "On Form 8949, a wrong basis that was reported to the IRS stays in column (e), and column (g) holds the "
        "reported basis less the true one. "
        "If the basis was not reported, put the true basis in column (e) and nothing in (g).",
    ]


def _vehicles() -> list[str]:
    return [
        f"The vehicle must be acquired (a binding contract and a payment) before {day(rates.VEHICLE_ACQUIRED_BEFORE)} "
        f"and placed in service in {rates.YEAR}.",
        f"New: {usd(rates.NEW_VEHICLE_HALF_CREDIT)} for each of the critical minerals and battery components tests "
        f"that it meets. MSRP at most {usd(rates.NEW_TRUCK_PRICE)} for a van, SUV or pickup, otherwise "
        f"{usd(rates.NEW_CAR_PRICE)}. Income limit: {usd(rates.NEW_VEHICLE_MAGI)}.",
        f"Used: {percent(rates.USED_VEHICLE_RATE)} of the price, up to {usd(rates.USED_VEHICLE_CAP)}. Price at most "
        f"{usd(rates.USED_VEHICLE_PRICE)}. Income limit: {usd(rates.USED_VEHICLE_MAGI)}.",
        f"AGI at or under the limit in either {rates.YEAR - 1} or {rates.YEAR} is enough.",
    ]
