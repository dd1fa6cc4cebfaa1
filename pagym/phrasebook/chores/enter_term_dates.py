from ..book import Statement
from ..slots import Count, Date, Name

EXTRA_DAY = ("the added closure", "the extra day off")


class EnterDaysOff(Statement):
    """The user wants each missing day with no classes for `grade` at `party` put in the calendar: all day, named for it."""

    party: Name
    grade: Count
    wordings = """
        Put every missing no-school day for grade {grade} at {party} in my calendar, all day and under the school's name.
    """


class TermCalendar(Statement):
    """A school attaches its term calendar, and says that it will also be closed to all grades on `day`."""

    day: Date
    wordings = """
        The term calendar is attached. Since it was printed, we've added a closure for all grades on {day}.
    """
