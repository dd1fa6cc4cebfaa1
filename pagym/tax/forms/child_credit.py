"""Schedule 8812: the child tax credit, its refundable part and the credit for other dependents."""

from .. import rates
from ..facts import Facts
from ..figures import steps_up, usd
from ..lines import (
    carried,
    computed,
    constant,
    difference,
    entered,
    excess,
    least,
    multiple,
    part,
    portion,
    repeated,
    total,
)
from ..people import dependents_under
from ..sheet import Form, Line, Page


def _children(p: Page) -> int:
    return len(dependents_under(p.facts, rates.CHILD_AGE_LIMIT))


def _payroll_tax(facts: Facts) -> int:
    return sum(w.social_security_withheld + w.medicare_withheld for w in facts.w2s)


_THREE_CHILDREN = 3 * rates.CHILD_REFUNDABLE

SCHEDULE_8812 = Form(
    "schedule_8812",
    "Credits for children and other dependents",
    "its line 12 is above zero",
    lambda p: p["12"] > 0,
    (
        repeated("1", "AGI", "1040.11a"),
        carried("3", "Modified AGI", "1"),
        # Counts are optional because a tolerance in dollars would pass a wrong one; lines 5 and 7 show them.
        Line(
            "4",
            f"Number of children under {rates.CHILD_AGE_LIMIT} on December 31, {rates.YEAR}.",
            "input",
            False,
            _children,
        ),
        multiple("5", "Credit for children", "4", rates.CHILD_CREDIT),
        Line("6", "Number of other dependents.", "input", False, lambda p: len(p.facts.dependents) - _children(p)),
        multiple("7", "Credit for other dependents", "6", rates.OTHER_DEPENDENT_CREDIT),
        total("8", "Credit before the phase-out", "5", "7"),
        constant("9", "Threshold", rates.CHILD_PHASE_OUT),
        computed(
            "10",
            "Subtract line 9 from line 3 and round up to a multiple of $1,000; not below 0.",
            lambda p: 1000 * steps_up(max(0, p["3"] - p["9"]), 1000),
        ),
        portion("11", "Reduction", "10", rates.CHILD_PHASE_OUT_RATE),
        excess("12", "Credit after the phase-out", "8", "11"),
        excess("13", "Tax limit", "1040.18", "schedule_3.8"),
        least("14", "Child and other dependent credit", "12", "13"),
        *part(
            "line 12 is more than line 14 and line 4 is not zero",
            lambda p: p["12"] > p["14"] and p["4"] > 0,
            difference("16a", "Credit not used", "12", "14"),
            multiple("16b", "Most that is refundable", "4", rates.CHILD_REFUNDABLE),
            least("17", "Refundable before the earnings limit", "16a", "16b"),
            computed(
                "18a",
                "Earned income. Form 1040 line 1z plus Schedule C line 31, less Schedule 1 line 15.",
                lambda p: max(0, p["1040.1z"] + p["schedule_c.31"] - p["schedule_1.15"]),
            ),
            computed(
                "19",
                f"Subtract {usd(rates.CHILD_EARNINGS_FLOOR)} from line 18a; not below 0.",
                lambda p: max(0, p["18a"] - rates.CHILD_EARNINGS_FLOOR),
            ),
            portion("20", "Earnings limit", "19", rates.CHILD_EARNINGS_RATE),
            *part(
                f"line 16b is {usd(_THREE_CHILDREN)} or more and line 20 is less than line 17",
                lambda p: p["16b"] >= _THREE_CHILDREN and p["20"] < p["17"],
                entered("21", "Payroll tax withheld: W-2 boxes 4 and 6.", _payroll_tax),
                carried("22", "Half of self-employment tax", "schedule_1.15"),
                total("23", "Payroll taxes", "21", "22"),
                carried("24", "Excess Social Security tax", "schedule_3.11"),
                excess("25", "Net payroll taxes", "23", "24"),
                computed("26", "The larger of line 20 and line 25.", lambda p: max(p["20"], p["25"])),
            ),
            computed(
                "27",
                "Additional child tax credit. The lesser of line 17 and line 20 (line 26 instead, if it is filled).",
                lambda p: min(p["17"], max(p["20"], p["26"])),
            ),
        ),
    ),
)
