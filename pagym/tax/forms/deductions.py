"""The deductions: standard or itemized (Schedule A), tips, overtime, car loans and seniors (1-A), an HSA (8889)."""

from pagym.tax import rates
from pagym.tax.facts import Facts
from pagym.tax.rates import day, dollars, percent, share, steps_up, usd
from pagym.tax.sheet import (
    Form,
    FormLine,
    FormPage,
    capped,
    carried,
    computed,
    constant,
    entered,
    excess,
    least,
    looked_up,
    multiple,
    optional,
    part,
    portion,
    repeated,
    total,
    working,
)


def standard_deduction(facts: Facts) -> int:
    return rates.STANDARD_DEDUCTION[facts.filing_status] + len(facts.seniors) * rates.AGED_ADDITION[facts.filing_status]


def _taxes_allowed(p: FormPage) -> int:
    reduction = share(max(0, p["1040.11b"] - rates.SALT_PHASE_OUT), rates.SALT_PHASE_OUT_RATE)
    return min(p["5d"], max(rates.SALT_FLOOR, rates.SALT_CAP - reduction))


SCHEDULE_A = Form(
    "schedule_a",
    "Itemized deductions",
    filed_when="its line 17 is larger than the standard deduction",
    applies=lambda p: p["17"] > standard_deduction(p.facts),
    lines=(
        *part(
            "there are medical expenses",
            lambda p: p.facts.medical_expenses > 0,
            # A preparer who sees that the expenses are under the floor may leave them out.
            optional(
                entered("1", "Medical expenses that neither insurance nor an HSA paid.", lambda f: f.medical_expenses)
            ),
            repeated("2", "AGI", "1040.11b"),
            optional(portion("3", "Floor", "2", rates.MEDICAL_FLOOR_RATE)),
            excess("4", "Medical deduction", "1", "3"),
        ),
        entered(
            "5a",
            f"State and local income tax: W-2 boxes 17 and 19, plus other payments made in {rates.YEAR}.",
            lambda f: sum(w.state_withheld for w in f.w2s) + f.state_tax_payments,
        ),
        entered("5b", f"Real estate tax paid in {rates.YEAR} on your own home.", lambda f: f.property_tax),
        total("5d", "State and local taxes", "5a", "5b"),
        computed(
            "5e",
            f"Taxes allowed. Copy line 5d, up to a cap: {usd(rates.SALT_CAP)} less "
            f"{percent(rates.SALT_PHASE_OUT_RATE)} of AGI over {usd(rates.SALT_PHASE_OUT)}, "
            f"but a cap of at least {usd(rates.SALT_FLOOR)}.",
            _taxes_allowed,
        ),
        carried("7", "Total taxes", "5e"),
        entered(
            "8a",
            "Mortgage interest and points on your own home: 1098 boxes 1 and 6.",
            lambda f: sum(m.interest + m.points for m in f.mortgages),
        ),
        repeated("8e", "Home mortgage interest", "8a"),
        carried("10", "Total interest", "8e"),
        entered(
            "11",
            "Gifts of money to charity, less the value of anything received in return.",
            lambda f: sum(g.amount for g in f.gifts if g.cash),
        ),
        entered("12", "Gifts of goods to charity.", lambda f: sum(g.amount for g in f.gifts if not g.cash)),
        total("14", "Total gifts", "11", "12"),
        total("17", "Itemized deductions", "4", "7", "10", "14"),
    ),
)


def _tips(facts: Facts) -> int:
    return sum(w.tips for w in facts.w2s)


def _overtime(facts: Facts) -> int:
    return sum(w.overtime_premium for w in facts.w2s)


def _car_loan_interest(facts: Facts) -> int:
    loan = facts.car_loan
    if loan and loan.new_vehicle and loan.assembled_in_us and loan.originated.year >= rates.YEAR:
        return loan.interest
    return 0


def _phase_out(first: int, start: rates.ByStatus, step: int, *, round_up: bool) -> list[FormLine]:
    """The five lines from income to reduction, which the form lets a filer under the threshold skip."""
    income, threshold, over, steps, reduction = (str(first + offset) for offset in range(5))
    lines = (
        carried(income, "Modified AGI", "3"),
        constant(threshold, "Threshold", start),
        excess(over, "Income over the threshold", income, threshold),
        computed(
            steps,
            f"Divide line {over} by 1,000 and round {'up' if round_up else 'down'} to a whole number.",
            lambda p: steps_up(p[over], 1000) if round_up else p[over] // 1000,
        ),
        multiple(reduction, "Reduction", steps, step),
    )
    return [optional(line) for line in lines]


_BORN = f"born before {day(rates.AGED_IF_BORN_BEFORE)}"


def _senior_share(line_id: str, owner: str) -> FormLine:
    label = f"Copy line 35 if the {owner} was {_BORN}."
    return working(line_id, label, lambda p: p["35"] if owner in p.facts.seniors else 0)


