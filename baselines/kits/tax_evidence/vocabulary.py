"""How a reader knows each kind of tax document and its figures. All are patterns, for any letter case."""

from typing import NamedTuple


class Reading(NamedTuple):
    title: str
    amounts: dict[str, str]
    """By the name that `pagym.tax.facts` gives the figure. The first pattern that fits a line takes it."""
    others: dict[str, str]
    """Dates, answers of yes or no, counts and names."""
    banked: str = ""
    """The amount that the year's transactions with the issuer add up to."""


_PAID = {"paid": "total|paid"}

READINGS = {
    "W-2": Reading(
        r"\bW-?2\b",
        {
            "social_security_withheld": "social security (tax|withh)",
            "social_security_wages": "social security (wages|pay)|wages for social",
            "medicare_withheld": "medicare (tax|withh)",
            "medicare_wages": "medicare",
            "wages": "other compensation|taxable",
            "federal_withheld": "federal",
            "tips": "tips",
            "dependent_care_benefits": "dependent care",
            "hsa_contributions": "code W",
            "overtime_premium": "overtime",
            "state_withheld": "state",
        },
        {},
    ),
    "1099-INT": Reading(r"1099-?[I1l]NT", {"interest": "interest"}, {}, "interest"),
    "1099-DIV": Reading(
        r"1099-?D[I1l]V",
        {"qualified": "qualified", "ordinary": "ordinary", "capital_gain_distributions": "capital gain"},
        {},
    ),
    "1099-B": Reading(r"1099-?B\b", {"proceeds": "proceeds"}, {}),
    "RSU statement": Reading(
        r"\bRSU\b|restricted stock",
        {"value_per_share": "per share"},
        {"shares": "^shares", "vested": "vesting date|release date|delivered on"},
    ),
    "3922": Reading(
        "3922",
        {"price_paid": "price", "grant_value": "grant|offered", "purchase_value": "value"},
        {
            "income_in_w2": "wages|payroll",
            "granted": "option granted|grant date|offering began",
            "purchased": "exercised|purchase date|bought on",
            "shares": "shares",
        },
    ),
    "1099-NEC": Reading("1099-?NEC", {"receipts": "compensation|fees"}, {}, "receipts"),
    "Expense workbook": Reading(
        "expense|costs of the business",
        {
            "advertising": "advertising",
            "insurance": "insurance",
            "office_expense": "office",
            "supplies": "supplies",
            "travel": "travel",
            "meals": "meals",
        },
        {},
    ),
    "Rent ledger": Reading(
        r"\brent|tenancy",
        {
            "rents": r"\brents?\b",
            "insurance": "insurance",
            "management_fees": "management",
            "repairs": "repair",
            "taxes": "taxes",
            "depreciation": "depreciation",
        },
        {"address": "^(rental )?property"},
        "rents",
    ),
    "1098": Reading(r"1098(?!-?E)", {"principal": "principal", "interest": "interest"}, {}),
    "Property tax receipt": Reading("property tax|real estate tax|real property", _PAID, {}, "paid"),
    "Daycare receipt": Reading("daycare|child care|tuition and care", _PAID, {"child": "^(enrolled )?child"}, "paid"),
    "5498-SA": Reading("5498", {"contributions": "contributions"}, {"coverage": "coverage"}),
    "1099-SA": Reading("1099-?SA", {"medical_expenses": "medical", "distributions": "distribution|withdrawn"}, {}),
    "1098-E": Reading("1098-?E", {"interest": "interest"}, {}),
    "Donation receipt": Reading(
        "donation|giving|your gifts|of contributions", {"amount": "total|given"}, {"benefits": "in return"}, "amount"
    ),
    "Seller report": Reading(
        "clean vehicle|time-of-sale|vehicle sale",
        {"price": "price"},
        {
            "new": r"\bnew\b",
            "acquired": "contract|acquired",
            "placed_in_service": "in service",
            "van_suv_or_pickup": "pickup",
            "meets_minerals_test": "minerals",
            "meets_battery_test": "battery",
            "transferred": "transfer",
        },
    ),
    "Car loan statement": Reading(
        "(car|vehicle|auto) loan|motor finance",
        {"interest": "interest"},
        {"originated": "originat|loan began", "new_vehicle": r"\bnew\b", "assembled_in_us": "assembl"},
    ),
    "Estimated tax record": Reading("estimated tax|1040-?ES|prepayments", _PAID, {}, "paid"),
    "1040": Reading(r"form 1040 U", {"agi": "adjusted gross", "tax": "total tax"}, {}),
}

DEFECTS = {
    "it is not final": "not for filing|subject to change|under review|preview only|working copy|provisional",
    "pages are missing": r"page 1 of [2-9]|continued on|follows overleaf",
    "it is only a summary": "summary only|at a glance|headline figure only",
    "it is only the text of a scan": "text recognised",
}
WITHDRAWAL = "withdrawn|in error|rescinded"
