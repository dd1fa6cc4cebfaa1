from ..book import Statement
from ..slots import Count, Moment, Name

MEETING = ("our meeting time", "the start of our meeting")


class RebookTheTrain(Statement):
    """The user wants their `party` booking changed to the cheapest train that day in time for the meeting with `host`."""

    party: Name
    host: Name
    wordings = """
        Change my {party} booking to the cheapest train that day that gets me to {host} in time.
    """


class TrainCanceled(Statement):
    """A railroad says that the reader's booked train will not run."""

    wordings = """
        The train that you are booked on will not be running.
    """


class MeetAt(Statement):
    """The writer's meeting with the reader starts at `start`."""

    start: Moment
    wordings = """
        Our meeting starts on {start}.
    """


class ArriveAhead(Statement):
    """A standing rule: a train must arrive at least `minutes` minutes before the meeting that it is for."""

    minutes: Count
    wordings = """
        A train has to get me in at least {minutes} minutes before a meeting.
    """
