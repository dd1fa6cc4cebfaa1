from ..book import Statement
from ..slots import Name


class FillInTheForm(Statement):
    """The user wants the blanks in `party`'s form, a sheet among their files, filled in from their records."""

    party: Name
    wordings = """
        Fill in the {party} form in my files from my records.
    """


class EmergencyContact(Statement):
    """The user's emergency contact on the form is to be `person`."""

    person: Name
    wordings = """
        My emergency contact should be {person}.
    """
