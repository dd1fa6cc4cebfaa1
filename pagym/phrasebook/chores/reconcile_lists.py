from ..book import Statement
from ..slots import Money, Name

DUES = ("the dues", "the fee per member")


class ReconcileTheRoster(Statement):
    """The user wants the `party` roster sheet to show what each member still owes, with 0 for those paid up."""

    party: Name
    wordings = """
        On the {party} roster, enter what each member still owes, with 0 for anyone paid up.
    """


class DuesAndDeposits(Statement):
    """A club says that dues are `cents` for each member, and attaches the list of payments received."""

    cents: Money
    wordings = """
        Dues are {cents} a member, and the list of payments so far is attached.
    """
