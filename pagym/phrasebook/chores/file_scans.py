from ..book import Statement
from ..slots import Name


class FileTheScans(Statement):
    party: Name
    wordings = """
        File what I scanned from {party} the way the old ones are filed.
        The new {party} paperwork is still in Scans. Put it away like the rest.
        Move the fresh scans from {party} to where they belong, named as usual.
        Can you tidy the latest {party} scans into my files, same system as ever?
        Whatever is in Scans from {party} needs its usual name and home.
        I ran some {party} post through the scanner; shelve it with its predecessors.
    """
