"""What the user writes to others, in several chores."""

from .book import Statement
from .slots import Money


class YouOwe(Statement):
    """The writer tells the reader that the reader still owes the writer `cents`."""

    cents: Money
    wordings = """
        By my records you still owe me {cents}.
    """


class StillWaiting(Statement):
    """The writer nudges the reader for a reply that has not come."""

    wordings = """
        I haven't had your answer yet, so could you let me know?
    """
