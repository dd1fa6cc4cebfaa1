"""The functions that a formula may use.

A list of what is allowed, so that nothing which reads the clock, draws at random, reaches outside the workbook or
builds a value of any size it likes can arrive with a new release of the formula engine.
"""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


TOTALLING = _names(
    "SUM SUMPRODUCT PRODUCT AVERAGE MEDIAN MIN MAX COUNT COUNTA COUNTBLANK STDEV SUBTOTAL AND OR ROWS COLUMNS NPV IRR"
)
"""Ranges in, one value out."""

JOINING = _names("CONCAT CONCATENATE")

CELLWISE = JOINING | _names(
    "IF IFS IFERROR IFNA SWITCH CHOOSE NOT TRUE FALSE NA ISBLANK ISNUMBER ISTEXT ISERROR ISNA N "
    "ABS SIGN INT TRUNC MOD ROUND ROUNDUP ROUNDDOWN MROUND CEILING FLOOR POWER SQRT EXP LN "
    "LEFT RIGHT MID LEN TRIM UPPER LOWER FIND SEARCH EXACT VALUE TEXT "
    "DATE DATEVALUE YEAR MONTH DAY WEEKDAY DAYS EDATE EOMONTH DATEDIF YEARFRAC PMT IPMT PPMT PV FV NPER SLN SYD"
)
"""Given ranges, they give a value for each cell."""

GIVING_DATES = _names("EDATE EOMONTH")
"""The engine gives their results as serial numbers, though it gives those of DATE as dates."""

SEARCHING = {
    "VLOOKUP": slice(1, 2),
    "HLOOKUP": slice(1, 2),
    "XLOOKUP": slice(1, 3),
    "MATCH": slice(1, 2),
    "INDEX": slice(0, 1),
    "LARGE": slice(0, 1),
    "SMALL": slice(0, 1),
    "COUNTIF": slice(0, 1),
    "COUNTIFS": slice(0, None, 2),
    "SUMIF": slice(0, None, 2),
    "AVERAGEIF": slice(0, None, 2),
    "SUMIFS": slice(1, None, 2),
    "AVERAGEIFS": slice(1, None, 2),
    "MAXIFS": slice(1, None, 2),
    "MINIFS": slice(1, None, 2),
}
"""The arguments that are searched, once for each value of the others."""

OVER_FIRST_ARGUMENT = _names("SUMIFS AVERAGEIFS MAXIFS MINIFS")

ALLOWED = TOTALLING | CELLWISE | frozenset(SEARCHING)
