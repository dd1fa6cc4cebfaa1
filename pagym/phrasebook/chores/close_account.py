from ..book import Statement
from ..slots import Money, Name, Thing


def fee_for(balance: str) -> tuple[str, ...]:
    return f"the fee on {balance}", f"the {balance} withdrawal fee"


class CloseTheAccount(Statement):
    """The user wants their account closed on `party`'s website, in the way that leaves them the most money."""

    party: Name
    wordings = """
        Close my account on the {party} website, in whatever way leaves me with the most money.
    """


class LostOnClosing(Statement):
    """The `balance` is forfeited when the account closes; withdrawing it beforehand costs `fee`."""

    balance: Thing
    fee: Money
    wordings = """
        Any {balance} left at closing is forfeited, and withdrawing it first costs {fee}.
    """


class PaidOnClosing(Statement):
    """The `balance` is paid out in full when the account closes; withdrawing it beforehand costs `fee`."""

    balance: Thing
    fee: Money
    wordings = """
        Any {balance} left at closing is paid out to you, and withdrawing it first costs {fee}.
    """
