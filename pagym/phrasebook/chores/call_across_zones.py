from ..book import Statement
from ..slots import Count, Moment, Name

FIRST_CHOICE = ("my first choice", "my preferred time")
ZONES = {
    **{"Halifax": "America/Halifax", "New York": "America/New_York", "Chicago": "America/Chicago"},
    **{"Denver": "America/Denver", "Phoenix": "America/Phoenix", "Los Angeles": "America/Los_Angeles"},
    **{"Anchorage": "America/Anchorage", "Honolulu": "Pacific/Honolulu"},
}


class SetUpTheCall(Statement):
    """The user wants a call of `minutes` in the calendar, inviting `party`, at their first choice that is free."""

    party: Name
    minutes: Count
    wordings = """
        Put a {minutes}-minute call in my calendar with {party} invited, at their first choice that I'm free for.
    """


class CallTimes(Statement):
    """The writer prefers a call at `first`, or else at `second`; all their times are local to `city`."""

    city: Name
    first: Moment
    second: Moment
    wordings = """
        My first choice is {first}, and failing that {second}. Any time I give is {city} time.
    """
