from ..book import Statement
from ..slots import Count, Money, Name, Thing

RATE = ("your hourly rate", "the rate per hour")


class InvoiceThem(Statement):
    """The user wants a money request sent to the client `party` for the timesheet hours not yet invoiced."""

    party: Name
    wordings = """
        Send {party} a money request for the time on my timesheet that I haven't invoiced.
    """


class AgreedRate(Statement):
    """A client confirms that it pays the reader `cents` an hour."""

    cents: Money
    wordings = """
        We're agreed on {cents} an hour for your work.
    """


class NotBillable(Statement):
    """A client will not pay for time spent on `task`."""

    task: Thing
    wordings = """
        We don't pay for time spent on {task}.
    """


class RoundEachEntry(Statement):
    """A standing rule: each timesheet entry is separately rounded up to a multiple of `minutes`."""

    minutes: Count
    wordings = """
        For clients I round every timesheet entry up to the next {minutes} minutes.
    """


class RoundTheTotal(Statement):
    """A standing rule: timesheet entries are added exactly, and only their sum is rounded up to a multiple of `minutes`."""

    minutes: Count
    wordings = """
        For clients I add the timesheet up first, and round only the sum up to the next {minutes} minutes.
    """
