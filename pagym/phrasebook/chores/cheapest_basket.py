from ..book import Statement
from ..slots import Count, Money, Name, Thing

THRESHOLD = ("the minimum spend", "the rebate threshold")


class BuyAtLeast(Statement):
    """The user wants at least `count` of `party`'s `goods` ordered home, at the lowest cost after any rebate."""

    party: Name
    count: Count
    goods: Thing
    wordings = """
        Order at least {count} {goods} by {party} to my home, for as little as possible after any rebate.
    """


class Rebate(Statement):
    """A brand pays `cents` back, once, to a buyer who spends at least `least` on its goods in one order."""

    cents: Money
    least: Money
    wordings = """
        Spend {least} or more on our goods in one order and we'll send you {cents} back, one time only.
    """
