from ..book import Statement
from ..slots import Count, Date, Money, Name

PER_HEAD = ("the price per guest", "the cost of a seat")


class PayForTheGuests(Statement):
    """The user wants the venue `party` paid for the number of guests that the replies come to, not counting the user."""

    party: Name
    wordings = """
        Pay {party} for as many guests as the replies add up to, leaving me out.
    """


class PerGuest(Statement):
    """A venue charges `cents` for each guest, to be paid by `due`."""

    cents: Money
    due: Date
    wordings = """
        It's {cents} for each guest, and the bill is due on {due}.
    """


class Coming(Statement):
    """A guest's latest word: they will definitely come to the dinner at `party`, `count` people in all."""

    party: Name
    count: Count
    wordings = """
        We'll be there at {party}, {count} of us in all.
    """


class Unsure(Statement):
    """A guest's latest word: they may or may not come to the dinner at `party`, `count` people in all."""

    party: Name
    count: Count
    wordings = """
        We can't be sure about {party} yet, but it would be {count} of us in all.
    """


class NotComing(Statement):
    """A guest's latest word: none of them will come to the dinner at `party`."""

    party: Name
    wordings = """
        None of us can make it to {party}.
    """


class CountMaybes(Statement):
    """A standing rule: in a headcount, guests who are unsure are counted as coming."""

    wordings = """
        In a headcount, a maybe counts as a yes.
    """


class SkipMaybes(Statement):
    """A standing rule: in a headcount, guests who are unsure are left out."""

    wordings = """
        In a headcount, a maybe counts as a no.
    """
