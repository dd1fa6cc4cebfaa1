from ..book import Statement
from ..slots import Date, Name


class AnswerInvitations(Statement):
    """The user wants the calendar invitations from `party` answered."""

    party: Name
    wordings = """
        Answer the calendar invitations from {party}.
    """


class NotThatDay(Statement):
    """The user will not go to anything of this party's on `day`, so that one is declined."""

    day: Date
    wordings = """
        Whatever they have on {day} is a no.
    """


class DeclineClashes(Statement):
    """A standing rule: accept invitations that the user is free for, and decline those that overlap something."""

    wordings = """
        Accept invitations if I'm free, and decline them if they overlap something.
    """


class MaybeToClashes(Statement):
    """A standing rule: accept invitations that the user is free for, and answer tentative to those that overlap."""

    wordings = """
        Accept invitations if I'm free, and mark them tentative if they overlap something.
    """
