from ..book import Statement
from ..slots import Date, Name, Names

RETURN = ("my first day back", "my return date")


class NudgeTheSilent(Statement):
    """The user wants a nudge emailed to those of `people` with no answer in on `party`, unless still away, and no others."""

    party: Name
    people: Names
    wordings = """
        Of {people}, email a nudge only to those whose answer on {party} isn't in, and not to anyone still away.
    """


class MyAnswer(Statement):
    """The writer gives their own final answer on the `party` sign-up, for themselves alone."""

    party: Name
    wordings = """
        Put me down for the {party} sign-up, just me.
    """


class AnswerForBoth(Statement):
    """The writer gives a final answer on the `party` sign-up both for themselves and for `person`."""

    party: Name
    person: Name
    wordings = """
        Put both me and {person} down for the {party} sign-up.
    """


class AskThemYourself(Statement):
    """The writer gives their own final answer on the `party` sign-up, but cannot speak for `person`."""

    party: Name
    person: Name
    wordings = """
        Put me down for the {party} sign-up, but I can't speak for {person}.
    """


class BackOn(Statement):
    """The writer is away without email, and is back and reachable from `day` on."""

    day: Date
    wordings = """
        I'm away from email, and back on {day}.
    """
