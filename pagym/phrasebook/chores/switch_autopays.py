from ..book import Statement
from ..slots import Code, Money, Name

FEE = ("the card fee", "the monthly surcharge")


class MoveAutopays(Statement):
    """The user wants the autopays on their replaced `party` card sorted out."""

    party: Name
    wordings = """
        {party} replaced my card, so please sort out the autopays that were on it.
    """


class CardReplaced(Statement):
    """An issuer says that the card ending `old` is closing, and the one ending `new` replaces it."""

    old: Code
    new: Code
    wordings = """
        Your card ending {old} is being closed, and the one ending {new} takes its place.
    """


class CardFee(Statement):
    """A firm charges `cents` extra each month on any payment made by card."""

    cents: Money
    wordings = """
        Paying us by card costs an extra {cents} a month.
    """


class NothingMoreDue(Statement):
    """A firm says that the reader's service has ended, and no further payment is due."""

    wordings = """
        Your service with us has ended, and you have nothing more to pay.
    """


class FeeLimit(Statement):
    """A standing rule: autopays go on the new card, or Everyday Checking if the fee is over `cents`; ended ones stop."""

    cents: Money
    wordings = """
        Autopays follow a replaced card, but go to Everyday Checking if the card fee tops {cents}, and stop if the service is over.
    """
