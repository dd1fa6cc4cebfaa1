from ..book import Statement
from ..slots import Count, Date, Name

RETURN_BY = ("the return deadline", "the last day for arrival")


class ShipItBack(Statement):
    """The user wants a box of `pounds` collected from home on `day`, by the cheapest courier that reaches `party` in time."""

    party: Name
    pounds: Count
    day: Date
    wordings = """
        Book the cheapest courier that gets my {pounds}-pound return to {party} in time, with pickup at home on {day}.
    """


class ReturnBy(Statement):
    """A shop accepts the return only if it arrives at the shop on or before `day`."""

    day: Date
    wordings = """
        Your return must reach us on or before {day}.
    """
