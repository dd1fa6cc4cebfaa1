"""Compares pagym.tax with OpenTaxSolver (OTS), line by line. OTS is GPL, so only tests may use it.

OTS's forms are chained through its own results. It is handed what it cannot work out: a sale's true basis, the
vehicle credit before its tax limit, excess Social Security tax, the rental's profit and the HSA limit. Each
document total is rounded before it goes in, as the IRS asks; OTS keeps the cents of what it computes.
"""

import math
import os
from collections import defaultdict
from typing import NamedTuple

from tenforty import core, models, otslib

from pagym.tax import CATALOG, TOLERANCE, prepare, stock
from pagym.tax.forms.business import BUSINESS_LINES

STATUS = {"single": "Single", "married_filing_jointly": "Married/Joint", "head_of_household": "Head_of_House"}
PREFIX_IN_1040 = {
    "1040": "L",
    "schedule_1": "S1_",
    "schedule_1a": "S1A_",
    "schedule_2": "S2_",
    "schedule_3": "S3_",
    "schedule_a": "A",
    "schedule_b": "B",
    "schedule_d": "D",
}
# OTS prints these two under other names: last year's for 12e, and a misprint for 17c.
PRINTED_AS = {"L12e": "L12", "S2_17c": "S2_17b"}


class Disagreement(NamedTuple):
    form: str
    line: str
    ours: int
    theirs: float
    explanation: str | None


class Comparison(NamedTuple):
    compared: list[tuple[str, str]]
    disagreements: list[Disagreement]

    @property
    def unexplained(self):
        return [d for d in self.disagreements if d.explanation is None]


def compare(facts):
    """Every required line that either side fills, on the forms that pagym files, and those more than $2 apart."""
    ours = prepare(facts)
    theirs = _solve(facts, ours)
    compared, disagreements = [], []
    for form in ours.forms:
        if form not in theirs:
            continue
        for line in CATALOG[form].lines:
            mine, other = ours.amount(form, line.id), theirs[form][line.id]
            if line.required and (mine or other):
                compared.append((form, line.id))
                if abs(mine - other) > TOLERANCE:
                    disagreements.append(
                        Disagreement(form, line.id, mine, other, _explain(form, line.id, ours, theirs))
                    )
    return Comparison(compared, disagreements)


def _explain(form, line, ours, theirs):
    mine, other = ours.amount(form, line), theirs[form][line]
    if (form, line) == ("schedule_1a", "30"):
        # The form rounds the steps up and takes $200 for each; OTS rounds down and takes $300.
        page = theirs[form]
        if abs(mine - _car_loan_by_the_form(page["24"], page["27"])) <= TOLERANCE:
            return "car-loan phase-out"
    if (form, line) == ("schedule_1", "21") and mine == 0:
        # When the deduction phases out entirely, OTS prints only the interest paid, which its own total leaves out.
        page = theirs[form]
        if abs(page["26"] - page["13"] - page["15"]) < 0.02:
            return "student loan interest printed but not deducted"
    if other % 1 and abs(mine - other) < TOLERANCE + 1:
        # OTS keeps the cents of each sale and of self-employment tax; the forms' roundings can all fall one way.
        return "cents kept"
    # OTS works through parts that the form says to skip. No result depends on them, and the results are compared.
    skipped = {
        "2441": line == "6" and not ours.amount("2441", "3"),
        "8889": line == "12" and not ours.amount("8889", "2") + ours.amount("8889", "9"),
        "8959": line == "11" and "schedule_se" not in ours.forms,
        "schedule_8812": line in ("16a", "16b", "18a", "19", "20") and not ours.amount("schedule_8812", "17"),
        "schedule_1a": line == "35" and not theirs["schedule_1a"]["37"],
    }
    if mine == 0 and other and skipped.get(form):
        return "part that does not apply"
    return None


def _car_loan_by_the_form(interest, over_threshold):
    return max(0, interest - 200 * math.ceil(over_threshold / 1000))


def _whole(cents):
    return (cents + 50) // 100


def _sum(papers, box):
    return _whole(sum(getattr(paper, box) for paper in papers))


