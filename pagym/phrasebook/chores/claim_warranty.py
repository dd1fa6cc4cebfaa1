from ..book import Statement
from ..slots import Code, Count, Name

MONTHS_COVERED = ("the months of coverage", "the warranty term in months")


class ClaimWarranty(Statement):
    """The user wants the receipt for their broken `party` unit `serial` emailed to whoever covers it today."""

    party: Name
    serial: Code
    wordings = """
        My {party} unit, serial {serial}, has died. Email its receipt to whoever covers it now.
    """


class WarrantyTerm(Statement):
    """A maker's own warranty runs for `months` months from the day of purchase."""

    months: Count
    wordings = """
        Our warranty runs for {months} months from the date of purchase.
    """
