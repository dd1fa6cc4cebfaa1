from ..book import Statement
from ..slots import Date, Money, Name

PER_MILE = ("the mileage rate", "the rate per mile")


class ClaimMileage(Statement):
    """The user wants `party` emailed the dollars for driving to its calendar visits from `since` until today."""

    party: Name
    since: Date
    wordings = """
        Email {party} my mileage claim in dollars, for their visits in my calendar from {since} until today.
    """


class MileageRate(Statement):
    """A client pays `cents` a mile for one loop a day, from home through that day's visits in order and back."""

    cents: Money
    wordings = """
        We pay {cents} a mile for one loop a day: from home, through that day's visits in order, and back.
    """
