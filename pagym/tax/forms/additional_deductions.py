"""Schedule 1-A: tips, overtime, car-loan interest and seniors."""

from .. import rates
from ..facts import Facts
from ..figures import day, steps_up, usd
from ..lines import (
    capped,
    carried,
    computed,
    constant,
    entered,
    excess,
    multiple,
    optional,
    part,
    portion,
    repeated,
    total,
)
from ..people import is_aged
from ..sheet import Form, Line


def _tips(facts: Facts) -> int:
    return sum(w.tips for w in facts.w2s)


def _overtime(facts: Facts) -> int:
    return sum(w.overtime_premium for w in facts.w2s)


def _car_loan_interest(facts: Facts) -> int:
    loan = facts.car_loan
    if loan and loan.new_vehicle and loan.assembled_in_us and loan.originated.year >= rates.YEAR:
        return loan.interest
    return 0


def _phase_out(first: int, start: rates.ByStatus, step: int, *, round_up: bool) -> list[Line]:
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

SCHEDULE_1A = Form(
    "schedule_1a",
    "Additional deductions",
    "its line 38 is above zero",
    lambda p: p["38"] > 0,
    (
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
            lambda p: is_aged(p.facts.taxpayer) or is_aged(p.facts.spouse),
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
            optional(
                computed(
                    "36a", f"Copy line 35 if the taxpayer was {_BORN}.", lambda p: p["35"] * is_aged(p.facts.taxpayer)
                )
            ),
            optional(
                computed("36b", f"Copy line 35 if the spouse was {_BORN}.", lambda p: p["35"] * is_aged(p.facts.spouse))
            ),
            total("37", "Senior deduction", "36a", "36b"),
        ),
        total("38", "Additional deductions", "13", "21", "30", "37"),
    ),
)
