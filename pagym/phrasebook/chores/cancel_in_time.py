from ..book import Statement
from ..slots import Count, Date, Name

NOTICE = ("the days of notice", "the notice period in days")


class CancelWhileAway(Statement):
    """The user wants `party` bookings from `first` through `last` canceled, but only those still free to cancel."""

    party: Name
    first: Date
    last: Date
    wordings = """
        I'm away {first} through {last}. Cancel my {party} bookings in that stretch, but only where that's still free.
    """


class NoticePeriod(Statement):
    """A provider lets a booking be canceled for free only with at least `days` days of notice."""

    days: Count
    wordings = """
        Canceling is free with at least {days} days' notice, and costs the full price after that.
    """
