from ..book import Statement
from ..slots import Name, Phone

PHONE = ("my new number", "my cell number")


class MergeCards(Statement):
    """The user wants the duplicate cards of `party` merged into one, with every detail, and any news they have sent."""

    party: Name
    wordings = """
        Merge the duplicate contact cards for {party} into one that has every detail, up to date with whatever they've sent me.
    """


class NewPhone(Statement):
    """The writer's phone number is now `phone`."""

    phone: Phone
    wordings = """
        I have a new number: {phone}.
    """


class KeepTheOlderCard(Statement):
    """Of two duplicate contact cards, keep the one that was last updated longer ago, and delete the other."""

    wordings = """
        Keep the card that was last updated longer ago, and delete the other.
    """


class KeepTheNewerCard(Statement):
    """Of two duplicate contact cards, keep the one that was updated more recently, and delete the other."""

    wordings = """
        Keep the card that was updated more recently, and delete the other.
    """
