from ..book import Statement
from ..slots import Date, Name


class SellIt(Statement):
    """The user wants the best open offer on their `party` listing accepted, and the other open ones declined."""

    party: Name
    wordings = """
        Take the best offer on my {party} listing, and decline the other open ones.
    """


class GoneBy(Statement):
    """Only a buyer who can collect on or before `day` will do."""

    day: Date
    wordings = """
        The buyer has to collect it by {day} at the latest.
    """


class CanCollect(Statement):
    """A buyer's latest word: the soonest that they can collect the item is `day`."""

    day: Date
    wordings = """
        The soonest I can pick it up is {day}.
    """
