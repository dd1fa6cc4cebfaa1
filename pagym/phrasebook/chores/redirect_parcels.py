from ..book import Statement
from ..slots import Date, Name

LAST_DAY_HOME = ("my last day at home", "my last day for parcels")


class RedirectParcels(Statement):
    """`party` parcels due `first` through `last` go to `person` if home to take them, and otherwise to the user's office."""

    party: Name
    person: Name
    first: Date
    last: Date
    wordings = """
        Redirect {party} parcels due {first} through {last} to {person}, or to my office on days they can't take them.
    """


class HomeUntil(Statement):
    """A neighbor can take in parcels through `day`, and on no later day."""

    day: Date
    wordings = """
        I can take in parcels through {day}, but not after.
    """
