from ..book import Statement
from ..slots import Money, Name, Names


class OrderAGift(Statement):
    """The user wants the highest item on `party`'s wish list that is in stock and that nobody else is giving, sent home."""

    party: Name
    wordings = """
        Order to my home the top thing on {party}'s wish list that's in stock and that nobody else is giving.
    """


class WishList(Statement):
    """The writer lists the `items` that they would like as gifts, the most wanted first."""

    items: Names
    wordings = """
        My wish list, best first, is {items}.
    """


class GivingIt(Statement):
    """The writer's latest word: they are giving `party` the `item`."""

    party: Name
    item: Name
    wordings = """
        I'm giving {party} the {item}.
    """


class NotGivingIt(Statement):
    """The writer's latest word: they are not giving `party` the `item` after all."""

    party: Name
    item: Name
    wordings = """
        I won't be giving {party} the {item} after all.
    """


class SpendUpTo(Statement):
    """The user will spend at most `cents` on the gift, so anything costlier is passed over."""

    cents: Money
    wordings = """
        Skip anything that costs over {cents}.
    """
