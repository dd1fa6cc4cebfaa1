"""The credits: dependent care (Form 2441), children and other dependents (Schedule 8812), a clean vehicle (8936)."""

from pagym.tax import rates
from pagym.tax.facts import Facts, Owner
from pagym.tax.rates import divide, dollars, steps_up, usd
from pagym.tax.sheet import (
    Form,
    FormLine,
    FormPage,
    carried,
    computed,
    constant,
    counted,
    difference,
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


def _care_expenses(facts: Facts) -> int:
    young = {child.name for child in facts.dependents_under(rates.CARE_AGE_LIMIT)}
    return sum(care.paid for care in facts.daycare if care.child in young)


def _care_benefits(facts: Facts) -> int:
    return sum(w.dependent_care_benefits for w in facts.w2s)


def _care_cap(p: FormPage) -> int:
    return rates.CARE_CAP_EACH * min(2, len(p.facts.dependents_under(rates.CARE_AGE_LIMIT)))


def _earned(p: FormPage, owner: Owner) -> int:
    business = p.facts.business
    profit = p["schedule_c.31"] - p["schedule_1.15"] if business and business.owner == owner else 0
    return max(0, dollars(sum(w.wages for w in p.facts.w2s_of(owner))) + profit)


def _earned_with_benefits(p: FormPage, owner: Owner) -> int:
    received = sum(w.dependent_care_benefits for w in p.facts.w2s_of(owner))
    return _earned(p, owner) + (divide(p["26"] * received, _care_benefits(p.facts)) if received else 0)


def _care_percent(p: FormPage) -> int:
    steps = steps_up(max(0, p["7"] - rates.CARE_PHASE_OUT), rates.CARE_STEP)
    return max(rates.CARE_LEAST_PERCENT, rates.CARE_TOP_PERCENT - steps)


_CARE_CAP = (
    f"{usd(rates.CARE_CAP_EACH)} for one dependent under {rates.CARE_AGE_LIMIT} and "
    f"{usd(2 * rates.CARE_CAP_EACH)} for two or more"
)
_EARNED = "W-2 box 1, plus Schedule C profit less Schedule 1 line 15 if the business is theirs"

# Either spouse may be named first on a joint return, so the lines for each one's earnings are optional.
FORM_2441 = Form(
    "2441",
    "Child and dependent care expenses",
    filed_when="its line 11 is above zero or a W-2 has an amount in box 10",
    applies=lambda p: p["11"] > 0 or _care_benefits(p.facts) > 0,
    lines=(
        computed(
            "3",
            "Expenses allowed. With W-2 box 10 benefits, do lines 12 to 31 first and copy line 31. "
            f"Otherwise what care for children under {rates.CARE_AGE_LIMIT} cost, up to {_CARE_CAP}.",
            lambda p: p["31"] if _care_benefits(p.facts) else min(dollars(_care_expenses(p.facts)), _care_cap(p)),
        ),
        *part(
            "line 3 is above zero",
            lambda p: p["3"] > 0,
            working(
                "4",
                f"The taxpayer's earned income: {_EARNED}, plus their part of line 26.",
                lambda p: _earned_with_benefits(p, "taxpayer"),
            ),
            working(
                "5",
                "The spouse's earned income, worked out likewise. Without a spouse, copy line 4.",
                lambda p: _earned_with_benefits(p, "spouse") if p.facts.spouse else p["4"],
            ),
            least("6", "Expenses that earn the credit", "3", "4", "5"),
            repeated("7", "AGI", "1040.11a"),
            working(
                "8",
                f"Rate, as a whole percent: {rates.CARE_TOP_PERCENT}, less 1 for each "
                f"{usd(rates.CARE_STEP)} or part of it by which line 7 "
                f"is over {usd(rates.CARE_PHASE_OUT)}; at least {rates.CARE_LEAST_PERCENT}.",
                _care_percent,
            ),
            computed(
                "9a", "Credit before the limit. Line 8 percent of line 6.", lambda p: divide(p["6"] * p["8"], 100)
            ),
            repeated("9c", "Total before the limit", "9a"),
            repeated("10", "Tax limit", "1040.18"),
            least("11", "Dependent care credit", "9c", "10"),
        ),
        *part(
            "a W-2 has an amount in box 10",
            lambda p: _care_benefits(p.facts) > 0,
            entered("12", "Dependent care benefits: W-2 box 10.", _care_benefits),
            repeated("15", "Total benefits", "12"),
            entered(
                "16",
                f"What care for children under {rates.CARE_AGE_LIMIT} cost, including the part that benefits paid.",
                _care_expenses,
            ),
            least("17", "Benefits spent on care", "15", "16"),
            working("18", f"The taxpayer's earned income: {_EARNED}.", lambda p: _earned(p, "taxpayer")),
            working(
                "19",
                "The spouse's earned income, worked out likewise. Without a spouse, copy line 18.",
                lambda p: _earned(p, "spouse") if p.facts.spouse else p["18"],
            ),
            least("20", "Benefits within earnings", "17", "18", "19"),
            constant("21", "Most that can be excluded", rates.CARE_EXCLUSION),
            repeated("23", "Benefits from employers", "15"),
            least("25", "Excluded benefits", "20", "21"),
            excess("26", "Taxable benefits", "23", "25"),
            looked_up("27", f"Expense cap: {_CARE_CAP}.", _care_cap),
            repeated("28", "Benefits that use up the cap", "25"),
            excess("29", "Cap left", "27", "28"),
            optional(excess("30", "Expenses not paid by excluded benefits", "16", "28")),
            least("31", "Expenses left for the credit", "29", "30"),
        ),
    ),
)


def _children(p: FormPage) -> int:
    return len(p.facts.dependents_under(rates.CHILD_AGE_LIMIT))


def _payroll_tax(facts: Facts) -> int:
    return sum(w.social_security_withheld + w.medicare_withheld for w in facts.w2s)


_THREE_CHILDREN = 3 * rates.CHILD_REFUNDABLE

SCHEDULE_8812 = Form(
    "schedule_8812",
    "Credits for children and other dependents",
    filed_when="its line 12 is above zero",
    applies=lambda p: p["12"] > 0,
    lines=(
        repeated("1", "AGI", "1040.11a"),
        carried("3", "Modified AGI", "1"),
        # Lines 5 and 7 show whether the optional counts are right.
        counted("4", f"Number of children under {rates.CHILD_AGE_LIMIT} on December 31, {rates.YEAR}.", _children),
        multiple("5", "Credit for children", "4", rates.CHILD_CREDIT),
        counted("6", "Number of other dependents.", lambda p: len(p.facts.dependents) - _children(p)),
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


def _vehicle_credit(p: FormPage, *, new: bool) -> int:
    vehicle = p.facts.clean_vehicle
    income_limit = rates.NEW_VEHICLE_MAGI if new else rates.USED_VEHICLE_MAGI
    if vehicle is None or vehicle.new != new or min(p["2"], p["4"]) > income_limit[p.status]:
        return 0
    if vehicle.acquired >= rates.VEHICLE_ACQUIRED_BEFORE or vehicle.placed_in_service.year != rates.YEAR:
        return 0
    if not vehicle.new:
        credit = min(rates.USED_VEHICLE_CAP, divide(vehicle.price * rates.USED_VEHICLE_RATE, 100 * 10_000))
        return credit if vehicle.price <= 100 * rates.USED_VEHICLE_PRICE else 0
    if vehicle.price > 100 * (rates.NEW_TRUCK_PRICE if vehicle.van_suv_or_pickup else rates.NEW_CAR_PRICE):
        return 0
    return rates.NEW_VEHICLE_HALF_CREDIT * (vehicle.meets_minerals_test + vehicle.meets_battery_test)


def _vehicle_lines(first: int, age: str) -> list[FormLine]:
    """The five lines from the credit for a "new" or "used" vehicle to the part of it that the tax can absorb."""
    credit, tax, taken, left, allowed = (str(first + offset) for offset in range(5))
    label = f"Credit for a {age} vehicle, by the clean vehicle rules."
    limit = part(
        f"line {credit} is above zero",
        lambda p: p[credit] > 0,
        repeated(tax, "Tax", "1040.18"),
        carried(taken, "Credits taken first", "schedule_3.2"),
        excess(left, "Tax left", tax, taken),
        least(allowed, f"{age.capitalize()} clean vehicle credit", credit, left),
    )
    return [computed(credit, label, lambda p: _vehicle_credit(p, new=age == "new")), *limit]


FORM_8936 = Form(
    "8936",
    "Clean vehicle credits",
    filed_when="its line 13 or 18 is above zero",
    applies=lambda p: p["13"] + p["18"] > 0,
    lines=(
        repeated("1a", "AGI", "1040.11a"),
        carried("2", f"Modified AGI for {rates.YEAR}", "1a"),
        entered(
            "3a",
            f"AGI on the {rates.YEAR - 1} return (its line 11).",
            lambda f: f.clean_vehicle.prior_year_magi if f.clean_vehicle else 0,
        ),
        repeated("4", f"Modified AGI for {rates.YEAR - 1}", "3a"),
        *_vehicle_lines(9, "new"),
        *_vehicle_lines(14, "used"),
    ),
)
