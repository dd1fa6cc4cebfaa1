from ..book import Statement
from ..slots import Date, Money, Name, Percent

UTILITIES = ("the amount of the bill", "this period's charge")


class BillTheLodger(Statement):
    """The user wants the lodger `party` sent a money request for their share of the newest `utility` bill."""

    party: Name
    utility: Name
    wordings = """
        Request {party}'s share of the latest {utility} bill.
    """


class UtilityBill(Statement):
    """A utility bills `cents` for the days from `first` through `last`, both included."""

    cents: Money
    first: Date
    last: Date
    wordings = """
        Your bill for {first} through {last} is {cents}.
    """


class WasAway(Statement):
    """A lodger says that they were away every day from `first` through `last`, both included."""

    first: Date
    last: Date
    wordings = """
        I was out of town from {first} through {last}, counting both days.
    """


class LodgersShare(Statement):
    """A standing rule: the lodger pays `share` of a utility bill, reduced in proportion for days away in its period."""

    share: Percent
    wordings = """
        My lodger pays {share} of each utility bill, prorated to the days of the period spent at home.
    """
