from ..book import Statement
from ..slots import Date, Name, Names, Weekday

EARLY_DAY = ("the early dismissal", "the short day")


class FindCover(Statement):
    """The user wants just one of `parents` emailed, with the date, to do the pickup on `party`'s early day."""

    party: Name
    parents: Names
    wordings = """
        Email just one of {parents} the date of the early pickup at {party}, and ask them to cover it.
    """


class ClosesEarly(Statement):
    """A school lets its students out early on `day`."""

    day: Date
    wordings = """
        Students will be let out at noon on {day}.
    """


class NeverOn(Statement):
    """Another parent can do the school run on any day except `weekday`."""

    weekday: Weekday
    wordings = """
        I can help with the school run any day but {weekday}.
    """


class AskWhoDidLeast(Statement):
    """A standing rule: for a school run, ask the available parent with the fewest pickups in the calendar."""

    wordings = """
        For school runs, ask whichever available parent has the fewest pickups in my calendar.
    """


class AskWhoDidItLongestAgo(Statement):
    """A standing rule: for a school run, ask the available parent whose last pickup in the calendar is the oldest."""

    wordings = """
        For school runs, ask whichever available parent has gone longest since their last pickup in my calendar.
    """


class CouldYouCover(Statement):
    """The writer asks the reader to do the school pickup on `day`."""

    day: Date
    wordings = """
        Could you do the early pickup for me on {day}?
    """