def _evaluate(form, text, federal_text):
    """In a process of its own, because OTS keeps state between calls and crashes on bad input."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            with open(writer, "w") as pipe:
                pipe.write(otslib._evaluate_form(2025, form.replace("Form_", "f"), text, fed_form_text=federal_text))
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader) as pipe:
        output = pipe.read()
    os.waitpid(child, 0)
    assert output, f"OpenTaxSolver failed on {form} with this input:\n{text}"
    return output


def _run(form, values, federal=None):
    text = core.generate_ots_return(values, models.OTS_FORM_CONFIG[2025, form])
    output = _evaluate(form, text, federal and federal["text"])
    lines = defaultdict(float, text=output)
    for row in output.splitlines():
        words = row.split()
        if len(words) > 2 and words[1] == "=" and words[2].lstrip("-").replace(".", "").isdigit():
            lines[words[0]] = float(words[2])
    return lines


def _by_line(form, printed, prefix="L"):
    names = {line.id: prefix + line.id.replace("_", "") for line in CATALOG[form].lines}
    return {line: printed[PRINTED_AS.get(name, name)] for line, name in names.items()}


def _aged(person):
    return "Y" if person and person.born.isoformat() < "1961-01-02" else "N"


def _sales(facts):
    values = defaultdict(str)
    direct = defaultdict(int)
    for sale in facts.sales:
        correction = stock.adjustment(sale)
        if sale.basis_reported and not correction and not facts.choices.list_every_sale:
            row = "D8a" if stock.is_long_term(sale) else "D1a"
            direct[row + "d"] += sale.proceeds
            direct[row + "e"] += sale.basis
            continue
        values["CapGains-A/D" if sale.basis_reported else "CapGains-B/E"] += (
            f"\n-{stock.listed_basis(sale) / 100} {sale.acquired:%m-%d-%Y}\n{sale.proceeds / 100} "
            f"{sale.sold:%m-%d-%Y}\n" + (f"B {correction / 100}\n" if correction else "~ ~\n")
        )
    return {**values, **{line: _whole(cents) for line, cents in direct.items()}}


def _documents(facts, ours):
    w2s, loan = facts.w2s, facts.car_loan
    values = {
        "Status": STATUS[facts.filing_status],
        "You_65+Over?": _aged(facts.taxpayer),
        "Spouse_65+Over?": _aged(facts.spouse),
        "L1a": _sum(w2s, "wages"),
        "L2a": _sum(facts.interest, "tax_exempt"),
        "L2b": _sum(facts.interest, "interest"),
        "L3a": _sum(facts.dividends, "qualified"),
        "L3b": _sum(facts.dividends, "ordinary"),
        "D13": _sum(facts.dividends, "capital_gain_distributions"),
        "L25a": _sum(w2s, "federal_withheld"),
        "L25b": _sum((*facts.interest, *facts.dividends), "federal_withheld"),
        "L26": _whole(sum(facts.estimated_payments)),
        "S1_8k": ours.amount("schedule_1", "8k"),
        "S1_21": _whole(facts.student_loan_interest),
        "S1A_4a": _sum(w2s, "tips"),
        "S1A_14a": _sum(w2s, "overtime_premium"),
        "S3_11": ours.amount("schedule_3", "11"),
        "A1": _whole(facts.medical_expenses),
        "A5a": _whole(sum(w.state_withheld for w in w2s) + facts.state_tax_payments),
        "A5b": _whole(facts.property_tax),
        "A8a": _whole(sum(m.interest + m.points for m in facts.mortgages)),
        "A11": _sum([g for g in facts.gifts if g.cash], "amount"),
        "A12": _sum([g for g in facts.gifts if not g.cash], "amount"),
        **_sales(facts),
    }
    if loan and loan.new_vehicle and loan.assembled_in_us and loan.originated.year > 2024:
        values |= {"S1A_22a": "VIN", "S1A_22aiii": _whole(loan.interest)}
    if facts.rental:
        values["S1_5"] = _whole(facts.rental.rents) - sum(map(_whole, facts.rental.expenses.values()))
    return values


def _business(facts, main, forms):
    business = facts.business
    values = {"L1": _whole(business.receipts)}
    for category, cents in business.expenses.items():
        name = "L48a_amnt" if category == "other" else "L" + BUSINESS_LINES[category][0]
        values[name] = _whole(cents // 2 if category == "meals" else cents)
    profit = forms["schedule_c"] = _run("US_1040_Sched_C", values)
    wages = _whole(sum(w.social_security_wages + w.tips for w in facts.w2s if w.owner == business.owner))
    tax = forms["schedule_se"] = _run("US_1040_Sched_SE", {"L2": profit["L31"], "L8a": wages})
    main["S1_3"] = profit["L31"]
    # OTS leaves the $400 floor to its user.
    if tax["L4c"] >= 400:
        main |= {"S1_15": tax["L13"], "S2_4": tax["L12"]}


def _hsa(facts, ours, main, forms):
    hsa, payroll = facts.hsa, sum(w.hsa_contributions for w in facts.w2s)
    limit = ours.amount("8889", "3")
    page = forms["8889"] = _run(
        "HSA_Form_8889",
        {
            "L1:": "Family" if hsa.coverage == "family" else "Self-Only",
            "L2": _whole(hsa.contributions - payroll),
            "L3": limit,
            "L6": limit,
            "L7": ours.amount("8889", "7"),
            "L9": _whole(payroll),
            "L14a": _whole(hsa.distributions),
            "L15": _whole(hsa.medical_expenses),
        },
    )
    main |= {"S1_13": page["L13"], "S1_8f": page["L16"], "S2_17c": page["L17b"]}


def _care(facts, main, federal):
    young = [child.name for child in facts.dependents if child.born.year >= 2013]
    benefits = _sum(facts.w2s, "dependent_care_benefits")
    spouse_jobs = [w for w in facts.w2s if w.owner == "spouse"]
    taxable = main.get("L1e", 0)
    spouses_part = taxable * _sum(spouse_jobs, "dependent_care_benefits") / benefits if benefits else 0
    values = {
        "NumCP": 1,
        "NumQP": min(2, len(young)),
        "L12": benefits,
        "DepPlanBen": 5000,
        "SpseEI1040": _sum(spouse_jobs, "wages") + spouses_part,
        "L18EISub": taxable - spouses_part,
        "L19EISub": spouses_part,
        "Dep1QualExp": _sum([care for care in facts.daycare if care.child in young], "paid"),
    }
    values |= {f"Dep{number + 1}FirstName:": "Child" for number in range(values["NumQP"])}
    if facts.business:
        values["SpseEISchSE" if facts.business.owner == "spouse" else "YourEISchSE"] = main["S1_3"] - main.get(
            "S1_15", 0
        )
    return _run("Form_2441", values, federal)


def _qbi(facts, main, federal):
    income = main.get("S1_3", 0) - main.get("S1_15", 0) + main.get("S1_5", 0) * facts.choices.rent_is_qbi
    gains = federal["L3a"] + max(0, min(federal["D15"], federal["D16"]))
    return _run(
        "Form_8995", {"FileName1040": "__FED_FILENAME__", "L1_i_a:": "All", "L1_i_c": income, "L12": gains}, federal
    )


def _surtaxes(facts, main, federal, forms):
    status = {"Status": main["Status"]}
    earnings = forms["schedule_se"]["L6"] if "S2_4" in main else 0
    medicare = forms["8959"] = _run(
        "Form_8959",
        {
            **status,
            "L1": _sum(facts.w2s, "medicare_wages"),
            "L8": earnings,
            "L19": _sum(facts.w2s, "medicare_withheld"),
        },
    )
    investment = forms["8960"] = _run(
        "Form_8960",
        {
            **status,
            "Entity": "Individual",
            **dict.fromkeys(("Sec6013g", "Sec6013h", "Sec1141_10g"), "No"),
            "L1": federal["L2b"],
            "L2": federal["L3b"],
            "L4a": main.get("S1_5", 0),
            "L5a": federal["L7a"],
            "L13": federal["L11a"],
        },
    )
    main |= {"S2_11": medicare["L18"], "L25c": medicare["L24"], "S2_12": investment["L17"]}


def _credits(facts, ours, main, federal, forms):
    left = federal["L18"]
    if facts.daycare:
        forms["2441"] = _care(facts, main, federal)
        main["S3_2"] = forms["2441"]["L11"]
        left -= main["S3_2"]
    for line, credit in (("S3_6f", ours.amount("8936", "9")), ("S3_6m", ours.amount("8936", "14"))):
        main[line] = min(left, credit)
        left -= main[line]
    children = sum(child.born.year >= 2009 for child in facts.dependents)
    page = forms["schedule_8812"] = _run(
        "Form_8812",
        {
            "Status": main["Status"],
            "L1": federal["L11a"],
            "L4": children,
            "L6": len(facts.dependents) - children,
            "L13": left,
            "L18a": federal["L1z"] + main.get("S1_3", 0) - main.get("S1_15", 0),
            "L21": _whole(sum(w.social_security_withheld + w.medicare_withheld for w in facts.w2s)),
            "L22": main.get("S1_15", 0),
            "L24": main["S3_11"],
        },
    )
    main |= {"L19": page["L14"], "L28": page["L27"]}


def _solve(facts, ours):
    main, forms = _documents(facts, ours), {}
    if facts.business:
        _business(facts, main, forms)
    if facts.hsa:
        _hsa(facts, ours, main, forms)
    if facts.daycare:
        main["L1e"] = _care(facts, main, _run("US_1040", main))["L26"]
    federal = uncorrected = _run("US_1040", main)
    if federal["S1A_27"]:
        # Offsets OTS's car-loan mistake in its input, so that the lines downstream can still be compared.
        right = _car_loan_by_the_form(federal["S1A_24"], federal["S1A_27"])
        main["S1A_22aiii"] = right and right + federal["S1A_29"]
        federal = _run("US_1040", main)
    if facts.business or facts.rental:
        forms["8995"] = _qbi(facts, main, federal)
        main["L13a"] = forms["8995"]["L15"]
        federal = _run("US_1040", main)
    _surtaxes(facts, main, federal, forms)
    _credits(facts, ours, main, federal, forms)
    federal = _run("US_1040", main)
    lines = {form: _by_line(form, printed) for form, printed in forms.items()}
    lines |= {form: _by_line(form, federal, prefix) for form, prefix in PREFIX_IN_1040.items()}
    lines["schedule_1a"] |= {line: uncorrected[f"S1A_{line}"] for line in ("23", "24", "27", "30")}
    return lines
