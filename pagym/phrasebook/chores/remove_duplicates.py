from ..book import Statement
from ..slots import Name


class RemoveDuplicates(Statement):
    """The user wants exact duplicates among their files from `party` deleted, so that one of each is left."""

    party: Name
    wordings = """
        Delete the exact duplicates among my {party} files, leaving one of each.
    """


class KeepTheOldestCopy(Statement):
    """Of identical files, keep the copy with the earliest modified date."""

    wordings = """
        The copy to keep is the one with the earliest modified date.
    """


class KeepTheNewestCopy(Statement):
    """Of identical files, keep the copy with the latest modified date."""

    wordings = """
        The copy to keep is the one with the latest modified date.
    """
