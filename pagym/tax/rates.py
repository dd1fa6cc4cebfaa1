"""The figures of tax year 2025, after P.L. 119-21, and how figures are rounded and printed.

Amounts are whole dollars and rates are basis points.
"""

from datetime import date
from typing import Literal

YEAR = 2025
FilingStatus = Literal["single", "married_filing_jointly", "head_of_household"]
ByStatus = dict[FilingStatus, int]


def _by_status(single: int, joint: int, head: int | None = None) -> ByStatus:
    return {"single": single, "married_filing_jointly": joint, "head_of_household": head or single}


BRACKET_RATES = (1000, 1200, 2200, 2400, 3200, 3500, 3700)
BRACKET_TOPS: dict[FilingStatus, tuple[int, ...]] = {
    "single": (11_925, 48_475, 103_350, 197_300, 250_525, 626_350),
    "married_filing_jointly": (23_850, 96_950, 206_700, 394_600, 501_050, 751_600),
    "head_of_household": (17_000, 64_850, 103_350, 197_300, 250_500, 626_350),
}
TAX_TABLE_END = 100_000
GAIN_ZERO_TOP = _by_status(48_350, 96_700, 64_750)
GAIN_MIDDLE_TOP = _by_status(533_400, 600_050, 566_700)
GAIN_MIDDLE_RATE = 1500
GAIN_TOP_RATE = 2000
CAPITAL_LOSS_LIMIT = 3_000
SCHEDULE_B_THRESHOLD = 1_500

STANDARD_DEDUCTION = _by_status(15_750, 31_500, 23_625)
AGED_ADDITION = _by_status(2_000, 1_600)
AGED_IF_BORN_BEFORE = date(1961, 1, 2)
MEDICAL_FLOOR_RATE = 750
SALT_CAP = 40_000
SALT_FLOOR = 10_000
SALT_PHASE_OUT = 500_000
SALT_PHASE_OUT_RATE = 3000
MORTGAGE_DEBT_LIMIT = 750_000
NONCASH_GIFT_LIMIT = 500

HSA_LIMIT = {"self_only": 4_300, "family": 8_550}
HSA_CATCH_UP = 1_000
HSA_CATCH_UP_AGE = 55
HSA_PENALTY_RATE = 2000
STUDENT_LOAN_CAP = 2_500
STUDENT_LOAN_PHASE_OUT = _by_status(85_000, 170_000)
STUDENT_LOAN_RANGE = _by_status(15_000, 30_000)
MEALS_RATE = 5000
QBI_RATE = 2000
QBI_THRESHOLD = _by_status(197_300, 394_600)

TIPS_CAP = 25_000
OVERTIME_CAP = _by_status(12_500, 25_000)
TIPS_OVERTIME_PHASE_OUT = _by_status(150_000, 300_000)
TIPS_OVERTIME_STEP = 100
CAR_LOAN_CAP = 10_000
CAR_LOAN_PHASE_OUT = _by_status(100_000, 200_000)
CAR_LOAN_STEP = 200
SENIOR_DEDUCTION = 6_000
SENIOR_PHASE_OUT = _by_status(75_000, 150_000)
SENIOR_PHASE_OUT_RATE = 600

CHILD_CREDIT = 2_200
CHILD_AGE_LIMIT = 17
OTHER_DEPENDENT_CREDIT = 500
CHILD_PHASE_OUT = _by_status(200_000, 400_000)
CHILD_PHASE_OUT_RATE = 500
CHILD_REFUNDABLE = 1_700
CHILD_EARNINGS_FLOOR = 2_500
CHILD_EARNINGS_RATE = 1500
CARE_AGE_LIMIT = 13
CARE_CAP_EACH = 3_000
CARE_EXCLUSION = 5_000
CARE_TOP_PERCENT = 35
CARE_LEAST_PERCENT = 20
CARE_PHASE_OUT = 15_000
CARE_STEP = 2_000

VEHICLE_ACQUIRED_BEFORE = date(2025, 10, 1)
NEW_VEHICLE_HALF_CREDIT = 3_750
NEW_VEHICLE_MAGI = _by_status(150_000, 300_000, 225_000)
NEW_CAR_PRICE = 55_000
NEW_TRUCK_PRICE = 80_000
USED_VEHICLE_CAP = 4_000
USED_VEHICLE_RATE = 3000
USED_VEHICLE_MAGI = _by_status(75_000, 150_000, 112_500)
USED_VEHICLE_PRICE = 25_000

SE_EARNINGS_RATE = 9235
SE_FLOOR = 400
SE_SOCIAL_SECURITY_RATE = 1240
SE_MEDICARE_RATE = 290
SOCIAL_SECURITY_BASE = 176_100
SOCIAL_SECURITY_RATE = 620
MEDICARE_RATE = 145
ADDITIONAL_MEDICARE_RATE = 90
ADDITIONAL_MEDICARE_WITHHELD_ABOVE = 200_000
SURTAX_THRESHOLD = _by_status(200_000, 250_000)
NIIT_RATE = 380

# The rest only keep households away from forms that are not prepared here.
AMT_EXEMPTION = _by_status(88_100, 137_000)
AMT_PHASE_OUT = _by_status(626_350, 1_252_700)
AMT_LOW_RATE_TOP = 239_100
AMT_RATES = (2600, 2800)
# Rounded up, for no, one, two and three or more children.
EIC_CEILINGS = (
    _by_status(20_000, 27_000),
    _by_status(51_000, 58_000),
    _by_status(58_000, 65_000),
    _by_status(62_000, 69_000),
)
SAVERS_CREDIT_CEILING = _by_status(40_000, 80_000, 60_000)
PENALTY_FLOOR = 1_000


def divide(amount: int, by: int) -> int:
    """The quotient with halves rounded away from zero; `round` would send them to the even neighbour."""
    whole = (2 * abs(amount) + by) // (2 * by)
    return whole if amount >= 0 else -whole


def dollars(cents: int) -> int:
    return divide(cents, 100)


def share(amount: int, basis_points: int) -> int:
    return divide(amount * basis_points, 10_000)


def steps_up(amount: int, step: int) -> int:
    """How many steps cover `amount`, counting a part as a whole."""
    return -(-amount // step)


def percent(basis_points: int) -> str:
    return f"{basis_points / 100:g}%"


def day(when: date) -> str:
    return f"{when:%B} {when.day}, {when.year}"


def usd(amount: int | ByStatus) -> str:
    if isinstance(amount, int):
        return f"${amount:,}"
    single, joint, head = amount["single"], amount["married_filing_jointly"], amount["head_of_household"]
    for_head = "" if head == single else f"; ${head:,} if head of household"
    return f"${single:,} (${joint:,} if married filing jointly{for_head})"
