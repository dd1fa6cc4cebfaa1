from ..book import Statement
from ..slots import Date, Money, Name, Thing


def refund_for(item: str) -> tuple[str, ...]:
    return f"the {item} refund", f"the credit for the {item}"


class ChaseRefunds(Statement):
    """The user wants `party` emailed the total of refunds that are past their promised day and still unpaid."""

    party: Name
    wordings = """
        Email {party} the total of the refunds that are overdue and still haven't reached me.
    """


class RefundPromised(Statement):
    """A shop promises to refund `cents` for the returned `item` no later than `day`."""

    item: Thing
    cents: Money
    day: Date
    wordings = """
        We have the {item} back, and will refund {cents} by {day}.
    """
