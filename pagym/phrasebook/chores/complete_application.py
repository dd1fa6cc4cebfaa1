from ..book import Statement
from ..slots import Name, Thing


class CompleteIt(Statement):
    """The user wants `party` emailed just the papers that the application still lacks, from the application's folder."""

    party: Name
    wordings = """
        Email {party} just the papers that my application still lacks, from its folder.
    """


class ChecklistAttached(Statement):
    """An office attaches the checklist of what an application needs."""

    wordings = """
        The checklist for your application is attached.
    """


class PaperAccepted(Statement):
    """An office's latest word: it has the applicant's `paper`, and needs no other."""

    paper: Thing
    wordings = """
        We have your {paper}, and it's fine.
    """


class PaperNeededAgain(Statement):
    """An office's latest word: the `paper` that it was given is lost or unusable, so it lacks one."""

    paper: Thing
    wordings = """
        The {paper} you gave us can't be used, so we're without one.
    """
