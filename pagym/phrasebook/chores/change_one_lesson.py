from ..book import Statement
from ..slots import Date, Name

DAY_OFF = ("the canceled date", "the day we skip")


class FixTheLessons(Statement):
    """The user wants the calendar's lessons with `party` brought in line with that teacher's mail."""

    party: Name
    wordings = """
        Update my lessons with {party} in the calendar to match their email.
    """


class LessonOff(Statement):
    """A teacher drops the lesson on `day`, and makes it up at the usual hour in the reader's first free week after the last."""

    day: Date
    wordings = """
        There's no lesson on {day}. We'll make it up at our usual weekly time, the first week that you're free after your last one.
    """
