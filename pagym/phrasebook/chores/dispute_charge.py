from ..book import Statement
from ..slots import Date, Money, Name

SALE_DAY = ("the date of that sale", "the day of that purchase")


class DisputeStrays(Statement):
    """The user wants the bank to dispute each charge by `party` that has no emailed receipt and was not reversed."""

    party: Name
    wordings = """
        Dispute with the bank any {party} charge that has no receipt and hasn't been reversed.
    """


class Receipt(Statement):
    """A shop's receipt: the reader bought something for `cents` on `day`."""

    cents: Money
    day: Date
    wordings = """
        Here is your receipt for {cents}, for your purchase on {day}.
    """
