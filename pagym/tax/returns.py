"""Preparing a return from a household's facts, retracing someone else's, and saying why one cannot be prepared."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, is_dataclass, replace

from pagym.tax import rates
from pagym.tax.facts import W2, Facts, FilingStatus
from pagym.tax.forms import CATALOG
from pagym.tax.forms.business import BUSINESS_LINES, RENTAL_LINES
from pagym.tax.forms.deductions import standard_deduction, through_payroll
from pagym.tax.forms.form_1040 import gains_tax
from pagym.tax.forms.investments import low_rate_income
from pagym.tax.rates import dollars, share
from pagym.tax.sheet import Amounts, FormPage, form_name, open_pages

TOLERANCE = 2  # dollars by which honest orders of rounding may differ
_AMT_MARGIN = 100
_STUDENT_AGE_LIMIT = 24


@dataclass(frozen=True)
class Return:
    """Exactly the forms that apply, each with its lines that are not zero, in whole dollars."""

    filing_status: FilingStatus
    forms: dict[str, dict[str, int]]

    def amount(self, form_id: str, line_id: str) -> int:
        """Zero for a blank line or an unfiled form; KeyError for a line that no form has."""
        return self.forms.get(form_id, {}).get(CATALOG[form_id].by_id[line_id].id, 0)

    def required(self) -> dict[str, dict[str, int]]:
        """The lines that every correct preparer fills."""
        return {
            form_id: {line_id: amount for line_id, amount in lines.items() if CATALOG[form_id].by_id[line_id].required}
            for form_id, lines in self.forms.items()
        }


def filed(pages: Mapping[str, FormPage]) -> dict[str, dict[str, int]]:
    return {
        form_id: {line.id: amount for line in page.form.lines if (amount := page[line.id])}
        for form_id, page in pages.items()
        if page.form.applies(page)
    }


def prepare(facts: Facts) -> Return:
    """The return for these facts. It is complete and unique only if `unsupported(facts)` is empty."""
    if problems := list(contradictions(facts)):
        raise ValueError(f"Cannot prepare a return: {'; '.join(problems)}.")
    return Return(facts.filing_status, filed(open_pages(CATALOG, facts, {})))


def follow_through(facts: Facts, entered: Amounts) -> dict[str, dict[str, int]]:
    """What each line of the right forms should hold, given the *other* lines that a preparer entered.

    A computed line that matches shows right arithmetic, even downstream of a wrong input. A blank required line
    counts as zero. Optional lines are always worked out afresh, so that they cannot be bent to fit a result.
    """
    given = {
        form_id: {line.id: entered.get(form_id, {}).get(line.id, 0) for line in CATALOG[form_id].lines if line.required}
        for form_id in prepare(facts).forms
    }
    pages = open_pages(CATALOG, facts, given)
    return {form_id: {line.id: line.rule(pages[form_id]) for line in CATALOG[form_id].lines} for form_id in given}


def _bad_amounts(value: object, path: str) -> Iterator[str]:
    if isinstance(value, int | float):
        if value < 0 or isinstance(value, float):
            yield f"{path} is {value}, but must be a whole number that is not negative"
    elif isinstance(value, tuple | list):
        for index, item in enumerate(value):
            yield from _bad_amounts(item, f"{path}[{index}]")
    elif is_dataclass(value) or isinstance(value, Mapping):
        for name, item in (value if isinstance(value, Mapping) else vars(value)).items():
            if item and not isinstance(item, str) and not (isinstance(item, int) and item > 0):
                yield from _bad_amounts(item, f"{path}.{name}")


def contradictions(facts: Facts) -> Iterator[str]:
    """What no set of real documents could show."""
    yield from _bad_amounts(facts, "facts")
    if facts.filing_status not in rates.STANDARD_DEDUCTION:
        yield f"filing status {facts.filing_status!r} is not one of {', '.join(rates.STANDARD_DEDUCTION)}"
    if (facts.filing_status == "married_filing_jointly") != (facts.spouse is not None):
        yield "a joint return needs a spouse, and no other return has one"
    if facts.filing_status == "head_of_household" and not facts.dependents:
        yield "a head of household needs a dependent"
    owners = {paper.owner for paper in (*facts.w2s, facts.business, facts.hsa) if paper}
    for owner in sorted(owners - ({"taxpayer", "spouse"} if facts.spouse else {"taxpayer"})):
        yield f"a document belongs to {owner!r}, who is not on the return"
    if any(person.born.year > rates.YEAR for person in facts.dependents):
        yield f"a dependent was born after {rates.YEAR}"
    for child in sorted({care.child for care in facts.daycare} - {person.name for person in facts.dependents}):
        yield f"daycare names {child!r}, who is not a dependent"
    if any(paper.qualified > paper.ordinary for paper in facts.dividends):
        yield "qualified dividends exceed ordinary dividends"
    if any(sale.sold.year != rates.YEAR or sale.sold < sale.acquired for sale in facts.sales):
        yield f"a sale is dated outside {rates.YEAR} or before its purchase"
    if through_payroll(facts) > (facts.hsa.contributions if facts.hsa else 0):
        yield "W-2 box 12 code W exceeds the HSA's contributions, which include it"
    if facts.hsa and facts.hsa.coverage not in rates.HSA_LIMIT:
        yield f"HSA coverage {facts.hsa.coverage!r} is not one of {', '.join(rates.HSA_LIMIT)}"
    for schedule, source, lines in (("C", facts.business, BUSINESS_LINES), ("E", facts.rental, RENTAL_LINES)):
        for name in source.expenses if source else ():
            if name not in lines:
                yield f"Schedule {schedule} has no category {name!r}"


def unsupported(facts: Facts) -> list[str]:
    """Why the return needs a form that is not here, or has no one right answer. Each reads "topic: detail"."""
    if problems := [f"contradiction: {problem}" for problem in contradictions(facts)]:
        return problems
    pages = open_pages(CATALOG, facts, {})
    main = pages["1040"]
    return [*_other_forms(main), *_open_questions(main), *_near_ties(main), *_cliffs(facts, pages)]


def _other_forms(p: FormPage) -> Iterator[str]:
    facts, agi = p.facts, p["11a"]
    if agi < rates.EIC_CEILINGS[min(3, len(facts.dependents_under(_STUDENT_AGE_LIMIT)))][p.status]:
        yield "earned income credit: income is low enough to qualify"
    if agi < rates.SAVERS_CREDIT_CEILING[p.status] and any(w.medicare_wages > w.wages for w in facts.w2s):
        yield "saver's credit: retirement deferrals at an income low enough to qualify"
    if (minimum := _tentative_minimum_tax(p)) and minimum > p["16"] - _AMT_MARGIN:
        yield "alternative minimum tax: it is owed, or nearly"
    if facts.rental and p["schedule_e.21"] <= TOLERANCE:
        yield "rental loss: the passive loss limits would apply"
    if facts.business and p["schedule_c.31"] <= TOLERANCE:
        yield "business loss: it would be carried forward on Form 8995"
    if p["8995.2"] > 0 and p["8995.11"] > rates.QBI_THRESHOLD[p.status] - TOLERANCE:
        yield "QBI threshold: taxable income calls for Form 8995-A"
    if _may_owe_penalty(p):
        yield "underpayment penalty: payments reach no safe harbor"
    if facts.hsa and facts.hsa.contributions > 100 * p["8889.8"]:
        yield "HSA: contributions exceed the limit"
    if p.files("schedule_a"):
        if p["schedule_a.12"] > rates.NONCASH_GIFT_LIMIT:
            yield "gifts: goods of this value need Form 8283"
        if 5 * p["schedule_a.14"] > agi:
            yield "gifts: above a fifth of AGI, the income limits may apply"
        if sum(m.principal for m in facts.mortgages) > 100 * rates.MORTGAGE_DEBT_LIMIT:
            yield "mortgage: the debt is over the limit for deducting all its interest"


def _tentative_minimum_tax(p: FormPage) -> int:
    disallowed = p["schedule_a.7"] if p.files("schedule_a") else p["12e"]
    income = p["11a"] - p["14"] + disallowed + p["schedule_1a.37"]
    exemption = max(0, rates.AMT_EXEMPTION[p.status] - max(0, income - rates.AMT_PHASE_OUT[p.status]) // 4)
    base = max(0, income - exemption)
    gains = min(base, low_rate_income(p))
    low = min(base - gains, rates.AMT_LOW_RATE_TOP)
    ordinary_part = share(low, rates.AMT_RATES[0]) + share(base - gains - low, rates.AMT_RATES[1])
    return ordinary_part + gains_tax(max(0, p["15"] - low_rate_income(p)), gains, p.status)


def _may_owe_penalty(p: FormPage) -> bool:
    tax, withheld = p["24"] - p["28"], p["25d"] + p["31"]
    if tax - withheld < rates.PENALTY_FLOOR - TOLERANCE:
        return False
    harbor = share(tax, 9000)
    if p.facts.prior_year_tax is not None:
        # 110% is the harbor for high earners, and is safe whatever last year's income was.
        harbor = min(harbor, share(dollars(p.facts.prior_year_tax), 11_000))
    return withheld + p["26"] < harbor + TOLERANCE


def _open_questions(p: FormPage) -> Iterator[str]:
    facts = p.facts
    if any((child.born.month, child.born.day) == (1, 1) for child in facts.dependents):
        yield "birthday: rules differ on the age of someone born on January 1"
    turning = {child.name for child in facts.dependents if child.age == rates.CARE_AGE_LIMIT}
    if turning and (facts.daycare or p["2441.12"]):
        yield f"daycare: a child turned {rates.CARE_AGE_LIMIT} during the year"
    if p["2441.12"] > p["2441.16"]:
        yield "daycare: benefits exceed expenses, so some may have been forfeited"
    if facts.hsa:
        if facts.hsa.owner in facts.seniors:
            yield "HSA: the owner is old enough for Medicare"
        if facts.hsa.medical_expenses > facts.hsa.distributions:
            yield "HSA: more was spent from the account than was taken out"
        if any(w.hsa_contributions for w in facts.w2s if w.owner != facts.hsa.owner):
            yield "HSA: each spouse has an account, and would need their own Form 8889"
    if any(w.tips and w.medicare_wages > 100 * rates.SOCIAL_SECURITY_BASE for w in facts.w2s):
        yield "tips: above the wage base, W-2 box 7 leaves some out"
    for jobs in (facts.w2s_of("taxpayer"), facts.w2s_of("spouse")):
        employers = [w.employer for w in jobs if w.employer]
        if len(set(employers)) < len(employers):
            yield "wages: one person has two W-2s from one employer"
    if p["15"] == 0:
        yield "no taxable income: forms for unusable deductions and credits are a matter of taste"
    elif p["8936.9"] + p["8936.14"] > 0 and not p.files("8936"):
        yield "clean vehicle: no tax is left for the credit"


def _near_ties(p: FormPage) -> Iterator[str]:
    gaps = {
        "itemized and standard deductions": p["schedule_a.17"] - standard_deduction(p.facts),
        "the Schedule B threshold": max(p["2b"], p["3b"]) - rates.SCHEDULE_B_THRESHOLD,
        "the floor of self-employment tax": p["schedule_se.4c"] - rates.SE_FLOOR,
        "refund and amount owed": p["33"] - p["24"],
    }
    if p["8959.1"]:
        gaps["the Form 8959 threshold"] = p["8959.4"] + p["8959.8"] - p["8959.5"]
    yield from (f"near tie: {name}" for name, gap in gaps.items() if abs(gap) <= TOLERANCE)
    if p["8959.6"] + p["8959.12"] > 0 and p["8959.18"] <= TOLERANCE:
        yield "near tie: Additional Medicare Tax rounds to almost nothing"


def _cliffs(facts: Facts, pages: Mapping[str, FormPage]) -> Iterator[str]:
    """Moves income a little either way, which finds every step at once: table rows, phase-outs and form thresholds."""
    forms = filed(pages)
    for form_id, lines in forms.items():
        if all(abs(amount) <= TOLERANCE for amount in lines.values()):
            yield f"near tie: {form_name(form_id)} holds almost nothing"
    for nudge in (-TOLERANCE, TOLERANCE):
        moved = open_pages(CATALOG, replace(facts, w2s=(*facts.w2s, W2(wages=100 * nudge))), {})
        for form_id, page in moved.items():
            if page.form.applies(page) != (form_id in forms):
                yield f"rounding cliff: ${TOLERANCE} of income decides whether {form_name(form_id)} is filed"
                return
        for form_id in forms:
            for line in CATALOG[form_id].lines:
                # A smooth line follows the nudge, and its own rounding can add a dollar.
                if line.required and abs(moved[form_id][line.id] - pages[form_id][line.id]) > TOLERANCE + 1:
                    yield f"rounding cliff: ${TOLERANCE} of income makes {form_name(form_id)} line {line.id} jump"
                    return
