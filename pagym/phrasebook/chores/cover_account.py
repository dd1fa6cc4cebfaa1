from ..book import Statement
from ..slots import Date, Money, Name

DEBIT = ("the amount of the debit", "the sum we will collect")


class TopUp(Statement):
    """The user wants just enough moved now from Savings to their `party` account to last through `last`."""

    party: Name
    last: Date
    wordings = """
        Move just enough from Savings to my {party} account now to carry it through {last}.
    """


class Cushion(Statement):
    """A standing rule: an account that is topped up must never fall below `cents` on any day."""

    cents: Money
    wordings = """
        When topping up an account, plan so that its balance never dips under {cents}.
    """


class WillDraw(Statement):
    """A firm will take `cents` out of the reader's account at `party` on `day`."""

    party: Name
    cents: Money
    day: Date
    wordings = """
        We will debit {cents} from your {party} account on {day}.
    """


class WillPayIn(Statement):
    """A firm will pay `cents` into the reader's account at `party` on `day`."""

    party: Name
    cents: Money
    day: Date
    wordings = """
        We will deposit {cents} to your {party} account on {day}.
    """
