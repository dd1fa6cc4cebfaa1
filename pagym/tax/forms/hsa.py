"""Form 8889: one health savings account."""

from .. import rates
from ..facts import Facts
from ..figures import dollars, usd
from ..lines import computed, entered, excess, least, optional, part, portion, repeated, total
from ..people import age, filer
from ..sheet import Form, Line, Page


def through_payroll(facts: Facts) -> int:
    return sum(w.hsa_contributions for w in facts.w2s)


def _catch_up(facts: Facts) -> int:
    return rates.HSA_CATCH_UP if facts.hsa and age(filer(facts, facts.hsa.owner)) >= rates.HSA_CATCH_UP_AGE else 0


def _married_catch_up(p: Page) -> int:
    return _catch_up(p.facts) if p.facts.spouse and p.facts.hsa and p.facts.hsa.coverage == "family" else 0


def _limit(p: Page) -> int:
    return rates.HSA_LIMIT[p.facts.hsa.coverage] + _catch_up(p.facts) - _married_catch_up(p) if p.facts.hsa else 0


_CATCH_UP = f"{usd(rates.HSA_CATCH_UP)} if the owner was {rates.HSA_CATCH_UP_AGE} or older at the end of {rates.YEAR}"

FORM_8889 = Form(
    "8889",
    "Health savings account (HSA)",
    "money went into or out of an HSA, even only through payroll",
    lambda p: p["2"] + p["9"] + p["14a"] > 0,
    (
        computed(
            "2",
            f"Your own contributions: all for {rates.YEAR} on Form 5498-SA, less W-2 box 12 code W.",
            lambda p: dollars(p.facts.hsa.contributions - through_payroll(p.facts)) if p.facts.hsa else 0,
        ),
        Line(
            "3",
            f"Limit: {usd(rates.HSA_LIMIT['self_only'])} for self-only coverage, "
            f"{usd(rates.HSA_LIMIT['family'])} for family. "
            f"Add {_CATCH_UP}, unless that goes on line 7.",
            "constant",
            False,
            _limit,
        ),
        repeated("5", "Limit after other accounts", "3"),
        repeated("6", "Your share of the limit", "5"),
        Line("7", f"Only when married with family coverage: {_CATCH_UP}.", "constant", False, _married_catch_up),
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
