from ..book import Statement
from ..slots import Date, Name

START_DATE = ("the start date", "the first day of the contract")


class RemindMeOfDuties(Statement):
    """The user wants one reminder naming `party` on each deadline that its contract sets the user, and no others."""

    party: Name
    wordings = """
        Add one reminder, with {party} in the title, on each deadline that their contract sets me.
    """


class ContractStarts(Statement):
    """A firm says that the contract's start date is `day`."""

    day: Date
    wordings = """
        Your contract with us starts on {day}.
    """


class WeekendsGoBack(Statement):
    """A standing rule: the reminder for a contract deadline on a weekend is put on the Friday before."""

    wordings = """
        If a contract deadline falls on a weekend, its reminder goes on the Friday before.
    """


class WeekendsStay(Statement):
    """A standing rule: the reminder for a contract deadline stays on its own day, even on a weekend."""

    wordings = """
        If a contract deadline falls on a weekend, its reminder still goes on that very day.
    """