SCHEDULE_1A = Form(
    "schedule_1a",
    "Additional deductions",
    filed_when="its line 38 is above zero",
    applies=lambda p: p["38"] > 0,
    lines=(
        repeated("1", "AGI", "1040.11b"),
        carried("3", "Modified AGI", "1"),
        *part(
            "there are tips",
            lambda p: _tips(p.facts) > 0,
            entered("4c", "Qualified tips: W-2 box 7.", _tips),
            repeated("6", "Total tips", "4c"),
            capped("7", "Tips allowed", "6", rates.TIPS_CAP),
            *_phase_out(8, rates.TIPS_OVERTIME_PHASE_OUT, rates.TIPS_OVERTIME_STEP, round_up=False),
            excess("13", "Tips deduction", "7", "12"),
        ),
        *part(
            "there is overtime",
            lambda p: _overtime(p.facts) > 0,
            entered("14a", "Qualified overtime: only the premium, the extra half of time and a half.", _overtime),
            repeated("14c", "Total overtime", "14a"),
            capped("15", "Overtime allowed", "14c", rates.OVERTIME_CAP),
            *_phase_out(16, rates.TIPS_OVERTIME_PHASE_OUT, rates.TIPS_OVERTIME_STEP, round_up=False),
            excess("21", "Overtime deduction", "15", "20"),
        ),
        *part(
            "a car loan qualifies",
            lambda p: _car_loan_interest(p.facts) > 0,
            entered(
                "23",
                f"Interest on a loan taken out after {rates.YEAR - 1} for a new vehicle assembled in the US.",
                _car_loan_interest,
            ),
            capped("24", "Interest allowed", "23", rates.CAR_LOAN_CAP),
            *_phase_out(25, rates.CAR_LOAN_PHASE_OUT, rates.CAR_LOAN_STEP, round_up=True),
            excess("30", "Car-loan interest deduction", "24", "29"),
        ),
        *part(
            f"a filer was {_BORN}",
            lambda p: bool(p.facts.seniors),
            repeated("31", "Modified AGI", "3"),
            constant("32", "Threshold", rates.SENIOR_PHASE_OUT),
            optional(excess("33", "Income over the threshold", "31", "32")),
            optional(portion("34", "Reduction", "33", rates.SENIOR_PHASE_OUT_RATE)),
            computed(
                "35",
                f"Deduction for each senior. Subtract line 34 from {usd(rates.SENIOR_DEDUCTION)}; not below 0.",
                lambda p: max(0, rates.SENIOR_DEDUCTION - p["34"]),
            ),
            # Either spouse may be named first on a joint return, so only the sum has one right value.
            _senior_share("36a", "taxpayer"),
            _senior_share("36b", "spouse"),
            total("37", "Senior deduction", "36a", "36b"),
        ),
        total("38", "Additional deductions", "13", "21", "30", "37"),
    ),
)


def through_payroll(facts: Facts) -> int:
    return sum(w.hsa_contributions for w in facts.w2s)


def _catch_up(facts: Facts) -> int:
    return rates.HSA_CATCH_UP if facts.hsa and facts.filer(facts.hsa.owner).age >= rates.HSA_CATCH_UP_AGE else 0


def _married_catch_up(p: FormPage) -> int:
    return _catch_up(p.facts) if p.facts.spouse and p.facts.hsa and p.facts.hsa.coverage == "family" else 0


def _hsa_limit(p: FormPage) -> int:
    return rates.HSA_LIMIT[p.facts.hsa.coverage] + _catch_up(p.facts) - _married_catch_up(p) if p.facts.hsa else 0


_CATCH_UP = f"{usd(rates.HSA_CATCH_UP)} if the owner was {rates.HSA_CATCH_UP_AGE} or older at the end of {rates.YEAR}"

FORM_8889 = Form(
    "8889",
    "Health savings account (HSA)",
    filed_when="money went into or out of an HSA, even only through payroll",
    applies=lambda p: p["2"] + p["9"] + p["14a"] > 0,
    lines=(
        computed(
            "2",
            f"Your own contributions: all for {rates.YEAR} on Form 5498-SA, less W-2 box 12 code W.",
            lambda p: dollars(p.facts.hsa.contributions - through_payroll(p.facts)) if p.facts.hsa else 0,
        ),
        looked_up(
            "3",
            f"Limit: {usd(rates.HSA_LIMIT['self_only'])} for self-only coverage, "
            f"{usd(rates.HSA_LIMIT['family'])} for family. Add {_CATCH_UP}, unless that goes on line 7.",
            _hsa_limit,
        ),
        repeated("5", "Limit after other accounts", "3"),
        repeated("6", "Your share of the limit", "5"),
        looked_up("7", f"Only when married with family coverage: {_CATCH_UP}.", _married_catch_up),
        optional(total("8", "Total limit", "6", "7")),
        entered("9", "Employer and payroll contributions: W-2 box 12 code W.", through_payroll),
        repeated("11", "Limit used", "9"),
        *part(
            "line 2 or line 9 is above zero",
            lambda p: p["2"] + p["9"] > 0,
            excess("12", "Limit left", "8", "11"),
            least("13", "HSA deduction", "2", "12"),
        ),
        entered("14a", "Distributions: 1099-SA box 1.", lambda f: f.hsa.distributions if f.hsa else 0),
        repeated("14c", "Distributions not rolled over", "14a"),
        entered(
            "15",
            "Qualified medical expenses paid from the distributions.",
            lambda f: f.hsa.medical_expenses if f.hsa else 0,
        ),
        excess("16", "Taxable distributions", "14c", "15"),
        portion("17b", "Additional tax", "16", rates.HSA_PENALTY_RATE),
    ),
)
