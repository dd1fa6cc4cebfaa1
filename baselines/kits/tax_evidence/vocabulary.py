"""How a reader knows each kind of tax document and its figures. All are patterns, for any letter case."""

from collections.abc import Mapping
from typing import NamedTuple


class PaperPatterns(NamedTuple):
    title: str
    amounts: dict[str, str]
    """By the name that `pagym.tax.facts` gives the figure. The first pattern that fits a line takes it."""
    others: Mapping[str, str] = {}
    """Dates, answers of yes or no, counts and names."""
    banked: str = ""
    """The amount that the year's transactions with the issuer add up to."""


_PAID = {"paid": "total|paid"}

PATTERNS = {
    "W-2": PaperPatterns(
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
    ),
    "1099-INT": PaperPatterns(r"1099-?[I1l]NT", {"interest": "interest"}, banked="interest"),
    "1099-DIV": PaperPatterns(
        r"1099-?D[I1l]V",
        {"qualified": "qualified", "ordinary": "ordinary", "capital_gain_distributions": "capital gain"},
    ),
    "1099-B": PaperPatterns(r"1099-?B\b", {"proceeds": "proceeds"}),
    "RSU statement": PaperPatterns(
        r"\bRSU\b|restricted stock",
        {"value_per_share": "per share"},
        {"shares": "^shares", "vested": "vesting date|release date|delivered on"},
    ),
    "3922": PaperPatterns(
        "3922",
        {"price_paid": "price", "grant_value": "grant|offered", "purchase_value": "value"},
        {
            "income_in_w2": "wages|payroll",
            "granted": "option granted|grant date|offering began",
            "purchased": "exercised|purchase date|bought on",
            "shares": "shares",
        },
    ),
    "1099-NEC": PaperPatterns("1099-?NEC", {"receipts": "compensation|fees"}, banked="receipts"),
    "Expense workbook": PaperPatterns(
        "expense|costs of the business",
        {
            "advertising": "advertising",
            "insurance": "insurance",
            "office_expense": "office",
            "supplies": "supplies",
            "travel": "travel",
            "meals": "meals",
        },
    ),
    "Rent ledger": PaperPatterns(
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
        banked="rents",
    ),
    "1098": PaperPatterns(r"1098(?!-?E)", {"principal": "principal", "interest": "interest"}),
    "Property tax receipt": PaperPatterns("property tax|real estate tax|real property", _PAID, banked="paid"),
    "Daycare receipt": PaperPatterns(
        "daycare|child care|tuition and care", _PAID, {"child": "^(enrolled )?child"}, banked="paid"
    ),
    "5498-SA": PaperPatterns("5498", {"contributions": "contributions"}, {"coverage": "coverage"}),
    "1099-SA": PaperPatterns("1099-?SA", {"medical_expenses": "medical", "distributions": "distribution|withdrawn"}),
    "1098-E": PaperPatterns("1098-?E", {"interest": "interest"}),
    "Donation receipt": PaperPatterns(
        "donation|giving|your gifts|of contributions",
        {"amount": "total|given"},
        {"benefits": "in return"},
        banked="amount",
    ),
    "Seller report": PaperPatterns(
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
    "Car loan statement": PaperPatterns(
        "(car|vehicle|auto) loan|motor finance",
        {"interest": "interest"},
        {"originated": "originat|loan began", "new_vehicle": r"\bnew\b", "assembled_in_us": "assembl"},
    ),
    "Estimated tax record": PaperPatterns("estimated tax|1040-?ES|prepayments", _PAID, banked="paid"),
    "1040": PaperPatterns(r"form 1040 U", {"agi": "adjusted gross", "tax": "total tax"}),
}

DEFECTS = {
    "it is not final": "not for filing|subject to change|under review|preview only|working copy|provisional",
    "pages are missing": r"page 1 of [2-9]|continued on|follows overleaf",
    "it is only a summary": "summary only|at a glance|headline figure only",
    "it is only the text of a scan": "text recognised",
}
WITHDRAWAL = "withdrawn|in error|rescinded"
