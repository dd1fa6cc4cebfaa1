"""Form 2441: the dependent care credit and employer-paid care."""

from .. import rates
from ..facts import Facts, Owner
from ..figures import divide, dollars, steps_up, usd
from ..lines import computed, constant, entered, excess, least, optional, part, repeated
from ..people import dependents_under, w2s_of
from ..sheet import Form, Line, Page


def _expenses(facts: Facts) -> int:
    young = {child.name for child in dependents_under(facts, rates.CARE_AGE_LIMIT)}
    return sum(care.paid for care in facts.daycare if care.child in young)


def _benefits(facts: Facts) -> int:
    return sum(w.dependent_care_benefits for w in facts.w2s)


def _cap(p: Page) -> int:
    return rates.CARE_CAP_EACH * min(2, len(dependents_under(p.facts, rates.CARE_AGE_LIMIT)))


def _earned(p: Page, owner: Owner) -> int:
    business = p.facts.business
    profit = p["schedule_c.31"] - p["schedule_1.15"] if business and business.owner == owner else 0
    return max(0, dollars(sum(w.wages for w in w2s_of(p.facts, owner))) + profit)


def _earned_with_benefits(p: Page, owner: Owner) -> int:
    received = sum(w.dependent_care_benefits for w in w2s_of(p.facts, owner))
    return _earned(p, owner) + (divide(p["26"] * received, _benefits(p.facts)) if received else 0)


def _percent(p: Page) -> int:
    steps = steps_up(max(0, p["7"] - rates.CARE_PHASE_OUT), rates.CARE_STEP)
    return max(rates.CARE_LEAST_PERCENT, rates.CARE_TOP_PERCENT - steps)


_CAP = (
    f"{usd(rates.CARE_CAP_EACH)} for one dependent under {rates.CARE_AGE_LIMIT} and "
    f"{usd(2 * rates.CARE_CAP_EACH)} for two or more"
)
_EARNED = "W-2 box 1, plus Schedule C profit less Schedule 1 line 15 if the business is theirs"

# Either spouse may be named first on a joint return, so the lines for each one's earnings are optional.
FORM_2441 = Form(
    "2441",
    "Child and dependent care expenses",
    "its line 11 is above zero or a W-2 has an amount in box 10",
    lambda p: p["11"] > 0 or _benefits(p.facts) > 0,
    (
        computed(
            "3",
            "Expenses allowed. With W-2 box 10 benefits, do lines 12 to 31 first and copy line 31. "
            f"Otherwise what care for children under {rates.CARE_AGE_LIMIT} "
            f"cost, up to {_CAP}.",
            lambda p: p["31"] if _benefits(p.facts) else min(dollars(_expenses(p.facts)), _cap(p)),
        ),
        *part(
            "line 3 is above zero",
            lambda p: p["3"] > 0,
            optional(
                computed(
                    "4",
                    f"The taxpayer's earned income: {_EARNED}, plus their part of line 26.",
                    lambda p: _earned_with_benefits(p, "taxpayer"),
                )
            ),
            optional(
                computed(
                    "5",
                    "The spouse's earned income, worked out likewise. Without a spouse, copy line 4.",
                    lambda p: _earned_with_benefits(p, "spouse") if p.facts.spouse else p["4"],
                )
            ),
            least("6", "Expenses that earn the credit", "3", "4", "5"),
            repeated("7", "AGI", "1040.11a"),
            optional(
                computed(
                    "8",
                    f"Rate, as a whole percent: {rates.CARE_TOP_PERCENT}, less 1 for each "
                    f"{usd(rates.CARE_STEP)} or part of it by which line 7 "
                    f"is over {usd(rates.CARE_PHASE_OUT)}; at least {rates.CARE_LEAST_PERCENT}.",
                    _percent,
                )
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
            lambda p: _benefits(p.facts) > 0,
            entered("12", "Dependent care benefits: W-2 box 10.", _benefits),
            repeated("15", "Total benefits", "12"),
            entered(
                "16",
                f"What care for children under {rates.CARE_AGE_LIMIT} cost, including the part that benefits paid.",
                _expenses,
            ),
            least("17", "Benefits spent on care", "15", "16"),
            optional(computed("18", f"The taxpayer's earned income: {_EARNED}.", lambda p: _earned(p, "taxpayer"))),
            optional(
                computed(
                    "19",
                    "The spouse's earned income, worked out likewise. Without a spouse, copy line 18.",
                    lambda p: _earned(p, "spouse") if p.facts.spouse else p["18"],
                )
            ),
            least("20", "Benefits within earnings", "17", "18", "19"),
            constant("21", "Most that can be excluded", rates.CARE_EXCLUSION),
            repeated("23", "Benefits from employers", "15"),
            least("25", "Excluded benefits", "20", "21"),
            excess("26", "Taxable benefits", "23", "25"),
            Line("27", f"Expense cap: {_CAP}.", "constant", False, _cap),
            repeated("28", "Benefits that use up the cap", "25"),
            excess("29", "Cap left", "27", "28"),
            optional(excess("30", "Expenses not paid by excluded benefits", "16", "28")),
            least("31", "Expenses left for the credit", "29", "30"),
        ),
    ),
)
