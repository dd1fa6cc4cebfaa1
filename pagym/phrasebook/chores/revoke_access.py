from ..book import Statement
from ..slots import Date, Name

LAST_DAY = ("my last day", "my finishing date")


class RevokeAccess(Statement):
    """The user wants access to the `party` files taken from everyone whose last day on that project has passed."""

    party: Name
    wordings = """
        Unshare the {party} files from anyone whose last day on the project has passed.
    """


class WorksUntil(Statement):
    """The writer's latest word: their last day on the `party` project is `day`."""

    party: Name
    day: Date
    wordings = """
        My last day on the {party} project is {day}.
    """
